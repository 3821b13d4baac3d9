"""Cuts a table into rows: each line of figures with the label, conditions and unit that belong to it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from buckstop.parts.extract.cells import Cell, read_cell, unit_readings
from buckstop.parts.extract.headers import BOUNDS, Table, Title
from buckstop.parts.extract.wording import without_footnotes
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.pdf.page import Box, Text, around
from buckstop.parts.pdf.tables import Layout

# The dot that marks limits over temperature is the letter l of a pictorial font.
_DOTS = ("l", "●", "•")
_SMALL_GROUP = 4
_EMPTY = re.compile(r"[-—/ ]*|N/?A")


@dataclass(frozen=True, slots=True)
class Placed:
    """`bound` is "min", "typ" or "max"; "" under any other heading, and "?" between two columns."""

    cell: Cell
    bound: str
    heading: str = ""


@dataclass(slots=True)
class Row:
    """`labels` has one entry for each column of the label. `headings` are those over the table's figures."""

    page: int
    title: Title | None
    box: Box
    cells: list[Placed]
    labels: list[list[Text]] = field(default_factory=list)
    symbol: list[Text] = field(default_factory=list)
    conditions: list[Text] = field(default_factory=list)
    unit: list[Text] = field(default_factory=list)
    section: str = ""
    dotted: bool = False
    headings: tuple[str, ...] = ()


def said(texts: Sequence[Text]) -> str:
    return without_footnotes(" ".join(text.text for text in texts))


def level_lines(texts: Sequence[Text]) -> list[list[Text]]:
    lines: list[list[Text]] = []
    for text in sorted(texts, key=lambda text: text.box.y):
        if lines and lines[-1][0].box.level_with(text.box):
            lines[-1].append(text)
        else:
            lines.append([text])
    return [sorted(line, key=lambda text: text.box.left) for line in lines]


def split_figures(text: Text) -> list[Text]:
    """Figures of narrow columns stand so close that they read as one phrase."""
    spans = [match.span() for match in re.finditer(r"\S+", text.text)]
    words = [Text(text.text[start:end], text.boxes[start:end], text.part(start, end)) for start, end in spans]
    apart = not read_cell(text) and all(read_cell(word) or unit_readings(word.text) for word in words)
    return words if apart and read_cell(words[0]) else [text]


class RowReader:
    def __init__(self, layout: Layout, table: Table) -> None:
        self._layout = layout
        self._table = table
        self._unit = table.boxes("unit")[0]
        self._bounds = [(kind, box) for kind, box in table.headings if kind in BOUNDS]
        self._zone = self._figure_zone()

    def rows(self) -> list[Row]:
        texts = [piece for text in self._table.body for piece in split_figures(text)]
        left, right = self._zone
        in_zone = [text for text in texts if left < text.box.x < right and not self._is_unit(text)]
        lines = level_lines([text for text in in_zone if without_footnotes(text.text) and text.text not in _DOTS])
        rows = [self._row(line) for line in lines if not all(_EMPTY.fullmatch(text.text) for text in line)]
        words = [text for text in texts if text not in in_zone and text.text not in _DOTS and said([text])]
        sections = self._sections(words, rows)
        for row in rows:
            row.dotted = any(text.text in _DOTS and text.box.level_with(row.box) for text in texts)
            row.section = next((text.text for text in reversed(sections) if text.box.y < row.box.y), "")
        for column in self._columns([text for text in words if text not in sections]):
            for row, own in self._shares(column, rows):
                self._give(row, own)
        headings = tuple(dict.fromkeys(placed.heading for row in rows for placed in row.cells if placed.heading))
        for row in rows:
            row.headings = headings
            _set_symbol_apart(row)
        for above, row in pairwise(rows):
            _carry_label_on(above, row)
        return [row for row in rows if row.cells]

    def _figure_zone(self) -> tuple[float, float]:
        layout, table = self._layout, self._table
        words = table.boxes("label", "symbol", "conditions")
        start = max((box.right for box in words if box.x < self._unit.x), default=layout.page.width / 3)
        named = [text.box for text in table.others if start < text.box.left and text.box.x < self._unit.left]
        # "Rating" heads the labels as often as the figures.
        values = [box for box in table.boxes("value") if box.left > start]
        boxes = [box for _, box in self._bounds] + values or named
        if not boxes:
            return 0, 0
        first, last = min(boxes, key=lambda box: box.left), max(boxes, key=lambda box: box.right)
        left, right = layout.cell(first).left, layout.cell(last).right
        if not math.isfinite(left) or any(left < box.x < first.left for box in words) or left < start - first.width:
            left = first.left - 2.5 * first.height
        elif self._bounds and not values:
            left = max(left, first.left - 5 * first.height)
        return left, min(right, last.right + 12 * last.height)

    def _is_unit(self, text: Text) -> bool:
        cell = self._layout.cell(self._unit)
        if cell.width < 8 * self._unit.height and not any(cell.left < box.x < cell.right for _, box in self._bounds):
            return cell.left < text.box.x < cell.right
        return text.box.gap_to(self._unit) < 0 and not read_cell(text)

    def _row(self, line: list[Text]) -> Row:
        cells = [self._placed(cell) for text in line if (cell := read_cell(text)) and not self._ends_a_sum(text.box)]
        return Row(self._layout.page.number, self._table.title, around(text.box for text in line), cells)

    def _ends_a_sum(self, box: Box) -> bool:
        """The 8.8 of "VSW + 8.8" is no rating by itself, even on a line of its own."""
        near = self._layout.between(box.y - 1.5 * box.height, box.bottom)
        return any(text.box.gap_to(box) < box.height and re.search(r"\w ?[+×]$", text.text) for text in near)

    def _placed(self, cell: Cell) -> Placed:
        box, layout = cell.text.box, self._layout
        frame = layout.cell(box)
        over = [text for text in self._table.others if self._heads(text.box, box, frame)]
        heading = without_footnotes(" ".join(text.text for text in over))
        columns = [*self._bounds, *(("", at) for at in self._table.boxes("value") if not self._spans_bounds(at))]
        if not self._bounds:
            return Placed(cell, "", heading)
        framed = [column for column in columns if frame.left < column[1].x < frame.right] or columns
        ranked = sorted((_misalignment(box, at), kind) for kind, at in framed)
        # A figure centred in a cell that spans the columns belongs to none of them.
        unsure = len(ranked) > 1 and ranked[0][0] > 0.6 * ranked[1][0] and cell.shape != "range"
        return Placed(cell, "?" if unsure else ranked[0][1], heading)

    def _heads(self, heading: Box, box: Box, frame: Box) -> bool:
        left, right = self._layout.span(heading)
        merged = math.isfinite(frame.width) and frame.left < heading.x < frame.right and not self._bounds
        return heading.x > self._zone[0] and (left < box.x < right or (merged and self._layout.under(heading, box)))

    def _spans_bounds(self, heading: Box) -> bool:
        return heading.x < self._zone[0] or any(box.top > heading.y for _, box in self._bounds)

    def _sections(self, words: Sequence[Text], rows: Sequence[Row]) -> list[Text]:
        """The headings inside a table: at its left edge, with no figures in their band."""
        edge = min((text.box.left for text in words), default=0)
        found = []
        for text in words:
            cell = self._layout.cell(text.box)
            alone = len(self._layout.beside(text.box)) == 1 and re.match(r"[A-Z/]{3,} [A-Z(]|[A-Z]{6,}$", text.text)
            empty = not any(cell.top < row.box.y < cell.bottom for row in rows)
            if (empty and text.box.left < edge + 15) or (alone and cell.height > 8 * text.box.height):
                found.append(text)
        return found

    def _columns(self, words: Sequence[Text]) -> list[list[Text]]:
        """The lines that stand over one another between the same two ruling lines, left to right."""
        columns: list[list[Text]] = []
        for text in sorted(words, key=lambda text: text.box.left):
            band = self._band(text)
            same = (each for each in columns if self._band(each[0]) == band and each[0].box.gap_to(text.box) < 0)
            if (column := next(same, None)) is None:
                columns.append([text])
            else:
                column.append(text)
        return [sorted(column, key=lambda text: text.box.y) for column in columns]

    def _band(self, text: Text) -> tuple[float, float]:
        cell = self._layout.cell(text.box)
        return cell.top, cell.bottom

    def _shares(self, column: list[Text], rows: Sequence[Row]) -> Iterator[tuple[Row, list[Text]]]:
        """The lines of one column that each row takes."""
        top, bottom = self._band(column[0])
        inside = [row for row in rows if top < row.box.y < bottom]
        levels = [[text for text in column if text.box.level_with(row.box)] for row in inside]
        loose = [text for text in column if not any(text in level for level in levels)]
        ruled_apart = len({self._layout.cell(row.box).top for row in inside}) == len(inside)
        is_merged = len(column) == 1 and math.isfinite(bottom - top)
        if is_merged or (
            ruled_apart and not (len(inside) > 1 and all(levels) and not loose and self._is_unit(column[0]))
        ):
            yield from ((row, column) for row in inside)
            return
        # A unit centred beside its rows also holds for those above it.
        last = column[:1] if self._is_unit(column[0]) and len(inside) > _SMALL_GROUP else []
        for row, level in zip(inside, levels, strict=True):
            near = [text for text in loose if min(inside, key=lambda each: abs(each.box.y - text.box.y)) is row]
            if len(inside) <= _SMALL_GROUP:
                # A line that no figures stand beside heads or ends the whole group.
                last = level or (last if any(levels[: inside.index(row)]) else [])
                own = [*loose, *last] if loose or last else column[:1] if sum(map(bool, levels)) == 1 else []
            else:
                own = last = [*near, *level] or last
            yield row, sorted(own, key=lambda text: text.box.y)

    def _give(self, row: Row, texts: list[Text]) -> None:
        if not texts:
            return
        box = texts[0].box
        if self._is_unit(texts[0]):
            row.unit += texts
        elif any(self._stands_under(at, box) for at in self._table.boxes("symbol")):
            row.symbol += texts
        elif box.x > self._zone[1] or any(
            self._from(at) < box.x for at in self._table.boxes("conditions") if at.x < self._zone[0]
        ):
            row.conditions += texts
        else:
            row.labels.append(texts)

    def _stands_under(self, heading: Box, box: Box) -> bool:
        left, right = self._layout.span(heading)
        return left < box.x < right and box.width < 2 * heading.width + 20

    def _from(self, heading: Box) -> float:
        """Where a column starts: at its ruling line, or else at its heading."""
        left = self._layout.cell(heading).left
        shared = any(left < box.x < heading.left for box in self._table.boxes("label", "symbol"))
        return heading.left - heading.height if shared or not math.isfinite(left) else left


def _misalignment(box: Box, heading: Box) -> float:
    """Columns are set flush right, flush left or centred."""
    return min(abs(box.right - heading.right), abs(box.left - heading.left), abs(box.x - heading.x))


def _carry_label_on(above: Row, row: Row) -> None:
    """With no lines between rows, a label stands only beside the first of its variants, or wraps beside the next."""
    if len(row.labels) != 1 or not above.labels or row.labels[0] == above.labels[0] or " " in said(row.labels[0]):
        return
    is_variant = find_part_numbers(said(row.labels[0])) and row.labels[0][0].box.left > above.labels[0][0].box.right
    wraps = row.symbol and row.symbol == above.symbol and row.title and row.title.kind == "electrical"
    if is_variant or wraps:
        row.labels.insert(0, above.labels[0])


def _set_symbol_apart(row: Row) -> None:
    """A symbol often stands before the label with no heading of its own."""
    if (
        len(row.labels) > 1
        and not row.symbol
        and not re.search(r"[a-z]{4} |[A-Z][a-z]{5}| [a-z]{4}", said(row.labels[0]))
    ):
        row.symbol = row.labels.pop(0)
