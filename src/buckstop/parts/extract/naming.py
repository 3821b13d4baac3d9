"""Which quantity a row or a column holds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from buckstop.parts.extract.wording import Meaning, meaning, without_footnotes, without_settings
from buckstop.parts.vocabulary import quantities, word_list

# "BOOT to SW" is one voltage between two pins; "VIN, EN" is a list of pins.
_BETWEEN = re.compile(r"\b(?i:to|vs|above|respect)\b|[A-Z] ?- ?[A-Z]{2}|至")


@dataclass(frozen=True, slots=True)
class _Rule:
    quantity: str
    needs: tuple[frozenset[str], ...]
    needs_anywhere: tuple[frozenset[str], ...]
    forbids: frozenset[str]
    forbids_anywhere: frozenset[str]

    def fits(self, own: frozenset[str], hints: frozenset[str], section: frozenset[str]) -> bool:
        return (
            not own & self.forbids
            and not (own | hints | section) & self.forbids_anywhere
            and all(choice & (own | hints) for choice in self.needs)
            and all(choice & (own | hints | section) for choice in self.needs_anywhere)
        )


def candidates(rules: Sequence[str], label: Meaning, hints: Meaning, section: Meaning) -> list[str]:
    """The quantities that the words may name, best first, whatever the unit.

    `hints` come from a symbol or a condition. They complete a rule; only the label's own words rule one out.
    """
    fitting = (rule for name in rules for rule in _rules(name) if rule.fits(label.words, hints.words, section.words))
    return list(dict.fromkeys(rule.quantity for rule in fitting))


def pin_voltages(labels: Sequence[str]) -> list[str] | None:
    """The quantity of each pin that a rating names. None if no pin is named, and none if the pin is a foreign one."""
    pins = word_list("table_rules")["pins"]
    for label in reversed(labels):
        said = meaning(label)
        named = [word for word in pins if word in said.words]
        if "IN" in said.strangers:
            named.append("vin")
        between = _BETWEEN.search(without_settings(without_footnotes(label)))
        if between and set(named) == {"boot", "sw"}:
            return ["bootstrap_voltage"]
        if between and named and "ground" not in said.words:
            return []
        if named and not said.words & {"foreign", "gate", "bias"}:
            # "Supply voltage, VCC" is about VCC alone.
            beside_another = len(named) > 1 and not re.search(r"\b[AP]?V?IN\b", label, re.IGNORECASE)
            return [pins[word] for word in dict.fromkeys(named) if not (word == "vin" and beside_another)]
        if said.strangers or said.words & {"ground", "sync", "foreign", "gate", "bias"}:
            return []
    return None


def listed_under(key: str, quantity: str) -> bool:
    return quantity in word_list("table_rules")[key]


def lone_bound(quantity: str) -> str:
    return next((bound for bound, listed in word_list("table_rules")["lone_bounds"].items() if quantity in listed), "")


def is_plausible(quantity: str, value: float) -> bool:
    low, high = word_list("table_rules")["spans"].get(quantity, (value, value))
    return bool(low <= value <= high)


@cache
def _rules(name: str) -> list[_Rule]:
    listed = word_list("table_rules").get(name, [])
    return [_parsed(quantity, terms.split()) for quantity, terms in listed if quantity in quantities()]


def _parsed(quantity: str, terms: list[str]) -> _Rule:
    def marked(mark: str) -> tuple[frozenset[str], ...]:
        chosen = (term for term in terms if (term[0] if term[0] in "?!^~" else "") == mark)
        return tuple(frozenset(term.removeprefix(mark).split("|")) for term in chosen)

    allowed = frozenset[str]().union(*marked(""), *marked("^"), *marked("?"))
    others = frozenset(word_list("table_words")["subjects"]) - allowed
    return _Rule(quantity, marked(""), marked("^"), others.union(*marked("!")), frozenset[str]().union(*marked("~")))
