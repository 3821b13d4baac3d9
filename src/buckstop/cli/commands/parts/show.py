"""`buckstop parts show`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    mpn: Annotated[str, typer.Argument(help="A part number, an order code or a family's name.")],
    maker: Annotated[str, typer.Option(help="Whose part, where several makers use the number.")] = "",
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Show every value of a part, with its source and whether it is verified."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.lookup import look_up
    from buckstop.report.terminal_catalogue import part_view

    with Workbench(progress=progress) as bench:
        found = look_up(bench.catalogue, mpn, maker)
    finish(found.to_json(), as_json, lambda: part_view(found, language))
