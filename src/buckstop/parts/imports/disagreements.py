"""Where a table says otherwise than a datasheet."""

from __future__ import annotations

import math
from collections.abc import Iterator

from buckstop.evidence.facts import Fact
from buckstop.parts.records import COMMERCIAL, Entry, Part

# Tables round: 3 A for 2.95 A.
_SAME = 0.02
# Every seller spells these its own way.
_FREE_TEXT = ("package", "qualification")
# A table gives one figure where the drawing gives a span.
_SIZES = ("height", "length", "width", "diameter")
# Their ends are separate ratings.
_RANGES = ("input_voltage", "output_voltage", "operating_temperature", "junction_temperature")


def disagreements(listed: Part, known: Part) -> Iterator[tuple[Fact, Fact]]:
    """Each listed value that matches none of the verified ones under the same conditions, with the nearest of those."""
    for entry in listed.entries:
        fact = entry.fact
        if fact.quantity in COMMERCIAL or fact.quantity in _FREE_TEXT:
            continue
        verified = [each.fact for each in known.entries_of(fact.quantity) if _is_comparable(each, entry)]
        if not verified or any(each.value == fact.value for each in verified):
            continue
        if isinstance(fact.value, str):
            yield fact, verified[0]
        elif not _agrees(fact, [each.number for each in verified]):
            yield fact, min(verified, key=lambda each: (each.bound != fact.bound, abs(each.number - fact.number)))


def _is_comparable(known: Entry, listed: Entry) -> bool:
    fact = known.fact
    same_end = fact.quantity not in _RANGES or listed.fact.bound == "typ" or fact.bound == listed.fact.bound
    same_conditions = all(math.isclose(known.when.get(key, value), value) for key, value in listed.when.items())
    return not fact.is_unverified and same_end and same_conditions


def _agrees(fact: Fact, figures: list[float]) -> bool:
    is_span = fact.quantity in _SIZES or (fact.quantity in _RANGES and fact.bound == "typ")
    if is_span and min(figures) <= fact.number <= max(figures):
        return True
    return any(math.isclose(fact.number, figure, rel_tol=_SAME) for figure in figures)
