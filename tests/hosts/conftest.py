import sqlite3
from contextlib import closing

import pytest


@pytest.fixture(scope="module")
def place(seeded_database, tmp_path_factory):
    """A data folder, a user's home and a project, all throw-away, with the project as the working folder."""
    folder = tmp_path_factory.mktemp("hosts") / "电源 lab"
    for name in ("data", "home", "project"):
        (folder / name).mkdir(parents=True)
    with closing(sqlite3.connect(seeded_database.path)) as source:
        source.execute("VACUUM INTO ?", [str(folder / "data" / seeded_database.path.name)])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BUCKSTOP_HOME", str(folder / "data"))
        patch.setenv("DSH_HOME", str(folder / "home" / ".dsh"))
        patch.delenv("CLAUDE_CONFIG_DIR", raising=False)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(folder / "home"))
        patch.chdir(folder / "project")
        yield folder
