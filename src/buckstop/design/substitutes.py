"""Catalogue parts that might stand in for a given one, the most alike first. Nothing here is proven."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product

from buckstop.circuits.e_series import nearest_standard
from buckstop.design.circuit import MAIN_QUANTITY, Design, Fitted
from buckstop.design.spec import Spec
from buckstop.errors import BuckstopError
from buckstop.parts.catalogue import Catalogue, Listing
from buckstop.parts.resistors import resistor_of

DIVIDER = ("feedback_top", "feedback_bottom")
_MOST_IN_A_BANK = 8
_RESISTOR_SIZES = ("0603", "0805", "1206")


def like(
    old: Fitted, floors: Mapping[str, float], catalogue: Catalogue, spec: Spec, is_bank: bool, thinned: bool = True
) -> Iterator[Fitted]:
    """Verified parts that reach the floors: the nearest in value first, and if `thinned` only a few of each."""
    category, lid = old.part.category, spec.number("height_max") or math.inf
    # Where a stated value disagrees with the number beside it, it is likelier the one that was meant.
    meant = next((fact for fact in old.stated if fact.quantity == MAIN_QUANTITY.get(category)), old.value)
    aim = meant.number * old.count if meant else 0

    def figure(listing: Listing, name: str, unknown: float = 0) -> float:
        return float(listing.figures.get(f"{name}.max", listing.figures.get(f"{name}.typ", unknown)))

    ranked = []
    for listing in catalogue.listings(category):
        is_fit = figure(listing, "height") <= lid and listing.figures.get("supply_status", "") in ("", "active")
        if is_fit and all(figure(listing, name) >= floor for name, floor in floors.items()):
            value, kind = listing.figures.get(f"{MAIN_QUANTITY.get(category)}.typ", 0), listing.figures.get("kind", "")
            area = figure(listing, "length", figure(listing, "diameter", 1)) ** 2
            for count in range(1, _MOST_IN_A_BANK + 1) if is_bank else (1,):
                distance = abs(math.log(value * count / aim)) if value and aim else 0
                # A change of count, kind or mounting changes the layout, so it counts as distance too.
                distance += 0.25 * abs(count - old.count) + 0.5 * (kind != (old.part.text("kind") or kind))
                distance += 0.3 * (listing.figures.get("mounting") != (old.part.text("mounting") or "smd"))
                ranked.append((round(distance, 2), area, listing.id, count, (value, kind, count)))
    tried: dict[object, int] = {}
    for _, _, part_id, count, sort in sorted(ranked, key=lambda each: each[:4]):
        tried[sort] = tried.get(sort, 0) + 1
        if not thinned or category not in MAIN_QUANTITY or tried[sort] <= (2 if is_bank else 4):
            yield Fitted(catalogue.part(part_id).verified_only, count)


def resistors_for(role: str, design: Design, catalogue: Catalogue) -> Iterator[Fitted]:
    """The nearest standard value in each size and grade; in a divider, first those that set the output."""
    ohms = {each: fitted.value.number for each, fitted in design.parts.items() if fitted.value}
    aims = [ohms[role]] if ohms.get(role) else []
    regulator = design.parts.get("regulator")
    reference = regulator.part.number("reference_voltage", "typ") if regulator else None
    if role in DIVIDER and reference and (other := ohms.get(DIVIDER[role == DIVIDER[0]])):
        ratio = design.spec.required("vout") / reference - 1
        # Which resistor carries the reference depends on the regulator.
        aims = [other * ratio, other / ratio, *aims] if ratio > 0 else aims
    sizes = [each for each in catalogue.resistor_series if each.text("package") in _RESISTOR_SIZES]
    for aim, series, tolerance in product(aims, sizes, (0.01, 0.001)):
        with suppress(BuckstopError):
            yield Fitted(resistor_of(series, float(nearest_standard(aim)), tolerance))
