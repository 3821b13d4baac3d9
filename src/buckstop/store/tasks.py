"""Work that waits for a worker, with the files that it needs."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, delete, insert, select, update

from buckstop.store.database import Database
from buckstop.store.tables import task_files, tasks

Kind = Literal["datasheets", "parts", "order"]
_IS_OPEN = tasks.c.state.in_(("queued", "running"))


@dataclass(frozen=True, slots=True)
class Task:
    """`result` is the JSON of the command that does the same. `attempts` counts the times that it was begun."""

    id: str
    kind: Kind
    owner: str
    title: str
    created: datetime
    arguments: Mapping[str, Any]
    state: Literal["queued", "running", "done"] = "queued"
    attempts: int = 0
    progress: str = ""
    result: Mapping[str, Any] | None = None

    def to_json(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("id", "kind", "title", "state", "progress", "result")}
        status = self.result["status"] if self.result else "incomplete"
        return {"status": status, **shown, "created": self.created.isoformat()}


def add_task(
    database: Database,
    kind: Kind,
    owner: str,
    title: str,
    arguments: Mapping[str, Any],
    files: Sequence[tuple[str, bytes]] = (),
) -> Task:
    task = Task(secrets.token_hex(8), kind, owner, title, datetime.now(UTC), arguments)
    rows = [{"task": task.id, "position": n, "name": name, "content": data} for n, (name, data) in enumerate(files)]
    with database.writing() as connection:
        connection.execute(insert(tasks), {name: getattr(task, name) for name in Task.__slots__})
        if rows:
            connection.execute(insert(task_files), rows)
    return task


def load_task(database: Database, task_id: str) -> Task | None:
    return next(iter(_newest(database, 1, tasks.c.id == task_id)), None)


def recent_tasks(database: Database, owners: Collection[str] | None, limit: int) -> list[Task]:
    """Newest first; everyone's if `owners` is None."""
    return _newest(database, limit, *([] if owners is None else [tasks.c.owner.in_(owners)]))


def open_tasks(database: Database, kinds: Collection[Kind], limit: int) -> list[str]:
    """The ids of the oldest that are not done."""
    query = select(tasks.c.id).where(_IS_OPEN, tasks.c.kind.in_(kinds)).order_by(tasks.c.created).limit(limit)
    with database.reading() as connection:
        return list(connection.execute(query).scalars())


def files_of(database: Database, task_id: str) -> list[tuple[str, bytes]]:
    query = select(task_files.c.name, task_files.c.content).filter_by(task=task_id).order_by(task_files.c.position)
    with database.reading() as connection:
        return [(name, content) for name, content in connection.execute(query)]


def change_task(database: Database, task_id: str, **values: object) -> None:
    with database.writing() as connection:
        connection.execute(update(tasks).where(tasks.c.id == task_id, _IS_OPEN).values(values))


def finish_task(database: Database, task_id: str, result: Mapping[str, Any]) -> None:
    """The first result stands."""
    done = update(tasks).where(tasks.c.id == task_id, _IS_OPEN).values(state="done", progress="", result=result)
    with database.writing() as connection:
        connection.execute(done)
        connection.execute(delete(task_files).filter_by(task=task_id))


def _newest(database: Database, limit: int, *conditions: ColumnElement[bool]) -> list[Task]:
    query = select(*(tasks.c[name] for name in Task.__slots__)).where(*conditions)
    with database.reading() as connection:
        found = [Task(*row) for row in connection.execute(query.order_by(tasks.c.created.desc()).limit(limit))]
    return [replace(each, created=each.created.replace(tzinfo=UTC)) for each in found]
