"""`buckstop runs`."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish


def command(
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many to list.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """List the saved runs, newest first."""
    from buckstop.design.workbench import Workbench
    from buckstop.report.terminal_runs import runs_view
    from buckstop.store.runs import recent_runs

    with Workbench() as bench:
        runs = recent_runs(bench.database, limit)
    listed = [{**asdict(run), "created": run.created.isoformat()} for run in runs]
    finish({"status": "pass", "runs": listed}, as_json, lambda: runs_view(runs))
