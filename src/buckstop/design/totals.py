"""Sums over a design's parts: area, height and cost."""

from __future__ import annotations

from buckstop.design.inputs import CONVERTER, Inputs, Missing
from buckstop.evidence.terms import Term, greatest, product, total


def board_area(inputs: Inputs) -> Term:
    outlines = total(CONVERTER, "parts_area", *(_outline(inputs, role) for role, _ in inputs.design.in_order()))
    return product(CONVERTER, "board_area", outlines, inputs.policy("area_factor"))


def tallest(inputs: Inputs) -> Term:
    return greatest(CONVERTER, "height", *(inputs.need(role, "height", "max") for role, _ in inputs.design.in_order()))


def parts_cost(inputs: Inputs) -> Term:
    currency = inputs.spec.value("currency")
    prices = []
    for role, fitted in inputs.design.in_order():
        # Prices in two currencies do not add up, and no exchange rate has a source.
        currency = currency or fitted.part.text("currency")
        if fitted.part.text("currency") != currency:
            raise Missing(role, "price")
        prices.append(_times_count(inputs, role, "price", inputs.need(role, "price", "typ")))
    return total(CONVERTER, "cost", *prices)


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
