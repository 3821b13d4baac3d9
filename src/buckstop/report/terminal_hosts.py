"""What `connect` changed, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.report.terminal_parts import plain

_SIDES = {"+": "green", "-": "red"}


def connection_view(answer: Mapping[str, Any]) -> RenderableType:
    return Group(*_lines(answer))


def _lines(answer: Mapping[str, Any]) -> Iterator[RenderableType]:
    for change in answer["changes"]:
        yield plain(f"{change['action']} {change['path']}", "bold" if change["diff"] else "dim")
        yield from (Text(line, _SIDES.get(line[0], "dim")) for line in change["diff"].splitlines())
    if not answer["changes"]:
        yield plain("There is nothing to undo." if answer["undo"] else "The files are up to date.")
    elif answer["dry_run"]:
        yield plain("Nothing was written.")
    if shaken := answer["handshake"]:
        gate = ", and the gate answers" * shaken["gate"]
        yield plain(f"Handshake: the server offers {len(shaken['tools'])} tools{gate}.", "bold green")
    yield from map(plain, answer["notes"])
    if shaken:
        yield plain("The same command with --undo takes Buckstop out again.", "dim")
