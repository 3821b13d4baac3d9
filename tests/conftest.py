import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def _missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def _program(name):
    return shutil.which(name) or _missing(f"{name} on PATH")


@pytest.fixture(scope="session")
def shared():
    """The folder of real datasheets and labelled cases beside the checkout."""
    return SHARED if SHARED.is_dir() else _missing("the folder ../shared")


@pytest.fixture(scope="session")
def ngspice():
    return _program("ngspice")


@pytest.fixture(scope="session")
def chromium():
    return _program("chromium")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keeps every test away from the user's own data folder and settings."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BUCKSTOP_")]:
            patch.delenv(name)
        patch.setenv("BUCKSTOP_HOME", str(folder))
        yield folder
