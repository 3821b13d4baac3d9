"""`buckstop order list`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish


def command(
    waiting: Annotated[bool, typer.Option("--waiting", help="Only those with something for a person.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many of the newest.")] = 50,
    as_json: JsonOption = False,
) -> None:
    """List the orders, and how much in each waits for a person."""
    from buckstop.report.terminal_orders import orders_view
    from buckstop.settings import data_folder
    from buckstop.store.database import Database
    from buckstop.store.orders import listed_orders

    with closing(Database(data_folder())) as database:
        orders = listed_orders(database, limit, only_waiting=waiting)
    listed = [asdict(each) | {"created": each.created.isoformat()} for each in orders]
    finish({"status": "pass", "orders": listed}, as_json, lambda: orders_view(orders))
