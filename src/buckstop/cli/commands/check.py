"""`buckstop check`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import OutOption, PolicyOption, RequestOption
from buckstop.cli.designs import deliver
from buckstop.cli.output import JsonOption, progress


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A design file, a BOM (CSV, TSV, Excel), or a KiCad netlist or schematic."),
    ],
    request: RequestOption = None,
    out: OutOption = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Review your own design or board with the rules that `design` uses."""
    from buckstop.design.workbench import Workbench

    with Workbench(policy, progress) as bench:
        deliver(bench, bench.check_file(file, request), out, as_json, file)
