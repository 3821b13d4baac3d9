"""Turns each refusal into a status and one line: JSON for the API, and a page elsewhere."""

from __future__ import annotations

import logging
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.store.database import DatabaseError
from buckstop.team.errors import Conflict, Forbidden, NotFound, NotLoggedIn, TooManyAttempts

LOGIN_PAGE = "/login"
HANDLED = (BuckstopError, HTTPException, RequestValidationError, Exception)
_STATUSES = {NotLoggedIn: 401, Forbidden: 403, NotFound: 404, Conflict: 409, TooManyAttempts: 429}
_log = logging.getLogger("buckstop")


def status_and_message(error: Exception) -> tuple[int, str]:
    if isinstance(error, DatabaseError):
        _log.error("%s", error)
        return 503, "the database cannot be used now; the server's log has the cause"
    if isinstance(error, BuckstopError):
        return _STATUSES.get(type(error), 400), one_line(str(error), 1000)
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        return 422, one_line("; ".join(map(_fault, error.errors()[:5])), 1000)
    return 500, "a fault in Buckstop; the server's log has the cause"


def refusal(request: Request, error: Exception) -> Response:
    from buckstop.web.pages import error_page

    status, message = status_and_message(error)
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    if path.startswith("/api/") or path in ("/api", "/mcp", "/healthz", "/openapi.json"):
        response: Response = JSONResponse({"status": "error", "message": message}, status)
    elif status == 401 and path != LOGIN_PAGE:
        wanted = {"next": f"{path}?{query}".rstrip("?")} if request.method == "GET" else {}
        return RedirectResponse(f"{LOGIN_PAGE}?{urlencode(wanted)}".rstrip("?"), 303)
    else:
        response = error_page(request, status, message)
    if isinstance(error, TooManyAttempts):
        response.headers["Retry-After"] = str(error.seconds)
    elif isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    elif status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _fault(error: dict[str, object]) -> str:
    place = error["loc"]
    assert isinstance(place, tuple)
    if error["type"] == "json_invalid":
        return "the body is not valid JSON"
    if place == ("body",) and isinstance(error.get("input"), bytes):
        return "send the body as JSON, with the header `Content-Type: application/json`"
    return f"{'.'.join(map(str, place[1:] or place))}: {str(error['msg']).removeprefix('Value error, ')}"
