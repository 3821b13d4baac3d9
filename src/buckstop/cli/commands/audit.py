"""`buckstop audit`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from buckstop.cli.arguments import PolicyOption, RequestOption
from buckstop.cli.output import JsonOption, finish, progress
from buckstop.files import decoded, read_text

if TYPE_CHECKING:
    from rich.console import RenderableType

_LARGEST_FILE = 2 * 2**20


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The text to check, or - for standard input.")],
    request: RequestOption = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="PATH", help="Write a page: to this .html file, or into this folder."),
    ] = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check each part number, datasheet figure, calculation and constraint in a text."""
    from buckstop.audit.job import audit_and_save
    from buckstop.design.workbench import Workbench

    if str(file) == "-":
        text = decoded(sys.stdin.buffer.read(_LARGEST_FILE + 1), "standard input", _LARGEST_FILE)
    else:
        text = read_text(file, _LARGEST_FILE)
    with Workbench(policy, progress) as bench:
        audited, answer = audit_and_save(bench, text, request, file.name)
        written = []
        if out:
            from buckstop.parts.library import Library
            from buckstop.report.audit_page import write_audit_page

            written = [write_audit_page(audited, out, file, Library(bench.database))]

    def view() -> RenderableType:
        from buckstop.report.audit_terminal import audit_view

        return audit_view(audited, written)

    finish(answer | {"files": list(map(str, written))}, as_json, view)
