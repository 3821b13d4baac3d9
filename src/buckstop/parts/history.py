"""Who changed a part, when, and from what to what."""

from __future__ import annotations

import getpass
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, insert, select

from buckstop.evidence.facts import Bound, Value
from buckstop.parts.records import Entry, Slot
from buckstop.store.tables import part_history

Action = Literal["added", "changed", "verified", "withdrawn", "retired", "restored", "imported"]


@dataclass(frozen=True, slots=True)
class Change:
    """`before` is None for a value that is new, and `after` for one that is gone."""

    quantity: str
    bound: Bound | None
    unit: str
    conditions: str
    before: Value | None
    after: Value | None


@dataclass(frozen=True, slots=True)
class Event:
    created: datetime
    who: str
    action: Action
    note: str = ""
    changes: Sequence[Change] = ()

    def to_json(self) -> dict[str, Any]:
        changes = [asdict(change) for change in self.changes]
        when = self.created.isoformat(timespec="seconds")
        return {"when": when, "who": self.who, "action": self.action, "note": self.note, "changes": changes}


def login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):
        return "unknown"


def changes_between(before: Iterable[Entry], after: Iterable[Entry]) -> list[Change]:
    old, new = _by_slot(before), _by_slot(after)
    changes = []
    for slot, entry in (old | new).items():
        was, now = (side[slot].fact.value if slot in side else None for side in (old, new))
        if was != now:
            changes.append(
                Change(entry.fact.quantity, entry.fact.bound, entry.fact.unit, entry.fact.conditions, was, now)
            )
    return changes


def _by_slot(entries: Iterable[Entry]) -> dict[Slot, Entry]:
    first: dict[Slot, Entry] = {}
    for entry in entries:
        first.setdefault(entry.slot, entry)
    return first


def record_events(connection: Connection, events: Sequence[tuple[int, Event]]) -> None:
    rows = [
        {"part_id": part_id, "created": each.created, "who": each.who, "action": each.action, "note": each.note}
        | {"changes": [asdict(change) for change in each.changes]}
        for part_id, each in events
    ]
    if rows:
        connection.execute(insert(part_history), rows)


def events_of(connection: Connection, part_id: int) -> list[Event]:
    """Oldest first."""
    query = select(part_history).where(part_history.c.part_id == part_id).order_by(part_history.c.number)
    return [
        # SQLite drops the zone of a time, and all are written in UTC.
        Event(
            row.created if row.created.tzinfo else row.created.replace(tzinfo=UTC),
            row.who,
            row.action,
            row.note,
            [Change(**change) for change in row.changes],
        )
        for row in connection.execute(query)
    ]
