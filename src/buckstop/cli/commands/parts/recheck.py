"""`buckstop parts recheck`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the PDFs are, under any names.")],
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Find every datasheet value of the catalogue again on its page."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.recheck import recheck
    from buckstop.parts.recheck.stored import citing_parts
    from buckstop.report.terminal_history import recheck_view

    with Workbench(progress=progress) as bench:
        answer = recheck(citing_parts(bench.catalogue), folder, progress).to_json()
    finish(answer, as_json, lambda: recheck_view(answer, language))
