"""`buckstop failures promote`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import NoteOption
from buckstop.cli.failures import CaseArgument, local_caller
from buckstop.cli.output import JsonOption, finish


def command(
    case: CaseArgument,
    file: Annotated[Path, typer.Argument(metavar="RULE", help="The rule, as a YAML file.")],
    on: Annotated[bool, typer.Option("--on", help="Switch the rule on after the replay.")] = False,
    note: NoteOption = "",
    as_json: JsonOption = False,
) -> None:
    """Replay a rule for this case over the saved designs, and with --on make it a rule of the team."""
    from buckstop.files import read_text
    from buckstop.report.terminal_failures import promotion_view
    from buckstop.team.failures.promotion import promote

    with local_caller() as caller:
        answer = promote(caller, case, read_text(file), file.name, switch_on=on, note=note)
    finish(answer, as_json, lambda: promotion_view(answer))
