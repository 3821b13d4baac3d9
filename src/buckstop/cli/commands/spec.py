"""`buckstop spec`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from buckstop.cli.arguments import RequestArgument, text_or_file
from buckstop.cli.output import JsonOption, finish

if TYPE_CHECKING:
    from rich.console import RenderableType

TAKES_FREE_TEXT = True


def command(request: RequestArgument, as_json: JsonOption = False) -> None:
    """Show how a request is read, and what it leaves open."""
    from buckstop.design.answer import spec_answer
    from buckstop.design.specs import spec_of

    def view() -> RenderableType:
        from buckstop.report.terminal import spec_view

        return spec_view(spec)

    spec = spec_of(text_or_file(request))
    finish(spec_answer(spec), as_json, view)
