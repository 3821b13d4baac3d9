"""Who may read an order and decide on it. A worker carries each decision out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from buckstop.errors import BuckstopError
from buckstop.orders.outcome import OrderReport
from buckstop.orders.record import Record
from buckstop.orders.saving import load_record
from buckstop.orders.verdicts import Item, items
from buckstop.store.tasks import Task
from buckstop.team.errors import Conflict, Forbidden
from buckstop.team.jobs import Done
from buckstop.team.office import Caller
from buckstop.team.queueing import queue_decision, queue_order
from buckstop.team.uploads import Upload
from buckstop.team.work import decidable, opened

COMMAND_TOOL = "run_command"


def submit(caller: Caller, files: Sequence[Upload]) -> Task:
    """The first file is the order, and the others lie beside it."""
    caller.require("engineer")
    if not files:
        raise BuckstopError("send an order")
    return queue_order(caller.database, caller.name, files[0], files[1:])


def order_of(caller: Caller, order_id: str) -> Done[OrderReport]:
    work = opened(caller, order_id, "order")
    return Done(work, work.id, OrderReport(load_record(caller.database, work.id)))


def may_approve(caller: Caller, record: Record, item: Item) -> bool:
    """A command runs as the worker, which can read everyone's work."""
    tools = {step.place: step.tool for step in record.order.steps}
    is_command = item.kind == "approval" and tools.get(item.id, COMMAND_TOOL) == COMMAND_TOOL
    return not is_command or caller.user.has("admin")


def approve(caller: Caller, order_id: str, named: Sequence[str] = (), note: str = "") -> Task:
    """The worker is always given names, so that it approves nothing that came to wait after the caller looked."""
    record = load_record(caller.database, decidable(caller, order_id, "order").id)
    waiting = items(record)
    if unknown := set(named) - {each.id for each in waiting}:
        raise Conflict(f"'{min(unknown)[:40]}' does not wait in this order")
    chosen = [each for each in waiting if (each.id in named if named else each.kind in ("approval", "judgement"))]
    if not chosen:
        raise Conflict("nothing in this order waits for approval")
    if not all(may_approve(caller, record, each) for each in chosen):
        raise Forbidden("only an admin can let a command run on the server; share the order with one")
    names = list(dict.fromkeys(each.id for each in chosen))
    return queue_decision(caller.database, caller.name, record.id, "approve", names, note)


def reject(caller: Caller, order_id: str, named: Sequence[str] = (), note: str = "") -> Task:
    return queue_decision(caller.database, caller.name, decidable(caller, order_id, "order").id, "reject", named, note)


def answer(caller: Caller, order_id: str, answers: Mapping[str, str]) -> Task:
    work, written = decidable(caller, order_id, "order"), [f"{item}={value}" for item, value in answers.items()]
    if not written:
        raise BuckstopError("give at least one answer")
    return queue_decision(caller.database, caller.name, work.id, "answer", written)


def resume(caller: Caller, order_id: str) -> Task:
    return queue_decision(caller.database, caller.name, decidable(caller, order_id, "order").id, "resume")
