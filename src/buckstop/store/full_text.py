"""The full-text index over passages: the one part of the library that is SQLite's own (FTS5).

It is given terms, not text: words that are already folded and stemmed, with spaces between them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, column, delete, func, insert, literal_column, select, table

_INDEX = table("passage_terms", column("rowid"), column("heading"), column("body"))
_WHOLE = literal_column(_INDEX.name)  # type: ignore[var-annotated]
_HEADING_WEIGHT = 3.0


class Terms(NamedTuple):
    heading: str
    body: str


def create(connection: Connection) -> None:
    connection.exec_driver_sql(
        f"CREATE VIRTUAL TABLE {_INDEX.name} USING fts5(heading, body, tokenize = \"ascii tokenchars '.'\")"
    )


def add(connection: Connection, ids: Sequence[int], terms: Sequence[Terms]) -> None:
    connection.execute(insert(_INDEX), [{"rowid": id, **each._asdict()} for id, each in zip(ids, terms, strict=True)])


def remove(connection: Connection, ids: Select[Any]) -> None:
    connection.execute(delete(_INDEX).where(_INDEX.c.rowid.in_(ids)))


def best(connection: Connection, phrases: Collection[str], among: Select[Any] | None, limit: int) -> dict[int, Terms]:
    """The passages with any of the phrases, by id, the best by BM25 first. `among` selects the ids allowed."""
    query = _matching(select(_INDEX), phrases, among).order_by(func.bm25(_WHOLE, _HEADING_WEIGHT, 1.0)).limit(limit)
    return {row.rowid: Terms(row.heading, row.body) for row in connection.execute(query).all()}


def count(connection: Connection, phrases: Collection[str], among: Select[Any] | None) -> int:
    return int(connection.execute(_matching(select(func.count()).select_from(_INDEX), phrases, among)).scalar_one())


def _matching(query: Select[Any], phrases: Iterable[str], among: Select[Any] | None) -> Select[Any]:
    # In quotes, a phrase is never read as the index's own query language.
    query = query.where(_WHOLE.match(" OR ".join('"{}"'.format(each.replace('"', '""')) for each in phrases)))
    # The sum keeps SQLite from running the match anew for each id.
    return query if among is None else query.where((_INDEX.c.rowid + 0).in_(among))
