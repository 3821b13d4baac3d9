"""`buckstop parts retire`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import ByOption, LanguageOption, MakerOption, MpnArgument, NoteOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    mpn: MpnArgument,
    undo: Annotated[bool, typer.Option("--undo", help="Bring a retired part back.")] = False,
    maker: MakerOption = "",
    by: ByOption = "",
    note: NoteOption = "",
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Keep a part out of new designs and searches. Boards that hold it can still be checked."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.changes import Editor
    from buckstop.report.terminal_history import retirement_view

    with Workbench(progress=progress) as bench:
        editor = Editor(bench.catalogue, by)
        part = (editor.restore if undo else editor.retire)(bench.catalogue.only(mpn, maker), note)
    answer = {"status": "pass", "mpn": part.mpn, "maker": part.maker, "retired": part.retired}
    finish(answer, as_json, lambda: retirement_view(part, language))
