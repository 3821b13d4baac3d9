"""Saved work orders, the writes that they have begun, and their outside evidence."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from sqlalchemy import insert, select, update

from buckstop.errors import BuckstopError
from buckstop.store.database import Database
from buckstop.store.runs import LAST, FailureCase
from buckstop.store.tables import order_sources, order_writes, orders
from buckstop.store.trail import Event, add_events


@dataclass(frozen=True, slots=True)
class Listed:
    """`waiting` counts the items that are a person's."""

    id: str
    created: datetime
    file: str
    goal: str
    verdict: str
    waiting: int


def save_order(
    database: Database, listed: Listed, record: str, events: Sequence[Event] = (), failures: Sequence[FailureCase] = ()
) -> None:
    row = {**asdict(listed), "record": record}
    with database.writing() as connection:
        if not connection.execute(update(orders).where(orders.c.id == listed.id).values(row)).rowcount:
            connection.execute(insert(orders), row)
        if events:
            add_events(connection, events, failures)


def listed_orders(database: Database, limit: int, *, only_waiting: bool = False, file: str = "") -> list[Listed]:
    """Newest first."""
    query = select(*(orders.c[name] for name in Listed.__slots__)).order_by(orders.c.created.desc()).limit(limit)
    if only_waiting:
        query = query.where(orders.c.waiting > 0)
    if file:
        query = query.where(orders.c.file == file)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return [Listed(row.id, row.created.replace(tzinfo=row.created.tzinfo or UTC), *row[2:]) for row in rows]


def load_order(database: Database, order_id: str) -> str:
    """`last` names the newest."""
    query = select(orders.c.record).order_by(orders.c.created.desc()).limit(1)
    if (wanted := order_id.strip().lower()) != LAST:
        query = query.where(orders.c.id == wanted)
    with database.reading() as connection:
        if (record := connection.execute(query).scalar()) is None:
            raise BuckstopError(f"there is no order '{order_id[:40]}'; `buckstop order list` shows them")
    return str(record)


def has_order(database: Database, order_id: str) -> bool:
    with database.reading() as connection:
        return connection.execute(select(orders.c.id).filter_by(id=order_id)).first() is not None


def begin_write(database: Database, order_id: str, place: str, attempt: int) -> bool:
    """False if this attempt was begun before."""
    row = {"order_id": order_id, "place": place, "attempt": attempt}
    with database.writing() as connection:
        if connection.execute(select(order_writes).filter_by(**row)).first():
            return False
        connection.execute(insert(order_writes), row)
    return True


def keep_source(database: Database, text: str) -> str:
    sha256 = hashlib.sha256(text.encode()).hexdigest()
    with database.writing() as connection:
        if not connection.execute(select(order_sources.c.sha256).filter_by(sha256=sha256)).first():
            connection.execute(insert(order_sources), {"sha256": sha256, "text": text})
    return sha256


def load_source(database: Database, sha256: str) -> str:
    with database.reading() as connection:
        return str(connection.execute(select(order_sources.c.text).filter_by(sha256=sha256)).scalar_one())
