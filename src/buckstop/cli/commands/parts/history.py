"""`buckstop parts history`."""

from __future__ import annotations

from buckstop.cli.arguments import LanguageOption, MakerOption, MpnArgument
from buckstop.cli.output import JsonOption, finish, progress


def command(
    mpn: MpnArgument, maker: MakerOption = "", language: LanguageOption = "en", as_json: JsonOption = False
) -> None:
    """List who changed a part, when, and from what to what."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.changes import Editor
    from buckstop.report.terminal_history import history_view

    with Workbench(progress=progress) as bench:
        part = bench.catalogue.only(mpn, maker)
        events = Editor(bench.catalogue).history(part)
    answer = {"status": "pass", "mpn": part.mpn, "maker": part.maker, "history": [each.to_json() for each in events]}
    finish(answer, as_json, lambda: history_view(part, events, language))
