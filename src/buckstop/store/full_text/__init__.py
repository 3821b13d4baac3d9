"""The full-text index over passages: FTS5 in SQLite, and `tsvector` in PostgreSQL.

It is given terms, not text: words that are already folded and stemmed, with spaces between them.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, insert

from buckstop.store.database import is_postgres
from buckstop.store.full_text import fts5, tsvector
from buckstop.store.full_text.fts5 import INDEX

__all__ = ["INDEX", "Terms", "add", "best", "count", "create", "remove"]
_HEADING_WEIGHT = 3


class Terms(NamedTuple):
    heading: str
    body: str


def create(connection: Connection) -> None:
    (tsvector.create if is_postgres(connection) else fts5.create)(connection)


def add(connection: Connection, ids: Sequence[int], terms: Sequence[Terms]) -> None:
    rows = [{"rowid": id, **each._asdict()} for id, each in zip(ids, terms, strict=True)]
    if is_postgres(connection):
        tsvector.add(connection, rows)
    else:
        connection.execute(insert(INDEX), rows)


def remove(connection: Connection, ids: Select[Any]) -> None:
    connection.execute(delete(INDEX).where(INDEX.c.rowid.in_(ids)))


def best(connection: Connection, phrases: Collection[str], among: Select[Any] | None, limit: int) -> dict[int, Terms]:
    """The passages with any of the phrases, by id, the best by BM25 first. `among` selects the ids allowed."""
    query = (tsvector.ranked if is_postgres(connection) else fts5.ranked)(phrases, among, _HEADING_WEIGHT, limit)
    return {row.rowid: Terms(row.heading, row.body) for row in connection.execute(query).all()}


def count(connection: Connection, phrases: Collection[str], among: Select[Any] | None) -> int:
    query = (tsvector.counted if is_postgres(connection) else fts5.counted)(phrases, among)
    return int(connection.execute(query).scalar_one())
