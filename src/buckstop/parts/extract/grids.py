"""Tables with one quantity a column: the headings over each figure, and what they say it is."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from buckstop.parts.extract.cells import Cell, has_foreign_prefix, read_cell, unit_readings
from buckstop.parts.extract.naming import candidates
from buckstop.parts.extract.rows import said, split_figures
from buckstop.parts.extract.wording import Meaning, heading_kind, meaning
from buckstop.parts.pdf.page import Box, Text
from buckstop.parts.pdf.tables import Layout
from buckstop.parts.vocabulary import quantities

_BRACKETED = re.compile(r"[(\[]\s*([^\s()\[\]/,]+)")
# In line heights.
_TALLEST_HEADER = 9
_WIDEST_ROW_GAP = 3.2


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    """A cell and its headings, top first. `unit` is empty if in doubt, and `bound` is "?" if they name several."""

    cell: Cell
    headings: Sequence[Text]
    quantity: str
    unit: str
    bound: str

    @property
    def columns(self) -> list[str]:
        """The names by which the column may be cited, fullest first."""
        words = re.findall(r"[^\W\d_][\w.]*", re.sub(r"\([^)]*\)|@.*", " ", said(self.headings)))
        return list(dict.fromkeys([" ".join(dict.fromkeys(words)), *words[:1]]))


def stacks(keys: Sequence[Text]) -> list[list[Text]]:
    """The texts that stand close under one another."""
    found: list[list[Text]] = []
    for key in keys:
        box = key.box
        near = (
            each
            for each in found
            if each[-1].box.gap_to(box) < 0 and 0 < box.y - each[-1].box.y < _WIDEST_ROW_GAP * box.height
        )
        if stack := next(near, None):
            stack.append(key)
        else:
            found.append([key])
    return found


class Grid:
    """The table whose first row holds `first`. `rules` names the vocabulary of its columns."""

    def __init__(self, layout: Layout, first: Box, rules: str) -> None:
        self._layout = layout
        self._rules = rules
        self._first = first
        edge = layout.cell(first).top
        rule = next(
            (each for each in layout.page.horizontals if each.at == edge and each.start < first.x < each.end), None
        )
        self._left, self._right = (rule.start, rule.end) if rule else (0.0, layout.page.width)
        self.header = self._header(first, edge if first.y - edge < 8 * first.height else first.top)

    def _header(self, first: Box, bottom: float) -> list[Text]:
        layout = self._layout
        sides = [rule for rule in layout.page.verticals if self._left - 2 < rule.at < self._right + 2]
        framed = min((rule.start for rule in sides if rule.start < bottom - 2 < rule.end), default=-math.inf)
        texts = self._inside(layout.between(max(framed, bottom - _TALLEST_HEADER * first.height), bottom))
        # The last row of the table before is no heading.
        figures = [text.box for text in texts if re.fullmatch(r"\d+\.\d+", text.text)]
        top = max((box.bottom for box in figures), default=-math.inf)
        return [text for text in texts if text.box.y > top and not self._is_caption(text, first)]

    def _is_caption(self, text: Text, key: Box) -> bool:
        left, right = self._layout.span(text.box)
        return left < key.x < right and min(right, self._right) - max(left, self._left) > 0.6 * (
            self._right - self._left
        )

    def _inside(self, texts: Sequence[Text]) -> list[Text]:
        return [text for text in texts if self._left < text.box.x < self._right]

    def fields(self, layout: Layout, key: Box) -> list[Field]:
        """The cells of the key's row whose column is known, merged ones too. The row may be on a later page."""
        found = []
        for box, cells in _figures(layout):
            frame = layout.cell(box)
            in_row = box.level_with(key) or (frame.top < key.y < frame.bottom and layout.spans_rows(box, key))
            if in_row and self._left < box.x < self._right:
                found += [field for cell in cells if (field := self._field(cell))]
        return found

    def runs_on_to(self, layout: Layout, key: Box) -> bool:
        """Whether rows with no headings of their own stand in this table's columns."""
        own, other = self._layout.cell(self._first), layout.cell(key)
        if layout is self._layout:
            return self._first.gap_to(key) < 0
        return abs(own.left - other.left) < 2 and abs(own.right - other.right) < 2

    def _field(self, cell: Cell) -> Field | None:
        over = [text for text in self.header if self._heads(text.box, cell.text.box)]
        words = Meaning(meaning(said(over)).words)
        printed = [(cell.unit, cell.text)] if cell.unit else _units_in(over)
        readings = [(unit_readings(unit), text) for unit, text in printed]
        named = candidates([self._rules], words, Meaning(), Meaning())
        kinds = {base for units, _ in readings for base in units}
        quantity = next((each for each in named if quantities()[each].unit in kinds), None)
        if quantity is None:
            # A column with no unit, or with the W that an Ω becomes, is known by its name but cannot be read.
            is_misread = kinds <= {"W"} and named and words.words
            return Field(cell, over, named[0], "", "") if is_misread and self._rules != "regulator_columns" else None
        base = quantities()[quantity].unit
        units = {units[base] for units, text in readings if base in units and not has_foreign_prefix(text)}
        bounds = {heading_kind(word) for word in re.findall(r"[^\W\d]+", said(over))} & {"min", "typ", "max"}
        return Field(
            cell, over, quantity, units.pop() if len(units) == 1 else "", "?" if len(bounds) > 1 else "".join(bounds)
        )

    def _heads(self, heading: Box, box: Box) -> bool:
        left, right = self._layout.span(heading)
        # With no line or neighbour beside it, a heading reaches no further than its own width.
        reach = max(heading.width, 4 * heading.height)
        return (
            (left if math.isfinite(left) else heading.left - reach)
            < box.x
            < (right if math.isfinite(right) else heading.right + reach)
        )


@lru_cache(maxsize=2)
def _figures(layout: Layout) -> list[tuple[Box, list[Cell]]]:
    read = ((text.box, [read_cell(each) for each in split_figures(text)]) for text in layout.page.phrases)
    return [(box, [cell for cell in cells if cell]) for box, cells in read if any(cells)]


def _units_in(headings: Sequence[Text]) -> list[tuple[str, Text]]:
    return [(unit, text) for text in headings for unit in _BRACKETED.findall(text.text) or [text.text]]
