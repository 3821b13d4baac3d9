"""`buckstop hook`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from buckstop.cli.output import print_json


def command(
    host: Annotated[Literal["dsh", "claude-code"], typer.Argument(help="The agent that runs the hook.")],
    home: Annotated[Path | None, typer.Option(metavar="DIR", help="In place of BUCKSTOP_HOME.")] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="In place of BUCKSTOP_CONFIG.")] = None,
) -> None:
    """The gate on another agent's answers. That agent runs it, once `buckstop connect` has set it up."""
    # Claude Code's settings give a hook no environment of its own.
    os.environ.update(
        {name: str(path) for name, path in (("BUCKSTOP_HOME", home), ("BUCKSTOP_CONFIG", config)) if path}
    )
    if host == "dsh":
        from buckstop.hosts.dsh_hook import serve

        return serve()
    from contextlib import redirect_stdout

    from buckstop.hosts.claude_hook import LARGEST_EVENT, answer

    with redirect_stdout(sys.stderr):
        output = answer(sys.stdin.buffer.read(LARGEST_EVENT + 1))
    return print_json(output) if output else None
