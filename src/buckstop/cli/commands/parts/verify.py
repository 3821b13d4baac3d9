"""`buckstop parts verify`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption, LanguageOption, MakerOption, MpnArgument, NoteOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    mpn: MpnArgument,
    quantities: Annotated[
        list[str] | None, typer.Argument(help="Such as current_limit or input_voltage.max. Without any, all that wait.")
    ] = None,
    reject: Annotated[bool, typer.Option("--reject", help="Take these quantities out instead.")] = False,
    maker: MakerOption = "",
    by: ByOption = "",
    note: NoteOption = "",
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Vouch for a part's proposed or imported values, once you have held them against the datasheet."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.extract.desk import Desk
    from buckstop.report.terminal_adding import edited_json, edited_view

    with Workbench(progress=progress) as bench:
        desk, part = Desk(bench.catalogue, by, note), bench.catalogue.only(mpn, maker)
        edited = (desk.reject if reject else desk.verify)(part, quantities or ())
    finish(edited_json(edited), as_json, lambda: edited_view(edited, "rejected" if reject else "verified", language))
