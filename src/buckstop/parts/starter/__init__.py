"""The starter catalogue: one data file for each document, loaded into the database on first use."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select

from buckstop.parts.records import Part
from buckstop.parts.storage import replace_starter
from buckstop.store.database import Database
from buckstop.store.tables import marks

_MARK = "starter"


def starter_files() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*/*.yaml"))


def starter_parts() -> list[Part]:
    from buckstop.parts.sheet_file import read_sheet_file

    return [part for path in starter_files() for part in read_sheet_file(path)]


def install_starter(database: Database, progress: Callable[[str], None] | None = None) -> None:
    """Load the files, unless the database already holds these very ones. A team's own changes stay."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in starter_files())).hexdigest()
    with database.reading() as connection:
        if _installed(connection) == digest:
            return
    if progress:
        progress(f"Loading the starter catalogue into {database.name}")
    with database.writing() as connection:
        # Another process may have loaded them while this one waited for the lock.
        if _installed(connection) != digest:
            replace_starter(connection, starter_parts())
            connection.execute(delete(marks).where(marks.c.name == _MARK))
            connection.execute(insert(marks), {"name": _MARK, "value": digest})


def _installed(connection: Connection) -> str | None:
    return connection.execute(select(marks.c.value).where(marks.c.name == _MARK)).scalar()
