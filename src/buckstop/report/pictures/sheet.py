"""A drawing sheet on which a design's parts are placed by role."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Any

import schemdraw
from schemdraw import elements

from buckstop.design.circuit import ROLES
from buckstop.design.review import BomLine, Review
from buckstop.design.wording import value_text
from buckstop.report.phrases import say

Point = tuple[float, float]
PIN_INSET = 0.15

_INK, _LINK, _QUIET, _MISSING = "#1c2430", "#0b57a4", "#5b6675", "#b3261e"
_LINE_HEIGHT = 0.42
_LABEL_DRIFT = 0.08  # the library sets a label this far up and right of its point
_LONGEST_LABEL = 24
_POLARISED = ("electrolytic", "polymer", "tantalum")
_SYMBOLS: dict[str, Any] = {
    "resistor": elements.ResistorIEC,
    "capacitor": elements.Capacitor,
    "inductor": elements.Inductor,
    "diode": elements.Diode,
    "schottky": elements.Schottky,
}


class Sheet:
    """The power path runs from left to right along y = 0."""

    column = 2.5

    def __init__(self, review: Review) -> None:
        self.design = review.design
        self._shown = {*review.design.parts, *review.worked.required_roles()}
        self._lines = {line.role: line for line in review.bom}
        self.language = review.design.spec.language
        self.has_gaps = False
        self._drawing: Any = schemdraw.Drawing(canvas="svg", show=False, fontsize=11, lw=1.4, color=_INK)

    def shows(self, *roles: str) -> bool:
        """Whether any of them is fitted or should be."""
        return not self._shown.isdisjoint(roles)

    def wire(self, *points: Point) -> None:
        for start, end in pairwise(points):
            self._drawing.add(elements.Line().endpoints(start, end))

    def dot(self, at: Point, is_open: bool = False) -> None:
        self._drawing.add(elements.Dot(open=is_open, radius=0.11 if is_open else 0.07).at(at))

    def ground(self, at: Point) -> None:
        self._drawing.add(elements.Ground().at(at).theta(0))

    def text(self, at: Point, words: str, align: str = "left", colour: str = _INK, link: str = "") -> None:
        # The library reads its labels as markup, and a part number may be anyone's text.
        plain = re.sub(r"[^\w .,+/()×–%-]", "?", words)[:_LONGEST_LABEL]
        options: dict[str, Any] = {
            "halign": align,
            "valign": "center",
            "color": colour,
            "ofst": (0, 0),
            "href": link or None,
        }
        self._drawing.add(
            elements.Label().at((at[0] - _LABEL_DRIFT, at[1] - _LABEL_DRIFT)).theta(0).label(plain, **options)
        )

    def box(self, low: Point, high: Point, role: str) -> None:
        (left, bottom), (right, top) = low, high
        self.wire(low, (left, top), high, (right, bottom), low)
        self._caption(role, ((left + right) / 2, (bottom + top) / 2), "center")

    def part(self, role: str, start: Point, end: Point) -> None:
        """From its positive end, or anode. A role that is not fitted leaves two open ends."""
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if line := self._lines.get(role):
            self._drawing.add(_symbol(line).endpoints(start, end))
        else:
            self._open_ends((x, y), start, end)
        if start[0] == end[0]:
            self._caption(role, (x + 0.45, y), "left")
        else:
            self._caption(role, (x, y + 0.4 + _LINE_HEIGHT * len(self._words(role)) / 2), "center")

    def mosfet(self, role: str, drain: Point, source: Point, gate: Point) -> None:
        """The drain stands above the source, and the gate is driven from the left."""
        x, y = drain[0], gate[1]
        if role in self._lines:
            symbol = self._drawing.add(elements.NFet(bulk=True).theta(0).reverse().anchor("drain").at((x, y + 0.75)))
            for end, anchor in ((drain, "drain"), (source, "source"), (gate, "gate")):
                self.wire(end, tuple(symbol.absanchors[anchor]))
            self.wire((x, y), source)
        else:
            self._open_ends((x, y), drain, source, gate)
        self._caption(role, (x + 0.35, y), "left")

    def to_ground(self, role: str, start: Point, length: float = 2.0) -> None:
        end = (start[0], start[1] - length)
        self.part(role, *((end, start) if ROLES[role][0] == "diode" else (start, end)))
        self.ground(end)

    def divider(self, name: str, x: float, tap: float) -> None:
        """The roles NAME_top and NAME_bottom, from the power path to ground."""
        self.part(f"{name}_top", (x, 0), (x, tap))
        self.to_ground(f"{name}_bottom", (x, tap))
        self.dot((x, 0))
        self.dot((x, tap))

    def input_side(self, x: float) -> float:
        """The input capacitors from `x` leftwards, and the rail's name. Returns where the rail begins."""
        for role in filter(self.shows, ("input_bypass_capacitor", "input_capacitor")):
            self.dot((x, 0))
            self.to_ground(role, (x, 0))
            x -= self.column
        self.text((x + 1.3, 0), "VIN", "right")
        return x + 1.5

    def svg(self) -> str:
        return str(self._drawing.get_imagedata("svg").decode())

    def _open_ends(self, middle: Point, *ends: Point) -> None:
        self.has_gaps = True
        for point in ends:
            stub = ((point[0] + middle[0]) / 2, (point[1] + middle[1]) / 2)
            self.wire(point, stub)
            self.dot(stub, is_open=True)

    def _caption(self, role: str, at: Point, align: str) -> None:
        words = self._words(role)
        for place, (text, colour, link) in enumerate(words):
            self.text((at[0], at[1] + _LINE_HEIGHT * ((len(words) - 1) / 2 - place)), text, align, colour, link)

    def _words(self, role: str) -> list[tuple[str, str, str]]:
        line = self._lines.get(role)
        if line is None:
            return [(say("not_fitted", self.language), _MISSING, "")]
        first, *others = line.designators
        # A board's own designators need not be a run.
        several = ",".join(line.fitted.designators) or f"{first}–{line.designators[-1]}"
        words = [(several if others else first, _INK, "")]
        if line.value:
            count = f"{line.fitted.count} × " if line.fitted.count > 1 else ""
            words.append((count + value_text(line.value, self.language), _LINK, f"#{line.value.id}"))
        elif line.mpn:
            words.append((line.fitted.part.mpn, _INK, ""))
        rated = [fact for fact in line.ratings if fact.unit == "V" and line.fitted.part.category != "resistor"]
        return words + [(value_text(fact, self.language), _QUIET, f"#{fact.id}") for fact in rated[:1]]


def _symbol(line: BomLine) -> Any:
    part = line.fitted.part
    if part.text("kind") == "schottky":
        return _SYMBOLS["schottky"]()
    if part.text("kind") in _POLARISED:
        return elements.Capacitor2(polar=True)
    return _SYMBOLS[part.category]()
