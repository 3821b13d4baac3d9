"""The audit trail in the terminal."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.report.terminal_parts import COLOURS, clipped, grid, plain
from buckstop.store.trail import Event

_WIDTH = 240


def log_view(events: Sequence[Event]) -> RenderableType:
    if not events:
        return Text("Nothing is logged yet.")
    parts: list[RenderableType] = []
    for (conversation, turn), group in groupby(events, lambda event: (event.conversation, event.turn)):
        members = list(group)
        versions = ", ".join(f"{name} {version}" for name, version in members[0].versions.items())
        parts.append(plain(f"{conversation}, turn {turn}, {members[0].actor} ({versions})", "bold"))
        parts.append(grid(_row(event) for event in members))
    return Group(*parts)


def _row(event: Event) -> tuple[RenderableType, ...]:
    """A model's words are left to --json: here a rejected draft could be read as an answer."""
    detail = {key: value for key, value in event.detail.items() if value not in ("", None, [], {})}
    outcome = str(detail.pop("outcome", ""))
    detail.pop("draft", None)
    text = "  ".join(
        f"{key}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for key, value in detail.items()
    )
    return (
        f"{event.created.astimezone():%Y-%m-%d %H:%M:%S}",
        event.kind.ljust(8),
        plain(outcome.ljust(10), COLOURS.get(outcome, "")),
        plain(clipped(text, _WIDTH)),
    )
