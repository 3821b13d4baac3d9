"""`buckstop order show`."""

from __future__ import annotations

from contextlib import closing
from typing import Annotated

import typer

from buckstop.cli.orders import OrderArgument, PageOption, deliver
from buckstop.cli.output import JsonOption, finish


def command(
    order: OrderArgument = "last",
    source: Annotated[str, typer.Option(metavar="HASH", help="Print this stored source instead.")] = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show an order's report as it was last saved."""
    from buckstop.orders.saving import load_record, stored_source
    from buckstop.settings import data_folder
    from buckstop.store.database import Database

    with closing(Database(data_folder())) as database:
        record = load_record(database, order)
        if source:
            found = stored_source(database, record, source)
            finish({"status": "pass", **found}, as_json, lambda: found["text"])
    deliver(record, out, as_json)
