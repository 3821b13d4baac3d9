"""The roles that a bare list of parts suggests. Each is marked as assumed, and a toss-up is left empty."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from buckstop.design.boards.items import Item
from buckstop.design.boards.section import Section, is_ceramic, merged
from buckstop.design.circuit import BANKS
from buckstop.design.regulator import SUPPORT_CAPACITORS
from buckstop.design.spec import Spec
from buckstop.parts.traits import traits_in

_BULK = 2e-6
_LEAST_POWER_INDUCTANCE = 0.1e-6
_DIVIDER_MATCH = 0.025
_DIVIDER_RESISTORS = (100, 2e6)
_MOST_SENSE = 0.1
_FEW_BANKS = 3
_MOST_VALUES = 40


def regulators_in(items: Sequence[Item]) -> list[Section]:
    fitted = [item for item in items if item.listed.is_fitted]
    found = [item for item in fitted if item.category == "regulator"]
    chips = [item for item in fitted if item.category == "chip"]
    if not found and len(chips) == 1 and any(item.category == "inductor" for item in fitted):
        found = [replace(chips[0], category="regulator")]
    return [Section(item, item.fitted.part.text("topology"), is_unsure=True) for item in found]


def likely_kind(regulator: Item, items: Sequence[Item], spec: Spec) -> str:
    """For a regulator that the catalogue lacks: by its description, or else by what the request needs."""
    if described := traits_in(" ".join(regulator.listed.remarks), "regulator").get("topology"):
        return described
    if not any(each.category == "inductor" for each in items):
        return "ldo"
    vout, lowest, highest = (spec.number(key) for key in ("vout", "vin_min", "vin_max"))
    if not (vout and lowest and highest) or vout < lowest:
        return "buck"
    return "boost" if vout > highest else "buck_boost"


def guess(section: Section, items: Sequence[Item], spec: Spec, regulators: int) -> None:
    """With several regulators on the board, only a part that they would all share can be placed."""
    regulator = section.regulator
    is_plain = regulators == len(regulator.components) and regulator.fitted.catalogued
    section.fill("regulator", regulator, "" if is_plain else "role")
    free = [item for item in items if item.listed.is_fitted]
    for item in free:
        if item.role and item.role not in section.parts:
            section.fill(item.role, item)
    if any(item.role for item in free):
        return

    def of(category: str) -> list[Item]:
        return merged(item for item in free if item.category == category)

    if section.kind != "ldo":
        inductors = [each for each in of("inductor") if not 0 < each.amount < _LEAST_POWER_INDUCTANCE]
        _only(section, "inductor", inductors)
    if section.part.text("rectification") == "diode":
        diodes = of("diode")
        _only(section, "diode", [each for each in diodes if each.fitted.part.text("kind") == "schottky"] or diodes)
    if regulators == 1 and section.kind == "buck_controller":
        _switches(section, of("mosfet"))
        if section.part.fact("current_sense_threshold"):
            _only(section, "sense_resistor", [each for each in of("resistor") if 0 < each.amount <= _MOST_SENSE])
    if regulators == 1:
        _banks(section, [each for each in of("capacitor") if each.amount >= _BULK])
        _support_capacitors(section, of("capacitor"))
        _divider(section, of("resistor"), spec.number("vout"))


def _only(section: Section, role: str, candidates: Sequence[Item]) -> None:
    if len(candidates) == 1:
        section.fill(role, candidates[0].some(candidates[0].components[: len(section.regulator.components)]), "role")


def _switches(section: Section, mosfets: Sequence[Item]) -> None:
    """Of two, the upper one usually has the lower designator."""
    each = [item.some([one]) for item in mosfets for one in item.components]
    if len(each) == 2:
        for role, item in zip(("high_side_mosfet", "low_side_mosfet"), each, strict=True):
            section.fill(role, item, "role")


def _banks(section: Section, bulk: list[Item]) -> None:
    """The high side takes the highest rating, and the low side the most capacitance. Passing a check plays no part."""
    high, low = ("input_capacitor", "output_capacitor")[:: -1 if section.kind == "boost" else 1]
    named = {
        role: [each for each in bulk if each.designators[0].startswith(start)]
        for role, start in zip(BANKS, ("CI", "CO"), strict=False)
    }
    if all(named.values()):
        for role, found in named.items():
            section.fill(role, found[0], "role")
    elif len(bulk) == 1 and (half := len(bulk[0].components) // 2):
        section.fill("input_capacitor", bulk[0].some(bulk[0].components[:half]), "role")
        section.fill("output_capacitor", bulk[0].some(bulk[0].components[half:]), "role")
    elif len(bulk) > 1 and (len(bulk) <= _FEW_BANKS or section.regulator.fitted.catalogued):
        ratings = [each.fitted.part.number("rated_voltage", "max") or 0 for each in bulk]
        highest = [each for each, rating in zip(bulk, ratings, strict=True) if rating == max(ratings)]
        if len(highest) == len(bulk):
            section.fill("output_capacitor", bulk[0], "role")
            section.fill("input_capacitor", bulk[1], "role")
        else:
            section.fill(high, highest[0], "role")
            section.fill(low, next(each for each in bulk if each not in highest), "role")


def _support_capacitors(section: Section, capacitors: Sequence[Item]) -> None:
    for role, quantity in SUPPORT_CAPACITORS.items():
        advised, taken = section.part.number(quantity, "typ", "min"), section.taken
        for item in capacitors:
            free = [each for each in item.components if each.designator not in taken]
            if advised and free and is_ceramic(item) and math.isclose(item.amount, advised, rel_tol=0.05):
                section.fill(role, item.some(free[:1]), "role")
                break


def _divider(section: Section, resistors: Sequence[Item], vout: float | None) -> None:
    """The one pair that sets the output asked for; or, of only two resistors, the order that comes nearer."""
    reference = section.part.number("reference_voltage", "typ")
    usable = [each for each in resistors if _DIVIDER_RESISTORS[0] <= each.amount <= _DIVIDER_RESISTORS[1]]
    if not (reference and vout) or section.part.fact("fixed_output_voltage") or len(usable) > _MOST_VALUES:
        return
    pairs = sorted(
        (
            (abs(reference * (1 + over.amount / under.amount) / vout - 1), over, under)
            for over in usable
            for under in usable
            if over is not under or len(over.components) > 1
        ),
        key=lambda pair: pair[0],
    )
    matching = [pair for pair in pairs if pair[0] <= _DIVIDER_MATCH]
    if pairs and (len(matching) == 1 or sum(len(each.components) for each in resistors) == 2):
        _, over, under = pairs[0]
        # A three-pin regulator holds its reference across the upper resistor.
        roles = ("feedback_top", "feedback_bottom")[:: -1 if section.kind == "ldo" else 1]
        section.fill(roles[0], over.some(over.components[:1]), "role")
        section.fill(roles[1], under.some(under.components[-1:]), "role")
