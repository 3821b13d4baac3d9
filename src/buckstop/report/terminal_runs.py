"""The list of saved runs in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import set_cell_size
from rich.console import RenderableType
from rich.text import Text

from buckstop.report.phrases import one_line
from buckstop.report.terminal_parts import COLOURS, grid
from buckstop.store.runs import Run

_REQUEST_WIDTH = 60


def runs_view(runs: Sequence[Run]) -> RenderableType:
    if not runs:
        return Text("No run is saved yet.")
    return grid(
        (
            Text(run.run_id, "cyan"),
            f"{run.created.astimezone():%Y-%m-%d %H:%M}",
            run.command,
            Text(run.status, COLOURS.get(run.status, "")),
            Text(set_cell_size(one_line(run.request), _REQUEST_WIDTH).rstrip()),
        )
        for run in runs
    )
