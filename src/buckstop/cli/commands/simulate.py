"""`buckstop simulate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from buckstop.cli.arguments import FromOption, OutOption, PolicyOption, RequestOption, ToOption, TraceOption
from buckstop.cli.output import JsonOption, finish, progress
from buckstop.cli.simulations import deliver_files, is_spice_file
from buckstop.errors import BuckstopError

if TYPE_CHECKING:
    from rich.console import RenderableType


def command(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A design file, or a KiCad netlist.")] = None,
    read: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Read this .raw or .log file of LTspice or ngspice.")
    ] = None,
    trace: TraceOption = None,
    start: FromOption = "",
    end: ToOption = "",
    request: RequestOption = None,
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For all of ngspice's runs together.")] = 300,
    out: OutOption = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a design's worst corners and a load step in ngspice, or read your own SPICE results."""
    from buckstop.design.simulation.jobs import simulate_design
    from buckstop.design.workbench import Workbench

    if not (file or read):
        raise BuckstopError("give a design file to simulate, or --read and a .raw or .log file")
    with Workbench(policy, progress) as bench:
        if file is None or read or trace or start or end or is_spice_file(file):
            deliver_files(bench, file, read or [], (trace or [], start, end), request, out, as_json)
        simulated = simulate_design(bench, bench.check_file(file, request), file.name, time_limit, out is not None)
        written = []
        if out and simulated.answer.status != "ask":
            from buckstop.parts.library import Library
            from buckstop.report.simulation.folder import write_simulated

            written = write_simulated(simulated, out, file, Library(bench.database))

    def view() -> RenderableType:
        from buckstop.report.simulation.terminal import simulated_view

        return simulated_view(simulated, written)

    finish(simulated.to_json() | {"files": list(map(str, written))}, as_json, view)
