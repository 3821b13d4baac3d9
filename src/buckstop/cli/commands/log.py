"""`buckstop log`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish
from buckstop.errors import BuckstopError


def command(
    conversation: Annotated[str, typer.Argument(help="One conversation; otherwise all.", show_default=False)] = "",
    kind: Annotated[str, typer.Option(help="message, model, tool, approval, gate or answer.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many of the newest events.")] = 100,
    as_json: JsonOption = False,
) -> None:
    """Show the audit trail: model calls, tool calls, gate decisions and approvals."""
    from buckstop.report.terminal_log import log_view
    from buckstop.settings import data_folder
    from buckstop.store.database import Database
    from buckstop.store.trail import KINDS, recent_events

    if kind and kind not in KINDS:
        raise BuckstopError(f"there is no kind '{kind[:40]}'; use one of {', '.join(KINDS)}")
    with closing(Database(data_folder())) as database:
        if conversation and not recent_events(database, 1, conversation):
            raise BuckstopError(f"there is no conversation '{conversation[:40]}'; `buckstop log` shows the newest")
        events = recent_events(database, limit, conversation, kind)
    listed = [{**asdict(event), "created": event.created.isoformat()} for event in events]
    finish({"status": "pass", "events": listed}, as_json, lambda: log_view(events))
