"""`buckstop users remove`."""

from __future__ import annotations

from buckstop.cli.output import JsonOption
from buckstop.cli.users import NameArgument, opened_database, tell


def command(name: NameArgument, as_json: JsonOption = False) -> None:
    """Close an account, and end its sessions and tokens. Its work and sign-offs stay."""
    from buckstop.team.accounts import remove_user

    with opened_database() as database:
        user = remove_user(database, name)
    tell(user, f"Removed {user.name}; `buckstop users restore` undoes this.", as_json)
