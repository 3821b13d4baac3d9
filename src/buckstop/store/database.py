"""Opens the database, SQLite in the data folder or a team's PostgreSQL, and brings it to the current schema."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from buckstop.errors import BuckstopError
from buckstop.settings import database_url
from buckstop.store.sqlite import Sqlite

FILE_NAME = "buckstop.sqlite3"
# The newest migration, from the files' names, which spares every ordinary start the import of Alembic.
SCHEMA = str(max(int(path.name[1:].split("_")[0]) for path in Path(__file__).parent.glob("migrations/versions/v*.py")))


class DatabaseError(BuckstopError):
    """The database failed, whatever the input was."""


class Backend(Protocol):
    """All in which the two databases differ, besides their search indexes."""

    name: str
    engine: Engine
    workflows_url: str

    def begin_writing(self, connection: Connection) -> None: ...
    def begin_snapshot(self, connection: Connection) -> None: ...
    def migrating(self, connection: Connection) -> AbstractContextManager[None]: ...
    def claim(self, name: str, wait: bool) -> AbstractContextManager[bool]: ...


class Database:
    """`url` is by default the configured one; an empty one means the SQLite file `path`. `name` is for messages."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self.folder, self.path = folder, folder / FILE_NAME
        url = database_url() if url is None else url
        self.is_shared = bool(url)
        self._backend = _postgres(url) if url else Sqlite(self.path)
        self.name, self.workflows_url = self._backend.name, self._backend.workflows_url
        try:
            with self.reading() as connection:
                current = self._is_current(connection)
            if not current:
                with self.writing() as connection:
                    self._migrate(connection)
        except BuckstopError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self._backend.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. It takes the write lock first, so what it has read still holds when it writes."""
        with self.reading() as connection:
            self._backend.begin_writing(connection)
            yield connection
            connection.commit()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one moment."""
        with self.reading() as connection:
            self._backend.begin_snapshot(connection)
            yield connection

    @contextmanager
    def claim(self, name: str, *, wait: bool = False) -> Iterator[bool]:
        """Gives False if someone else holds the name. A claim ends with its process, however that ends."""
        with self._explained(), self._backend.claim(name, wait) as is_held:
            yield is_held

    def close(self) -> None:
        self._backend.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            # Further lines quote the statement and its values.
            cause = str(error.orig).partition("\n")[0]
            raise DatabaseError(f"cannot use the database {self.name}: {cause}") from error
        except PoolTimeoutError as error:
            raise DatabaseError(f"the database {self.name} is busy; try again") from error

    def _is_current(self, connection: Connection) -> bool:
        if not inspect(connection).has_table("alembic_version"):
            return False
        schema = str(connection.execute(text("SELECT version_num FROM alembic_version")).scalar())
        if not schema.isdecimal():
            raise BuckstopError(f"{self.name} holds another program's tables; give Buckstop a database of its own")
        if int(schema) > int(SCHEMA):
            raise BuckstopError(f"{self.name} was written by a newer Buckstop; upgrade to open it")
        return schema == SCHEMA

    def _migrate(self, connection: Connection) -> None:
        # Another process may have done it while this one waited for the lock.
        if self._is_current(connection):
            return
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "buckstop.store:migrations")
        with self._backend.migrating(connection):
            command.upgrade(config, "head")


def _postgres(url: str) -> Backend:
    from buckstop.store.postgres import Postgres

    return Postgres(url)


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"
