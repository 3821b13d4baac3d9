"""`buckstop users password`."""

from __future__ import annotations

from buckstop.cli.output import JsonOption
from buckstop.cli.users import NameArgument, opened_database, read_password, tell


def command(name: NameArgument, as_json: JsonOption = False) -> None:
    """Set a user's password, asked for or read from standard input, and end their sessions."""
    from buckstop.team.accounts import set_password, user_named

    with opened_database() as database:
        user = set_password(database, user_named(database, name).name, read_password())
    tell(user, f"{user.name} has a new password, and must log in again.", as_json)
