"""A team's database, made to behave as SQLite does: one writer at a time, UTC, and text in the order of its bytes."""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from buckstop.errors import BuckstopError

_SCHEMES = ("postgres", "postgresql", "postgresql+psycopg", "postgresql+psycopg2")
_KEPT_CONNECTIONS, _MORE_CONNECTIONS = 10, 15
_WRITER = "writer"
_CLAIM_POLL_SECONDS = 0.05
# The keepalives free the locks of a host that has lost power, within a minute rather than two hours.
_SESSION = """
    SET TIME ZONE 'UTC'; SET lock_timeout = '60s'; SET jit = off;
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3
"""
_IN_THE_SERVERS_LOCALE = text("""
    SELECT format('ALTER TABLE %I ALTER %I TYPE %s COLLATE "C"', table_name, column_name, data_type)
    FROM information_schema.columns
    WHERE table_schema = current_schema AND data_type IN ('text', 'character varying') AND collation_name IS NULL
      AND table_name IN (SELECT tablename FROM pg_tables WHERE tableowner = current_user)
""")


class Postgres:
    def __init__(self, written: str) -> None:
        url = _parsed(written)
        self.name = URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()
        self.workflows_url = url.render_as_string(hide_password=False)
        self.engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            pool_size=_KEPT_CONNECTIONS,
            max_overflow=_MORE_CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
            json_serializer=_json,
        )
        event.listen(self.engine, "connect", _configure)

    def begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql(
            f"BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock({_key(_WRITER)})"
        )

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    @contextmanager
    def migrating(self, connection: Connection) -> Iterator[None]:
        if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
            raise BuckstopError(
                f"{self.name} has the encoding {encoding}; make it with `createdb -E UTF8 -T template0`"
            )
        try:
            connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector")
        except DBAPIError as error:
            advice = "install it on the server, and as a superuser run `CREATE EXTENSION vector` in this database"
            raise BuckstopError(f"{self.name} lacks pgvector; {advice}") from error
        yield
        # Part numbers are looked up by range, and most locales pass over their dashes.
        for statement in connection.execute(_IN_THE_SERVERS_LOCALE).scalars().all():
            connection.exec_driver_sql(statement)

    @contextmanager
    def claim(self, name: str, wait: bool) -> Iterator[bool]:
        with self.engine.connect() as connection:
            # Out of the pool, so that closing it ends the session and with it the lock.
            connection.detach()
            key = _key(f"claim {name}")
            # A statement that waited would hold a snapshot, for which DBOS's CREATE INDEX CONCURRENTLY waits in turn.
            while not connection.exec_driver_sql(f"SELECT pg_try_advisory_lock({key})").scalar():
                if not wait:
                    yield False
                    return
                time.sleep(_CLAIM_POLL_SECONDS)
            try:
                yield True
            finally:
                # The server ends a session a moment after it is closed, and the next claim may come sooner.
                with suppress(DBAPIError):
                    connection.exec_driver_sql("SELECT pg_advisory_unlock_all()")


def _parsed(written: str) -> URL:
    """No message quotes the URL: in one that is mistyped, the password could be anywhere."""
    form = "BUCKSTOP_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/NAME"
    try:
        url = make_url(written.strip())
    except (ArgumentError, ValueError):
        raise BuckstopError(form) from None
    if written.count("@") > 1:
        raise BuckstopError(f"{form}; write an @ in the password as %40")
    if url.drivername not in _SCHEMES or not url.database:
        raise BuckstopError(form)
    defaults = {"connect_timeout": "10", "application_name": "buckstop", "client_encoding": "utf8"}
    return url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})


def _key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"buckstop {name}".encode()).digest()[:7])


class _Text(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL, which PDFs and pasted text can."""

    def dump(self, obj: str) -> psycopg.abc.Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def _json(value: object) -> str:
    """PostgreSQL refuses NaN and Infinity, which a model may write; they are kept as words."""
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(value), parse_constant=str))


def _configure(connection: psycopg.Connection[Any], _: object) -> None:
    connection.adapters.register_dumper(str, _Text)
    connection.execute(_SESSION)
    connection.commit()
