"""What waits for the user, and the forms that decide on an order."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from buckstop.store.tasks import Task
from buckstop.team import orders
from buckstop.team.inbox import inbox
from buckstop.team.office import Caller
from buckstop.web.dependencies import Who, uploads
from buckstop.web.pages.fields import Files, Text
from buckstop.web.pages.rendering import acted, page
from buckstop.web.pages.tasks import followed

router = APIRouter()
Decision = Literal["approve", "reject", "answer", "done", "again", "resume"]


@router.get("/inbox")
def inbox_page(request: Request, caller: Who) -> Response:
    return page(request, caller, "inbox.html", inbox=inbox(caller))


@router.post("/orders")
def order_form(request: Request, caller: Who, order: Files = None, files: Files = None) -> Response:
    sent = uploads([*(order or ()), *(files or ())])
    return acted(request, lambda progress: followed(caller, orders.submit(caller, sent), progress))


@router.post("/work/{work}/decisions")
def decision_form(
    request: Request, caller: Who, work: str, decision: Annotated[Decision, Form()], item: Text = "", note: Text = ""
) -> Response:
    return acted(request, lambda progress: followed(caller, _decided(caller, work, decision, item, note), progress))


def _decided(caller: Caller, work: str, decision: Decision, item: str, note: str) -> Task:
    match decision:
        case "approve":
            return orders.approve(caller, work, [item], note)
        case "reject":
            return orders.reject(caller, work, (), note)
        case "resume":
            return orders.resume(caller, work)
    return orders.answer(caller, work, {item: note if decision == "answer" else decision})
