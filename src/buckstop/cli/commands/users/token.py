"""`buckstop users token`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish, progress
from buckstop.cli.users import NameArgument, opened_database


def command(
    name: NameArgument,
    label: Annotated[str, typer.Option(help="What it is for.")] = "",
    days: Annotated[int | None, typer.Option(min=1, help="Otherwise it lasts until it is revoked.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Make an API token with the user's rights. It is shown this once."""
    from buckstop.team.credentials import add_token

    with opened_database() as database:
        token, secret = add_token(database, name, label, days)
    progress(f"Send it as `Authorization: Bearer TOKEN`. `buckstop users revoke {token.id}` ends it.")
    finish({"status": "pass", **token.to_json(), "token": secret}, as_json, lambda: secret)
