"""A page as positioned text. Lengths are in points from the top left corner of the upright page."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# In line heights. A justified line stretches its spaces to about this; table cells stand further apart.
_WIDEST_SPACE = 0.7
# In points: a space of the largest title.
_WIDEST_GAP = 25
_STRIP = 8


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def level_with(self, other: Box) -> bool:
        """On one line of text; a subscript is level with its symbol."""
        return abs(self.y - other.y) < 0.45 * max(self.height, other.height)

    def holds(self, other: Box) -> bool:
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def gap_to(self, other: Box) -> float:
        """The horizontal distance, negative where one stands over the other."""
        return max(self.left, other.left) - min(self.right, other.right)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Rule(NamedTuple):
    """A horizontal line at height `at`, or a vertical one at `at` from the left."""

    at: float
    start: float
    end: float


@dataclass(frozen=True, eq=False)
class Text:
    """A word, phrase or line, with the box of each character. It is `bold` if all its words begin so.

    A word is `spaced` if the file has a space before it: the boxes of slanted or heavy type overlap even then.
    """

    text: str
    boxes: tuple[Box, ...]
    box: Box
    bold: bool = False
    spaced: bool = False

    def part(self, start: int, end: int) -> Box:
        return around(self.boxes[start:end])


def joined(pieces: Sequence[Text]) -> Text:
    """Pieces in reading order as one text, with a space wherever they do not touch."""
    if len(pieces) == 1:
        return pieces[0]
    text, boxes, bold = pieces[0].text, list(pieces[0].boxes), all(piece.bold for piece in pieces)
    for piece in pieces[1:]:
        last, first = boxes[-1], piece.boxes[0]
        # A footnote mark must not become a digit of the figure before it.
        digits_meet = text[-1].isdigit() and piece.text[0].isdigit() and abs(last.y - first.y) > 0.1 * last.height
        if piece.spaced or digits_meet or not -0.5 * last.height < first.left - last.right < 0.12 * last.height:
            text += " "
            boxes.append(last)
        text += piece.text
        boxes += piece.boxes
    return Text(text, tuple(boxes), around(piece.box for piece in pieces), bold)


@dataclass(frozen=True, eq=False)
class Page:
    """`words` are in the file's own order. `turn` is the clockwise angle that sets the displayed page upright."""

    number: int
    width: float
    height: float
    turn: int
    words: tuple[Text, ...]
    horizontals: tuple[Rule, ...]
    verticals: tuple[Rule, ...]

    @cached_property
    def phrases(self) -> tuple[Text, ...]:
        """Runs of words with only spaces between them: one line of a cell or of a paragraph. Top first."""
        runs: list[list[Text]] = []
        # The runs by the strips of the page that they cross, so that a word meets only its neighbours.
        strips: dict[int, set[int]] = defaultdict(set)
        for word in sorted(self.words, key=lambda word: word.box.left):
            left, top, _, bottom = word.box
            own = [strips[at] for at in range(int(max(top, 0) // _STRIP), int(min(bottom, self.height) // _STRIP) + 1)]
            fitting = []
            for number in sorted(set[int]().union(*own)):
                last = runs[number][-1].box
                if left - last.right >= _WIDEST_GAP:
                    for strip in own:
                        strip.discard(number)
                elif last.top < bottom and top < last.bottom and self._continues(runs[number], word.box):
                    fitting.append(number)
            chosen = min(fitting, key=lambda number: abs(runs[number][0].box.y - word.box.y), default=len(runs))
            if chosen == len(runs):
                runs.append([])
            runs[chosen].append(word)
            for strip in own:
                strip.add(chosen)
        return tuple(sorted(map(joined, runs), key=lambda phrase: phrase.box.y))

    @cached_property
    def lines(self) -> tuple[Text, ...]:
        """The phrases that stand level, across the whole page."""
        lines: list[list[Text]] = []
        for phrase in self.phrases:
            box, first = phrase.box, lines[-1][0].box if lines else None
            if first and abs(box.y - first.y) < 0.45 * min(box.height, first.height):
                lines[-1].append(phrase)
            else:
                lines.append([phrase])
        return tuple(joined(sorted(line, key=lambda phrase: phrase.box.left)) for line in lines)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def _continues(self, run: list[Text], box: Box) -> bool:
        last = run[-1].box
        height = max(last.height, box.height)
        if not (-0.4 * height < box.left - last.right < _WIDEST_SPACE * height and last.level_with(box)):
            return False
        if not any(word.box.level_with(box) for word in run[:2]):
            return False
        first, end = (bisect_left(self.verticals, (at,)) for at in (last.right - 1, box.left + 1))
        return not any(rule.start < box.top + 1 and box.bottom - 1 < rule.end for rule in self.verticals[first:end])
