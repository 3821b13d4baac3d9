"""Sessions, tokens and users."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from pydantic import Field

from buckstop.team import accounts, administration, credentials
from buckstop.team.accounts import LONGEST_PASSWORD, Role
from buckstop.web import dependencies
from buckstop.web.api import answers
from buckstop.web.api.answers import passed
from buckstop.web.api.bodies import Body, Name
from buckstop.web.dependencies import Who

router = APIRouter(tags=["Access"])


class Login(Body):
    name: Name
    password: str = Field(max_length=LONGEST_PASSWORD)


class NewPassword(Body):
    old: str = Field(max_length=LONGEST_PASSWORD)
    new: str = Field(max_length=LONGEST_PASSWORD)


class NewToken(Body):
    label: Name = ""
    days: int | None = Field(None, ge=1, le=credentials.MOST_DAYS, description="Without it, it lasts until revoked.")


class NewUser(Body):
    name: Name
    role: Role
    password: str = Field(max_length=LONGEST_PASSWORD)


class NewRole(Body):
    role: Role


@router.post("/session", response_model=answers.Answer)
def log_in(request: Request, body: Login) -> Response:
    """For a browser. Send `csrf` as the header X-CSRF-Token with every later POST, PUT and DELETE."""
    cookie = Response()
    user = dependencies.log_in(request, cookie, body.name, body.password)
    response = passed(user=user, csrf=dependencies.csrf_token(request))
    response.headers["Set-Cookie"] = cookie.headers["Set-Cookie"]
    return response


@router.get("/session", response_model=answers.Answer)
def who_am_i(caller: Who, request: Request) -> Response:
    """Whom the token or the session names."""
    return passed(user=caller.user, csrf=dependencies.csrf_token(request))


@router.delete("/session", response_model=answers.Answer)
def log_out(_: Who, request: Request) -> Response:
    """Ends the session. A token is revoked under /api/tokens."""
    dependencies.log_out(request, response := passed())
    return response


@router.put("/password", response_model=answers.Answer)
def change_password(caller: Who, request: Request, body: NewPassword) -> Response:
    """Ends all your sessions. Tokens stay."""
    administration.change_password(caller, body.old, body.new, dependencies.address_of(request))
    return passed()


@router.get("/tokens", response_model=answers.Answer)
def list_tokens(caller: Who) -> Response:
    """Your own."""
    return passed(tokens=credentials.listed_tokens(caller.database, caller.name))


@router.post("/tokens", response_model=answers.Answer)
def add_token(caller: Who, request: Request, body: NewToken) -> Response:
    """Needs a session, so that revoking a token leaves no offspring. The secret is shown this once."""
    token, secret = administration.own_token(caller, body.label, body.days, has_session=bool(request.state.session))
    return passed(**token.to_json(), token=secret)


@router.delete("/tokens/{token}", response_model=answers.Answer)
def revoke_token(caller: Who, token: str) -> Response:
    """One of your own, by its id."""
    credentials.revoke_token(caller.database, token, caller.name)
    return passed()


@router.get("/users", response_model=answers.Answer)
def list_users(caller: Who) -> Response:
    """Those with whom work can be shared."""
    return passed(users=accounts.listed_users(caller.database))


@router.post("/users", response_model=answers.Answer)
def add_user(caller: Who, body: NewUser) -> Response:
    """For admins."""
    return passed(user=administration.add_user(caller, body.name, body.role, body.password))


@router.put("/users/{name}/role", response_model=answers.Answer)
def set_role(caller: Who, name: str, body: NewRole) -> Response:
    """For admins."""
    return passed(user=administration.set_role(caller, name, body.role))


@router.delete("/users/{name}", response_model=answers.Answer)
def remove_user(caller: Who, name: str) -> Response:
    """For admins. Ends the user's sessions and tokens; their work and sign-offs stay."""
    return passed(user=administration.remove_user(caller, name))
