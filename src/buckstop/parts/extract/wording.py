"""What the words of a label, heading or title mean, by the vocabulary."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from buckstop.parts.vocabulary import word_list

_TOKEN = re.compile(r"[\u4e00-\u9fff]|[^\W\d_\u4e00-\u9fff]+\d*|\d+")
# Some files hold no spaces ("SWCurrentLimit"), and a footnote's digit may touch its word.
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2}|[A-Z]{2})(?=[A-Z][a-z]{2}|On\b)|(?<=[a-z]{4})(?=\d)")
_FOOTNOTE = re.compile(r"\((?:Notes? ?)?\d{1,2}(?:(?:, ?| and )\d{1,2})*\)|\*+\d?", re.IGNORECASE)
_HALF_BRACKET = re.compile(r"(?<=[a-z ])\d\)")
_HELD_LOW = re.compile(r"([A-Za-z/]+) ?= ?(?:0(?:\.[0-4]\d?)?(?![\d.])|(?i:gnd|low))")
_SETTING = re.compile(r"(?:[^\s,;(]+(?: [Pp]in)? ?[=≤≥<>] ?)+[^,;()]*")


@dataclass(frozen=True, slots=True)
class Meaning:
    """`strangers` are the words in capitals that the vocabulary lacks: most are the names of other pins.

    `unknown` are the other words that it lacks.
    """

    words: frozenset[str] = frozenset()
    strangers: frozenset[str] = frozenset()
    unknown: frozenset[str] = frozenset()

    def __or__(self, other: Meaning) -> Meaning:
        return Meaning(self.words | other.words, self.strangers | other.strangers, self.unknown | other.unknown)


def without_footnotes(text: str) -> str:
    text = _FOOTNOTE.sub(" ", text)
    return " ".join((text if "(" in text else _HALF_BRACKET.sub(" ", text)).split())


def without_settings(text: str) -> str:
    """A test condition such as "EN = 5 V" names a pin that the row is not about."""
    return _SETTING.sub(" ", text)


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(_RUN_TOGETHER.sub(" ", text))


def meaning(text: str) -> Meaning:
    written = tokens(without_settings(without_footnotes(text)))
    words, strangers, unknown = set[str](), set[str](), set[str]()
    for start, names in _matches(written, "subjects", "words"):
        words.update(names)
        if not names and len(written[start]) > 1 and written[start].isupper() and not _is_code(written[start]):
            strangers.add(written[start])
        elif not names and _may_matter(written[start]):
            unknown.add(written[start])
    clauses = {clause.replace(" ", "").lower() for clause in re.split("[,;]", text)}
    words.update(name for name, forms in word_list("table_words")["settings"].items() if clauses.intersection(forms))
    if any("enable" in kinds_in(pin, "subjects") for pin in _HELD_LOW.findall(text)):
        words.add("disabled")
    return Meaning(frozenset(words), frozenset(strangers), frozenset(unknown))


def kinds_in(text: str, group: str) -> list[str]:
    """Each entry of one group of the vocabulary that the text holds, as often as it does."""
    return [name for _, names in _matches(tokens(text), group) for name in names]


def heading_kind(text: str) -> str:
    """The kind of a text that is one column heading and nothing else."""
    return next(iter(_wordings(("headings",)).get(_key(without_footnotes(text)), ())), "")


def _may_matter(token: str) -> bool:
    is_word = token.isascii() and token.isalpha() and len(token) > 3
    return is_word and token.lower() not in word_list("table_words")["fillers"]


def _is_code(token: str) -> bool:
    return sum(map(str.isdigit, token)) > 2


def _matches(written: Sequence[str], *groups: str) -> Iterator[tuple[int, Sequence[str]]]:
    wordings = _wordings(groups)
    lowered = tuple(token.lower() for token in written)
    start = 0
    while start < len(lowered):
        ends = range(min(len(lowered), start + 6), start, -1)
        end = next((end for end in ends if lowered[start:end] in wordings), start + 1)
        yield start, wordings.get(lowered[start:end], ())
        start = end


@cache
def _wordings(groups: tuple[str, ...]) -> Mapping[tuple[str, ...], list[str]]:
    wordings: dict[tuple[str, ...], list[str]] = {}
    for group in groups:
        for name, forms in word_list("table_words")[group].items():
            for form in forms:
                wordings.setdefault(_key(form), []).append(name)
    return wordings


def _key(text: str) -> tuple[str, ...]:
    return tuple(token.lower() for token in tokens(text))
