"""`buckstop order answer`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption
from buckstop.cli.orders import OrderArgument, PageOption, deliver, opened_desk
from buckstop.cli.output import JsonOption


def command(
    order: OrderArgument,
    answers: Annotated[
        list[str], typer.Argument(metavar="ITEM=VALUE...", help="A value alone will do when one question waits.")
    ],
    by: ByOption = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give a missing value, or say whether an uncertain write happened (done, again), and go on."""
    with opened_desk(by) as desk:
        deliver(desk.answer(order, answers), out, as_json)
