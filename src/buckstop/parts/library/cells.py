"""A ruled table as Markdown. MIN, TYP and MAX get a column each, by position, even where no line parts them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from buckstop.parts.library.grids import SLACK, Grid, distinct
from buckstop.parts.library.table_text import markdown_table
from buckstop.parts.pdf.page import Rule, Text, around, joined
from buckstop.parts.pdf.tables import bound_named

_MOST_HEADER_ROWS = 4
_NARROWEST_GAP = 6
_NAMES = {"symbol", "unit", "units"}
_LIMITS = {"limit", "limits", "value", "rating"}
_Cell = list[Text]
_Row = dict[int, _Cell]


def markdown_of(grid: Grid) -> str:
    table = _Table(grid)
    return markdown_table([table.header(), *table.body()])


class _Table:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._levels = distinct(rule.at for rule in grid.horizontals)
        self._sides = distinct(rule.at for rule in grid.verticals) or _gaps(grid.phrases)
        self._bounds = self._bound_headings()
        self._sides = distinct([*self._sides, *self._between_bounds()])
        self._bound_columns = {self._column(word.box.x): word for word in self._bounds}
        self._header_rows = self._count_header_rows()
        self._rows: dict[int, _Row] = defaultdict(lambda: defaultdict(list))
        for phrase in grid.phrases:
            self._place(phrase)
        titles = [set(title.lower().split()) for title in self.header()]
        named = {column for column, words in enumerate(titles) if words & _LIMITS}
        self._name_columns = {column for column, words in enumerate(titles) if words & _NAMES}
        self._limit_columns = {*self._bound_columns, *named} if self._header_rows else {len(self._sides)}

    def header(self) -> list[str]:
        rows = [self._rows[number] for number in range(self._header_rows)]
        return [
            " ".join(dict.fromkeys(line.text for row in rows for line in _lines(row[column])))
            for column in range(len(self._sides) + 1)
        ]

    def body(self) -> Iterator[list[str]]:
        for number in sorted(self._rows):
            if number >= self._header_rows:
                yield from self._split({column: _lines(cell) for column, cell in self._rows[number].items()})

    def _split(self, row: _Row) -> Iterator[list[str]]:
        """A row with several lines of limits becomes as many rows; its name and its unit stand in each."""
        limits = [line for column in self._limit_columns for line in row.get(column, []) if _is_figure(line)]
        levels = distinct((line.box.y for line in limits), 0.6 * limits[0].box.height) if limits else [0]
        cells = [[""] * (len(self._sides) + 1) for _ in levels]
        shared = {min(row, default=0), max(row, default=0), *self._name_columns}
        for column, lines in row.items():
            is_limit = column in self._bound_columns
            is_shared = len(lines) == 1 and column not in self._limit_columns and column in shared
            for line in lines:
                nearest = min(range(len(levels)), key=lambda place: abs(levels[place] - line.box.y))
                # Bold limits are those over the full temperature range.
                text = f"**{line.text}**" if is_limit and line.bold and _is_figure(line) else line.text
                for own in cells if is_shared else [cells[nearest]]:
                    own[column] = f"{own[column]} {text}".strip()
        yield from cells

    def _place(self, phrase: Text) -> None:
        rows = _spanned(self._levels, self._grid.horizontals, phrase.box.y, phrase.box.x)
        columns = _spanned(self._sides, self._grid.verticals, phrase.box.x, phrase.box.y)
        has_bounds = any(column in self._bound_columns for column in columns)
        if has_bounds and (all(map(_is_figure, _words(phrase))) or self._is_bounds(phrase)):
            placed = [(self._column_of_limit(word, columns), word) for word in _words(phrase)]
        elif rows[0] < self._header_rows and self._grid.verticals and not self._beside_bounds(phrase):
            placed = [(column, phrase) for column in columns]
        elif self._grid.verticals and not has_bounds:
            # One figure under several parts' columns holds for each of them.
            placed = [(column, phrase) for column in (columns if columns[0] and _is_figure(phrase) else columns[:1])]
        else:
            placed = [(self._column(min(phrase.box.x, phrase.box.left + 4 * _NARROWEST_GAP)), phrase)]
        # A cell that reaches over several rows holds for each, unless it is only one line among others there.
        for row in rows if not has_bounds or len(rows) <= 6 else [bisect_left(self._levels, phrase.box.y)]:
            for column, text in placed:
                self._rows[row][column].append(text)

    def _column_of_limit(self, word: Text, columns: range) -> int:
        """Figures stand flush right under their heading, or centred."""
        if len(columns) == 1 or (own := self._column(word.box.x)) not in self._bound_columns:
            return self._column(word.box.x)
        flush = (c for c, heading in self._bound_columns.items() if abs(heading.box.right - word.box.right) < 1)
        return next(flush, own)

    def _column(self, x: float) -> int:
        return bisect_left(self._sides, x)

    def _is_bounds(self, phrase: Text) -> bool:
        return self._beside_bounds(phrase) and all(bound_named(word.text) for word in _words(phrase))

    def _beside_bounds(self, phrase: Text) -> bool:
        return bool(self._bounds) and phrase.box.level_with(self._bounds[0].box)

    def _bound_headings(self) -> list[Text]:
        top = (each for each in self._grid.phrases if bisect_left(self._levels, each.box.y) < _MOST_HEADER_ROWS)
        phrases = [words for words in map(_words, top) if all(bound_named(word.text) for word in words)]
        level = [word for words in phrases for word in words if word.box.level_with(phrases[0][0].box)]
        return sorted(level, key=lambda word: word.box.left)

    def _between_bounds(self) -> Iterator[float]:
        for left, right in pairwise(word.box for word in self._bounds):
            if self._column(left.x) == self._column(right.x):
                yield (left.right + right.left) / 2
        for first in self._bounds[:1]:
            before = [p.box for p in self._grid.phrases if self._beside_bounds(p) and p.box.right < first.box.left]
            if any(self._column(box.x) == self._column(first.box.x) for box in before):
                yield first.box.left - first.box.width

    def _count_header_rows(self) -> int:
        """As far down as the first cell reaches, and at least to the bounds. A short list may have no header."""
        box, last = self._grid.box, len(self._sides)
        first_row = (each for each in self._grid.phrases if not bisect_left(self._levels, each.box.y))
        if not self._bounds and last < 3 and any(self._column(p.box.x) == last and _is_figure(p) for p in first_row):
            return 0
        corner = _spanned(self._levels, self._grid.horizontals, box.top, box.left + 3 * SLACK)
        bounds = bisect_left(self._levels, self._bounds[0].box.y) + 1 if self._bounds else 1
        return max(min(len(corner), _MOST_HEADER_ROWS, len(self._levels)), bounds)


def _spanned(places: Sequence[float], rules: Sequence[Rule], at: float, across: float) -> range:
    """The rows or columns that a point's cell takes in: those up to the nearest line that is drawn beside it."""
    split = bisect_left(rules, (at,))
    before = next((rules[n].at for n in range(split - 1, -1, -1) if rules[n].start <= across <= rules[n].end), None)
    after = next((rules[n].at for n in range(split, len(rules)) if rules[n].start <= across <= rules[n].end), None)
    first = 0 if before is None else bisect_right(places, before)
    return range(first, max(first + 1, len(places) + 1 if after is None else bisect_right(places, after)))


def _gaps(phrases: Sequence[Text]) -> list[float]:
    """Where no line parts the columns, white space does. A line that stands alone may cross it."""
    beside = {each for pair in pairwise(phrases) if pair[0].box.level_with(pair[1].box) for each in pair}
    gaps, reach = [], None
    for box in sorted(phrase.box for phrase in beside):
        if reach is not None and box.left - reach > _NARROWEST_GAP:
            gaps.append(box.left - _NARROWEST_GAP / 2)
        reach = box.right if reach is None else max(reach, box.right)
    return gaps


def _words(phrase: Text) -> list[Text]:
    words, start = [], 0
    for word in phrase.text.split(" "):
        if boxes := phrase.boxes[start : start + len(word)]:
            words.append(Text(word, boxes, around(boxes), phrase.bold, spaced=True))
        start += len(word) + 1
    return words


def _lines(cell: _Cell) -> list[Text]:
    lines: list[list[Text]] = []
    for text in cell:
        if lines and lines[-1][0].box.level_with(text.box):
            if not any(each.text == text.text and each.box.holds(text.box) for each in lines[-1]):
                lines[-1].append(text)
        else:
            lines.append([text])
    return [joined(sorted(line, key=lambda text: text.box.left)) for line in lines]


def _is_figure(text: Text) -> bool:
    return text.text.lstrip("+-±.")[:1].isdigit()
