"""`buckstop order approve`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption, NoteOption
from buckstop.cli.orders import OrderArgument, PageOption, deliver, opened_desk
from buckstop.cli.output import JsonOption


def command(
    order: OrderArgument,
    items: Annotated[
        list[str] | None, typer.Argument(metavar="[ITEM]...", help="Otherwise every waiting call and undecided claim.")
    ] = None,
    note: NoteOption = "",
    by: ByOption = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Approve calls that wait, or accept claims that no gate could decide, and go on."""
    with opened_desk(by) as desk:
        deliver(desk.approve(order, items or [], note), out, as_json)
