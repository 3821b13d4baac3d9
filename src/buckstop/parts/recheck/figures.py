"""Finds a value on its page: the printed figure, in its row, under its column, with its unit."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, TypeVar

from buckstop.evidence.facts import Datasheet, Fact
from buckstop.parts.pdf.page import Box, Page
from buckstop.parts.pdf.search import Figure
from buckstop.parts.pdf.tables import Layout, bound_named, layout_of
from buckstop.parts.recheck.printed import NotFound, check_value, is_scaled, lone_figure, nominal_and_tolerance
from buckstop.parts.recheck.units import unit_fault

_PROSE = "text"
_Candidate = TypeVar("_Candidate")


class Finding(NamedTuple):
    box: Box
    partly_by_eye: bool = False


def locate(fact: Fact, page: Page) -> Box:
    """The box of a datasheet value in the page's text. Raises NotFound with the first test that no candidate passes."""
    return find(fact, page).box


def find(fact: Fact, page: Page) -> Finding:
    source = fact.source
    if not isinstance(source, Datasheet):
        raise NotFound("its source is not a datasheet")
    if not page.words:
        raise NotFound("the page has no text layer")
    check_value(fact, source)
    citation = _Citation(layout_of(page), source, fact)
    if isinstance(fact.value, str | bool):
        return Finding(citation.words())
    if pair := nominal_and_tolerance(source.printed):
        return citation.figure_with_tolerance(*pair)
    figure = lone_figure(source.printed)
    return Finding(citation.words() if figure is None else citation.figures(figure)[0].box)


def _passing(candidates: list[_Candidate], *tests: Callable[[_Candidate], str]) -> list[_Candidate]:
    """The candidates in which no test finds a fault. The test that leaves none gives the reason."""
    for test in tests:
        faults = [test(candidate) for candidate in candidates]
        if all(faults):
            raise NotFound(faults[0])
        candidates = [candidate for candidate, fault in zip(candidates, faults, strict=True) if not fault]
    return candidates


class _Citation:
    def __init__(self, layout: Layout, source: Datasheet, fact: Fact) -> None:
        self._layout = layout
        self._source = source
        self._is_series_row = source.row == fact.subject
        self._is_category = isinstance(fact.value, str | bool)
        # The column of a nominal plus its tolerance names the sum, which is not printed.
        self._bound = "" if nominal_and_tolerance(source.printed) else bound_named(source.column)
        self._labels = layout.index.find(source.row) or layout.index.find(source.row, whole=False)
        if source.row and not self._labels:
            raise NotFound(f"the row '{source.row}' is not on the page")

    def words(self) -> Box:
        """A category's words, or a figure in a longer form such as "2 × 22"."""
        printed, index = self._source.printed, self._layout.index
        boxes = index.find(printed) or index.find(printed, whole=not self._is_category)
        if not boxes:
            raise NotFound(f"'{printed}' is not on the page")
        boxes = _passing(boxes, self._row_fault)
        if self._is_category:
            return _passing(boxes, self._heading_fault)[0]
        return _passing(boxes, self._heading_fault, self._long_form_unit_fault)[0]

    def _long_form_unit_fault(self, box: Box) -> str:
        inside = [figure for figure in self._layout.index.figures if box.holds(figure.box)]
        if not inside or is_scaled(self._source.printed):
            return ""
        faults = [self._unit_fault(figure) for figure in inside]
        return faults[-1] if all(faults) else ""

    def figures(self, value: Decimal) -> list[Figure]:
        """The figures that fit the citation, the nearest to the row's label first."""
        candidates = self._layout.index.figures_of(value)
        if not candidates:
            raise NotFound(f"{self._source.printed} is not on the page")
        candidates = _passing(
            candidates,
            lambda figure: self._row_fault(figure.box),
            lambda figure: self._table_fault(figure.box),
            lambda figure: self._heading_fault(figure.box),
            self._bound_fault,
            self._unit_fault,
        )
        return sorted(candidates, key=lambda figure: min((abs(at.y - figure.box.y) for at in self._labels), default=0))

    def figure_with_tolerance(self, nominal: Decimal, tolerance: Decimal) -> Finding:
        """Where the nominal has no tolerance of its own, that stands in a drawing or a note, and is read by eye."""
        candidates = self.figures(nominal)
        tolerances = [self._tolerances(figure) for figure in candidates]
        for figure, own in zip(candidates, tolerances, strict=True):
            if tolerance in own:
                return Finding(figure.box)
        if all(tolerances):
            raise NotFound(f"the tolerance of {nominal} is printed as {tolerances[0][0]}")
        return Finding(candidates[tolerances.index([])].box, partly_by_eye=True)

    def _tolerances(self, figure: Figure) -> list[Decimal]:
        """The upper tolerances printed straight after a figure, level with it or raised."""
        box = figure.box
        return [
            other.value
            for other in self._layout.index.figures
            if 0 < other.box.left - box.right < 1.8 * box.height
            and abs(other.box.y - box.y) < box.height
            and other.before.rstrip().endswith(("±", "+", "+/-"))
        ]

    def _row_fault(self, box: Box) -> str:
        if not self._labels or any(self._in_row(label, box) for label in self._labels):
            return ""
        return f"{self._source.printed} is not in the row '{self._source.row}'"

    def _in_row(self, label: Box, box: Box) -> bool:
        is_prose = self._source.column == _PROSE or (self._is_category and not self._is_series_row)
        if is_prose and max(label.top - box.bottom, box.top - label.bottom) < box.height:
            return True
        if self._is_series_row:
            layout = self._layout
            return label.level_with(box) or layout.spans_rows(box, label) or layout.spans_rows(label, box)
        return self._layout.same_row(label, box)

    def _table_fault(self, box: Box) -> str:
        """One row's label often stands in both the absolute maximum and the recommended table."""
        extents = self._layout.extents(self._source.table) if self._source.column != _PROSE else []
        if extents and not any(top < box.y < bottom for top, bottom in extents):
            return f"{self._source.printed} is not in the table '{self._source.table}'"
        return ""

    def _heading_fault(self, box: Box) -> str:
        """Each word of the column's name that stands above the value must head its column."""
        column = self._source.column
        if column == _PROSE or bound_named(column):
            return ""
        for word in re.findall(r"[^\W\d_][^\W_]*", column):
            headings = self._layout.headings(word, box)
            if headings and not any(self._layout.under(heading, box) for heading in headings):
                return f"{self._source.printed} is not under '{word}'"
        return ""

    def _unit_fault(self, figure: Figure) -> str:
        return unit_fault(self._layout, figure, self._source.printed_unit)

    def _bound_fault(self, figure: Figure) -> str:
        bound = self._bound
        if not bound:
            return ""
        if bound == "max" and re.match(r" ?[^\s\d]{0,3} ?(?:to|~) ?[-+]?\d", figure.after):
            return f"{self._source.printed} is the lower end of a range"
        if bound == "min" and re.search(r"\d ?[^\s\d]{0,3} ?(?:to|~) ?\+?$", figure.before):
            return f"{self._source.printed} is the upper end of a range"
        header = self._layout.header_over(figure.box)
        if not any(bound_named(word.text) for word in header):
            return ""
        if any(header[0].box.y < title.y < figure.box.y for title in self._layout.index.find(self._source.table)):
            return ""
        found = self._layout.bound_over(figure.box, header)
        if found == bound:
            return ""
        return f"{self._source.printed} is under {found.upper() or 'another heading'}, not {bound.upper()}"
