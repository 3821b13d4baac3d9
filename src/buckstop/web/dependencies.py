"""What a route asks for: its caller, a session, and the files that were sent."""

from __future__ import annotations

import hmac
from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, Request, Response, UploadFile
from starlette.datastructures import FormData

from buckstop.errors import BuckstopError
from buckstop.team import credentials
from buckstop.team.accounts import User
from buckstop.team.errors import Forbidden, NotLoggedIn
from buckstop.team.office import Caller, Office
from buckstop.team.uploads import Upload
from buckstop.web.guard import SESSION_COOKIE
from buckstop.web.refusals import LOGIN_PAGE
from buckstop.web.sites import SAFE_METHODS

CSRF_HEADER, CSRF_FIELD = "X-CSRF-Token", "csrf"
_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")


def office_of(request: Request) -> Office:
    office: Office = request.app.state.office
    return office


async def _caller(request: Request) -> Caller:
    if request.state.user is None:
        raise NotLoggedIn("you are not logged in")
    return Caller(office_of(request), request.state.user)


Who = Annotated[Caller, Depends(_caller)]


def csrf_token(request: Request) -> str:
    """Empty without a session: a browser adds no API token by itself, and the Origin check guards a lone user."""
    return credentials.csrf_token_of(request.state.session) if request.state.session else ""


async def check_form_and_csrf(request: Request) -> None:
    """Every route depends on this."""
    if request.method in SAFE_METHODS:
        return
    is_form = request.headers.get("content-type", "").lower().startswith(_FORMS)
    form = await request.form() if is_form else FormData()
    if any(isinstance(value, str) and "\0" in value for _, value in form.multi_items()):
        raise BuckstopError("a field may not hold the character NUL")
    expected = csrf_token(request)
    if not expected or (request.method == "POST" and request.scope["path"] in (LOGIN_PAGE, "/api/session")):
        return
    given = request.headers.get(CSRF_HEADER) or str(form.get(CSRF_FIELD, ""))
    if not hmac.compare_digest(given.encode(errors="replace"), expected.encode()):
        raise Forbidden(f"the CSRF token is missing or stale; load the page again, or send {CSRF_HEADER}")


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def log_in(request: Request, response: Response, name: str, password: str) -> User:
    """Sets the session's cookie on `response`."""
    database = office_of(request).database
    user, secret = credentials.log_in(database, name, password, address_of(request))
    if request.state.session:
        credentials.log_out(database, request.state.session)
    request.state.user, request.state.session = user, secret
    # Origin has been checked, and tells of TLS at a proxy that is not trusted to.
    is_secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
    age = int(credentials.SESSION_LENGTH.total_seconds())
    response.set_cookie(SESSION_COOKIE, secret, age, secure=is_secure, httponly=True, samesite="lax")
    return user


def log_out(request: Request, response: Response) -> None:
    if request.state.session:
        credentials.log_out(office_of(request).database, request.state.session)
    response.delete_cookie(SESSION_COOKIE, httponly=True)


def uploads(files: Iterable[UploadFile]) -> list[Upload]:
    """A form's file field that was left empty gives none."""
    return [Upload(each.filename or "", each.file.read()) for each in files if each.filename or each.size]
