"""`buckstop failures review`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.failures import CaseArgument, local_caller
from buckstop.cli.output import JsonOption, finish


def command(
    case: CaseArgument,
    conclusion: Annotated[str, typer.Argument(help="What caused it, and what follows.")],
    as_json: JsonOption = False,
) -> None:
    """Record a conclusion on a case."""
    from buckstop.report.terminal_failures import case_view
    from buckstop.team.failures.cases import conclude, in_full

    with local_caller() as caller:
        conclude(caller, case, conclusion)
        shown = in_full(caller, case)
    finish({"status": "pass", "case": shown}, as_json, lambda: case_view(shown))
