"""Hands slow work to the workers. What can be seen to be wrong at once is refused here."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable, Sequence
from typing import Literal

from buckstop.errors import BuckstopError
from buckstop.orders.order import read_order
from buckstop.orders.record import Record
from buckstop.orders.saving import load_record
from buckstop.parts.library.limits import ENDINGS
from buckstop.store.database import Database
from buckstop.store.documents import DocumentKind
from buckstop.store.tasks import Task, add_task, load_task
from buckstop.team.uploads import Upload, named_safely, on_disk

Action = Literal["approve", "reject", "answer", "resume"]
_POLL_SECONDS = 0.2


def queue_datasheets(database: Database, owner: str, files: Sequence[Upload], kind: DocumentKind | None = None) -> Task:
    files = named_safely(files)
    if not any(each.name.lower().endswith(ENDINGS) for each in files):
        raise BuckstopError(f"{files[0].name} is neither a PDF nor Markdown")
    return add_task(database, "datasheets", owner, _title(files), {"kind": kind}, files)


def queue_parts(
    database: Database,
    owner: str,
    files: Sequence[Upload],
    *,
    category: str = "",
    maker: str = "",
    currency: str = "",
    dry_run: bool = False,
) -> Task:
    files = named_safely(files)
    arguments = {"defaults": {"category": category, "maker": maker, "currency": currency}, "dry_run": dry_run}
    return add_task(database, "parts", owner, _title(files), arguments, files)


def queue_order(database: Database, owner: str, order: Upload, files: Sequence[Upload] = ()) -> Task:
    """The order takes the task's id."""
    uploads = named_safely([order, *files])
    with on_disk([order]) as (path,):
        goal = read_order(path).goal
    return add_task(database, "order", owner, goal, {"action": "run"}, uploads)


def queue_decision(
    database: Database, by: str, order_id: str, action: Action, items: Sequence[str] = (), note: str = ""
) -> Task:
    """It holds for the order as it stands now: by the time of its turn, other calls may be waiting."""
    record = load_record(database, order_id)
    arguments = {"action": action, "order": record.id, "items": list(items), "note": note, "seen": state_of(record)}
    return add_task(database, "order", by, record.order.goal, arguments)


def state_of(record: Record) -> str:
    return hashlib.sha256(record.model_dump_json(exclude={"file"}).encode()).hexdigest()


def wait_for(
    database: Database, task: Task, progress: Callable[[str], None] | None = None, seconds: float = 60
) -> Task:
    """The task when it is done, or as it stands when the time is up."""
    end = time.monotonic() + seconds
    while task.state != "done" and time.monotonic() < end:
        time.sleep(_POLL_SECONDS)
        said, task = task.progress, load_task(database, task.id) or task
        if progress and task.progress not in ("", said):
            progress(task.progress)
    return task


def _title(files: Sequence[Upload]) -> str:
    return ", ".join(each.name for each in files[:3]) + ", …" * (len(files) > 3)
