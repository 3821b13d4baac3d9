"""The vocabulary of claims, indexed for look-up."""

from __future__ import annotations

import re
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cache
from typing import Any

from buckstop.evidence.figures import LABELS
from buckstop.parts.vocabulary import quantities, word_list

Tags = frozenset[str]
# A tag that begins with this names a catalogue quantity outright; one with KIND in it states a kind: topology:buck.
NAMES, KIND = "=", ":"
GUESS = "?"
_ENDINGS = (("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
_SYMBOL_ENDINGS = {"max": "max", "min": "min", "typ": "typ", "nom": "typ", "pp": "filler", "actual": "result"}
_SYMBOL_ENDINGS |= {"total": "total", "eff": "effective", "target": "target", "calc": "result"}


def key_of(phrase: str) -> str:
    return re.sub(r"[ _-]", "", phrase.lower())


class Lexicon:
    def __init__(self, words: dict[str, Any], table: dict[str, Any]) -> None:
        self.named_by = {
            unit: [
                (table["same_as"].get(name, name), frozenset(tags.split()))
                for name, listed in rules.items()
                for tags in listed.split(", ")
            ]
            for unit, rules in table["named_by"].items()
        }
        self.units = {name: unit for unit, rules in table["named_by"].items() for name in rules} | {"heat": "W"}
        self.by_unit: dict[str, str] = table["by_unit"]
        self.beside_part: dict[str, str] = table["beside_part"]
        self.recommended: dict[str, str] = table["recommended"]
        self.dimensions: dict[str, str] = table["dimensions"]
        self.in_catalogue: dict[str, dict[str, list[str]]] = {
            name: {category: keys.split() for category, keys in owners.items()}
            for name, owners in table["in_catalogue"].items()
        }
        self.in_ledger: dict[str, list[str]] = {name: keys.split() for name, keys in table["in_ledger"].items()}
        self.chosen, self.specified, self.two_sided, self.promised, self.estimated, self.vague = (
            frozenset(table[name].split())
            for name in ("chosen", "specified", "two_sided", "promised", "estimated", "vague")
        )
        self.letters = {letter: frozenset((*tags.split(), "symbol")) for letter, tags in words["letters"].items()}
        self.packages = {name: line.split()[0] for line in words["packages"] for name in line.split()}
        self.labels = LABELS | frozenset(words["touching"].split())
        self.chip_sizes = frozenset(words["chip_sizes"].split())
        self.document_prefixes = frozenset(words["document_prefixes"].split())
        self.phrases: dict[str, Tags] = {}
        # "a n" is not "an", nor "is at" Isat: only a phrase that was listed in several words may be met in several.
        self.spaced: set[str] = set()
        self._read(words)
        self.beginnings = {key[:length] for key in self.phrases for length in range(1, len(key) + 1)}
        self.topical = frozenset(tag for rules in self.named_by.values() for _, tags in rules for tag in tags)

    def tags(self, key: str) -> Tags | None:
        if key in self.phrases:
            return self.phrases[key]
        for ending, stem_end in _ENDINGS if len(key) > 3 else ():
            tags = self.phrases.get(key.removesuffix(ending) + stem_end) if key.endswith(ending) else None
            if tags is not None and "symbol" not in tags and len(key) - len(ending) > 2:
                return tags
        for ending, tag in _SYMBOL_ENDINGS.items():
            if key.endswith(ending) and "symbol" in (tags := self.phrases.get(key.removesuffix(ending), frozenset())):
                return tags | {tag}
        return None

    def quantity(self, unit: str, tags: AbstractSet[str]) -> tuple[str, Tags]:
        """The quantity that these tags name in this unit, and the tags that say so."""
        for tag in sorted(tag for tag in tags if tag.startswith(NAMES)):
            if quantities()[tag[1:]].unit == unit:
                return tag, frozenset((tag,))
        known = {*tags, GUESS}
        return next((rule for rule in self.named_by.get(unit, ()) if rule[1] <= known), ("", frozenset()))

    def unit_of(self, tags: AbstractSet[str]) -> str:
        return next((unit for tag, unit in self.dimensions.items() if tag in tags), "")

    def catalogue_keys(self, quantity: str, category: str) -> list[str]:
        if quantity.startswith(NAMES):
            return [quantity[1:]]
        owners = self.in_catalogue.get(quantity, {})
        return owners.get(category) or owners.get("any", [])

    def _read(self, words: dict[str, Any]) -> None:
        for tags, listed in words["words"].items():
            self._add(listed.split(", "), tags.split())
        for tags, listed in words["symbols"].items():
            self._add(listed.split(", "), [*tags.split(), "symbol"])
        for quantity, values in words["kinds"].items():
            for value, listed in values.items():
                self._add(listed.split(", "), [f"{quantity}{KIND}{value}"])
        self._add(words["plain"].split(", "), [])
        # The catalogue's own names reach every quantity that has no rule here.
        ruled = {key for owners in self.in_catalogue.values() for keys in owners.values() for key in keys}
        ruled |= {"input_capacitance", "ciss", "coss", "temperature_rise", "crossover_frequency", "on_time"}
        ruled |= {"output_power", "feedback_top_resistance", "feedback_bottom_resistance", "bootstrap_capacitance"}
        taken = {
            key_of(name)
            for key in ruled & quantities().keys()
            for name in (*quantities()[key].en, *quantities()[key].zh)
        }
        taken |= self.phrases.keys()
        for key, names in quantities().items():
            if key not in ruled and names.unit not in ("text", ""):
                self._add([name for name in (*names.en, *names.zh) if key_of(name) not in taken], [NAMES + key])

    def _add(self, phrases: Iterable[str], tags: Iterable[str]) -> None:
        for phrase in phrases:
            key = key_of(phrase)
            self.phrases[key] = self.phrases.get(key, frozenset()) | frozenset(tags)
            if " " in phrase or not phrase.isascii():
                self.spaced.add(key)


@cache
def lexicon() -> Lexicon:
    return Lexicon(word_list("claims"), word_list("claim_quantities"))
