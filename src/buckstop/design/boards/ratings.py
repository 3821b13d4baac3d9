"""Checks of single parts that need no role: a value against its number, and a capacitor against its rail."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from buckstop.design.boards.items import Item
from buckstop.design.boards.markings import coded_value, coded_voltage, figures_in
from buckstop.design.boards.nets import Nets
from buckstop.design.boards.section import merged
from buckstop.design.circuit import MAIN_QUANTITY, Fitted
from buckstop.design.inputs import Missing
from buckstop.design.policy import Policy
from buckstop.design.rules.circuit import against_catalogue
from buckstop.design.rules.finding import Finding, at_least
from buckstop.design.wording import label, phrase
from buckstop.evidence.facts import Assumption, Fact, UserWords
from buckstop.evidence.terms import Term, given, product
from buckstop.language import Language

_BULK = 1e-6


def number_findings(fitted: Fitted, name: str, language: Language) -> Iterator[Finding]:
    """For a part that is not in the catalogue. Its maker's scheme is only assumed, so a miss is a warning."""
    part = fitted.part
    for stated in fitted.stated:
        if fitted.catalogued or not isinstance(stated.source, UserWords):
            continue
        coded = None
        if stated.quantity == MAIN_QUANTITY.get(part.category):
            coded = coded_value(part.mpn, part.category, stated.number)
        elif stated.quantity == "rated_voltage":
            coded = coded_voltage(part.mpn)
        if coded and not math.isclose(coded, stated.number, rel_tol=0.02):
            reason = phrase("by_code", language, part=name, name=label(stated.quantity, language), text=part.mpn)
            fact = Fact(part.mpn, stated.quantity, coded, stated.unit, Assumption("by_code", reason), stated.bound)
            yield Finding(
                False, "advice", stated, fact, "=", words={"mpn": part.mpn}, key="value_matches_code", role=name
            )


def value_findings(item: Item, is_reviewed: bool, language: Language) -> Iterator[Finding]:
    fitted = item.fitted
    if fitted.catalogued and not is_reviewed:
        against = (against_catalogue(fitted, stated) for stated in fitted.stated)
        yield from (
            replace(each, key="value_matches_number", role=item.name) for each in against if each and not each.holds
        )
    if item.valued_as:
        yield Finding(
            False, words={"value": item.valued_as, "mpn": fitted.part.mpn}, key="value_matches_name", role=item.name
        )
    coded = list(number_findings(fitted, item.name, language))
    yield from coded
    # A board house describes the part that it matched, which need not be the one asked for.
    value = fitted.value
    if value and not coded and isinstance(value.source, UserWords) and value.source.quote in item.listed.values:
        for text in item.listed.remarks:
            described = {each.value for each in figures_in(text, item.category, False) if each.unit == value.unit}
            if len(described) == 1 and not math.isclose(other := described.pop(), value.number, rel_tol=0.02):
                fact = replace(value, value=other, source=replace(value.source, quote=text))
                yield Finding(False, "advice", value, fact, "=", key="value_matches_text", role=item.name)


def capacitor_on_rail(fitted: Fitted, name: str, rail: Term, policy: Policy, language: Language) -> Finding:
    rating = fitted.part.fact("rated_voltage", "max")
    if rating is None:
        return Finding(None, missing=Missing(name, "rated_voltage"), key="capacitor_voltage", role=name)
    margin = "tantalum_voltage_margin" if fitted.part.text("kind") == "tantalum" else "capacitor_voltage_margin"
    needed = product(name, "needed_voltage", rail, given(policy.fact(margin, language)))
    return replace(at_least(given(rating), needed), key="capacitor_voltage", role=name)


def railed_capacitors(
    nets: Nets, rails: Mapping[str, Term], grounds: set[str], taken: set[str]
) -> Iterator[tuple[Item, Term]]:
    """Those between a known rail and ground that fill no role."""
    for net, rail in rails.items():
        placed = (each for each, other in nets.across(net, "capacitor") if other in grounds)
        free = (item.some([each]) for item, each in placed if each.designator not in taken)
        yield from ((item, rail) for item in merged(free))


def underrated_capacitors(items: Sequence[Item], lower_rail: Term, taken: set[str]) -> Iterator[tuple[Item, Term]]:
    """In a bare list, the bulk capacitors with no role that could stand on neither rail."""
    for item in items:
        rating = item.fitted.part.number("rated_voltage", "max")
        free = [each for each in item.components if each.designator not in taken]
        if item.category == "capacitor" and free and rating and item.amount >= _BULK and rating < lower_rail.high:
            yield item.some(free), lower_rail
