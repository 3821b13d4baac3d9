"""What the `order` commands share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from buckstop.cli.output import finish, progress

if TYPE_CHECKING:
    from rich.console import RenderableType

    from buckstop.orders.desk import Desk
    from buckstop.orders.record import Record

OrderArgument = Annotated[str, typer.Argument(metavar="ID", help="An order's id, or `last`.")]
PageOption = Annotated[
    Path | None, typer.Option("--out", metavar="PATH", help="Write a page: to this .html file, or into this folder.")
]
ApproveCallsOption = Annotated[
    bool, typer.Option("--approve-calls", help="Approve the order's commands and other L2 calls in advance.")
]


@contextmanager
def opened_desk(by: str = "") -> Iterator[Desk]:
    from buckstop.agent.order_checks import order_pack
    from buckstop.design.workbench import Workbench
    from buckstop.orders.desk import Desk
    from buckstop.parts.history import login_name

    with Workbench(progress=progress) as bench:
        yield Desk(bench.database, [order_pack(bench)], by or login_name(), progress)


def deliver(record: Record, out: Path | None, as_json: bool) -> NoReturn:
    from buckstop.orders.outcome import OrderReport

    report, written = OrderReport(record), []
    if out:
        from buckstop.report.order_document import write_order_page

        written = [write_order_page(report, out)]

    def view() -> RenderableType:
        from buckstop.report.terminal_orders import order_view

        return order_view(report, written)

    finish(report.to_json() | {"files": list(map(str, written))}, as_json, view)
