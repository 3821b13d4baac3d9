"""How `design` and `check` hand over their answer."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from buckstop.cli.output import finish

if TYPE_CHECKING:
    from rich.console import RenderableType

    from buckstop.design.answer import Answer
    from buckstop.design.workbench import Workbench


def deliver(bench: Workbench, answer: Answer, out: Path | None, as_json: bool, checked: Path | None = None) -> NoReturn:
    written: list[Path] = []
    if out and answer.status != "ask":
        from buckstop.parts.library import Library
        from buckstop.report.folder import write_folder

        written = write_folder(answer, out, checked, Library(bench.database))

    def view() -> RenderableType:
        from buckstop.report.terminal import answer_view

        return answer_view(answer, written)

    finish(answer.to_json() | {"files": list(map(str, written))}, as_json, view)
