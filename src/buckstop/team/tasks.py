"""A user's uploads to the library and the catalogue, and how far a worker has got with them."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.store.documents import DocumentKind
from buckstop.store.tasks import Task, load_task, recent_tasks
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.team.queueing import queue_datasheets, queue_parts
from buckstop.team.uploads import Upload


def add_documents(caller: Caller, files: Sequence[Upload], kind: DocumentKind | None = None) -> Task:
    caller.require("engineer")
    return queue_datasheets(caller.database, caller.name, files, kind)


def import_parts(
    caller: Caller,
    files: Sequence[Upload],
    category: str = "",
    maker: str = "",
    currency: str = "",
    *,
    dry_run: bool = False,
) -> Task:
    caller.require("engineer")
    return queue_parts(
        caller.database, caller.name, files, category=category, maker=maker, currency=currency, dry_run=dry_run
    )


def task(caller: Caller, task_id: str) -> Task:
    found = load_task(caller.database, task_id)
    if found is None or found.owner not in caller.owners:
        raise NotFound(f"you have no task '{task_id[:40]}'")
    return found


def tasks(caller: Caller, limit: int = 50) -> list[Task]:
    return recent_tasks(caller.database, caller.owners, limit)
