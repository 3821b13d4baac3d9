"""The first page, and what is done in a conversation."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from buckstop.agent.edits import Edit
from buckstop.errors import BuckstopError
from buckstop.team import conversations
from buckstop.team.work import history
from buckstop.web.dependencies import Who
from buckstop.web.pages.fields import Column, Text
from buckstop.web.pages.rendering import acted, page

router = APIRouter()
_RECENT = 8


@router.get("/")
def start_page(request: Request, caller: Who) -> Response:
    return page(request, caller, "start.html", recent=history(caller, limit=_RECENT))


@router.post("/chat")
def start_form(request: Request, caller: Who, message: Text = "") -> Response:
    return acted(request, lambda progress: f"/work/{conversations.say(caller, message, None, progress).work.id}")


@router.post("/work/{work}/messages")
def message_form(request: Request, caller: Who, work: str, message: Text = "") -> Response:
    return acted(request, lambda progress: f"/work/{conversations.say(caller, message, work, progress).work.id}")


@router.post("/work/{work}/constraints")
def constraints_form(
    request: Request, caller: Who, work: str, key: Column, value: Column, hard: Column, was: Column, was_hard: Column
) -> Response:
    """Only the rows that were touched count, so a page that has grown stale undoes nothing."""
    if len({len(column) for column in (key, value, hard, was, was_hard)}) > 1:
        raise BuckstopError("the rows of the form are uneven")
    edits = [
        Edit(name, new, is_hard == "hard", old)
        for name, new, is_hard, old, was_so in zip(key, value, hard, was, was_hard, strict=True)
        if new.strip() != old or (old and is_hard != was_so)
    ]
    return acted(request, lambda progress: f"/work/{conversations.constrain(caller, work, edits, progress).work.id}")


@router.post("/work/{work}/approvals/{approval}")
def approval_form(
    request: Request, caller: Who, work: str, approval: str, decision: Annotated[Literal["approve", "deny"], Form()]
) -> Response:
    is_approved = decision == "approve"
    return acted(request, lambda _: f"/work/{conversations.decide(caller, work, approval, is_approved).work.id}")
