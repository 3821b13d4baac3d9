"""`buckstop datasheets search`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from buckstop.cli.arguments import LanguageOption, free_text
from buckstop.cli.library import opened_library
from buckstop.cli.output import JsonOption, finish
from buckstop.language import language_of

if TYPE_CHECKING:
    from rich.console import RenderableType

TAKES_FREE_TEXT = True


def command(
    query: Annotated[list[str], typer.Argument(help="Words in English or Chinese. A part number narrows the search.")],
    part: Annotated[str, typer.Option(metavar="MPN", help="Search only this part's documents.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=100, help="How many pages to give.")] = 5,
    full: Annotated[bool, typer.Option("--full", help="Print each passage whole, not only what matches.")] = False,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Find the pages that answer a question, with their own words."""
    with opened_library() as library:
        results = library.search(free_text(query), part=part, limit=limit)

    def view() -> RenderableType:
        from buckstop.report.terminal_library import results_view

        return results_view(results, full, language_of(" ".join(query), language))

    finish(results.to_json(), as_json, view)
