"""`buckstop datasheets add`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.library import opened_library
from buckstop.cli.output import JsonOption, finish, progress


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="PDF and Markdown files, or folders of them.")],
    kind: Annotated[
        Literal["datasheet", "guide"] | None, typer.Option(help="What the files are, if their contents mislead.")
    ] = None,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Add datasheets, design guides and reference designs. What is known already is skipped."""
    from buckstop.parts.library.intake import add_files
    from buckstop.report.terminal_library import intake_view

    with opened_library() as library:
        intake = add_files(library, paths, kind, progress)
    finish(intake.to_json(), as_json, lambda: intake_view(intake, language))
