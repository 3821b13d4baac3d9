"""`buckstop failures show`."""

from __future__ import annotations

from buckstop.cli.failures import CaseArgument, local_caller
from buckstop.cli.output import JsonOption, finish


def command(case: CaseArgument, as_json: JsonOption = False) -> None:
    """Show a case with its situation and its conclusions."""
    from buckstop.report.terminal_failures import case_view
    from buckstop.team.failures.cases import in_full

    with local_caller() as caller:
        shown = in_full(caller, case)
    finish({"status": "pass", "case": shown}, as_json, lambda: case_view(shown))
