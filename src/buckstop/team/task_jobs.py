"""Does one task. Any of them may have been begun before, by a worker that was killed."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from buckstop.agent.order_checks import order_pack
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.orders.desk import Desk
from buckstop.orders.outcome import OrderReport
from buckstop.orders.record import Record
from buckstop.orders.saving import load_record, save_record
from buckstop.parts.imports import Defaults, import_files
from buckstop.parts.library import Library
from buckstop.parts.library.intake import add_files
from buckstop.store.database import Database, DatabaseError
from buckstop.store.orders import has_order
from buckstop.store.tasks import Task, change_task, files_of, finish_task, load_task
from buckstop.team.queueing import state_of
from buckstop.team.uploads import Upload, on_disk

MOST_ATTEMPTS = 5
Say = Callable[[str], None]


def do_task(bench: Workbench, task_id: str) -> None:
    """A failure of the database is raised, and leaves the task to be tried again."""
    database = bench.database
    with database.claim(f"task-{task_id}", wait=True):
        task = load_task(database, task_id)
        if task is None or task.state == "done":
            return
        change_task(database, task.id, state="running", attempts=task.attempts + 1)
        finish_task(database, task.id, _result(bench, task))


def _result(bench: Workbench, task: Task) -> dict[str, Any]:
    if task.attempts >= MOST_ATTEMPTS:
        return {"status": "error", "message": f"given up: a worker stopped {MOST_ATTEMPTS} times while doing this"}
    try:
        job = {"datasheets": _add_datasheets, "parts": _import_parts, "order": _work_on_order}[task.kind]
        return job(bench, task, lambda message: change_task(bench.database, task.id, progress=message))
    except DatabaseError:
        raise
    except BuckstopError as error:
        return {"status": "error", "message": str(error)}
    except Exception as error:
        return {"status": "error", "message": f"a fault in Buckstop ({type(error).__name__}: {error})"}


def _uploads(database: Database, task: Task) -> list[Upload]:
    return [Upload(*each) for each in files_of(database, task.id)]


def _add_datasheets(bench: Workbench, task: Task, say: Say) -> dict[str, Any]:
    with on_disk(_uploads(bench.database, task)) as paths:
        written = json.dumps(add_files(Library(bench.database), paths, task.arguments["kind"], say).to_json())
    # The folder is gone, and its name is of no use to anyone.
    return dict(json.loads(written.replace(json.dumps(f"{paths[0].parent}{os.sep}")[1:-1], "")))


def _import_parts(bench: Workbench, task: Task, _: Say) -> dict[str, Any]:
    """With no word of progress, which would wait for the write lock that the import holds."""
    defaults, dry_run = Defaults(**task.arguments["defaults"]), task.arguments["dry_run"]
    with on_disk(_uploads(bench.database, task)) as paths:
        outcome = import_files(bench.catalogue, paths, defaults, who=task.owner, dry_run=dry_run)
    return outcome.to_json() | {"dry_run": dry_run}


def _work_on_order(bench: Workbench, task: Task, say: Say) -> dict[str, Any]:
    desk, order_id = Desk(bench.database, [order_pack(bench)], task.owner, say), task.arguments.get("order", task.id)
    folder = (bench.database.folder / "orders" / order_id).resolve()
    if not has_order(bench.database, order_id):
        record = desk.run(_laid_out(folder, _uploads(bench.database, task)), new_id=order_id)
    elif state_of(record := _located(bench.database, order_id, folder)) == task.arguments.get("seen"):
        record = _decide(desk, record, task)
    elif task.attempts:
        # The decision was saved before the kill. To apply it again might approve a call that nobody has seen.
        record = desk.resume(order_id) if record.is_running else record
    else:
        raise BuckstopError(f"order {order_id} has changed since this was decided; look at it again")
    return OrderReport(record).to_json()


def _laid_out(folder: Path, uploads: list[Upload]) -> Path:
    """Gives the order's own file."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in uploads:
        (folder / name).write_bytes(content)
    return folder / uploads[0].name


def _located(database: Database, order_id: str, folder: Path) -> Record:
    """An uploaded order's folder moves with the data folder, as when a backup is restored."""
    record = load_record(database, order_id)
    if folder.is_dir() and record.folder != folder:
        record.file = str(folder / Path(record.file.replace("\\", "/")).name)
        save_record(database, record, record)
    return record


def _decide(desk: Desk, record: Record, task: Task) -> Record:
    action, items, note = (task.arguments[name] for name in ("action", "items", "note"))
    if action == "reject":
        return desk.reject(record.id, items, note)
    if not record.folder.is_dir():
        raise BuckstopError(f"the folder of order {record.id} is not on this worker's host; workers must share it")
    if action == "approve":
        return desk.approve(record.id, items, note)
    return desk.answer(record.id, items) if action == "answer" else desk.resume(record.id)
