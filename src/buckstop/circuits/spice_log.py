"""The `.meas` results in a log of LTspice or ngspice.

spicelib's reader is not used: it knows no ngspice log, drops failed measurements, and takes a WHEN's threshold for
its result.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from buckstop.errors import BuckstopError

_LONGEST_LINE = 1000
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_POLAR = re.compile(rf"\(({_NUMBER})(dB)?,({_NUMBER})([^\d)]*)\)")
_LTSPICE_RESULT = re.compile(r"(\w+)(?:: (.*))?=(\S+)(?: +(FROM \S+ TO \S+|at \S+|AT \S+))?")
_LTSPICE_FAILURE = re.compile(r"Measurement \"(.+)\" FAIL'ed.*")
_NGSPICE_RESULT = re.compile(r"(\w+) *= +(\S+)((?: +(?:from|to|at|targ|trig|with) *= *\S+)*)")
_NGSPICE_FAILURE = re.compile(r"\.?meas(?:ure)? \w+ (\w+) .*failed!")
_NGSPICE_SIGNS = ("Doing analysis at TEMP", "Note: No compatibility mode", "Note: Compatibility modes", "ngspice")
_ENDINGS = ("Total elapsed time", "Total analysis time", "Total CPU time", "Simulation executed", 'Note: No ".plot"')
_FAULTS = ("Fatal Error", "doAnalyses:", "Analysis: Time step too small", "Error on line", "Error: unknown")


@dataclass(frozen=True, slots=True)
class Measurement:
    """`value` is None if it failed. `unit` and `phase` are set only for an AC result. `step` counts from 1."""

    name: str
    value: float | None
    expression: str = ""
    where: str = ""
    step: int = 0
    unit: str = ""
    phase: float | None = None


@dataclass(frozen=True, slots=True)
class Log:
    """`steps` are the stepped parameters' values, as the log prints them."""

    simulator: str
    steps: Sequence[str]
    measurements: Sequence[Measurement]


def read_log(text: str, name: str) -> Log:
    lines = [line.strip() for line in text.splitlines() if len(line) <= _LONGEST_LINE]
    if not any(line.startswith(("Circuit:", "LTspice")) for line in lines):
        raise BuckstopError(f"{name} is not a log or a raw file of LTspice or ngspice")
    if fault := first_fault(lines):
        raise BuckstopError(f"{name}: the simulation did not finish: {fault}")
    is_ngspice = any(line.startswith(_NGSPICE_SIGNS) for line in lines)
    steps = [line.removeprefix(".step ") for line in lines if line.startswith(".step ") and "=" in line]
    found = list(ngspice_measurements(lines) if is_ngspice else _ltspice(lines, len(steps), name))
    has_ended = any(line.startswith(_ENDINGS) or re.fullmatch(r"ngspice-\S+ done", line) for line in lines)
    if not has_ended or (not text.endswith(("\n", "\r")) and _is_open_ended(lines[-1])):
        raise BuckstopError(f"{name} is cut short; let the simulation finish, and copy the whole file")
    return Log("ngspice" if is_ngspice else "LTspice", steps, found)


def first_fault(lines: Sequence[str]) -> str:
    return next((line[:200] for line in lines if line.startswith(_FAULTS)), "")


def ngspice_measurements(lines: Sequence[str]) -> Iterator[Measurement]:
    for line in lines:
        if failure := _NGSPICE_FAILURE.fullmatch(line):
            yield Measurement(failure[1], None)
        elif (result := _NGSPICE_RESULT.fullmatch(line)) and result[1].islower():
            yield Measurement(result[1], _finite(result[2]), where=" ".join(result[3].replace("=", " ").split()))


def _is_open_ended(last_line: str) -> bool:
    """A last line with no line end may have lost digits, if it is a result."""
    is_table = "\t" in last_line or last_line.isdigit() or last_line.startswith("Measurement")
    return is_table or bool(re.match(r"\w+(: .*)?=", last_line))


def _ltspice(lines: Sequence[str], steps: int, file: str) -> Iterator[Measurement]:
    for place, line in enumerate(lines):
        if failure := _LTSPICE_FAILURE.fullmatch(line):
            yield Measurement(failure[1], None)
        elif line.startswith("Measurement: "):
            yield from _table(line.removeprefix("Measurement: "), lines[place + 1 : place + 2 + steps], steps, file)
        elif (result := _LTSPICE_RESULT.fullmatch(line)) and (result[2] or result[4]):
            name, expression, value, where = result.groups("")
            # Capitals mark a WHEN, whose result is the place; the figure before it is its threshold.
            if where.startswith("AT "):
                expression, value, where = f"WHEN {expression.strip()}={value}", where[3:], ""
            yield _measurement(name, value, expression.strip(), where)


def _table(name: str, lines: Sequence[str], steps: int, file: str) -> Iterator[Measurement]:
    heads, *rows = [line.split("\t") for line in lines if "\t" in line] or [[]]
    if len(heads) < 2 or not steps or [row[0].strip() for row in rows] != [str(at + 1) for at in range(steps)]:
        raise BuckstopError(f"{file} is cut short or damaged: the table of '{name[:40]}' lacks some of its steps")
    for step, (_, value, *rest) in enumerate(rows, 1):
        where = " ".join(f"{head} {cell}" for head, cell in zip(heads[2:], rest, strict=False))
        yield _measurement(name, value, heads[1], where, step)


def _measurement(name: str, value: str, expression: str, where: str, step: int = 0) -> Measurement:
    pair = _POLAR.fullmatch(value)
    if pair is None:
        return Measurement(name, _finite(value), expression, where, step)
    first, second = _finite(pair[1]), _finite(pair[3])
    if first is not None and second and not pair[4]:
        first, second = math.hypot(first, second), math.degrees(math.atan2(second, first))
    return Measurement(name, first, expression, where, step, pair[2] or "", second or None)


def _finite(printed: str) -> float | None:
    return float(printed) if re.fullmatch(_NUMBER, printed) and math.isfinite(float(printed)) else None
