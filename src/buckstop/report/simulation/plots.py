"""Simulated traces as SVG."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.ticker import EngFormatter, MaxNLocator

from buckstop.design.simulation.reading import Row
from buckstop.design.simulation.traces import interest
from buckstop.evidence.terms import Array
from buckstop.language import Language
from buckstop.report.phrases import one_line, say
from buckstop.report.pictures.charts import BLUE, GREY, ORANGE, as_svg, new_figure

_PANELS, _STEPS, _LEGEND = 3, 30, 8
_COLUMNS = 1000


def run_plot(name: str, traces: Array, language: Language) -> str:
    time, *curves = traces
    with new_figure() as figure:
        panels = figure.subplots(2, sharex=True)
        for panel, key, curve in zip(panels, ("axis_output", "axis_current"), curves, strict=True):
            panel.plot(*_thinned(time - time[0], curve), color=BLUE, linewidth=0.8)
            panel.set_ylabel(say(key, language))
        _label_axis(panels[-1], "s")
        return as_svg(figure, name)


def rows_plot(name: str, rows: Sequence[Row], language: Language) -> str:
    """Of one analysis: the traces of most interest, with a curve for each step."""
    names = sorted(dict.fromkeys(row.trace for row in rows), key=interest)
    steps = {trace: [row for row in rows if row.trace == trace][:_STEPS] for trace in names[:_PANELS]}
    with new_figure() as figure:
        if rows[0].kind == "ac":
            _bode(figure.subplots(2, sharex=True), steps[names[0]], language)
        else:
            _panels(figure.subplots(len(steps), sharex=True, squeeze=False)[:, 0], steps)
        if 1 < len(steps[names[0]]) <= _LEGEND:
            labels = [_literal(row.step) for row in steps[names[0]]]
            figure.legend(
                figure.axes[0].lines[: len(labels)], labels, loc="outside upper center", ncols=2, frameon=False
            )
        return as_svg(figure, name)


def _panels(panels: Any, steps: Mapping[str, Sequence[Row]]) -> None:
    for panel, (trace, rows) in zip(panels, steps.items(), strict=True):
        for row in rows:
            panel.plot(*_thinned(row.axis, row.curves[0]), color=BLUE if len(rows) == 1 else None, linewidth=0.8)
        if window := rows[0].window:
            panel.axvspan(*window, color=ORANGE, alpha=0.12, linewidth=0)
        panel.set_ylabel(_literal(trace))
    _label_axis(panels[-1], "s" if rows[0].kind == "transient" else "")


def _bode(panels: Sequence[Any], rows: Sequence[Row], language: Language) -> None:
    for place, (panel, key) in enumerate(zip(panels, ("axis_gain", "axis_phase"), strict=True)):
        for row in rows:
            panel.semilogx(*_thinned(row.axis, row.curves[place]), color=BLUE if len(rows) == 1 else None)
        for crossover in filter(None, (row.facts.get("crossover") for row in rows)):
            panel.axvline(crossover.number, color=ORANGE, linewidth=0.8)
            panel.axhline(-180 * place, color=GREY, linewidth=0.8)
        panel.set_ylabel(say(key, language))
    panels[0].set_title(_literal(rows[0].trace), fontsize=9)
    panels[1].xaxis.set_major_formatter(EngFormatter(sep=""))
    panels[1].set_xlabel(say("axis_frequency", language))


def _label_axis(panel: Any, unit: str) -> None:
    panel.xaxis.set_major_locator(MaxNLocator(5))
    panel.xaxis.set_major_formatter(EngFormatter(unit))


def _thinned(axis: Array, values: Array) -> tuple[Array, Array]:
    """Each column keeps its lowest and highest point, so no peak is lost."""
    if len(axis) <= 4 * _COLUMNS:
        return axis, values
    columns = np.array_split(np.arange(len(axis)), _COLUMNS)
    kept = np.unique(
        [0, len(axis) - 1, *(each[pick(values[each])] for each in columns for pick in (np.argmin, np.argmax))]
    )
    return axis[kept], values[kept]


def _literal(text: str) -> str:
    """matplotlib reads what stands between dollar signs as a formula."""
    return one_line(text)[:40].replace("$", r"\$")
