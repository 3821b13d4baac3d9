"""`buckstop failures list`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.failures import local_caller
from buckstop.cli.output import JsonOption, finish


def command(
    origin: Annotated[str, typer.Option(help="review, check, gate or order.")] = "",
    rule: Annotated[str, typer.Option(help="As the digest names it.")] = "",
    only_open: Annotated[bool, typer.Option("--open", help="Only those with no conclusion.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many to list.")] = 50,
    as_json: JsonOption = False,
) -> None:
    """List the failure cases, newest first."""
    from buckstop.report.terminal_failures import cases_view
    from buckstop.team.failures.cases import in_brief, listed

    with local_caller() as caller:
        cases = list(map(in_brief, listed(caller, origin, rule, only_open, limit)))
    finish({"status": "pass", "cases": cases}, as_json, lambda: cases_view(cases))
