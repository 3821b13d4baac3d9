"""`buckstop failures rules`."""

from __future__ import annotations

from buckstop.cli.failures import local_caller
from buckstop.cli.output import JsonOption, finish


def command(as_json: JsonOption = False) -> None:
    """List the team's rules in force, and every change to them."""
    from buckstop.report.terminal_failures import rules_view
    from buckstop.team.failures.promotion import rule_book

    with local_caller() as caller:
        answer = rule_book(caller)
    finish(answer, as_json, lambda: rules_view(answer))
