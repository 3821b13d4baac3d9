"""Figures in wording too loose to check: "the mid-twenties", "a few millivolts", "sixty-ish"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buckstop.evidence.figures import find_figures
from buckstop.harness.prose import Span, overlap
from buckstop.harness.vocabulary import listed, word_file

_ROUGH = re.compile(r"\b(?:low|mid|high|upper|lower)[- ]\d+0'?s\b|(?:\d|ty|teen)-?(?:ish|something|odd)\b", re.I)
_LONGEST_UNIT = 20


def loose_figures(text: str) -> Iterator[Span]:
    yield from (word[:2] for word in listed("loose").find(text))
    yield from (match.span() for match in _ROUGH.finditer(text))
    read = [each[:2] for each in find_figures(text)]
    for start, end, _ in listed("unit_names").find(text):
        before = "".join(text[max(start - _LONGEST_UNIT, 0) : start].lower().split()[-1:])
        if before not in word_file("cues")["before_unit_names"] and not any(
            overlap((start, end), each) for each in read
        ):
            yield start, end
    for start, end, _ in listed("loose_counts").find(text):
        # With a digit in place of the count, the reader of figures tells whether a unit follows.
        figures = find_figures(f"7{text[end : end + _LONGEST_UNIT]}")
        is_word_end = start and text[start] == "数" and text[start - 1].isalpha()
        if figures and figures[0].start == 0 and figures[0].written_unit and not is_word_end:
            yield start, end + figures[0].end - 1
