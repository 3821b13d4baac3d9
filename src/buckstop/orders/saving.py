"""Saves a record, and with it the trail's events and the failure cases for what is new in it."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime

from buckstop.errors import BuckstopError
from buckstop.orders.record import Record, Ruling
from buckstop.orders.verdicts import items, verdict_of
from buckstop.store.database import Database
from buckstop.store.orders import Listed, load_order, load_source, save_order
from buckstop.store.runs import FailureCase
from buckstop.store.trail import Event


def load_record(database: Database, order_id: str) -> Record:
    return Record.model_validate_json(load_order(database, order_id))


def stored_source(database: Database, record: Record, start_of_hash: str) -> dict[str, str]:
    for each in (each for rulings in record.rulings.values() for ruling in rulings for each in ruling.evidence):
        if each.kind == "source" and each.sha256.startswith(start_of_hash.strip().lower()):
            return {"name": each.name, "sha256": each.sha256, "text": load_source(database, each.sha256)}
    raise BuckstopError(f"order {record.id} has no stored source {start_of_hash[:64]}")


def new_rulings(record: Record, before: Record) -> Iterator[tuple[str, Ruling]]:
    for place, rulings in record.rulings.items():
        yield from ((place, each) for each in rulings if each not in before.rulings.get(place, ()))


def save_record(database: Database, record: Record, before: Record) -> None:
    def event(actor: str, kind: str, **detail: object) -> Event:
        return Event(datetime.now(UTC), record.id, record.leg, actor, kind, {"pack": "orders 1"}, detail)

    verdict = verdict_of(record)
    events = [
        event("orders", "gate", claim=place, **ruling.model_dump(exclude={"stands"}))
        for place, ruling in new_rulings(record, before)
    ]
    events += [
        event(each.by, "approval", outcome=each.action, item=each.item, note=each.note)
        for each in record.decisions[len(before.decisions) :]
    ]
    events += [] if record.is_running else [event("orders", "answer", outcome=verdict)]
    listed = Listed(record.id, record.created, record.file, record.order.goal, verdict, len(items(record)))
    save_order(database, listed, record.model_dump_json(), events, list(_failure_cases(record, before)))


def _failure_cases(record: Record, before: Record) -> Iterator[FailureCase]:
    claims, situation = dict(record.order.claims()), {"goal": record.order.goal, "risk_level": record.risk}
    for place, ruling in new_rulings(record, before):
        if ruling.outcome in ("fail", "revise") and ruling.gate != "human":
            about = {"gate": ruling.gate, "claim": claims[place].claim, "args": claims[place].args}
            figures = {"message": ruling.reason, "measured": ruling.measured, "version": ruling.version}
            yield FailureCase("order", ruling.check or ruling.gate, situation | about, figures)
    for place, call in record.calls.items():
        if call.state == "failed" and place not in claims and call != before.calls.get(place):
            yield FailureCase("order", "call", situation | {"gate": "P0", "call": call.text}, {"message": call.cause})
    for each in record.decisions[len(before.decisions) :]:
        if each.action == "reject":
            about = {"gate": "human", "item": each.item, "by": each.by}
            yield FailureCase("order", "human", situation | about, {"message": each.note})
