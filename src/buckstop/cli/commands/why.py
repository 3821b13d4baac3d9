"""`buckstop why`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish


def command(
    run: Annotated[str, typer.Argument(help="A run's id, or `last`.")],
    fact: Annotated[str, typer.Argument(help="A fact's id, such as C12, or a result's name, such as output_ripple.")],
    depth: Annotated[int | None, typer.Option(min=0, help="Stop this many steps down.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show where a number came from, down to datasheet pages and your own words."""
    from buckstop.design.workbench import Workbench
    from buckstop.report.why import trace, why_view

    with Workbench() as bench:
        traced = trace(bench.database, run, fact)
    finish(traced.to_json(), as_json, lambda: why_view(traced, depth))
