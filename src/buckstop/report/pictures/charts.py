"""Plots as SVG. Text stays text, so that the reader's own fonts show Chinese."""

from __future__ import annotations

import io
import re
import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MultipleLocator

from buckstop.circuits.loop import Response
from buckstop.circuits.steady_state import Waveforms
from buckstop.evidence.terms import Array
from buckstop.language import Language
from buckstop.report.phrases import say

BLUE, ORANGE, GREY = "#0b57a4", "#c2570c", "#5b6675"
# Matplotlib's settings, fonts and text parser belong to the process.
DRAWING = threading.RLock()
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "buckstop",
    "font.size": 9,
    "axes.grid": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.formatter.useoffset": False,
    "axes.xmargin": 0,
    "grid.color": "#e6eaee",
    "lines.linewidth": 1.4,
}
_SIZE = (4.4, 4.2)


def waveforms(period: Waveforms, language: Language) -> str:
    """Two periods, so that each edge is seen whole."""
    time = np.concatenate([period.time, period.time + period.time[-1]]) * 1e6
    mean = np.trapezoid(period.output_voltage, period.time) / period.time[-1]
    traces = {
        "axis_switch": period.switch_node,
        "axis_current": period.inductor_current,
        "axis_ripple": (period.output_voltage - mean) * 1e3,
    }
    with new_figure() as figure:
        panels = figure.subplots(len(traces), sharex=True)
        for panel, (name, trace) in zip(panels, traces.items(), strict=True):
            panel.plot(time, np.tile(trace, 2), color=BLUE)
            panel.set_ylabel(say(name, language))
        panels[-1].set_xlabel(say("axis_time", language))
        return as_svg(figure, "waveforms")


def bode(response: Response, corner: tuple[int, ...], crossover: float, language: Language) -> str:
    frequency = response.frequency
    with new_figure() as figure:
        panels = figure.subplots(2, sharex=True)
        curves = (("axis_gain", response.gain, 0), ("axis_phase", response.phase, -180))
        for panel, (name, curve, line) in zip(panels, curves, strict=True):
            every = curve.reshape(-1, len(frequency))
            panel.fill_between(frequency, every.min(axis=0), every.max(axis=0), color=BLUE, alpha=0.15, linewidth=0)
            panel.semilogx(frequency, curve[corner], color=BLUE)
            panel.axhline(line, color=GREY, linewidth=0.8)
            panel.axvline(crossover, color=ORANGE, linewidth=0.8)
            panel.set_ylabel(say(name, language))
        panels[1].yaxis.set_major_locator(MultipleLocator(45))
        panels[1].xaxis.set_major_formatter(EngFormatter(sep=""))
        panels[1].set_xlabel(say("axis_frequency", language))
        return as_svg(figure, "bode")


def efficiency(loads: Array, curves: Mapping[str, Array], language: Language) -> str:
    with new_figure() as figure:
        panel = figure.add_subplot()
        for (name, curve), colour in zip(curves.items(), (BLUE, ORANGE), strict=False):
            panel.plot(loads, curve * 100, color=colour, label=name)
        panel.set(xlabel=say("axis_load", language), ylabel=say("axis_efficiency", language), xlim=(0, None))
        panel.set_ylim(max(min(panel.get_ylim()[0] - 5, 70), 0), 100)
        panel.legend(frameon=False, loc="lower right")
        return as_svg(figure, "efficiency")


@contextmanager
def new_figure() -> Iterator[Figure]:
    with DRAWING, rc_context(_STYLE), warnings.catch_warnings():
        # The bundled font only measures the labels.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield Figure(_SIZE, layout="constrained")


def as_svg(figure: Figure, name: str) -> str:
    figure.align_ylabels()
    written = io.StringIO()
    figure.savefig(written, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = written.getvalue()
    # Several plots share one page, where an id may stand only once.
    return re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", svg[svg.index("<svg") :])
