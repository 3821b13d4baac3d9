"""Past work, and for each piece its files, its readers and its trail."""

from __future__ import annotations

import json
from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Form, Query, Request, Response

from buckstop.store.trail import Event
from buckstop.team import sources
from buckstop.team.accounts import listed_users
from buckstop.team.work import EVERYONE, REVIEWERS, Kind, history, opened, readers, share, trail, unshare
from buckstop.web.dependencies import Who
from buckstop.web.pages.rendering import acted, page
from buckstop.web.responses import file_response

router = APIRouter()
_PER_PAGE = 50


@router.get("/history")
def history_page(
    request: Request,
    caller: Who,
    q: str = "",
    kind: Kind | Literal[""] = "",
    number: Annotated[int, Query(alias="page", ge=1, le=10**6)] = 1,
) -> Response:
    found = history(caller, kind or None, q, _PER_PAGE + 1, (number - 1) * _PER_PAGE)
    listed = {"found": found[:_PER_PAGE], "has_more": len(found) > _PER_PAGE, "number": number}
    return page(request, caller, "history.html", q=q, kind=kind, kinds=get_args(Kind), **listed)


@router.get("/work/{work}/record")
def record_page(request: Request, caller: Who, work: str) -> Response:
    files = {name: len(content) for name, content in sources.downloads(caller, work).items()}
    found, sharing = opened(caller, work), readers(caller, work)
    others = (EVERYONE, REVIEWERS, *(each.name for each in listed_users(caller.database)))
    return page(
        request,
        caller,
        "record.html",
        work=found,
        is_own=found.owner in caller.owners,
        files=files,
        readers=sharing,
        others=[name for name in others if name not in (found.owner, *sharing)],
        events=[(each, _details(each)) for each in trail(caller, work)],
    )


@router.get("/work/{work}/files/{name:path}")
def file_page(caller: Who, work: str, name: str) -> Response:
    return file_response(name, sources.download(caller, work, name))


@router.post("/work/{work}/readers")
def readers_form(
    request: Request, caller: Who, work: str, reader: Annotated[str, Form()], remove: Annotated[bool, Form()] = False
) -> Response:
    def change(_: object) -> str:
        (unshare if remove else share)(caller, work, reader)
        return f"/work/{work}/record"

    return acted(request, change)


def _details(event: Event) -> dict[str, str]:
    return {
        key: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for key, value in event.detail.items()
        if key != "outcome" and value not in ("", None, [], {})
    }
