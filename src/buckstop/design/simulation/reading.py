"""Turns a user's raw file or log into facts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import numpy as np

from buckstop.circuits.spice_log import Log, Measurement, read_log
from buckstop.circuits.spice_raw import Analysis, Wave, is_raw, read_raw
from buckstop.circuits.stage import Array
from buckstop.circuits.trace_measures import between, measure_sweep, measure_transient
from buckstop.design.simulation.traces import Choice
from buckstop.design.wording import phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact, Simulation
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.units import RATIO, format_quantity
from buckstop.files import decoded, read_bytes, suggestion
from buckstop.language import Language

MAX_RAW_BYTES = 1024 * 2**20
MAX_LOG_BYTES = 16 * 2**20
MAX_ROWS = 20_000
_UNITS = {"v": "V", "i": "A"}


@dataclass(frozen=True, slots=True)
class Row:
    """One trace in one step. `kind` is transient, ac, or the file's own name for the analysis.

    `curves` are the values, or gain and phase.
    """

    kind: str
    trace: str
    step: str
    unit: str
    facts: Mapping[str, Fact]
    axis: Array
    curves: Sequence[Array]
    window: tuple[float, float] | None = None
    is_settled: bool = True


@dataclass(frozen=True, slots=True)
class Measured:
    """`fact` is None for a measurement that failed. `phase` is set for a complex result."""

    measurement: Measurement
    step: str
    fact: Fact | None
    phase: Fact | None = None


@dataclass
class Reading:
    name: str
    sha256: str
    simulator: str = ""
    rows: list[Row] = field(default_factory=list)
    measured: list[Measured] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Reader:
    def __init__(self, ledger: Ledger, choice: Choice, language: Language) -> None:
        self._ledger = ledger
        self._choice = choice
        self._language = language

    def read(self, path: Path, with_log: bool = True) -> Reading:
        """With `with_log`, a log of the same name beside a raw file gives its steps and `.meas` results."""
        content = read_bytes(path, MAX_RAW_BYTES)
        reading = Reading(path.name, sha256(content).hexdigest())
        if not is_raw(content):
            log = _log(content, path.name)
            reading.simulator, reading.measured = log.simulator, list(self._measured(log, path.name, reading.sha256))
            reading.notes += [] if log.measurements else [phrase("spice_no_results", self._language, file=path.name)]
            return reading
        analyses = self._analyses(content, reading)
        beside = path.with_suffix(".log")
        steps = self._beside(beside, analyses[0], reading) if with_log and beside != path and beside.is_file() else ()
        for analysis in analyses:
            reading.rows += self._rows(analysis, steps, reading)
        return reading

    def _analyses(self, content: bytes, reading: Reading) -> list[Analysis]:
        names: dict[str, None] = {}

        def choose(offered: Sequence[str]) -> list[str]:
            names.update(dict.fromkeys(offered))
            return self._choice.needed(offered)

        analyses = read_raw(content, reading.name, choose)
        if unknown := self._choice.unknown(list(names)):
            hint = suggestion(unknown[0], names) or f"; it has {', '.join(list(names)[:12])[:300]}"
            raise BuckstopError(f"{reading.name} has no trace '{unknown[0][:40]}'{hint}")
        if sum(len(each.traces) * len(each.steps) for each in analyses) > MAX_ROWS:
            raise BuckstopError(f"{reading.name} has more traces times steps than the limit of {MAX_ROWS}; use --trace")
        if not self._choice.traces and (
            more := len(names.keys() - {name for each in analyses for name in each.traces})
        ):
            reading.notes.append(phrase("spice_more_traces", self._language, file=reading.name, count=str(more)))
        reading.simulator = analyses[0].simulator
        return analyses

    def _beside(self, path: Path, analysis: Analysis, reading: Reading) -> Sequence[str]:
        try:
            content = read_bytes(path, MAX_LOG_BYTES)
            log = _log(content, path.name)
            if max(len(log.steps), 1) != len(analysis.steps):
                raise BuckstopError(phrase("spice_other_steps", self._language, file=path.name))
        except BuckstopError as error:
            reading.notes.append(phrase("spice_log_unused", self._language, why=str(error)))
            return ()
        reading.measured = list(self._measured(log, path.name, sha256(content).hexdigest()))
        return log.steps

    def _measured(self, log: Log, file: str, digest: str) -> Iterator[Measured]:
        if len(log.measurements) > MAX_ROWS:
            raise BuckstopError(f"{file} has more results than the limit of {MAX_ROWS}")
        for each in log.measurements:
            step = log.steps[each.step - 1] if each.step else ""
            what = " ".join(filter(None, (".meas", each.name, each.expression, each.where)))
            source, facts = _source(file, log.simulator, digest, what), []
            conditions = f"step {each.step}: {step}" if step else ""
            for value, unit in ((each.value, each.unit or _unit_of(each.expression)), (each.phase, "°")):
                fact = None if value is None else Fact(file, each.name, value, unit, source, conditions=conditions)
                facts.append(fact and self._ledger.add(fact))
            yield Measured(each, step, *facts)

    def _rows(self, analysis: Analysis, labels: Sequence[str], reading: Reading) -> Iterator[Row]:
        count = len(analysis.steps)
        labels = labels if len(labels) == count else [f"step {at + 1}" if count > 1 else "" for at in range(count)]
        for trace, (unit, wave) in self._choice.waves(analysis).items():
            for step, span in zip(labels, analysis.steps, strict=True):
                row = _Measurer(self._ledger, reading, trace, step, unit)
                axis, values = analysis.axis[span], wave[span]
                if len(axis) > 1 and analysis.axis_unit == "s":
                    yield row.transient(axis, np.real(values), self._choice)
                elif np.iscomplexobj(values) and analysis.axis_unit == "Hz" and len(np.unique(axis[axis > 0])) > 1:
                    frequency, places = np.unique(axis, return_index=True)
                    yield row.sweep(frequency[frequency > 0], values[places][frequency > 0])
                else:
                    yield row.other(
                        analysis.title, axis, np.abs(values) if np.iscomplexobj(values) else np.real(values)
                    )


@dataclass(frozen=True, slots=True)
class _Measurer:
    ledger: Ledger
    reading: Reading
    trace: str
    step: str
    unit: str

    def transient(self, time: Array, values: Array, choice: Choice) -> Row:
        if np.any(np.diff(time) < 0):
            raise BuckstopError(f"{self.reading.name} is a damaged raw file: its time runs backwards")
        if choice.start is not None or choice.end is not None:
            start, end = max(choice.start or 0, time[0]), min(np.inf if choice.end is None else choice.end, time[-1])
            if start >= end:
                raise BuckstopError(f"--from and --to leave nothing of {self.reading.name}, {_span(time[0], time[-1])}")
            time, values = between(time, values, start, end)
        found = measure_transient(time, values, choice.start is not None)
        steady, everywhere = _span(*found.window), _span(time[0], time[-1])
        facts = self._facts(
            mean=(found.mean, self.unit, f"mean over time, {steady}"),
            ripple=(found.ripple, self.unit, f"peak to peak, {steady}"),
            peak=(found.peak, self.unit, f"highest value, {everywhere}"),
            trough=(found.trough, self.unit, f"lowest value, {everywhere}"),
            overshoot=(found.overshoot, RATIO, f"furthest value beyond the final mean, {everywhere}"),
        )
        return Row("transient", self.trace, self.step, self.unit, facts, time, [values], found.window, found.is_settled)

    def sweep(self, frequency: Array, values: Wave) -> Row:
        found = measure_sweep(frequency, values)
        gain, as_loop = found.response.gain, "taken as a loop gain" + " with its sign reversed" * found.is_inverted
        facts = self._facts(
            low_frequency_gain=(float(gain[0]), "dB", f"gain at {format_quantity(float(frequency[0]), 'Hz')}"),
            peak_gain=(float(gain.max()), "dB", "highest gain"),
            bandwidth=(found.bandwidth, "Hz", "3 dB below the first point"),
            crossover=(found.crossover, "Hz", "highest crossing of 0 dB"),
            phase_margin=(found.phase_margin, "°", f"least margin at 0 dB, {as_loop}"),
            gain_margin=(found.gain_margin, "dB", f"gain at -180°, {as_loop}"),
        )
        return Row("ac", self.trace, self.step, self.unit, facts, frequency, [gain, found.response.phase])

    def other(self, title: str, axis: Array, values: Array) -> Row:
        ends = {"value": values[0]} if len(values) == 1 else {"peak": values.max(), "trough": values.min()}
        facts = self._facts(**{name: (float(value), self.unit, title[:80]) for name, value in ends.items()})
        return Row(title[:80], self.trace, self.step, self.unit, facts, axis, [values])

    def _facts(self, **found: tuple[float | None, str, str]) -> dict[str, Fact]:
        file, facts = self.reading, {}
        for quantity, (value, unit, how) in found.items():
            if value is not None:
                source = _source(file.name, file.simulator, file.sha256, f"{self.trace}, {how}")
                facts[quantity] = self.ledger.add(Fact(self.trace, quantity, value, unit, source, conditions=self.step))
        return facts


def _log(content: bytes, name: str) -> Log:
    if not content.strip():
        raise BuckstopError(f"{name} is empty")
    try:
        text = decoded(content, name, MAX_LOG_BYTES)
    except BuckstopError as error:
        known = f"a raw file of LTspice or ngspice, nor a log of up to {MAX_LOG_BYTES // 2**20} MB"
        raise BuckstopError(f"{name} is neither {known}") from error
    return read_log(text, name)


def _source(file: str, simulator: str, digest: str, what: str) -> Simulation:
    return Simulation(f"{what}; {simulator}, {file}, SHA-256 {digest[:12]}", (), ())


def _span(start: float, end: float) -> str:
    return f"from {format_quantity(float(start), 's', 6)} to {format_quantity(float(end), 's', 6)}"


def _unit_of(expression: str) -> str:
    """Only where the result is plainly that of one voltage or current. A stepped WHEN, whose head has `=`, is not."""
    plain = re.fullmatch(r"(?:(?:avg|max|min|pp|rms)\()?([vi])\([^()]*\) ?\)?", expression.lower())
    return _UNITS[plain[1]] if plain else ""
