"""What `buckstop doctor` found, in the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType

from buckstop.report.terminal_parts import COLOURS, grid, plain

Checks = Sequence[Mapping[str, Any]]
_NO_MODEL = (
    "None is configured. Design, check and audit need none; for chat, set BUCKSTOP_MODEL_URL and BUCKSTOP_MODEL."
)


def doctor_view(models: Checks, layers: Mapping[str, Checks]) -> RenderableType:
    parts: list[RenderableType] = [] if models else [plain("Model", "bold"), plain(_NO_MODEL)]
    for model in models:
        title = f"Model {model['name']}: {model['model']} at {model['url']} ({model['provider']})"
        parts += [plain(title, "bold"), _table(model["checks"])]
    for layer, checks in layers.items():
        parts += [plain(layer.capitalize(), "bold"), _table(checks)]
    return Group(*parts)


def _table(checks: Checks) -> RenderableType:
    return grid(
        (
            plain(check["outcome"], COLOURS[check["outcome"]]),
            check["check"],
            f"{check['seconds']:.1f} s",
            plain(check["message"] + (check["advice"] and f". To fix: {check['advice']}.")),
        )
        for check in checks
    )
