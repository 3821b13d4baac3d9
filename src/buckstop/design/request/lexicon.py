"""The request vocabulary, indexed for look-up."""

from __future__ import annotations

from functools import cache
from typing import Any

from buckstop.evidence.figures import LABELS
from buckstop.parts.vocabulary import word_list

# (kind, name): where the phrase stands relative to its figure.
Senses = dict[tuple[str, str], str]


class Lexicon:
    """Phrases are kept without their spaces; `spaced` holds those that had any."""

    def __init__(self, words: dict[str, Any]) -> None:
        self.senses: dict[str, Senses] = {}
        self.spaced: set[str] = set()
        for phrase in words["plain_words"].split(", "):
            self._entry(phrase)
        for kind, names in words["cues"].items():
            for name, places in names.items():
                for place, listed in ({"near": places} if isinstance(places, str) else places).items():
                    for phrase in listed.split(", "):
                        self._entry(phrase)[kind, name] = place
        self.topics: dict[str, dict[str, Any]] = words["topics"]
        self.signals: list[list[str | float]] = words["signals"]
        self.load_parts = tuple(words["load_parts"].split(", "))
        self.simplified = {ord(pair[0]): pair[1] for pair in words["traditional"].split()}
        self.labels = LABELS | set(words["touching"].split(", "))

    def _entry(self, phrase: str) -> Senses:
        joined = phrase.replace(" ", "")
        if joined != phrase:
            self.spaced.add(joined)
        return self.senses.setdefault(joined, {})


@cache
def lexicon() -> Lexicon:
    return Lexicon(word_list("request"))
