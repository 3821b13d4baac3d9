"""The index in SQLite."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, Select, column, func, literal_column, select, table

INDEX = table("passage_terms", column("rowid"), column("heading"), column("body"))
_WHOLE = literal_column(INDEX.name)  # type: ignore[var-annotated]


def create(connection: Connection) -> None:
    connection.exec_driver_sql(
        f"CREATE VIRTUAL TABLE {INDEX.name} USING fts5(heading, body, tokenize = \"ascii tokenchars '.'\")"
    )


def ranked(phrases: Collection[str], among: Select[Any] | None, heading_weight: int, limit: int) -> Select[Any]:
    return _matching(select(INDEX), phrases, among).order_by(func.bm25(_WHOLE, heading_weight, 1)).limit(limit)


def counted(phrases: Collection[str], among: Select[Any] | None) -> Select[Any]:
    return _matching(select(func.count()).select_from(INDEX), phrases, among)


def _matching(query: Select[Any], phrases: Iterable[str], among: Select[Any] | None) -> Select[Any]:
    # In quotes, a phrase is never read as the index's own query language.
    query = query.where(_WHOLE.match(" OR ".join('"{}"'.format(each.replace('"', '""')) for each in phrases)))
    # The sum keeps SQLite from running the match anew for each id.
    return query if among is None else query.where((INDEX.c.rowid + 0).in_(among))
