"""One person's database: a file in the data folder."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from buckstop.errors import BuckstopError

_BUSY_SECONDS = 60


class Sqlite:
    def __init__(self, path: Path) -> None:
        self._folder, self.name = path.parent, str(path)
        _make_folder(self._folder)
        url = URL.create("sqlite", database=str(path))
        self.engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, max_overflow=-1)
        event.listen(self.engine, "connect", _configure)
        # In a file of its own, DBOS's polling never waits for an import.
        self.workflows_url = str(url.set(database=str(path.with_name("workflows.sqlite3"))))

    def begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def migrating(self, connection: Connection) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def claim(self, name: str, wait: bool) -> Iterator[bool]:
        from filelock import FileLock, Timeout

        lock = FileLock(self._folder / "locks" / name, thread_local=False)
        try:
            lock.acquire(blocking=wait)
        except Timeout:
            yield False
            return
        try:
            yield True
        finally:
            lock.release()


def _make_folder(folder: Path) -> None:
    advice = "set BUCKSTOP_HOME to a folder that you can write to"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BuckstopError(f"cannot make the data folder {folder}: {error.strerror}; {advice}") from error
    # The mode is asked rather than the system, since root could write to a folder that its owner has frozen.
    if not folder.stat().st_mode & 0o222:
        raise BuckstopError(f"the data folder {folder} is read-only; {advice}")


def _configure(connection: Any, _: object) -> None:
    # Without the driver's own implicit transactions, schema changes roll back with everything else.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
