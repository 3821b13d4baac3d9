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
    """Show where a number came from, down to datasheet pages and your own words.

    Each cited page that the library holds is written as a picture, with the value marked.
    """
    from buckstop.design.workbench import Workbench
    from buckstop.parts.library import Library
    from buckstop.report.why import trace, why_view

    with Workbench() as bench:
        traced = trace(bench.database, run, fact).with_pages(Library(bench.database), depth)
    finish(traced.to_json(), as_json, lambda: why_view(traced, depth))
