"""Uploads and work orders. A worker does them, so each is answered at once with a task to be polled."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response, UploadFile
from pydantic import Field

from buckstop.store.tasks import Task
from buckstop.team import orders, tasks
from buckstop.web.api import answers
from buckstop.web.api.answers import passed
from buckstop.web.api.bodies import Body, Name, Note
from buckstop.web.dependencies import Who, uploads
from buckstop.web.responses import json_response

router = APIRouter(tags=["Tasks and orders"])


class Decision(Body):
    items: list[Name] = Field([], max_length=500, description="The ids under `waiting`.")
    note: Note = ""


class Answers(Body):
    answers: dict[Name, Note] = Field(max_length=500, description="A value for each id under `waiting`.")


@router.post("/datasheets", status_code=202, response_model=answers.Task)
def add_datasheets(
    caller: Who, files: list[UploadFile], kind: Annotated[Literal["datasheet", "guide"] | None, Form()] = None
) -> Response:
    """Add PDF or Markdown files to the library."""
    return _accepted(tasks.add_documents(caller, uploads(files), kind))


@router.post("/parts/import", status_code=202, response_model=answers.Task)
def import_parts(
    caller: Who,
    files: list[UploadFile],
    category: Annotated[Name, Form()] = "",
    maker: Annotated[Name, Form()] = "",
    currency: Annotated[Name, Form()] = "",
    dry_run: Annotated[bool, Form()] = False,
) -> Response:
    """Import CSV or Excel tables. The values are listed, not verified."""
    return _accepted(tasks.import_parts(caller, uploads(files), category, maker, currency, dry_run=dry_run))


@router.get("/tasks", response_model=answers.Answer)
def list_tasks(caller: Who, limit: Annotated[int, Query(ge=1, le=500)] = 50) -> Response:
    """Your own, newest first."""
    return passed(tasks=[each.to_json() for each in tasks.tasks(caller, limit)])


@router.get("/tasks/{task}", response_model=answers.Task)
def show_task(caller: Who, task: str) -> Response:
    """Poll this about once a second, until `state` is `done`."""
    return json_response(tasks.task(caller, task).to_json())


@router.post("/orders", status_code=202, response_model=answers.Task)
def run_order(caller: Who, order: UploadFile, files: list[UploadFile] | None = None) -> Response:
    """Run an order, with `files` beside it. The order gets the task's id."""
    return _accepted(orders.submit(caller, uploads([order, *(files or ())])))


@router.get("/orders/{work}", response_model=answers.Saved)
def show_order(caller: Who, work: str) -> Response:
    """An order's report, as it was last saved."""
    done = orders.order_of(caller, work)
    return json_response(answers.saved(done, done.result.to_json()))


@router.post("/orders/{work}/approve", status_code=202, response_model=answers.Task)
def approve_order(caller: Who, work: str, body: Decision) -> Response:
    """With no items: every call that waits and every undecided claim. Only an admin can approve a command."""
    return _accepted(orders.approve(caller, work, body.items, body.note))


@router.post("/orders/{work}/reject", status_code=202, response_model=answers.Task)
def reject_order(caller: Who, work: str, body: Decision) -> Response:
    """Ends the order."""
    return _accepted(orders.reject(caller, work, body.items, body.note))


@router.post("/orders/{work}/answer", status_code=202, response_model=answers.Task)
def answer_order(caller: Who, work: str, body: Answers) -> Response:
    """Give missing values, or say whether an uncertain write happened (done, again)."""
    return _accepted(orders.answer(caller, work, body.answers))


@router.post("/orders/{work}/resume", status_code=202, response_model=answers.Task)
def resume_order(caller: Who, work: str) -> Response:
    """Go on after a fix or an outage."""
    return _accepted(orders.resume(caller, work))


def _accepted(task: Task) -> Response:
    response = json_response(task.to_json(), 202)
    response.headers["Location"] = f"/api/tasks/{task.id}"
    return response
