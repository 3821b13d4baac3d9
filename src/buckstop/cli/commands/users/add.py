"""`buckstop users add`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption
from buckstop.cli.users import NameArgument, RoleName, opened_database, read_password, tell


def command(
    name: NameArgument,
    role: Annotated[RoleName, typer.Option(help="Each includes those before it.")] = "engineer",
    no_password: Annotated[bool, typer.Option("--no-password", help="For a program, which uses tokens alone.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add a user. The password is asked for, or read from standard input. The first user turns the login on."""
    from buckstop.team.accounts import add_user, has_users

    with opened_database() as database:
        is_first = not has_users(database)
        user = add_user(database, name, role, None if no_password else read_password())
    remark = " The server now asks everyone to log in. Work done so far is the admins'." * is_first
    tell(user, f"Added {user.name} as {user.role}.{remark}", as_json)
