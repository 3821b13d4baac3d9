"""`buckstop failures digest`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.failures import local_caller
from buckstop.cli.output import JsonOption, finish


def command(
    days: Annotated[int, typer.Option(min=1, max=3650, help="The length of the period.")] = 7,
    as_json: JsonOption = False,
) -> None:
    """Group the week's cases by kind and cause."""
    from buckstop.report.terminal_failures import digest_view
    from buckstop.team.failures.digest import digest

    with local_caller() as caller:
        answer = digest(caller, days)
    finish(answer, as_json, lambda: digest_view(answer))
