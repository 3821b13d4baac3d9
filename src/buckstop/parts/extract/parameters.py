"""Reads a row of a table with one parameter a row: which quantity, bound and unit each figure has."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import cast

from buckstop.evidence.facts import Bound
from buckstop.parts.extract import conditions
from buckstop.parts.extract.cells import bare, bound_in_unit, has_foreign_prefix, unit_readings
from buckstop.parts.extract.naming import candidates, listed_under, lone_bound, pin_voltages
from buckstop.parts.extract.proposals import Cause, Doubt, Reading
from buckstop.parts.extract.rows import Placed, Row, said
from buckstop.parts.extract.subject import Subject
from buckstop.parts.extract.wording import Meaning, kinds_in, meaning
from buckstop.parts.vocabulary import quantities, word_list

_RATINGS = ("absolute", "operating")
_ORDER = ("min", "typ", "max")
_LEVELS = frozenset(("high", "low"))
_LONGEST_CITATION = 60
_WIDEST_TOLERANCE = 1.3


class Parameter:
    def __init__(self, row: Row, sheet: Subject) -> None:
        self._row = row
        self._sheet = sheet
        self._is_regulator = sheet.category == "regulator"
        self._kind = row.title.kind if row.title else "foreign"
        self._table = row.title.text if row.title else ""
        self._preface = row.title.preface if row.title else ""
        self._labels = [said(label) for label in row.labels]
        self._words = " ".join([*self._labels, said(row.conditions)]).strip()
        self._names = [
            conditions.without_variants(each, sheet.part_numbers) for each in self._labels or [said(row.symbol)]
        ]
        self._label = reduce(or_, map(meaning, self._names))

    def readings(self) -> Iterator[Reading | Doubt]:
        if self._kind == "foreign" and not self._label.words & {"ja", "jc"}:
            return
        found = [each for placed in self._row.cells for each in self._of_cell(placed)]
        readings = [each for each in found if isinstance(each, Reading)]
        if _is_disordered(readings):
            yield self._doubt("order", readings[0].quantity)
        else:
            yield from dict.fromkeys(each for each in found if isinstance(each, Doubt))
            yield from _as_magnitudes(readings)

    def _of_cell(self, placed: Placed) -> Iterator[Reading | Doubt]:
        cell, row = placed.cell, self._row
        printed_unit = cell.unit or said(row.unit)
        units = unit_readings(printed_unit)
        named = self._quantities(units)
        if not named:
            possible = self._candidates()
            # A unit of another kind makes it another quantity, unless the unit is what was misread.
            is_misread = "W" in units or not (units or re.search("[%/]", printed_unit))
            yield self._doubt("unit", possible[0]) if possible and is_misread else self._doubt("unnamed")
            return
        unit = units[quantities()[named[0]].unit]
        if any(map(has_foreign_prefix, [cell.text] if cell.unit else row.unit)):
            yield self._doubt("unit", named[0])
            return
        if self._is_least_input(named[0]) and placed is not row.cells[-1]:
            return
        for quantity in named:
            figures = self._bounds(quantity, placed, bound_in_unit(printed_unit))
            if not figures:
                yield self._doubt("column", quantity)
            for bound, figure, is_marked in figures:
                yield self._reading(quantity, bound, figure, unit, placed, is_marked)

    def _candidates(self) -> list[str]:
        row = self._row
        symbol, stated = meaning(said(row.symbol)), meaning(said(row.conditions))
        # Some sheets call the low level of an inverted pin VIH.
        hints = stated | Meaning(symbol.words - _LEVELS if (stated | self._label).words & _LEVELS else symbol.words)
        if any("junction" in kinds_in(placed.cell.text.text, "words") for placed in row.cells):
            hints |= Meaning(frozenset(["junction"]))
        label = self._label
        if label.strangers and self._is_regulator:
            label |= Meaning(frozenset(["stranger"]))
        if symbol.strangers or symbol.words.intersection(word_list("table_rules")["pins"]) - {"vin", "vcc"}:
            hints |= Meaning(frozenset(["another_symbol"]))
        found = candidates(("any", self._sheet.category), label, hints, meaning(row.section))
        if label.unknown:
            found = [quantity for quantity in found if not listed_under("every_word_known", quantity)]
        if self._kind == "absolute" and self._is_regulator:
            found = [quantity for quantity in found if listed_under("absolute", quantity)]
        names = word_list("table_rules")["renamed"]
        figures = [float(bare(placed.cell.figures[0])) for placed in row.cells]
        situations = {
            "operating": self._kind == "operating",
            "boost": self._sheet.steps_up and "highside" not in label.words,
            "hot": conditions.temperature_of(self._words),
            "wide": len(figures) > 1 and figures[-1] > _WIDEST_TOLERANCE * figures[0],
            "two_sided": {"min", "max"} <= {placed.bound for placed in row.cells},
        }
        renamed = {old: new for name, holds in situations.items() if holds for old, new in names[name].items()}
        return [renamed.get(quantity, quantity) for quantity in found]

    def _quantities(self, units: dict[str, str]) -> list[str]:
        if self._is_regulator and self._kind in _RATINGS and "V" in units:
            pins = pin_voltages(self._names)
            if pins is not None and not self._label.words & {"hbm", "cdm"}:
                return pins
        fitting = [quantity for quantity in self._candidates() if quantities()[quantity].unit in units]
        both = fitting[:1] == ["junction_temperature"] and "storage" in self._label.words
        return [*fitting[:1], *(["storage_temperature"] if both else [])]

    def _bounds(self, quantity: str, placed: Placed, in_unit: str) -> list[tuple[str, str, bool]]:
        """Each figure of the cell with its bound, and whether it is marked as holding over temperature."""
        cell = placed.cell
        is_marked = cell.text.bold or self._row.dotted
        if cell.shape in ("range", "open"):
            return [(bound, figure, is_marked) for bound, figure in zip(("min", "max"), cell.figures, strict=False)]
        bound = placed.bound or in_unit or self._lone_bound(quantity, cell.figures[0])
        if bound in ("", "?") or cell.count > 1:
            return []
        if cell.shape == "pair":
            # The bold limit after the stroke holds over temperature.
            is_known = conditions.marks_limits_in_bold(self._preface)
            return [(bound, cell.figures[0], False), (bound, cell.figures[1], True)] if is_known else []
        if self._is_least_input(quantity):
            bound = "min"
        if self._kind == "absolute" and cell.figures[0].startswith("-") and len(self._row.cells) == 1:
            bound = "min" if self._is_regulator else bound
        return [(bound, cell.figures[0], is_marked)]

    def _is_least_input(self, quantity: str) -> bool:
        """Of a row "Minimum input voltage", only the largest figure holds for every part that is made."""
        return quantity == "input_voltage" and self._kind == "electrical" and "minimum" in self._label.words

    def _lone_bound(self, quantity: str, figure: str) -> str:
        words = self._label.words
        if usual := lone_bound(quantity):
            return "max" if "maximum" in words else "typ" if "typical" in words else usual
        if self._kind == "absolute" or (self._kind == "operating" and "maximum" in words):
            return "min" if figure.startswith("-") else "max"
        return ""

    def _reading(self, quantity: str, bound: str, figure: str, unit: str, placed: Placed, is_marked: bool) -> Reading:
        is_limit = self._kind == "absolute" or quantity == "storage_temperature"
        is_absolute = is_limit and self._is_regulator and not lone_bound(quantity)
        heading, title = placed.heading, f"{self._table} {self._preface.partition(' ')[0]}"
        parts = conditions.parts_of_row(self._words, heading, title, self._sheet.part_numbers)
        column = conditions.variant_of_column(heading, self._row.headings)
        is_board = "testboard" in meaning(column).words
        when = conditions.acted_on(quantity, f"{said(self._row.symbol)} {self._words}")
        if (heat := conditions.temperature_of(self._words)) and listed_under("by_temperature", quantity):
            when["junction_temperature"] = heat
        over_temperature = conditions.holds_over_temperature(self._preface, self._words, is_marked)
        named_bound = placed.bound.upper() if placed.cell.shape != "range" and placed.bound in _ORDER else ""
        return Reading(
            quantity,
            cast(Bound, f"abs_{bound}" if is_absolute and bound != "typ" else bound),
            figure,
            unit,
            placed.cell.text.box,
            self._table,
            self._citations(),
            [named_bound or column],
            self._conditions(placed.cell.remark or column),
            when,
            self._kind == "electrical" and over_temperature and bound != "typ",
            parts,
            conditions.variant_named(self._words) or ("" if is_board else column),
            says_operating="operating" in self._label.words and "maximum" not in self._label.words,
        )

    def _citations(self) -> list[str]:
        """The lines that say most come first."""
        row = self._row
        labels = [line for label in reversed(row.labels) for line in label]
        # In a table of ratings the last label names the pin, and the first only its group.
        labels.sort(
            key=lambda line: not (self._is_regulator and self._kind in _RATINGS) and -len(meaning(line.text).words)
        )
        lines = [line.text for line in (*labels, *row.conditions, *row.symbol)]
        short = (re.split(r" ?\(\d|\(Note|, per ", line)[0][:_LONGEST_CITATION].strip() for line in lines)
        return [words for words in dict.fromkeys([*short, *lines]) if re.search(r"\w\w", words)]

    def _conditions(self, remark: str) -> str:
        """The test conditions, and whatever in the label tells the row from its neighbours."""
        notes = [
            label for label in self._labels if re.search(r"\d", label) or (self._is_regulator and _qualifies(label))
        ]
        return ", ".join(
            text
            for text in (*notes, said(self._row.conditions), remark)
            if meaning(text) != Meaning() or re.search(r"\d", text)
        )

    def _doubt(self, cause: Cause, quantity: str = "") -> Doubt:
        row = self._row
        printed = " ".join([*(placed.cell.text.text for placed in row.cells), said(row.unit)]).strip()
        return Doubt(row.page, self._table, self._words or said(row.symbol), printed, cause, quantity)


def _qualifies(label: str) -> bool:
    return bool(meaning(label).words.intersection(word_list("table_rules")["qualifiers"]))


def _as_magnitudes(readings: Sequence[Reading]) -> list[Reading]:
    """A current that leaves a pin is printed negative, so its MIN may be the largest in size."""
    own = [each for each in readings if listed_under("magnitudes", each.quantity)]
    signed = {each.bound: each.value for each in own}
    least, others = signed.pop("min", 0), signed.values()
    turned: dict[Bound, Bound] = {}
    if least < 0 and others and -least > max(map(abs, others)):
        turned = {"min": "max", "max": "min"}
    if least <= 0 < signed.get("max", 0):
        # It may flow either way, and only the larger limit bounds its size.
        own = [each for each in own if turned.get(each.bound, each.bound) != "min"]
    sized = [replace(each, bound=turned.get(each.bound, each.bound), as_magnitude=True) for each in own]
    return sized or list(readings)


def _is_disordered(readings: Sequence[Reading]) -> bool:
    """Negative figures are ordered by sign in some sheets and by size in others."""
    by_bound = {each.bound.removeprefix("abs_"): each for each in readings if each.columns[0].lower() in _ORDER}
    if len({(each.parts, each.variant) for each in readings}) > 1:
        return False
    figures = [float(bare(by_bound[bound].figure)) for bound in _ORDER if bound in by_bound]
    return figures != sorted(figures) and not (max(figures) <= 0 and figures == sorted(figures, reverse=True))
