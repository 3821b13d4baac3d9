"""The request vocabulary, indexed for look-up."""

from __future__ import annotations

from functools import cache
from typing import Any

from buckstop.evidence.figures import LABELS
from buckstop.parts.vocabulary import word_list

# (kind, name): where the phrase stands relative to its figure.
Senses = dict[tuple[str, str], str]


def _phrases(listed: str) -> list[str]:
    return [
        phrase if phrase.endswith(">") else phrase.replace("-", "") for phrase in listed.replace(" ", "").split(",")
    ]


class Lexicon:
    def __init__(self, words: dict[str, Any]) -> None:
        self.senses: dict[str, Senses] = {phrase: {} for phrase in _phrases(words["plain_words"])}
        for kind, names in words["cues"].items():
            for name, places in names.items():
                for place, listed in ({"near": places} if isinstance(places, str) else places).items():
                    for phrase in _phrases(listed):
                        self.senses.setdefault(phrase, {})[kind, name] = place
        self.topics: dict[str, dict[str, Any]] = words["topics"]
        self.load_parts = tuple(_phrases(words["load_parts"]))
        self.simplified = {ord(pair[0]): pair[1] for pair in words["traditional"].split()}
        # Words that may touch a figure: Vin12V, 3Amax. Short ones would split part numbers.
        self.labels = LABELS | {"vo", "io", "vi", "dcdc", "usb"}
        self.labels |= {
            phrase
            for phrase, senses in self.senses.items()
            if len(phrase) > 2 and any(kind in ("side", "topic", "bound", "topology") for kind, _ in senses)
        } - {"bom", "cap", "eta", "tol", "via", "ocp", "ovp", "esd", "esr", "max"} | {"max"}


@cache
def lexicon() -> Lexicon:
    return Lexicon(word_list("request"))
