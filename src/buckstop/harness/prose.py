"""The sentences and clauses of a text, and the cues that negate or suppose what they say."""

from __future__ import annotations

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from buckstop.harness.vocabulary import Mention, listed

T = TypeVar("T")
Span = tuple[int, int]

_SENTENCE_END = re.compile(
    r"(?:(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\b[ap]\.m)(?<!\bp)(?<!^\d)\.|[!?])[\"”')*]*(?:\s+|\Z)|[。！？][”）]*\s*|\n\s*",
    re.M,
)
_CLAUSE_END = re.compile(r"[,:](?!\d)|[;，；()（）—]| [-–] ")
# Markup that a page would not show. Emphasis goes only where it splits a number: elsewhere * may be a product.
_HIDING = re.compile(r"(?<=\d)(\*\*|`|~~)([\d.]+)\1|(\*\*|`|~~)([\d.]+)\3(?=\.?\d)|</?[a-z]+ ?/?>|<!--.{0,200}?-->")
# How many words may stand between a cue and what it governs. Two Chinese characters count as a word.
_REACH = {"negation": 3, "supposing": 6}


def printable(text: str) -> str:
    """Without what a terminal would obey or a reader cannot see."""
    if text.isprintable():
        return text
    return "".join(char for char in text if char in "\n\t" or unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def one_line(text: str, limit: int) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else f"{line[:limit]}…"


def tidied(draft: str) -> str:
    """The text as a reader would see it, so that what is checked is what is read."""
    text = printable(re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), draft))
    if not text.isascii():
        text = "".join(map(_plain_letter, unicodedata.normalize("NFC", text)))
    return _HIDING.sub(r"\2\4", text).strip()


def _plain_letter(char: str) -> str:
    if "\u0300" <= char <= "\u036f" or "\ufe00" <= char <= "\ufe0f":
        return ""
    plain = unicodedata.normalize("NFKC", char)
    return plain if plain.isascii() and (char.isalpha() or char.isdecimal()) and char != "º" else char


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


class Prose:
    def __init__(self, text: str) -> None:
        self.text = text
        self._sentences = sorted({0, len(text), *(end.end() for end in _SENTENCE_END.finditer(text))})
        marks = {end.end() for end in _CLAUSE_END.finditer(text)}
        self._clauses = sorted({*self._sentences, *marks, *(word.start for word in listed("clause_starts").find(text))})
        self._cues = listed("cues").find(text)

    @property
    def sentences(self) -> list[Span]:
        return list(pairwise(self._sentences))

    def sentence(self, position: int) -> Span:
        return _around(self._sentences, position)

    def clause(self, position: int) -> Span:
        return _around(self._clauses, position)

    def cues(self, span: Span, *kinds: str) -> list[Mention[str]]:
        return [cue for cue in within(self._cues, span) if cue.meaning in kinds]

    def is_supposed(self, position: int) -> bool:
        return self._reaching(position, "supposing") > 0

    def is_negated(self, position: int) -> bool:
        """Two negations cancel."""
        return self._reaching(position, "negation") % 2 == 1

    def _reaching(self, position: int, kind: str) -> int:
        cues = self.cues((max(self.clause(position)[0], position - 100), position), kind)
        between = (re.findall(r"[A-Za-z']+|\w\w?", self.text[cue.end : position]) for cue in cues)
        return sum(len(words) <= _REACH[kind] for words in between)

    def governing(self, mentions: Sequence[Mention[T]], position: int, carry: bool = True) -> list[T]:
        """What a word is said of: those in its clause, or else the last before it, with any that are listed along."""
        start, end = self.sentence(position)
        chosen = (
            within(mentions, self.clause(position))
            or within(mentions, (start, position))[-1:]
            or within(mentions, (position, end))[:1]
            or within(mentions, (0, start if carry else 0))[-1:]
        )
        if not chosen:
            return []
        first = mentions.index(chosen[0])
        last = first + len(chosen) - 1
        while first and self._are_joined(mentions[first - 1], mentions[first]):
            first -= 1
        while last + 1 < len(mentions) and self._are_joined(mentions[last], mentions[last + 1]):
            last += 1
        return list(dict.fromkeys(each.meaning for each in mentions[first : last + 1]))

    def _are_joined(self, first: Mention[T], second: Mention[T]) -> bool:
        between = self.text[first.end : second.start].strip(" ,、")
        return any(word.end - word.start == len(between) for word in listed("joiners").find(between)) or not between


def within(mentions: Sequence[Mention[T]], span: Span) -> Sequence[Mention[T]]:
    """Those that start in the span. The mentions are in order."""
    low, high = (bisect_right(mentions, edge - 1, key=lambda each: each.start) for edge in span)
    return mentions[low:high]


def _around(edges: Sequence[int], position: int) -> Span:
    place = min(bisect_right(edges, position), len(edges) - 1)
    return edges[max(place - 1, 0)], edges[place]
