"""Sums over a design's parts: area, height and cost."""

from __future__ import annotations

from collections import Counter

from buckstop.design.inputs import CONVERTER, Inputs, Missing
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Term, given, greatest, product, total
from buckstop.parts.records import Part


def board_area(inputs: Inputs) -> Term:
    outlines = total(CONVERTER, "parts_area", *(_outline(inputs, role) for role, _ in inputs.design.in_order()))
    return product(CONVERTER, "board_area", outlines, inputs.policy("area_factor"))


def tallest(inputs: Inputs) -> Term:
    return greatest(CONVERTER, "height", *(inputs.need(role, "height", "max") for role, _ in inputs.design.in_order()))


def parts_cost(inputs: Inputs) -> Term:
    """Prices in two currencies do not add up, and no exchange rate has a source."""
    offers = {role: _prices(fitted.part) for role, fitted in inputs.design.in_order()}
    counts = Counter(currency for prices in offers.values() for currency in prices)
    currency = str(inputs.spec.value("currency") or max(counts, key=counts.__getitem__, default=""))
    if lacking := next((role for role, prices in offers.items() if currency not in prices), None):
        raise Missing(lacking, "price")
    return total(
        CONVERTER,
        "cost",
        *(_times_count(inputs, role, "price", given(prices[currency])) for role, prices in offers.items()),
    )


def _prices(part: Part) -> dict[str, Fact]:
    """By currency, which is the unit of a price in the catalogue and a field of its own in a design file."""
    return {each.fact.unit or part.text("currency"): each.fact for each in part.entries_of("price")}


def _outline(inputs: Inputs, role: str) -> Term:
    sides = [
        inputs.find(role, side, "max", "typ", "min") or inputs.find(role, "diameter", "max", "typ")
        for side in ("length", "width")
    ]
    if not (sides[0] and sides[1]):
        raise Missing(role, "length")
    return _times_count(inputs, role, "outline_area", product(role, "outline_area", sides[0], sides[1], unit="m²"))


def _times_count(inputs: Inputs, role: str, quantity: str, each: Term) -> Term:
    count = inputs.count(role)
    return product(role, quantity, each, count) if count else each
