"""Opens the database in the data folder and brings it to the current schema."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from buckstop.errors import BuckstopError

# The newest migration, from the files' names, which spares every ordinary start the import of Alembic.
SCHEMA = str(max(int(path.name[1:].split("_")[0]) for path in Path(__file__).parent.glob("migrations/versions/v*.py")))
_BUSY_SECONDS = 60


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "buckstop.sqlite3"
        _make_folder(folder)
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), connect_args={"timeout": _BUSY_SECONDS}
        )
        event.listen(self._engine, "connect", _configure)
        try:
            with self.reading() as connection:
                current = _schema_of(connection) == SCHEMA
            if not current:
                with self.writing() as connection:
                    self._migrate(connection)
        except BuckstopError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise BuckstopError(f"cannot use the database {self.path}: {error.orig}") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. It takes the write lock first, so two processes queue rather than deadlock."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self, connection: Connection) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "buckstop.store:migrations")
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise BuckstopError(f"{self.path} was written by a newer Buckstop; upgrade to open it") from error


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


def _schema_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
