"""What may be done to accounts over the network. Setting another's password is left to the server's command line."""

from __future__ import annotations

from buckstop.errors import BuckstopError
from buckstop.team import accounts, credentials
from buckstop.team.accounts import Role, User, user_name
from buckstop.team.credentials import Token
from buckstop.team.errors import Forbidden
from buckstop.team.office import Caller


def add_user(caller: Caller, name: str, role: Role, password: str) -> User:
    caller.require("admin")
    if caller.is_alone:
        raise Forbidden("the first user turns the login on, and is added with `buckstop users add`")
    return accounts.add_user(caller.database, name, role, password)


def set_role(caller: Caller, name: str, role: Role) -> User:
    return accounts.set_role(caller.database, _another(caller, name), role)


def remove_user(caller: Caller, name: str) -> User:
    return accounts.remove_user(caller.database, _another(caller, name))


def change_password(caller: Caller, old: str, new: str, address: str) -> None:
    _need_account(caller)
    if credentials.try_password(caller.database, caller.name, old, address) is None:
        raise Forbidden("the old password is wrong")
    accounts.set_password(caller.database, caller.name, new)


def own_token(caller: Caller, label: str, days: int | None, *, has_session: bool) -> tuple[Token, str]:
    _need_account(caller)
    if not has_session:
        raise Forbidden("a token cannot make another; log in with your password")
    return credentials.add_token(caller.database, caller.name, label, days)


def _need_account(caller: Caller) -> None:
    if caller.is_alone:
        raise BuckstopError("this server has no users, so it needs no password and no token")


def _another(caller: Caller, name: str) -> str:
    caller.require("admin")
    if user_name(name) == caller.name:
        raise Forbidden("an admin cannot remove or demote themselves, which could leave no admin")
    return name
