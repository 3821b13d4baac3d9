"""`buckstop connect`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from buckstop.cli.output import JsonOption, finish, progress

if TYPE_CHECKING:
    from rich.console import RenderableType


def command(
    host: Annotated[Literal["dsh", "claude-code", "workbuddy"], typer.Argument(help="dsh is DeepSeek Harness.")],
    project: Annotated[
        Path | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="The project's folder, if not this one."),
    ] = None,
    user: Annotated[bool, typer.Option("--user", help="Set Claude Code up for all your projects.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take Buckstop out again.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the change, and write nothing.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Give another agent Buckstop's tools, skills and gate."""
    from buckstop.hosts.connect.job import connect

    answer = connect(host, project, for_user=user, undo=undo, dry_run=dry_run, progress=progress)

    def view() -> RenderableType:
        from buckstop.report.terminal_hosts import connection_view

        return connection_view(answer)

    finish(answer, as_json, view)
