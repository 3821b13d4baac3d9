import secrets
import textwrap

import pytest

from buckstop.plugins.installed import installed_plugins

IMPORTS = """
from pathlib import Path
from typing import Annotated
from buckstop.harness import Argument, Result, Tool, record, tool
from buckstop.plugins import Plugin, rule
described = tool(purpose="Reads the bench.", preconditions="nothing.", avoid="anything else.")
"""


@pytest.fixture(autouse=True)
def forgetful():
    """A process looks for plugins once."""
    installed_plugins.cache_clear()
    yield
    installed_plugins.cache_clear()


@pytest.fixture
def house(example_site, monkeypatch):
    monkeypatch.syspath_prepend(example_site)


@pytest.fixture
def plant(tmp_path, monkeypatch):
    """Lays out a plugin as an installer does. Gives the folder of its module."""

    def planted(source, name="fake"):
        module = f"fake_{secrets.token_hex(4)}"
        folder = tmp_path / module
        (about := folder / f"{module}-1.0.dist-info").mkdir(parents=True)
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[buckstop.plugins]\n{name} = {module}:plugin\n")
        (folder / f"{module}.py").write_text(IMPORTS + textwrap.dedent(source), "utf-8")
        monkeypatch.syspath_prepend(folder)
        installed_plugins.cache_clear()
        return folder

    return planted


@pytest.fixture
def ask(cli, scripted, monkeypatch):
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)

    def asked(message, *steps):
        scripted.play(*steps)
        return cli("ask", message, "--json").json

    return asked
