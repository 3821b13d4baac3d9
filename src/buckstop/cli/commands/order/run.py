"""`buckstop order run`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption
from buckstop.cli.orders import ApproveCallsOption, PageOption, deliver, opened_desk
from buckstop.cli.output import JsonOption


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An order, in YAML or JSON.")],
    approve_calls: ApproveCallsOption = False,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, even if this order is unfinished.")] = False,
    by: ByOption = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run an order's steps, and send its claims through the gates."""
    with opened_desk(by) as desk:
        deliver(desk.run(file, approve_calls=approve_calls, afresh=new), out, as_json)
