"""The tables of a simulation, the same for the terminal and the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from buckstop.design.simulation.reading import Measured, Reading, Row
from buckstop.design.simulation.simulator import Comparison
from buckstop.design.wording import label
from buckstop.evidence.facts import Fact
from buckstop.language import Language
from buckstop.report.document import Figure, Line, Paragraph, Styled, Table
from buckstop.report.phrases import say

_ORDER = (
    *("value", "mean", "ripple", "peak", "trough", "overshoot"),
    *("low_frequency_gain", "peak_gain", "bandwidth", "crossover", "phase_margin", "gain_margin"),
)


def comparison_table(comparisons: Sequence[Comparison], language: Language) -> Table:
    heads = [say(key, language) for key in ("result", "spice_calculated", "spice_simulated", "spice_gap")]
    rows = [
        [[label(each.name, language)], *map(_cell, (each.calculated, each.simulated.fact, each.gap))]
        for each in comparisons
    ]
    return Table(heads, rows)


def reading_blocks(reading: Reading, language: Language) -> Iterator[Table | Paragraph]:
    for kind, rows in groupby(reading.rows, lambda row: row.kind):
        yield _traces(list(rows), language)
        yield Paragraph([say(f"spice_{kind}_remark", language) if kind in ("transient", "ac") else kind], "quiet")
    if reading.measured:
        heads = [say(key, language) for key in ("spice_measurement", "spice_step", "value", "spice_expression")]
        yield _without_empty_columns(heads, [_measured(each, language) for each in reading.measured])


def _traces(rows: Sequence[Row], language: Language) -> Table:
    heads = [say("spice_trace", language), say("spice_step", language), *(label(name, language) for name in _ORDER), ""]
    drifts = [Styled(say("spice_drifts", language), "warn")]
    cells: list[list[Line]] = [
        [[row.trace], [row.step], *(_cell(row.facts.get(name)) for name in _ORDER), [] if row.is_settled else drifts]
        for row in rows
    ]
    return _without_empty_columns([head[:1].upper() + head[1:] for head in heads], cells)


def _measured(each: Measured, language: Language) -> list[Line]:
    value = _cell(each.fact) or [Styled(say("spice_failed", language), "fail")]
    phase = [" ∠ ", *_cell(each.phase)] if each.phase else []
    how = f"{each.measurement.expression} {each.measurement.where}".strip()
    return [[each.measurement.name], [each.step], [*value, *phase], [Styled(how, "quiet")] if how else []]


def _cell(fact: Fact | None) -> Line:
    return [Figure(fact)] if fact else []


def _without_empty_columns(heads: Sequence[str], rows: Sequence[Sequence[Line]]) -> Table:
    kept = [place for place in range(len(heads)) if any(any(row[place]) for row in rows)]
    return Table([heads[place] for place in kept], [[row[place] for place in kept] for row in rows])
