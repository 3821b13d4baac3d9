"""An answer of the agent as lines in which each cited figure opens its source."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from buckstop.design.wording import value_text
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import find_figures
from buckstop.language import Language

# A citation's own words may hold one pair of brackets, as a datasheet's condition does.
_CITATION = re.compile(r" ?\[([A-Z]\d{1,9})(?:: ((?:[^\[\]\n]|\[[^\[\]\n]*\])*))?\]")
_AFTER_A_FIGURE = re.compile(r"†?(?: \([^()]{1,20}\))?\Z")
_DECORATION = re.compile(r"^#{1,6} |\*\*")
_BULLET = re.compile(r"\s*[-*•] ")
_NEAR = 80


class Piece(NamedTuple):
    """Words, or with `fact` a link. `citation` is the fact's own name, which stands beside a model's figure."""

    text: str
    fact: str = ""
    citation: str = ""


class AnswerLine(NamedTuple):
    is_item: bool
    pieces: list[Piece]


def paragraphs(reply: Mapping[str, Any]) -> list[list[AnswerLine]]:
    records = {record["id"]: record for record in reply["facts"]}
    return [
        [_line(line, records, reply["language"]) for line in paragraph.split("\n") if line.strip()]
        for paragraph in reply["answer"].split("\n\n")
    ]


def _line(text: str, records: Mapping[str, Any], language: Language) -> AnswerLine:
    bullet = _BULLET.match(text)
    text = _DECORATION.sub("", text[bullet.end() if bullet else 0 :])
    return AnswerLine(bool(bullet), list(_pieces(text, records, language)))


def _pieces(text: str, records: Mapping[str, Any], language: Language) -> Iterator[Piece]:
    position = 0
    for mark in _CITATION.finditer(text):
        if mark[1] not in records:
            continue
        before, position = text[position : mark.start()], mark.end()
        start, end = _figure_ending(before, Fact.from_json(records[mark[1]]), language)
        yield Piece(before[:start] if start < end else f"{before} ")
        yield Piece(before[start:end] or mark[1], mark[1], mark[2] or "")
        yield Piece(before[end:])
    yield Piece(text[position:])


def _figure_ending(text: str, fact: Fact, language: Language) -> tuple[int, int]:
    """Where the fact's value stands at the end of the text: as code prints it, or as a model has rounded it."""
    after = _AFTER_A_FIGURE.search(text, max(0, len(text) - _NEAR))
    assert after
    end, printed = after.start(), value_text(fact, language)
    floor = max(0, end - _NEAR)
    for figure in find_figures(text[floor:end])[-1:]:
        is_the_value = isinstance(fact.value, float | int) and abs(figure.value - fact.value) <= figure.step
        if floor + figure.end == end and figure.unit == fact.unit and is_the_value:
            return floor + figure.start, end
    if text.endswith(printed, 0, end) and not text[: end - len(printed)][-1:].isdigit():
        return end - len(printed), end
    return len(text), len(text)
