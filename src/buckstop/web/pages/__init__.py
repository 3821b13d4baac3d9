"""The pages, rendered on the server. Each route reads a form, calls `team`, and fills a template."""

from fastapi import APIRouter, Request, Response

from buckstop.web.pages import (
    checking,
    conversation,
    failures,
    history,
    inbox,
    library,
    login,
    parts,
    sources,
    tasks,
    work,
)
from buckstop.web.pages.rendering import page

router = APIRouter()
for _module in (conversation, checking, work, sources, library, parts, inbox, failures, tasks, history, login):
    router.include_router(_module.router)


def error_page(request: Request, status: int, message: str) -> Response:
    """For every refusal outside /api."""
    return page(request, None, "error.html", status, code=status, message=message)
