"""What every request passes before a route or its body is read. A route is closed unless it is listed here."""

from __future__ import annotations

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from buckstop.errors import BuckstopError
from buckstop.parts.library.limits import MAX_PDF_BYTES
from buckstop.store.database import Database
from buckstop.team.accounts import LOCAL, User, has_users, listed_users
from buckstop.team.credentials import user_of_session, user_of_token
from buckstop.team.errors import Forbidden, NotLoggedIn
from buckstop.team.office import Office
from buckstop.web.refusals import LOGIN_PAGE, refusal
from buckstop.web.sites import Site

SESSION_COOKIE = "buckstop_session"
PUBLIC_PATHS = ("/healthz", "/openapi.json", LOGIN_PAGE, "/api/session")
PUBLIC_FOLDER = "/static/"
MAX_ANONYMOUS_BODY, MAX_BODY, MAX_UPLOAD = 16 * 2**10, 4 * 2**20, MAX_PDF_BYTES + 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refuse_without_login(database: Database, site: Site) -> None:
    if not site.is_private and not listed_users(database):
        raise BuckstopError(
            "with no users there is no login, so the server stays on 127.0.0.1; "
            "add one with `buckstop users add NAME --role admin`"
        )


class Guard:
    """Sets `request.state.user`, and `request.state.session` to the secret of the cookie that named the user."""

    def __init__(self, app: ASGIApp, office: Office, site: Site) -> None:
        self._app, self._database, self._site = app, office.database, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request, path = Request(scope), scope["path"]
        request.state.user, request.state.session = None, ""
        try:
            self._site.check(request.method, request.headers)
            if "\0" in path or b"%00" in scope["query_string"]:
                raise BuckstopError("an address may not hold the character NUL")
            if path != "/healthz" and not path.startswith(PUBLIC_FOLDER):
                request.state.user = await run_in_threadpool(self._user, request)
                if request.state.user is None and path not in PUBLIC_PATHS:
                    raise NotLoggedIn("log in, or send a token as `Authorization: Bearer TOKEN`")
            limited = _limited(request, receive)
        except (BuckstopError, HTTPException) as error:
            return await refusal(request, error)(scope, receive, send_with_headers)
        return await self._app(scope, limited, send_with_headers)

    def _user(self, request: Request) -> User | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if user := user_of_token(self._database, token.strip()):
                return user
        elif (secret := request.cookies.get(SESSION_COOKIE)) and (user := user_of_session(self._database, secret)):
            request.state.session = secret
            return user
        if has_users(self._database):
            return None
        if not self._site.is_direct(request.headers):
            raise Forbidden("this server has no users, so it serves only its own machine; see `buckstop users add`")
        return LOCAL


def _limited(request: Request, receive: Receive) -> Receive:
    """Counts what arrives, since a chunked body states no length."""
    user, headers, received = request.state.user, request.headers, 0
    may_upload = user and user.has("engineer") and headers.get("content-type", "").startswith("multipart/form-data")
    limit = MAX_UPLOAD if may_upload else MAX_BODY if user else MAX_ANONYMOUS_BODY
    size = f"{limit // 2**20} MB" if user else f"{limit // 2**10} kB"
    too_large = HTTPException(413, f"the request is larger than the limit of {size}", {"Connection": "close"})
    stated = headers.get("content-length", "")
    if stated.isdecimal() and (len(stated) > 18 or int(stated) > limit):
        raise too_large

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_large
        return message

    return counted
