"""`buckstop failures regress`."""

from __future__ import annotations

from buckstop.cli.failures import local_caller
from buckstop.cli.output import JsonOption, finish


def command(as_json: JsonOption = False) -> None:
    """Put each promoted case to the product again, and fail if one gets through."""
    from buckstop.report.terminal_failures import regression_view
    from buckstop.team.failures.regression import regress

    with local_caller() as caller:
        answer = regress(caller)
    finish(answer, as_json, lambda: regression_view(answer["cases"]))
