"""Finds a part number in a document, where makers print boxes or stars in place of its optional letters."""

from __future__ import annotations

import re
from functools import lru_cache

from buckstop.evidence.facts import Datasheet
from buckstop.parts.pdf.page import Box, Page
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.pdf.tables import layout_of
from buckstop.parts.records import Part

_PLACEHOLDER = re.compile(r"[□▲△*_\ufffd]+|\(.{0,2}\)")
_MORE_NUMBER = re.compile(r"[-/]?[A-Za-z\d]")
_SHORTEST_STEM = 6


def names_number(page: Page, number: str) -> bool:
    """The whole number must stand there: LM2596S is not found in LM2596S-5.0."""
    if any(not _runs_on(page, box) for box in layout_of(page).index.find(number)):
        return True
    return any(stem.fullmatch(number) for stem in _stems(page))


def _runs_on(page: Page, box: Box) -> bool:
    for phrase in layout_of(page).beside(box):
        inside = [place for place, at in enumerate(phrase.boxes) if box.holds(at) and phrase.text[place] != " "]
        if inside and _MORE_NUMBER.match(phrase.text, inside[-1] + 1):
            return True
    return False


def names_part(pdf: Pdf, part: Part) -> bool:
    sources = [entry.fact.source for entry in part.entries]
    # The page of the part's own row is the likeliest.
    cited = sorted((source.row != part.mpn, source.page) for source in sources if isinstance(source, Datasheet))
    numbers = dict.fromkeys([*(page for _, page in cited), *range(1, len(pdf) + 1)])
    return any(names_number(pdf.page(number), part.mpn) for number in numbers if 1 <= number <= len(pdf))


@lru_cache(maxsize=64)
def _stems(page: Page) -> list[re.Pattern[str]]:
    written = {text for phrase in page.phrases for text in (phrase.text.replace(" ", ""), *phrase.text.split())}
    pieces = [_PLACEHOLDER.split(text) for text in written]
    return [
        re.compile(r"\w{0,4}".join(map(re.escape, fixed)))
        for fixed in pieces
        if len(fixed) > 1 and len("".join(fixed)) >= _SHORTEST_STEM
    ]
