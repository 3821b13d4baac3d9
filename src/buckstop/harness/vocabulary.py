"""Finds listed words in English and Chinese text, and holds the harness's own words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from buckstop.files import packaged_yaml
from buckstop.language import Language

T = TypeVar("T")
_GAP = r"[\s\-‐‑–_*`~]+"
_EMPHASIS = "[*_`~]{0,3}"


class Mention(NamedTuple, Generic[T]):
    start: int
    end: int
    meaning: T


class Words(Generic[T]):
    """Matches whole words in any letter case, the longest first. A hyphen is a space, and emphasis hides nothing."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._meanings: dict[str, list[T]] = {}
        words = set()
        for word, meaning in entries:
            meanings = self._meanings.setdefault(_key(word), [])
            meanings += [] if meaning in meanings else [meaning]
            words.add(word.strip().lower())
        ordered = sorted(filter(_key, words), key=lambda word: (-len(word), word))
        firsts = re.escape("".join({word[0] for word in ordered}))
        self._pattern = re.compile(f"(?=[{firsts}])(?:{'|'.join(map(_pattern, ordered))})" if ordered else "(?!)", re.I)

    @classmethod
    def grouped(cls, groups: Mapping[T, Iterable[str]]) -> Words[T]:
        return cls((word, meaning) for meaning, words in groups.items() for word in words)

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[Mention[T]]:
        matches = self._pattern.finditer(text, start, len(text) if end is None else end)
        return [Mention(*each.span(), meaning) for each in matches for meaning in self._meanings.get(_key(each[0]), ())]


def _key(word: str) -> str:
    return re.sub(_GAP, "", word.casefold().replace("’", "'"))


def _pattern(word: str) -> str:
    body = _GAP.join(_EMPHASIS.join(map(re.escape, part)) for part in re.split(_GAP, word)).replace("'", "['’]")
    before = r"(?<![a-z\d])" if word[0].isascii() and word[0].isalnum() else ""
    after = r"(?![a-z\d])" if word[-1].isascii() and word[-1].isalnum() else ""
    return before + body + after


@cache
def word_file(name: str) -> Any:
    return packaged_yaml(Path(__file__).with_name("words") / f"{name}.yaml")


@cache
def listed(name: str) -> Words[str]:
    """One list of cues.yaml."""
    entry = word_file("cues")[name]
    return Words.grouped(entry if isinstance(entry, dict) else {name: entry})


def say(key: str, language: Language, /, **blanks: object) -> str:
    return str(word_file("phrases")[key][language == "zh"]).format(**blanks)
