"""`buckstop users role`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption
from buckstop.cli.users import NameArgument, RoleName, opened_database, tell


def command(
    name: NameArgument,
    role: Annotated[RoleName, typer.Argument(help="Each includes those before it.")],
    as_json: JsonOption = False,
) -> None:
    """Change a user's role. It holds at once, for open sessions and tokens too."""
    from buckstop.team.accounts import set_role

    with opened_database() as database:
        user = set_role(database, name, role)
    tell(user, f"{user.name} now has the role {user.role}.", as_json)
