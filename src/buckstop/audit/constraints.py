"""Checks figures and parts against the request: the user's, or the one that the text itself states."""

from __future__ import annotations

import math
from collections.abc import Mapping

from buckstop.audit.claims import Ruling
from buckstop.audit.mentions import Mention
from buckstop.audit.reasons import Reasons
from buckstop.audit.workings import stated_fact
from buckstop.evidence.facts import Fact
from buckstop.parts.records import Part

Needs = Mapping[str, Fact]
# A restated request must agree with these keys.
_RESTATED = {"vin": ("vin_min", "vin_max"), "vout": ("vout",), "iout": ("iout_max",), "fsw": ("fsw",)}
_RESTATED |= {"ambient": ("ambient_min", "ambient_max"), "height": ("height_max",), "output_ripple": ("ripple_max",)}
_RESTATED |= {"efficiency": ("efficiency_min",)}
_CEILINGS = {"height": "height_max", "output_ripple": "ripple_max", "input_ripple": "input_ripple_max"}
_CEILINGS |= {"temperature_rise": "temperature_rise_max"}
_FLOORS = {"efficiency": "efficiency_min", "isat": "iout_max", "heat_current": "iout_max"}
# What a regulator must cover: (catalogue quantity, key of its lowest need, key of its highest).
_COVERS = (
    ("input_voltage", "vin_min", "vin_max"),
    ("output_voltage", "vout", "vout"),
    ("output_current", "", "iout_max"),
)
_SLACK = 1.005


def stated_needs(mentions: list[Mention]) -> dict[str, Fact]:
    """The request that a text states. A text about several converters states none."""

    def working(quantity: str) -> list[Mention]:
        own = [each for each in mentions if each.quantity == quantity and each.stance == "operating" and each.gap == 0]
        return [
            each
            for each in own
            if not each.is_denied and not (each.is_condition and each.follows and each.follows.stance == "rating")
        ]

    needs: dict[str, Fact] = {}
    if (
        len({each.value for each in working("vout")}) > 1
        or len(
            {each.value for each in working("vin") if not each.bound and not each.is_range and not each.is_condition}
        )
        > 1
    ):
        return needs
    limits = [
        each for each in mentions if each.quantity == "height" and each.has("own") and each.bound in ("max", "below")
    ]
    sources = {
        "vin_max": working("vin"),
        "vout": working("vout"),
        "iout_max": working("iout"),
        "height_max": limits[:1],
    }
    for key, own in sources.items():
        if own:
            highest = max(own, key=lambda each: each.value)
            needs[key] = stated_fact(highest, highest.value)
    if inputs := working("vin"):
        lowest = min(inputs, key=lambda each: each.figures[0].value)
        needs["vin_min"] = stated_fact(lowest, lowest.figures[0].value)
    return needs


def restated(mention: Mention, request: Needs, reasons: Reasons) -> Ruling | None:
    """A working value that repeats the user's request, or departs from it."""
    asked = [request[key] for key in _RESTATED.get(mention.quantity, ()) if key in request]
    if not asked:
        return None
    same = [
        next((fact for fact in asked if math.isclose(fact.number, each.value, rel_tol=0.005)), None)
        for each in mention.figures
    ]
    wanted = {"max": asked[-1], "min": asked[0]}.get(mention.bound)
    if all(same) and (not wanted or mention.is_range or wanted in same or len({fact.value for fact in asked}) == 1):
        return reasons.rule("supported", "as_requested", filter(None, same))
    if mention.quantity in ("vin", "iout") and not (mention.is_range or mention.bound or mention.has("guessed")):
        return _departure(mention, asked, reasons)
    is_other = mention.quantity in ("vout", "fsw") and not mention.bound and not mention.is_range
    if is_other and mention.gap == 0 and abs(mention.value / asked[0].number - 1) > 0.05:
        return _breach(asked[0], "not_as_requested", reasons)
    return None


def _departure(mention: Mention, asked: list[Fact], reasons: Reasons) -> Ruling | None:
    """An input outside the requested range, or another load. As the condition of some figure it need not be wrong."""
    if asked[0].number / _SLACK <= mention.value <= asked[-1].number * _SLACK:
        return None
    ruling = _breach(min(asked, key=lambda fact: abs(fact.number - mention.value)), "not_as_requested", reasons)
    is_design = mention.has("purpose", "own", "output") or (mention.quantity == "vin" and not mention.is_condition)
    is_lighter = mention.quantity == "vin" or mention.value < asked[0].number
    is_wrong = (
        is_design and is_lighter and mention.gap == 0 and mention.stance == "operating" and not mention.has("assume")
    )
    return ruling if is_wrong else Ruling("unverified", ruling.reason, ruling.facts)


def against_needs(mention: Mention, needs: Needs, is_users: bool, reasons: Reasons) -> Ruling | None:
    """Contradicted if the figure falls short of a need. Supported if it is a rating to buy, and meets the need."""
    low, high = _needed(mention, needs, is_users)
    if high and mention.value * _SLACK < high.number:
        return _breach(high, "below_need", reasons)
    if low and mention.figures[0].value > low.number * _SLACK:
        return _breach(low, "above_need", reasons)
    is_sideless = mention.quantity == "rated_voltage" and mention.role == "capacitor" and not mention.side
    if is_sideless and not mention.subjects and "vin_max" in needs and mention.value < needs["vin_max"].number:
        return reasons.rule("unverified", "which_capacitor", [needs["vin_max"]], value=reasons.value(needs["vin_max"]))
    met = high or low
    is_choice = mention.quantity in ("rated_voltage", "headline_voltage", "height") and not mention.subjects
    if met and is_choice and mention.gap <= 1 and is_users and (mention.role or mention.quantity == "height"):
        return reasons.rule("supported", "meets_need", [met], need=reasons.name(met.quantity), value=reasons.value(met))
    return None


def shortfall(part: Part, needs: Needs) -> tuple[Fact, Fact] | None:
    """The first of the part's limits that a need passes, and that need."""
    topology = part.text("topology").removesuffix("_controller")
    if topology and {"vin_min", "vin_max", "vout"} <= needs.keys():
        vout = needs["vout"].number
        is_unfit = vout < needs["vin_min"].number if topology == "boost" else vout > needs["vin_max"].number
        if is_unfit and (fact := part.fact("topology")):
            return fact, needs["vout"]
    for quantity, low, high in _COVERS if part.category == "regulator" else ():
        if (fact := part.fact(quantity, "max")) and high in needs and fact.number * _SLACK < needs[high].number:
            return fact, needs[high]
        if (fact := part.fact(quantity, "min")) and low in needs and fact.number > needs[low].number * _SLACK > 0:
            return fact, needs[low]
    height = part.fact("height", "max", "typ")
    if height and "height_max" in needs and height.number > needs["height_max"].number * _SLACK:
        return height, needs["height_max"]
    return None


def _needed(mention: Mention, needs: Needs, is_users: bool) -> tuple[Fact | None, Fact | None]:
    """What the figure's low end must not pass, and what its high end must reach."""
    quantity, bound = mention.quantity, mention.bound
    category = mention.subjects[0].category if mention.subjects else ""
    category = category if mention.stance == "rating" and category else mention.role
    if quantity in _CEILINGS:
        return needs.get(_CEILINGS[quantity]) if bound not in ("min", "above") else None, None
    if quantity in _FLOORS or (quantity in ("rated_current", "headline_current") and category == "inductor"):
        return None, needs.get(_FLOORS.get(quantity, "iout_max"))
    if quantity in ("rated_voltage", "headline_voltage", "vds"):
        return None, _voltage_across(category, mention.side, needs)
    is_rating = mention.stance == "rating" or mention.has("rating")
    if quantity not in ("vin", "vout", "iout", "ambient", "temperature_range") or not (is_rating or is_users):
        return None, None
    low, high = {"vin": ("vin_min", "vin_max"), "vout": ("vout", "vout"), "iout": ("", "iout_max")}.get(
        quantity, ("ambient_min", "ambient_max")
    )
    is_stated_load = (
        quantity == "iout" and not mention.is_condition and not mention.has("assume") and mention.has("output")
    )
    is_top = (
        mention.is_range
        or bound in ("max", "below")
        or (not bound and (is_rating or is_stated_load) and quantity != "vout")
    )
    return needs.get(low) if mention.is_range or bound == "min" else None, needs.get(high) if is_top else None


def _voltage_across(category: str, side: str, needs: Needs) -> Fact | None:
    if category == "capacitor":
        return needs.get({"input": "vin_max", "output": "vout"}.get(side, ""))
    ends = [needs[key] for key in ("vin_max", "vout") if key in needs]
    return max(ends, key=lambda fact: fact.number, default=None) if category in ("diode", "mosfet") else None


def _breach(need: Fact, key: str, reasons: Reasons) -> Ruling:
    return reasons.rule("contradicted", key, [need], need=reasons.name(need.quantity), value=reasons.value(need))
