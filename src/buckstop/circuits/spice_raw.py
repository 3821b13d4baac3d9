"""The traces in a raw file of LTspice or ngspice, decoded by spicelib (GPL-3.0, and so an optional extra)."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.stage import Array
from buckstop.errors import BuckstopError

_LONGEST_HEADER = 4 * 2**20
_MOST_ANALYSES = 200
_NEXT_ANALYSIS = re.compile(rb"Title: [^\n]{0,2000}\n(?:Date|Plotname|Command):")
_UNITS = {"time": "s", "frequency": "Hz", "voltage": "V", "current": "A", "power": "W"}
_CUT_SHORT = "is cut short: it holds fewer points than its header states. Let the simulation finish, and copy it whole"
_SURPLUS = "holds more points than its header states: the simulation was stopped or is still running"
Wave = NDArray[np.inexact[Any]]


@dataclass(frozen=True)
class Analysis:
    """`axis` is empty for an operating point. `steps` cut it, and each trace, into the runs of a `.step`."""

    simulator: str
    title: str
    axis: Array
    axis_unit: str
    steps: Sequence[slice]
    units: Mapping[str, str]
    traces: Mapping[str, Wave]


def is_raw(start: bytes) -> bool:
    return start[:32].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe\r\n").startswith(b"Title:")


def read_raw(content: bytes, name: str, choose: Callable[[Sequence[str]], Sequence[str]]) -> list[Analysis]:
    """`choose` picks the traces to decode from the names in each analysis."""
    starts = sorted({0, *(found.start() for found in _NEXT_ANALYSIS.finditer(content) if found.start() > 8)})
    if len(starts) > _MOST_ANALYSES:
        raise BuckstopError(f"{name} holds more analyses than the limit of {_MOST_ANALYSES}")
    pieces = [memoryview(content)[start:end] for start, end in pairwise([*starts, len(content)])]
    with TemporaryDirectory(prefix="buckstop-") as folder:
        return [_analysis(piece, Path(folder) / "copy.raw", name, choose) for piece in pieces]


def _analysis(piece: memoryview, copy: Path, name: str, choose: Callable[[Sequence[str]], Sequence[str]]) -> Analysis:
    """spicelib gets a copy of one analysis with its steps unmarked, as it hangs on a second analysis in ASCII, and
    fails on steps that have no log beside them.
    """
    try:
        from spicelib import PlotData, SpiceReadException
    except ImportError as error:
        install = 'pip install "buckstop[spice]"'
        raise BuckstopError(f"reading a raw file needs spicelib (GPL-3.0), which is optional: {install}") from error
    header, data = _parted(piece, name)
    with copy.open("wb") as file:
        file.writelines([re.sub(r"(?m)^(Flags:.*)stepped", r"\1", header).encode(), data])
    simulator = "LTspice" if re.search(r"(?mi)^Command:.*ltspice", header) else "ngspice"
    try:
        with copy.open("rb") as file:
            dialect = None if re.search(r"(?mi)^Command:.*(lt|ng|q)spice", header) else "ngspice"
            plot = PlotData(file, copy, 1, "utf_8", dialect, False)
            left = copy.stat().st_size - file.tell()
        if header.rstrip().endswith("Binary:") and not 0 <= left <= 2:
            raise BuckstopError(f"{name} {_CUT_SHORT if left < 0 else _SURPLUS}")
        return _decoded(plot, simulator, "stepped" in _field(header, "Flags"), choose)
    except (SpiceReadException, ValueError, KeyError, IndexError, OverflowError, OSError) as error:
        raise BuckstopError(f"{name} is a damaged raw file: {str(error)[:120]}") from error


def _parted(piece: memoryview, name: str) -> tuple[str, memoryview | bytes]:
    """The header as text, and the data: as it is if binary, else in UTF-8."""
    start = bytes(piece[:_LONGEST_HEADER])
    # LTspice writes its binary files' headers in UTF-16, and the format has no field that says so.
    encoding = "utf-16-le" if b"\0" in start[:8] else "utf-8"
    marks = (f"\n{word}:{end}".encode(encoding) for word in ("Binary", "Values") for end in ("\n", "\r\n"))
    ends = [start.index(mark) + len(mark) for mark in marks if mark in start]
    if not ends:
        raise BuckstopError(f"{name} is cut short or damaged: its header has no end")
    header, data = start[: min(ends)].decode(encoding, "replace").lstrip("\ufeff\r\n"), piece[min(ends) :]
    if header.rstrip().endswith("Binary:"):
        return header, data
    text = str(data, encoding, "replace").encode()
    counts = [_field(header, key) for key in ("No. Points", "No. Variables")]
    stated = int(counts[0]) * int(counts[1]) if all(re.fullmatch(r"[0-9]{1,12}", each) for each in counts) else 0
    found = sum(1 for _ in re.finditer(rb"\S[^\n]*\n?", text))
    # A last figure with no line end is whole if it has its exponent.
    is_whole = re.search(rb"(\n|[eE][-+]\d\d)\s*\Z", text[-40:])
    if stated and (found != stated or not is_whole):
        raise BuckstopError(f"{name} {_SURPLUS if found > stated else _CUT_SHORT}")
    if not stated:
        raise BuckstopError(f"{name} is a damaged raw file: its header states no points")
    return header, text


def _field(header: str, key: str) -> str:
    found = re.search(rf"(?m)^{re.escape(key)}:(.*)", header)
    return found[1].strip() if found else ""


def _decoded(plot: Any, simulator: str, is_stepped: bool, choose: Callable[[Sequence[str]], Sequence[str]]) -> Analysis:
    names = plot.raw_params["Variables"]
    # ngspice pads a shorter vector, such as the result of a `meas`, with zeros.
    padded = {
        line.split()[1] for line in plot.header if re.match(r"\s+\d+\t.*\sdims=\d+\s*$", line) and plot.nPoints > 1
    }
    chosen = list(choose([name for name in names[plot.has_axis :] if name not in padded]))
    plot.read_trace_data([names[0], *chosen])
    read = {name: plot.get_trace(name) for name in (names[0], *chosen)}
    units = {name: _UNITS.get(trace.whattype.split(" ")[0].rpartition("_")[2], "") for name, trace in read.items()}
    traces = {name: np.array(read[name].data, dtype=np.result_type(read[name].data, np.float64)) for name in chosen}
    axis = np.real(read[names[0]].data).astype(np.float64) if plot.has_axis else np.empty(0)
    if not all(np.all(np.abs(each) < 1e100) for each in (axis, *traces.values())):
        raise ValueError("it holds values that are not finite numbers")
    axis_unit = units[names[0]] if plot.has_axis else ""
    if axis_unit == "s":
        # LTspice keeps a flag in the sign of the time, and counts from where it began to save.
        axis = np.abs(axis) + float(plot.raw_params.get("Offset", 0))
    starts = np.flatnonzero(axis == axis[0]) if is_stepped and plot.has_axis else [0]
    steps = [slice(start, end) for start, end in pairwise([*map(int, starts), plot.nPoints])]
    if not plot.has_axis:
        steps = [slice(point, point + 1) for point in range(plot.nPoints)]
    return Analysis(simulator, plot.get_plot_name(), axis, axis_unit, steps, units, traces)
