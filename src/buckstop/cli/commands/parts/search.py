"""`buckstop parts search`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from buckstop.cli.arguments import LanguageOption, free_text
from buckstop.cli.output import JsonOption, finish, progress
from buckstop.language import language_of

if TYPE_CHECKING:
    from rich.console import RenderableType

TAKES_FREE_TEXT = True


def command(
    query: Annotated[list[str], typer.Argument(help='Such as "inductor, 47 µH, Isat over 4.5 A, under 8 mm".')],
    sort: Annotated[str, typer.Option("--sort", help="price (the default), lead-time or margin.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many to list.")] = 5,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Find parts by category and constraints, in English or Chinese, or by part number."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.search import search_parts

    text = free_text(query)
    with Workbench(progress=progress) as bench:
        found = search_parts(bench.catalogue, text, sort.lower().replace("_", "-"), limit)

    def view() -> RenderableType:
        from buckstop.report.terminal_search import search_view

        return search_view(found, language_of(text, language))

    finish(found.to_json(), as_json, view)
