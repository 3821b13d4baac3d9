"""`buckstop parts import`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.output import JsonOption, finish, progress


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV or Excel files, or folders of them.")],
    category: Annotated[str, typer.Option(help="For rows that do not tell: inductor, capacitor, diode, ...")] = "",
    maker: Annotated[str, typer.Option(help="For rows that name none.")] = "",
    currency: Annotated[str, typer.Option(help="For prices that name none: USD, EUR, CNY, ...")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report what would happen, and change nothing.")] = False,
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """Import a parts list, a distributor's or maker's table, or bias curves. The values are listed, not verified."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.imports import Defaults, import_files
    from buckstop.report.terminal_import import import_view

    with Workbench(progress=progress) as bench:
        defaults = Defaults(category, maker, currency)
        outcome = import_files(bench.catalogue, files, defaults, dry_run=dry_run, progress=progress)
    finish(outcome.to_json() | {"dry_run": dry_run}, as_json, lambda: import_view(outcome, dry_run, language))
