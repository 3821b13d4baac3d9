"""Work that a worker does: a form waits for it a while, and then this page does."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.store.documents import Document
from buckstop.store.tasks import Task
from buckstop.team import tasks
from buckstop.team.office import Caller
from buckstop.team.queueing import wait_for
from buckstop.web.dependencies import Who
from buckstop.web.pages.rendering import page
from buckstop.web.responses import Progress

router = APIRouter()
_PATIENCE_SECONDS = 30


def followed(caller: Caller, task: Task, progress: Progress) -> str:
    """Where to go next. A refusal that comes in time is shown in the form."""
    task = wait_for(caller.database, task, progress, _PATIENCE_SECONDS)
    if task.result and task.result["status"] == "error":
        raise BuckstopError(task.result["message"])
    return _order_address(task) or f"/tasks/{task.id}"


@router.get("/tasks/{task}")
def task_page(request: Request, caller: Who, task: str) -> Response:
    found = tasks.task(caller, task)
    if address := _order_address(found):
        return RedirectResponse(address, 303)
    result = found.result or {}
    read = (*result.get("added", ()), *result.get("known", ()))
    disagreements = [
        (each["row"], Fact.from_json(each["listed"]), Fact.from_json(each["verified"]))
        for each in result.get("disagreements", ())
    ]
    documents = [Document(**each) for each in read]
    return page(request, caller, "task.html", task=found, documents=documents, disagreements=disagreements)


def _order_address(task: Task) -> str:
    is_reported = task.kind == "order" and task.result and task.result["status"] != "error"
    return f"/work/{task.arguments.get('order', task.id)}" if is_reported else ""
