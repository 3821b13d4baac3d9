"""The forms that audit a text, review a board, and revise either a board or a design."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from buckstop.team import jobs
from buckstop.team.work import history
from buckstop.web.dependencies import Who, uploads
from buckstop.web.pages.fields import Files, Text
from buckstop.web.pages.rendering import acted, page

router = APIRouter()
Wanted = Annotated[Text, Form(alias="request")]
_RECENT = 8


@router.get("/audit")
def audit_page(request: Request, caller: Who) -> Response:
    return page(request, caller, "audit_form.html", recent=history(caller, "audit", limit=_RECENT))


@router.post("/audit")
def audit_form(request: Request, caller: Who, text: Text = "", wanted: Wanted = "") -> Response:
    return acted(request, lambda _: f"/work/{jobs.audit(caller, text, wanted.strip()).work.id}")


@router.get("/boards")
def board_page(request: Request, caller: Who) -> Response:
    return page(request, caller, "board_form.html", recent=history(caller, "check", limit=_RECENT))


@router.post("/boards")
def board_form(
    request: Request, caller: Who, board: Files = None, sheets: Files = None, wanted: Wanted = ""
) -> Response:
    files = uploads([*(board or ()), *(sheets or ())])
    return acted(request, lambda _: f"/work/{jobs.check(caller, files, wanted).work.id}")


@router.post("/work/{work}/revisions")
def revision_form(
    request: Request, caller: Who, work: str, board: Files = None, sheets: Files = None, wanted: Wanted = ""
) -> Response:
    files = uploads([*(board or ()), *(sheets or ())])
    return acted(request, lambda _: f"/work/{jobs.revise(caller, work, wanted, files).work.id}")
