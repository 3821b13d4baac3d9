"""`buckstop order plan`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import free_text
from buckstop.cli.orders import opened_desk
from buckstop.cli.output import JsonOption, finish


def command(
    job: Annotated[list[str], typer.Argument(metavar="TEXT", help="The job, in words.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the order.")] = Path("order.yaml"),
    revise: Annotated[bool, typer.Option("--revise", help="Rewrite that file to meet its review.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Have a model write an order. Nothing runs."""
    from buckstop.orders.planner import plan
    from buckstop.report.terminal_orders import plan_view

    with opened_desk() as desk:
        planned = plan(desk, free_text(job), out, revise=revise)
    finish(planned.to_json(), as_json, lambda: plan_view(planned))
