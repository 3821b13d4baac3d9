"""`buckstop failures withdraw`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import NoteOption
from buckstop.cli.failures import local_caller
from buckstop.cli.output import JsonOption, finish


def command(
    rule: Annotated[str, typer.Argument(help="Its name or id.")], note: NoteOption = "", as_json: JsonOption = False
) -> None:
    """Switch a team's rule off. Its history stays."""
    from buckstop.team.failures.promotion import withdraw

    with local_caller() as caller:
        answer = withdraw(caller, rule, note)
    finish(answer, as_json, lambda: f"Withdrew {answer['id']}, {answer['name']}.")
