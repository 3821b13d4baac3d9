"""Logging in and out."""

from __future__ import annotations

import re
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from buckstop.team.errors import NotLoggedIn, TooManyAttempts
from buckstop.web.dependencies import log_in, log_out
from buckstop.web.pages.rendering import page
from buckstop.web.refusals import LOGIN_PAGE, status_and_message

router = APIRouter()


@router.get(LOGIN_PAGE)
def login_page(request: Request, wanted: Annotated[str, Query(alias="next")] = "/") -> Response:
    if request.state.user:
        return RedirectResponse(_on_this_site(wanted), 303)
    return page(request, None, "login.html", wanted=wanted, name="", message="")


@router.post(LOGIN_PAGE)
def login_form(
    request: Request,
    name: Annotated[str, Form()] = "",
    password: Annotated[str, Form()] = "",
    wanted: Annotated[str, Form(alias="next")] = "/",
) -> Response:
    response = RedirectResponse(_on_this_site(wanted), 303)
    try:
        log_in(request, response, name, password)
    except (NotLoggedIn, TooManyAttempts) as error:
        status, message = status_and_message(error)
        refused = page(request, None, "login.html", status, wanted=wanted, name=name, message=message)
        if isinstance(error, TooManyAttempts):
            refused.headers["Retry-After"] = str(error.seconds)
        return refused
    return response


@router.post("/logout")
def logout_form(request: Request) -> Response:
    response = RedirectResponse(LOGIN_PAGE, 303)
    log_out(request, response)
    return response


def _on_this_site(wanted: str) -> str:
    """A browser reads //host and /\\host as another site, and skips tabs and line ends."""
    return wanted if re.fullmatch(r"/(?!/)[^\\\x00-\x1f]*", wanted) else "/"
