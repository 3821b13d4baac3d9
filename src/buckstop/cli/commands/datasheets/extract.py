"""`buckstop datasheets extract`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import CategoryOption, LanguageOption
from buckstop.cli.output import JsonOption, finish


def command(
    pdf: Annotated[str, typer.Argument(metavar="PDF", help="A PDF file, or a document of the library.")],
    category: CategoryOption = "",
    all_rows: Annotated[bool, typer.Option("--all", help="Also list the rows that name no known quantity.")] = False,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Propose a part's values from the tables of its datasheet. Nothing is stored."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.extract.desk import opened
    from buckstop.parts.extract.sheet import extract
    from buckstop.parts.library import Library
    from buckstop.report.terminal_adding import extraction_view

    with Workbench() as bench:
        found = extract(*opened(Library(bench.database), pdf), category)
    finish(found.to_json(), as_json, lambda: extraction_view(found, all_rows, language))
