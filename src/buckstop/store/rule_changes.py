"""The history of a team's rules. It is only ever added to, and a rule's last change says how it stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Column, DateTime, Integer, Row, String, Table, Text, func, insert, select

from buckstop.store.database import Database
from buckstop.store.tables import metadata

rule_changes = Table(
    "rule_changes",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("version", Integer, nullable=False),
    Column("failure", Integer),
    Column("definition", JSON(none_as_null=True)),
    Column("author", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("note", Text, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Change:
    """A withdrawal has no `definition`. `id` is the same for all versions of a rule."""

    id: str
    name: str
    version: int
    failure: int | None
    definition: Mapping[str, Any] | None
    author: str
    created: datetime
    note: str


def all_changes(database: Database) -> list[Change]:
    """Oldest first."""
    with database.reading() as connection:
        rows = connection.execute(select(rule_changes).order_by(rule_changes.c.number)).all()
    ids = {name: f"TR-{place}" for place, name in enumerate(dict.fromkeys(row.name for row in rows), 1)}
    return [_change(ids[row.name], row) for row in rows]


def _change(rule_id: str, row: Row[Any]) -> Change:
    created = row.created.replace(tzinfo=UTC)
    return Change(rule_id, row.name, row.version, row.failure, row.definition, row.author, created, row.note)


def in_force(database: Database) -> list[Change]:
    return standing(all_changes(database))


def standing(history: Iterable[Change]) -> list[Change]:
    """Each rule's last change, unless that withdrew it."""
    return [each for each in {each.name: each for each in history}.values() if each.definition]


def add_change(
    database: Database, name: str, definition: Mapping[str, Any] | None, failure: int | None, author: str, note: str
) -> None:
    with database.writing() as connection:
        latest = connection.scalar(select(func.max(rule_changes.c.version)).filter_by(name=name)) or 0
        row = {"name": name, "version": latest + bool(definition), "definition": definition, "failure": failure}
        connection.execute(insert(rule_changes), row | {"author": author, "created": datetime.now(UTC), "note": note})
