"""The row and column that a place on a page belongs to, from ruling lines where there are any, else from alignment."""

from __future__ import annotations

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from buckstop.parts.pdf.page import Box, Page, Rule, Text
from buckstop.parts.pdf.search import Index, squeezed

_BOUND = re.compile(r"(min|typ|nom|max)(?:imum|ical|inal)?\.?(?: ?\(.{1,8}\)| ?\*?\d)?", re.IGNORECASE)
_HEADER = re.compile(r"(?:units?|values?|ratings?|limits?)(?: ?\(.{1,8}\))?", re.IGNORECASE)
_HEADINGS = re.compile(rf"(?:(?:{_BOUND.pattern}|{_HEADER.pattern}) ?)+", re.IGNORECASE)
_TITLE = re.compile(
    r"(?:(?i:table )?\d[\d.:-]* ?)?(?=[A-Z]\w+ [A-Z])"
    r"(?i:absolute maximum ratings|esd ratings|recommended operating conditions"
    r"|thermal (?:information|characteristics)|(?:electrical|switching|timing) (?:characteristics|requirements))"
    r"(?! [a-z]|[.,])"
)
# A ruled band with more lines of label than this is a group of rows, not one row.
_MOST_LABEL_LINES = 4


def bound_named(heading: str) -> str:
    """ "min", "typ" or "max" for a heading such as "Max." or "NOM"; otherwise nothing."""
    match = _BOUND.fullmatch(heading)
    return match[1].lower().replace("nom", "typ") if match else ""


@lru_cache(maxsize=64)
def layout_of(page: Page) -> Layout:
    return Layout(page)


class Layout:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.index = Index(page)
        self._heights = [phrase.box.y for phrase in page.phrases]
        self._cells: dict[Box, Box] = {}
        self._spans: dict[Box, tuple[float, float]] = {}

    def cell(self, box: Box) -> Box:
        """The nearest ruling lines round a box; a side with none is infinitely far."""
        if box not in self._cells:
            top, bottom = _nearest(self.page.horizontals, box.y, box.x)
            left, right = _nearest(self.page.verticals, box.x, box.y)
            self._cells[box] = Box(left, top, right, bottom)
        return self._cells[box]

    def between(self, top: float, bottom: float) -> Sequence[Text]:
        return self.page.phrases[bisect_left(self._heights, top) : bisect_left(self._heights, bottom)]

    def beside(self, box: Box) -> list[Text]:
        near = self.between(box.y - box.height, box.y + box.height)
        return [phrase for phrase in near if phrase.box.level_with(box)]

    def wrapped_word(self, phrase: Text) -> str:
        """The word that carries a phrase on at the start of the next line of its paragraph or cell."""
        word = self._word_after.get(phrase.boxes[-1])
        if word is None or not 0.5 * word.box.height < word.box.y - phrase.box.y < 2 * word.box.height:
            return ""
        return word.text if word.box.y < self.cell(phrase.box).bottom else ""

    @cached_property
    def _word_after(self) -> dict[Box, Text]:
        return {word.boxes[-1]: following for word, following in pairwise(self.page.words)}

    def phrase_at(self, box: Box) -> Box:
        """The box widened to the phrases that it is part of."""
        own = [box, *(phrase.box for phrase in self.beside(box) if phrase.box.gap_to(box) < 0)]
        return Box(min(part.left for part in own), box.top, max(part.right for part in own), box.bottom)

    def span(self, box: Box) -> tuple[float, float]:
        """How far a cell reaches to each side: to its ruling line, or half way to a neighbour that comes first."""
        if box not in self._spans:
            cell, own = self.cell(box), self.phrase_at(box)
            others = [
                phrase.box
                for phrase in self.between(box.top - 0.3 * box.height, box.bottom + 0.3 * box.height)
                if cell.left < phrase.box.x < cell.right
            ]
            lefts = [(other.right + own.left) / 2 for other in others if other.right <= own.left]
            rights = [(other.left + own.right) / 2 for other in others if other.left >= own.right]
            self._spans[box] = max(lefts, default=cell.left), min(rights, default=cell.right)
        return self._spans[box]

    def headings(self, word: str, box: Box) -> list[Box]:
        """The places above a box where a word may head a column. One in a ruled cell outranks a title or prose."""
        above = [found for found in self.index.find(word) if found.y < box.top]
        ruled = [found for found in above if self._in_one_grid(found, box)]
        return ruled or above

    def _in_one_grid(self, heading: Box, box: Box) -> bool:
        """Whether a side of the heading's cell is also ruled beside the box."""
        cell = self.cell(heading)
        sides = (rule for rule in self.page.verticals if min(abs(rule.at - cell.left), abs(rule.at - cell.right)) < 1)
        return math.isfinite(cell.height) and any(rule.start < box.y < rule.end for rule in sides)

    def extents(self, title: str) -> list[tuple[float, float]]:
        """From each standard table heading that holds this title down to the next; none for any other title."""
        wanted = squeezed(title)
        named = [own.box for own in self._titles if wanted and wanted in squeezed(own.text)]
        return [(box.y, self._next_title(box)) for box in named]

    def _next_title(self, box: Box) -> float:
        below = (title.box.y for title in self._titles if title.box.top > box.y and title.box.gap_to(box) < 0)
        return next(below, math.inf)

    @cached_property
    def _titles(self) -> list[Text]:
        return [phrase for phrase in self.page.phrases if _TITLE.match(phrase.text)]

    def under(self, heading: Box, box: Box) -> bool:
        """Whether a box stands in the heading's column, or in a merged cell that takes that column in."""
        if heading.y >= box.y:
            return False
        left, right = self.span(heading)
        if left < box.x < right:
            return True
        cell = self.cell(box)
        return math.isfinite(cell.width) and cell.left < heading.x < cell.right and self._fills(box)

    def _fills(self, box: Box) -> bool:
        cell = self.cell(box)
        return self.span(box) == (cell.left, cell.right)

    def spans_rows(self, box: Box, label: Box) -> bool:
        """Whether the box has a ruled cell to itself that reaches the label's row."""
        cell = self.cell(box)
        if not (cell.top < label.y < cell.bottom and math.isfinite(cell.height)):
            return False
        # A frame of a drawing beside the table is no cell of it: its edges do not reach the label.
        edges = (rule for rule in self.page.horizontals if min(abs(rule.at - cell.top), abs(rule.at - cell.bottom)) < 1)
        if not any(rule.start < label.x < rule.end for rule in edges):
            return False
        return not any(
            phrase.box.gap_to(box) < 0 and not phrase.box.level_with(box) and re.match(r"[^\s(]*\d", phrase.text)
            for phrase in self.between(cell.top, cell.bottom)
        )

    def same_row(self, label: Box, box: Box) -> bool:
        """A row may hold several lines, and a label or a value may be centred over several sub-rows."""
        if label.top < box.y < label.bottom or label.level_with(box):
            return True
        if self.spans_rows(box, label):
            return True
        cell = self.cell(label)
        if not cell.top < box.y < cell.bottom:
            return False
        others = [
            phrase.box
            for phrase in self.between(cell.top, cell.bottom)
            if phrase.box.gap_to(self.phrase_at(label)) < 0 and not label.top < phrase.box.y < label.bottom
        ]
        if math.isfinite(cell.height) and len(others) <= _MOST_LABEL_LINES:
            return True
        # No lines part the rows here, so a value belongs to the label before it.
        if abs(box.y - label.y) < 0.8 * box.height:
            return not any(other.level_with(box) for other in others)
        return label.y < box.y < label.y + 5 * box.height and not any(
            label.y < other.y < box.bottom and other.left < self.phrase_at(label).left + 2 for other in others
        )

    @cached_property
    def _header_lines(self) -> list[list[Text]]:
        """Each line of MIN, TYP, MAX, VALUE and UNIT headings, top first."""
        lines: list[list[Text]] = []
        letters = {box for phrase in self.page.phrases if _HEADINGS.fullmatch(phrase.text) for box in phrase.boxes}
        for word in sorted(self.page.words, key=lambda word: word.box.y):
            if word.boxes[0] in letters and (bound_named(word.text) or _HEADER.fullmatch(word.text)):
                if lines and word.box.y - lines[-1][0].box.y < 1.3 * word.box.height:
                    lines[-1].append(word)
                else:
                    lines.append([word])
        return lines

    def header_over(self, box: Box) -> list[Text]:
        """The nearest line of MIN, TYP, MAX, VALUE and UNIT headings above a box."""
        above = (line for line in reversed(self._header_lines) if line[0].box.bottom < box.y)
        return next(above, [])

    def bound_over(self, box: Box, header: Sequence[Text]) -> str:
        """The bound whose column a box stands in; nothing if it is in another column."""
        nearest = min(header, key=lambda word: max(word.box.gap_to(box), 0) + abs(word.box.x - box.x) / 10)
        ruled = [word for word in header if self.cell(word.box).left < box.x < self.cell(word.box).right]
        if ruled and nearest not in ruled:
            nearest = min(ruled, key=lambda word: abs(word.box.x - box.x))
        return bound_named(nearest.text) if nearest.box.gap_to(box) < 2.5 * box.height else ""


def _nearest(rules: Sequence[Rule], at: float, across: float) -> tuple[float, float]:
    split = bisect_left(rules, (at,))
    before = next((rule.at for rule in reversed(rules[:split]) if rule.start <= across <= rule.end), -math.inf)
    after = next((rule.at for rule in rules[split:] if rule.start <= across <= rule.end), math.inf)
    return before, after
