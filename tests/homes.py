import sqlite3
from contextlib import closing, contextmanager

import pytest


def copy_into(folder, seeded_database):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(seeded_database.path)) as source:
        source.execute("VACUUM INTO ?", [str(folder / seeded_database.path.name)])
    return folder


@contextmanager
def copied_home(seeded_database, folder):
    """Makes `folder` the data folder, with the starter catalogue in it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BUCKSTOP_HOME", str(copy_into(folder, seeded_database)))
        yield folder
