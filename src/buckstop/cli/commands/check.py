"""`buckstop check`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import FromOption, OutOption, PolicyOption, RequestOption, ToOption, TraceOption
from buckstop.cli.designs import deliver
from buckstop.cli.output import JsonOption, progress
from buckstop.cli.simulations import deliver_files, is_spice_file
from buckstop.errors import BuckstopError


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A design file, a BOM (CSV, TSV, Excel), or a KiCad netlist or schematic."),
    ],
    request: RequestOption = None,
    spice: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Also hold this .raw or .log file against the spec.")
    ] = None,
    trace: TraceOption = None,
    start: FromOption = "",
    end: ToOption = "",
    out: OutOption = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Review your own design or board with the rules that `design` uses."""
    from buckstop.design.workbench import Workbench

    with Workbench(policy, progress) as bench:
        if spice or trace or start or end or is_spice_file(file):
            if is_spice_file(file) and request is None:
                raise BuckstopError(f"give the spec to hold {file.name} against, with --request")
            deliver_files(bench, file, spice or [], (trace or [], start, end), request, out, as_json)
        deliver(bench, bench.check_file(file, request), out, as_json, file)
