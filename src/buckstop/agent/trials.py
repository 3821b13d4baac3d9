"""Tries one other part in a design, through the review that every design gets."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from buckstop.agent.summary import Summary
from buckstop.design.answer import Answer
from buckstop.design.circuit import MAIN_QUANTITY, ROLES, Design, Fitted, roles_of
from buckstop.design.design_file import read_part
from buckstop.design.designer import check_design, design_for
from buckstop.design.spec import Constraint, Spec
from buckstop.design.topologies import topology_served
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.figures import find_figures
from buckstop.evidence.units import format_quantity
from buckstop.parts.catalogue import Listing
from buckstop.parts.part_numbers import is_part_number
from buckstop.parts.resistors import resistor_of

_CATEGORIES = {"H": "inductor", "F": "capacitor", "Ω": "resistor"}
_USUAL_ROLES = {"inductor": "inductor", "capacitor": "output_capacitor", "diode": "diode", "regulator": "regulator"}
_MOST_TRIED = 6
_BEST_FIRST = ("pass", "incomplete", "fail")
_PLACE = "this conversation"


class Swap(NamedTuple):
    """A catalogued part by its number, or else a value. `name` is code's own spelling of either."""

    role: str
    name: str
    value: float | None = None
    unit: str = ""


def swap_of(bench: Workbench, written: str, roles: list[str]) -> Swap | None:
    """`roles` are those that the words around it name."""
    figures = find_figures(written)
    if is_part_number(written.strip().upper()) and (parts := bench.catalogue.named(written.strip())):
        category, swap = parts[0].category, Swap("", written.strip().upper())
    elif len(figures) == 1 and figures[0].unit in _CATEGORIES and figures[0].value > 0:
        value, unit = figures[0].value, figures[0].unit
        category, swap = _CATEGORIES[unit], Swap("", format_quantity(value, unit), value, unit)
    else:
        return None
    role = next((role for role in roles if role in roles_of(category)), _USUAL_ROLES.get(category))
    return swap._replace(role=role) if role else None


def rebuilt(bench: Workbench, summary: Summary, spec: Spec) -> Design:
    parts = {
        line["role"]: replace(
            read_part(line["role"], {"mpn": line["mpn"]}, _PLACE, bench.catalogue), count=line["count"]
        )
        for line in summary["bom"]
    }
    return Design(spec, parts, topology_served(parts["regulator"].part.text("topology")))


def tried(bench: Workbench, summary: Summary, spec: Spec, swap: Swap) -> Answer:
    """Another regulator needs other parts around it, so it gets a search of its own."""
    if swap.role == "regulator" or not summary["bom"]:
        others = (each for each in spec.constraints if each.key != "use_parts")
        asked = replace(spec, constraints=(*others, Constraint("use_parts", swap.name, swap.name)))
        return design_for(asked, bench.catalogue, bench.policy)
    design, answers = rebuilt(bench, summary, spec), []
    count = design.parts[swap.role].count if swap.role in design.parts else 1
    for fitted in _candidates(bench, design, swap):
        parts = {**design.parts, swap.role: replace(fitted, count=count)}
        answers.append(check_design(replace(design, parts=parts), bench.policy))
        if answers[-1].status == "pass":
            break
    return min(answers, key=_badness)


def _badness(answer: Answer) -> tuple[int, int]:
    checks = answer.review.checks if answer.review else ()
    return _BEST_FIRST.index(answer.status), sum(check.outcome == "fail" for check in checks)


def _candidates(bench: Workbench, design: Design, swap: Swap) -> list[Fitted]:
    """Real parts of the value, so that no rating has to be taken on anyone's word."""
    category, names = ROLES[swap.role][0], [swap.name]
    if swap.value is not None and category == "resistor":
        names = []
        with suppress(BuckstopError):
            names = [resistor_of(series, swap.value).mpn for series in bench.catalogue.resistor_series[:1]]
    elif swap.value is not None:
        key = f"{MAIN_QUANTITY[category]}.typ"
        listings = bench.catalogue.listings(category)
        same = [each for each in listings if math.isclose(each.figures.get(key, 0), swap.value, rel_tol=0.005)]
        names = [each.mpn for each in sorted(same, key=lambda each: _promise(each, design, swap))[:_MOST_TRIED]]
    if names or swap.value is None:
        return [read_part(swap.role, {"mpn": name}, _PLACE, bench.catalogue) for name in names]
    fitted = read_part(swap.role, {"value": swap.name}, _PLACE, bench.catalogue)
    guess = Fact(swap.role, MAIN_QUANTITY[category], swap.value, swap.unit, Assumption(swap.role, "a trial"), "typ")
    entries = [replace(entry, fact=guess) for entry in fitted.part.entries]
    return [replace(fitted, part=replace(fitted.part, entries=entries), stated=(guess,))]


def _promise(listing: Listing, design: Design, swap: Swap) -> tuple[bool, bool, bool, float]:
    """Likeliest to pass first: within the height, rated for the voltage, and then strongest."""
    figures, spec = listing.figures, design.spec
    is_too_tall = figures.get("height.max", 0) > (spec.number("height_max") or math.inf)
    across = spec.required("vout" if swap.role == "output_capacitor" else "vin_max")
    is_underrated = swap.unit == "F" and figures.get("rated_voltage.max", 0) < 1.25 * across
    is_other_kind = swap.role in design.parts and figures.get("kind", "") != design.parts[swap.role].part.text("kind")
    return is_too_tall, is_underrated, is_other_kind, -figures.get("saturation_current.max", 0)
