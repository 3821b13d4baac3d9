"""`buckstop parts add`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption, CategoryOption, LanguageOption, MakerOption, NoteOption
from buckstop.cli.output import JsonOption, finish, progress

_VALUE = "A value that you read, as 'QUANTITY.BOUND=VALUE @PAGE WORDS BESIDE IT'. It is looked for on that page."


def command(
    source: Annotated[str, typer.Argument(metavar="PDF_OR_MPN", help="A datasheet, or a part to add values to.")],
    mpn: Annotated[str, typer.Option(help="Which of the sheet's parts to add.")] = "",
    variant: Annotated[list[str] | None, typer.Option(help="A package or version that the tables name.")] = None,
    value: Annotated[list[str] | None, typer.Option(help=_VALUE)] = None,
    datasheet: Annotated[str, typer.Option(metavar="PDF", help="The sheet that --value cites, for a known part.")] = "",
    maker: MakerOption = "",
    category: CategoryOption = "",
    by: ByOption = "",
    note: NoteOption = "",
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Add a part from its datasheet, or add and correct values with their pages."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.extract.desk import Desk, Wanted
    from buckstop.report.terminal_adding import edited_json, edited_view

    with Workbench(progress=progress) as bench:
        wanted = Wanted(mpn, maker, category, variant or ())
        edited = Desk(bench.catalogue, by, note).add(source, wanted, value or (), datasheet)
    finish(edited_json(edited), as_json, lambda: edited_view(edited, "added", language))
