"""Filed failure cases, and what people concluded from them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, DateTime, Integer, String, Table, Text, insert, select

from buckstop.store.database import Database
from buckstop.store.tables import failure_cases, metadata

conclusions = Table(
    "conclusions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("failure", Integer, nullable=False, index=True),
    Column("author", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("text", Text, nullable=False),
)
IS_CONCLUDED = select(conclusions).where(conclusions.c.failure == failure_cases.c.number).exists()


@dataclass(frozen=True, slots=True)
class Case:
    """`run_id` names a run for a check or a review, and the conversation or the order otherwise."""

    number: int
    created: datetime
    run_id: str
    origin: str
    rule: str
    situation: Mapping[str, Any]
    figures: Mapping[str, Any]
    concluded: bool

    @property
    def cause(self) -> str:
        """Within its rule: the check that failed, or the gate that stopped it."""
        return str(self.situation.get("check") or self.situation.get("gate") or self.figures.get("gate") or "")

    @property
    def message(self) -> str:
        figures = self.figures
        return str(figures["message"] if "message" in figures else f"“{figures['excerpt']}”: {figures['reason']}")


@dataclass(frozen=True, slots=True)
class Conclusion:
    author: str
    created: datetime
    text: str


def cases_where(database: Database, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Case]:
    """Newest first."""
    query = select(failure_cases, IS_CONCLUDED.label("concluded")).where(*conditions)
    with database.reading() as connection:
        rows = connection.execute(query.order_by(failure_cases.c.number.desc()).limit(limit)).mappings()
        return [Case(**{**row, "created": row.created.replace(tzinfo=UTC)}) for row in rows]


def conclusions_on(database: Database, case: int) -> Sequence[Conclusion]:
    query = select(conclusions).filter_by(failure=case).order_by(conclusions.c.number)
    with database.reading() as connection:
        return [Conclusion(row.author, row.created.replace(tzinfo=UTC), row.text) for row in connection.execute(query)]


def add_conclusion(database: Database, case: int, author: str, text: str) -> None:
    with database.writing() as connection:
        row = {"failure": case, "author": author, "created": datetime.now(UTC), "text": text}
        connection.execute(insert(conclusions), row)
