"""`buckstop eval`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    suites: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SUITE]...", help="parts, arithmetic, height, weather, or your own file or folder."),
    ] = None,
    out: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="For the answers and the report. A run resumes from it.")
    ] = Path("buckstop-eval"),
    only: Annotated[Literal["bare", "harness"] | None, typer.Option("--only", help="Run one of the two.")] = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Score the configured model on the same cases, bare and in the harness."""
    from buckstop.evals.job import evaluate
    from buckstop.evals.transcripts import ARMS
    from buckstop.report.evaluation import evaluation_view

    found = evaluate(suites or (), (only,) if only else ARMS, out, language, progress)
    finish(found, as_json, lambda: evaluation_view(found, language))
