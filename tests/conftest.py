import gc
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import postgres_server
import pytest
from homes import copy_into
from hypothesis import settings
from scripted_model import ScriptedModel

from buckstop.cli.main import main
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.starter import install_starter
from buckstop.store.database import Database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# As the command does. With the default, the collector keeps walking the catalogue.
gc.set_threshold(100_000)

SHARED = Path(__file__).resolve().parents[2] / "shared"
EXAMPLE_PLUGIN = Path(__file__).parents[1] / "examples" / "house_plugin"
LONGEST = {f"test_{name}.py" for name in ("install", "designer", "journeys", "bundle", "recheck_starter", "load")}


def _missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def _program(name):
    return shutil.which(name) or _missing(f"{name} on PATH")


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no process is left to finish one alone."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


@pytest.fixture(scope="session")
def shared():
    """The folder of real datasheets and labelled cases beside the checkout."""
    return SHARED if SHARED.is_dir() else _missing("the folder ../shared")


@pytest.fixture(scope="session")
def ngspice():
    return _program("ngspice")


@pytest.fixture(scope="session")
def git():
    return _program("git")


@pytest.fixture(scope="session")
def chromium():
    return _program("chromium")


@pytest.fixture(scope="session")
def playwright_mcp():
    return _program("playwright-mcp")


@pytest.fixture(scope="session")
def deepseek_harness():
    return import_module("deepseek_harness") if find_spec("deepseek_harness") else _missing("deepseek-harness-sdk")


@pytest.fixture(scope="session")
def without_network():
    """The words before a command that put it in a network namespace of its own."""
    words = [_program("unshare"), "--net", "--map-root-user"]
    return words if subprocess.run([*words, "true"]).returncode == 0 else _missing("network namespaces")


@pytest.fixture(scope="session")
def example_site(tmp_path_factory):
    """The example plugin, built as a wheel and installed with no index into a folder of its own."""
    folder, pip = tmp_path_factory.mktemp("house"), [sys.executable, "-m", "pip", "-q"]
    offline = ["--no-index", "--no-deps"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "-w", folder, EXAMPLE_PLUGIN], check=True)
    subprocess.run([*pip, "install", *offline, "--target", folder / "site", *folder.glob("*.whl")], check=True)
    return folder / "site"


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keeps every test away from the user's own data folder and settings."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BUCKSTOP_")]:
            patch.delenv(name)
        patch.setenv("BUCKSTOP_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def seeded_database(tmp_path_factory):
    """The starter catalogue, loaded once and never written to. Tests that write take `own_home`."""
    database = Database(tmp_path_factory.mktemp("seeded"))
    install_starter(database)
    yield database
    database.close()


@pytest.fixture(scope="session")
def catalogue(seeded_database):
    return Catalogue(seeded_database)


@pytest.fixture
def own_home(seeded_database, tmp_path, monkeypatch):
    """A data folder for this test alone, with the starter catalogue in it."""
    monkeypatch.setenv("BUCKSTOP_HOME", str(folder := tmp_path / "home"))
    return copy_into(folder, seeded_database)


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server of this session's own: `postgres.url(postgres.create())` is an empty database."""
    with postgres_server.started(postgres_server.programs() or _missing("PostgreSQL with pgvector on PATH")) as server:
        yield server


@pytest.fixture(scope="session")
def seeded_postgres(postgres, home):
    """The name of a database with the starter catalogue, to be copied."""
    with closing(Database(home, postgres.url(name := postgres.create()))) as database:
        install_starter(database)
    return name


@pytest.fixture
def on_postgres(own_home, postgres, seeded_postgres, monkeypatch):
    """Points the whole product, for this test, at a PostgreSQL database with the starter catalogue. Gives its URL."""
    name = postgres.create(f"TEMPLATE {seeded_postgres}")
    monkeypatch.setenv("BUCKSTOP_DATABASE_URL", postgres.url(name))
    yield postgres.url(name)
    postgres.run(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, own_home):
    """Runs the test twice: `Database(own_home)` and every command use first SQLite, then PostgreSQL."""
    if request.param == "postgresql":
        request.getfixturevalue("on_postgres")
    return request.param


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Runs the test twice. Each call gives a database with tables and no rows; the caller closes it."""
    if request.param == "sqlite":
        return lambda: Database(tmp_path_factory.mktemp("empty"), "")
    postgres, folder = request.getfixturevalue("postgres"), tmp_path_factory.mktemp("empty")
    Database(folder, postgres.url(migrated := postgres.create())).close()
    return lambda: Database(folder, postgres.url(postgres.create(f"TEMPLATE {migrated}")))


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(own_home, capsys):
    """Runs the command in this process: `cli("design", text, "--json").json`."""

    def run(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return run


@pytest.fixture
def scripted():
    """A model on loopback: `scripted.play("words", ...)`, then `scripted.client()` or `scripted.environment`."""
    with closing(ScriptedModel()) as model:
        yield model
