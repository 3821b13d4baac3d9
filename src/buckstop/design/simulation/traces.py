"""Which traces of a raw file are read, and which of them is the output."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from buckstop.circuits.spice_raw import Analysis, Wave
from buckstop.evidence.units import parse_quantity
from buckstop.parts.vocabulary import word_list

_ALL_UP_TO = 24


@dataclass(frozen=True, slots=True)
class Choice:
    """A trace is a name such as V(out) or out, or the ratio of two. `start` and `end` are in seconds."""

    traces: Sequence[str] = ()
    start: float | None = None
    end: float | None = None

    @classmethod
    def from_words(cls, traces: Sequence[str], start: str, end: str) -> Choice:
        return cls(traces, *(parse_quantity(time, "s") if time else None for time in (start, end)))

    def needed(self, names: Sequence[str]) -> list[str]:
        """With none named: all, or of a large circuit the outputs and the inductors' currents first."""
        if self.traces:
            return list(dict.fromkeys(name for asked in self.traces for name in _operands(asked, names)))
        return sorted(names, key=interest)[:_ALL_UP_TO]

    def waves(self, analysis: Analysis) -> dict[str, tuple[str, Wave]]:
        """The unit and values of each chosen trace that the analysis has."""
        names, waves = list(analysis.traces), dict[str, tuple[str, Wave]]()
        for first, *below in filter(None, (_operands(asked, names) for asked in self.traces or names)):
            if below:
                divisor = analysis.traces[below[0]]
                waves[f"{first}/{below[0]}"] = (
                    "",
                    analysis.traces[first] / np.where(np.abs(divisor) > 1e-30, divisor, 1e-30),
                )
            else:
                waves[first] = analysis.units[first], analysis.traces[first]
        return waves

    def unknown(self, names: Sequence[str]) -> list[str]:
        return [asked for asked in self.traces if not _operands(asked, names)]


def is_output(trace: str) -> bool:
    # KiCad begins a net's name with its sheet's path.
    node = re.fullmatch(r"v\(/?(\w+)\)|(\w+)", trace.lower())
    return bool(node and (node[1] or node[2]).replace("_", "") in word_list("spice")["output_nodes"])


def interest(trace: str) -> int:
    """Lowest first: the output, an inductor's current, another voltage, the rest."""
    name = trace.lower()
    return 0 if is_output(name) else 1 if re.fullmatch(r"i\(l\w*\)|l\w*#branch", name) else 2 if name[:1] == "v" else 3


def _operands(asked: str, names: Sequence[str]) -> list[str]:
    """One name, or the two of a ratio; none if the analysis lacks one. A ratio's sign does not matter."""
    known = {name.lower(): name for name in names}

    def named(text: str) -> str | None:
        return known.get(text) or known.get(f"v({text})") or known.get(text.removeprefix("v(").removesuffix(")"))

    if asked in names:
        return [asked]
    text = "".join(asked.lower().split())
    if one := named(text):
        return [one]
    cuts = (found.start() for found in re.finditer("/", text[:200]))
    halves = ((named(text[:cut].removeprefix("-")), named(text[cut + 1 :])) for cut in cuts)
    return next(([above, below] for above, below in halves if above and below), [])
