"""`buckstop order reject`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption, NoteOption
from buckstop.cli.orders import OrderArgument, PageOption, deliver, opened_desk
from buckstop.cli.output import JsonOption


def command(
    order: OrderArgument,
    claims: Annotated[
        list[str] | None, typer.Argument(metavar="[CLAIM]...", help="The claims that are untrue.")
    ] = None,
    note: NoteOption = "",
    by: ByOption = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """End an order as rejected, and save that as a failure case."""
    with opened_desk(by) as desk:
        deliver(desk.reject(order, claims or [], note), out, as_json)
