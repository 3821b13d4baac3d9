"""The index in PostgreSQL.

Vectors and queries are written out term by term. PostgreSQL's own parser would split "3.3v" in its own way, and
under some locales drop Chinese.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Text, column, func, literal, select, table, text, true

_INDEX = table("passage_terms", *map(column, ("rowid", "heading", "body", "size", "terms")))
# A term may have 2,046 bytes.
_LONGEST_TERM = 500
# BM25's constants, as FTS5 has them.
_K1, _B, _LEAST_RARITY = 1.2, 0.75, 1e-6


def create(connection: Connection) -> None:
    connection.exec_driver_sql(f"""
        CREATE TABLE {_INDEX.name} (
            rowid integer PRIMARY KEY, heading text NOT NULL, body text NOT NULL,
            size integer NOT NULL, terms tsvector NOT NULL
        );
        CREATE INDEX ix_passage_terms ON {_INDEX.name} USING gin (terms) WITH (fastupdate = off)
    """)


def add(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    statement = text(f"INSERT INTO {_INDEX.name} VALUES (:rowid, :heading, :body, :size, CAST(:terms AS tsvector))")
    connection.execute(statement, [{**row, **_indexed(row["heading"].split(), row["body"].split())} for row in rows])


def ranked(phrases: Collection[str], among: Select[Any] | None, heading_weight: int, limit: int) -> Select[Any]:
    """BM25, as in SQLite. `ts_rank` knows nothing of a term's rarity, so common words would crowd out telling ones."""
    listed = sorted(phrases)
    lists = (func.string_to_array("\n".join(each), "\n") for each in (listed, map(_query, listed)))
    given = func.unnest(*lists).table_valued(column("phrase", Text), "query").render_derived()
    holders = select(func.count()).select_from(_INDEX).where(_matches(given.c.query)).scalar_subquery()
    whole = select(func.count().label("rows"), func.avg(_INDEX.c.size).label("size")).subquery()
    rarity = func.greatest(func.ln((whole.c.rows - holders + 0.5) / (holders + 0.5)), _LEAST_RARITY)
    asked = select(given, rarity.label("rarity"), whole.c.size).join_from(given, whole, true())
    wanted = asked.cte("wanted").prefix_with("MATERIALIZED")
    times = heading_weight * _times(wanted.c.phrase, _INDEX.c.heading) + _times(wanted.c.phrase, _INDEX.c.body)
    damping = _K1 * (1 - _B + _B * _INDEX.c.size / func.greatest(wanted.c.size, 1))
    score = func.sum(wanted.c.rarity * (1 - damping / (times + damping))).label("score")
    scored = _among(select(_INDEX.c.rowid, score).join_from(wanted, _INDEX, _matches(wanted.c.query)), among)
    top = scored.group_by(_INDEX.c.rowid).order_by(score.desc(), _INDEX.c.rowid).limit(limit).subquery()
    found = select(_INDEX.c.rowid, _INDEX.c.heading, _INDEX.c.body).join(top, top.c.rowid == _INDEX.c.rowid)
    return found.order_by(top.c.score.desc(), top.c.rowid)


def counted(phrases: Collection[str], among: Select[Any] | None) -> Select[Any]:
    either = literal(" | ".join(map(_query, phrases)))
    return _among(select(func.count()).select_from(_INDEX).where(_matches(either)), among)


def _among(query: Select[Any], among: Select[Any] | None) -> Select[Any]:
    return query if among is None else query.where(_INDEX.c.rowid.in_(among))


def _matches(query: ColumnElement[Any]) -> ColumnElement[bool]:
    return _INDEX.c.terms.bool_op("@@")(func.tsquery(query))


def _times(phrase: ColumnElement[str], terms: ColumnElement[str]) -> ColumnElement[int]:
    line, spaced = func.concat(" ", func.replace(terms, "\n", " "), " "), func.concat(" ", phrase, " ")
    return func.octet_length(func.replace(line, spaced, func.concat(spaced, " "))) - func.octet_length(terms) - 2


def _indexed(heading: Sequence[str], body: Sequence[str]) -> dict[str, Any]:
    places: dict[str, list[str]] = defaultdict(list)
    # The gap keeps a phrase from running out of the heading into the body.
    for place, term in (*enumerate(heading, 1), *enumerate(body, len(heading) + 2)):
        places[_quoted(term)].append(str(place))
    vector = " ".join(f"{term}:{','.join(found)}" for term, found in places.items())
    return {"size": len(heading) + len(body), "terms": vector}


def _query(phrase: str) -> str:
    return " <-> ".join(map(_quoted, phrase.split()))


def _quoted(term: str) -> str:
    return "'{}'".format(term[:_LONGEST_TERM].replace("\\", "\\\\").replace("'", "''"))
