"""What `buckstop doctor` found, in the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType

from buckstop.report.terminal_parts import COLOURS, grid, plain


def doctor_view(models: Sequence[Mapping[str, Any]]) -> RenderableType:
    parts: list[RenderableType] = []
    for model in models:
        parts.append(plain(f"{model['name']}: {model['model']} at {model['url']} ({model['provider']})", "bold"))
        parts.append(
            grid(
                (
                    plain(check["outcome"], COLOURS[check["outcome"]]),
                    check["check"],
                    f"{check['seconds']:.1f} s",
                    plain(check["message"] + (check["advice"] and f". To fix: {check['advice']}.")),
                )
                for check in model["checks"]
            )
        )
    return Group(*parts)
