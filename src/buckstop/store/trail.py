"""The audit trail: rows are only ever added."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from buckstop.store.database import Database
from buckstop.store.runs import FailureCase
from buckstop.store.tables import events, failure_cases

KINDS = ("message", "model", "tool", "approval", "gate", "answer")


@dataclass(frozen=True, slots=True)
class Event:
    created: datetime
    conversation: str
    turn: int
    actor: str
    kind: str
    versions: Mapping[str, str]
    detail: Mapping[str, Any]


def add_events(connection: Connection, new: Sequence[Event], failures: Sequence[FailureCase] = ()) -> None:
    """The failure cases are filed under the last event's conversation."""
    if not new:
        return
    connection.execute(insert(events), [{name: getattr(each, name) for name in Event.__slots__} for each in new])
    if failures:
        stamp = {"run_id": new[-1].conversation, "created": new[-1].created}
        connection.execute(insert(failure_cases), [{**stamp, **asdict(case)} for case in failures])


def recent_events(database: Database, limit: int, conversation: str = "", kind: str = "") -> list[Event]:
    """The newest, in the order in which they happened."""
    query = select(*(events.c[name] for name in Event.__slots__)).order_by(events.c.number.desc()).limit(limit)
    if conversation:
        query = query.where(events.c.conversation == conversation)
    if kind:
        query = query.where(events.c.kind == kind)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return [Event(row.created.replace(tzinfo=row.created.tzinfo or UTC), *row[1:]) for row in reversed(rows)]
