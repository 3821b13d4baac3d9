"""`buckstop parts export`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, answer_stream, finish, progress
from buckstop.errors import BuckstopError


def command(
    file: Annotated[Path | None, typer.Argument(help="A .csv or .json file; without one, standard output.")] = None,
    category: Annotated[str, typer.Option(help="Only this kind of part.")] = "",
    verified: Annotated[
        bool | None, typer.Option("--verified/--unverified", help="Only the parts that are, or are not.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Write the catalogue as CSV with the main figures, or as JSON with every value and its source."""
    from buckstop.design.workbench import Workbench
    from buckstop.parts.export import export_parts, replacing

    if file and file.suffix.lower() not in (".csv", ".json"):
        raise BuckstopError(f"the name must end in .csv or .json, not {file.name}; Excel opens the .csv")
    with Workbench(progress=progress) as bench:
        if file is None:
            export_parts(bench.catalogue, answer_stream().buffer, category, verified, as_json)
            answer_stream().buffer.flush()
            return
        with replacing(file) as out:
            count = export_parts(bench.catalogue, out, category, verified, file.suffix.lower() == ".json")
    answer = {"status": "pass", "exported": count, "file": str(file)}
    finish(answer, as_json, lambda: f"Parts written to {file}: {count}")
