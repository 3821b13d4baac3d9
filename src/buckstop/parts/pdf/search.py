"""Finds words and figures on a page."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from buckstop.parts.pdf.glyphs import UNKNOWN, plain
from buckstop.parts.pdf.page import Box, Page, Text, around, joined

_ALIKE = {"—": "-"} | dict.fromkeys('‘’“”"', "'")
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?![\d.])|\d+(?:\.\d+)?|(?<![\w.])\.\d+")
# A dash is a minus sign unless it joins a range or a name, or stands between words.
_MINUS = re.compile(r"(?:^|[=(~±≤≥<>:]|\bto) ?- ?$|(?:[^\w°%)\s]|(?<!\d)\s|\dto)-$")
# Digits inside a name (TPS5430, R2) are not a figure; those after the x of a size, or after "to", are.
_IN_A_NAME = re.compile(r"(?<![A-Za-z])(?:[xX]|to)$|(?P<name>[A-Za-z_]|\d\.)$")


class Figure(NamedTuple):
    """A whole number token, and the phrase that it stands in."""

    value: Decimal
    box: Box
    phrase: Text
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.phrase.text[: self.start]

    @property
    def after(self) -> str:
        return self.phrase.text[self.end :]


def figures_in(phrase: Text) -> Iterator[Figure]:
    for match in _NUMBER.finditer(phrase.text):
        start, end = match.span()
        lead = phrase.text[max(0, start - 4) : start]
        if (glued := _IN_A_NAME.search(lead)) and glued["name"]:
            continue
        value = Decimal(match[0].replace(",", ""))
        if "-" in lead and _MINUS.search(phrase.text[:start]):
            value, start = -value, phrase.text.rindex("-", 0, start)
        elif lead.endswith(" - ") and lead[0].isalpha():
            # "range - 55 °C" and "SOIC - 1.7 mm" look alike, so both readings stand.
            yield Figure(-value, phrase.part(start - 2, end), phrase, start - 2, end)
        yield Figure(value, phrase.part(start, end), phrase, start, end)


class Index:
    """A page's text and figures, ready for many look-ups."""

    def __init__(self, page: Page) -> None:
        self.figures = [figure for phrase in page.phrases for figure in figures_in(phrase)]
        self._by_value: dict[Decimal, list[Figure]] = defaultdict(list)
        for figure in self.figures:
            self._by_value[figure.value].append(figure)
        # Lines hold words that the file stores apart; the file's order holds a cell's words across its lines.
        self._readings = [_Reading(joined(pieces)) for pieces in (page.lines, page.phrases, page.words) if pieces]
        self._found: dict[tuple[str, bool], list[Box]] = {}

    def figures_of(self, value: Decimal) -> list[Figure]:
        return self._by_value.get(value, [])

    def find(self, words: str, *, whole: bool = True) -> list[Box]:
        """Where the words stand, whatever their case and spacing. `whole` refuses part of a word or number."""
        if (words, whole) not in self._found:
            boxes = (box for reading in self._readings for box in reading.find(squeezed(words), whole))
            self._found[words, whole] = list(dict.fromkeys(boxes))
        return self._found[words, whole]


def squeezed(words: str) -> str:
    return "".join(_folded(letter) for letter in plain(words) if not _ignored(letter))


def _ignored(letter: str) -> bool:
    return letter.isspace() or letter in ("_", UNKNOWN)


def _folded(letter: str) -> str:
    return _ALIKE.get(letter) or letter.lower()[0]


class _Reading:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._places = [place for place, letter in enumerate(text.text) if not _ignored(letter)]
        self._squeezed = "".join(_folded(text.text[place]) for place in self._places)

    def find(self, wanted: str, whole: bool) -> Iterator[Box]:
        at = self._squeezed.find(wanted) if wanted else -1
        while at >= 0:
            start, end = self._places[at], self._places[at + len(wanted) - 1] + 1
            boxes = self._text.boxes[start:end]
            if not (whole and (self._splits(start) or self._splits(end))) and _together(boxes):
                yield around(boxes)
            at = self._squeezed.find(wanted, at + 1)

    def _splits(self, place: int) -> bool:
        """Whether a cut here falls inside a word or a number."""
        text, boxes = self._text.text, self._text.boxes
        if not 0 < place < len(text) or abs(boxes[place - 1].y - boxes[place].y) > 0.1 * boxes[place].height:
            return False
        pair = text[place - 1 : place + 1]
        if pair.isascii() and pair.isalnum():
            return pair.isalpha() or pair.isdigit() or pair[1].isdigit()
        return bool(re.search(r"\d\.\d", text[max(0, place - 2) : place + 2])) and "." in pair


def _together(boxes: tuple[Box, ...]) -> bool:
    return all(abs(one.y - other.y) < 3 * max(one.height, other.height) for one, other in pairwise(boxes))
