"""`buckstop users restore`."""

from __future__ import annotations

from buckstop.cli.output import JsonOption
from buckstop.cli.users import NameArgument, opened_database, tell


def command(name: NameArgument, as_json: JsonOption = False) -> None:
    """Open a removed account again, with its password and its work. Its tokens stay revoked."""
    from buckstop.team.accounts import restore_user

    with opened_database() as database:
        user = restore_user(database, name)
    tell(user, f"Restored {user.name} as {user.role}.", as_json)
