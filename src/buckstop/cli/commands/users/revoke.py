"""`buckstop users revoke`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish
from buckstop.cli.users import opened_database


def command(
    token: Annotated[str, typer.Argument(metavar="ID", help="As `buckstop users list` shows it, or the token itself.")],
    as_json: JsonOption = False,
) -> None:
    """End an API token at once, on every server."""
    from buckstop.team.credentials import revoke_token

    with opened_database() as database:
        revoked = revoke_token(database, token)
    finish({"status": "pass", "id": revoked}, as_json, lambda: f"Revoked token {revoked}.")
