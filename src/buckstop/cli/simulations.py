"""How `simulate` and `check` hand over what they read from SPICE files."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from buckstop.cli.designs import deliver
from buckstop.cli.output import finish
from buckstop.errors import BuckstopError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from buckstop.design.workbench import Workbench


def is_spice_file(path: Path) -> bool:
    return path.suffix.lower() in (".raw", ".log")


def deliver_files(
    bench: Workbench,
    file: Path | None,
    files: Sequence[Path],
    chosen: tuple[Sequence[str], str, str],
    request: str | None,
    out: Path | None,
    as_json: bool,
) -> NoReturn:
    """`file` is a design to hold the files against, or one more of them. `chosen` is --trace, --from and --to."""
    from buckstop.design.simulation.jobs import check_with_files, read_files
    from buckstop.design.simulation.traces import Choice

    choice = Choice.from_words(*chosen)
    if file and not is_spice_file(file):
        if not files:
            raise BuckstopError("--trace, --from and --to are for a .raw file, and none was given")
        deliver(bench, check_with_files(bench, bench.check_file(file, request), files, choice), out, as_json, file)
    readout, written = read_files(bench, [file, *files] if file else files, choice, request), []
    if out:
        from buckstop.report.simulation.folder import write_readout

        written = write_readout(readout, out)

    def view() -> RenderableType:
        from buckstop.report.simulation.terminal import readout_view

        return readout_view(readout, written)

    finish(readout.to_json() | {"files": list(map(str, written))}, as_json, view)
