"""Whether the circuit is whole, and its parts real and as described."""

from __future__ import annotations

from buckstop.design.circuit import OF_THE_BOARD, ROLES, Fitted
from buckstop.design.converter import Converter
from buckstop.design.inputs import Missing
from buckstop.design.readiness import unmet_needs
from buckstop.design.regulator import ENABLE_DIVIDER, INJECTION_NETWORK, REGULATOR
from buckstop.design.rules.finding import Finding, rule
from buckstop.design.switching import Switcher
from buckstop.design.topologies import topology_served
from buckstop.evidence.facts import Fact

# Any one of a group needs the others.
_GROUPS = (ENABLE_DIVIDER, INJECTION_NETWORK, ("feedback_top", "feedback_bottom"))
# Rounding as parts lists write it: 2.2 for 2.25 is a slip, 3.24k for 3240 is not.
_SAME_FIGURE = 0.01
# The ends of a range are separate figures, not a spread.
_RANGES = ("input_voltage", "output_voltage", "output_current", "operating_temperature", "junction_temperature")


@rule()
def required_parts(converter: Converter) -> Finding:
    inputs = converter.inputs
    needed = converter.required_roles()
    needed.update(role for group in _GROUPS if any(map(inputs.has, group)) for role in group)
    absent = [role for role in ROLES if role in needed and not inputs.has(role)]
    telling = "rectification" if isinstance(converter, Switcher) else "topology"
    if not absent and not converter.regulator.part.fact(telling):
        raise Missing(REGULATOR, telling)
    # A pin that needs a part, with no value for that part, must not pass as needing none.
    for lack in () if absent else unmet_needs(converter.regulator.part):
        if lack.role and not inputs.has(lack.role):
            raise Missing(REGULATOR, lack.give[0].partition(".")[0])
    return Finding(not absent, words={"roles": " ".join(absent)})


@rule(REGULATOR, screen=True)
def regulator_topology(converter: Converter, role: str) -> Finding | None:
    topology = converter.regulator.part.fact("topology")
    return topology and Finding(
        topology_served(str(topology.value)) == converter.inputs.design.topology, value=topology
    )


@rule(*ROLES)
def catalogued(converter: Converter, role: str) -> Finding | None:
    fitted = converter.inputs.fitted(role)
    if fitted.catalogued or not fitted.part.mpn:
        return None
    return Finding(False, "evidence", words={"mpn": fitted.part.mpn, "similar": ", ".join(fitted.similar_names) or "-"})


@rule(*ROLES)
def variant(converter: Converter, role: str) -> Finding | None:
    fitted = converter.inputs.fitted(role)
    words = {"family": fitted.family_named, "mpn": fitted.part.mpn}
    return Finding(False, "note", words=words) if fitted.family_named else None


@rule(*ROLES)
def lifecycle(converter: Converter, role: str) -> Finding | None:
    part = converter.inputs.part(role)
    if part.supply_status in ("", "active"):
        return None
    return Finding(False, "advice", words={"mpn": part.order_number, "status": part.supply_status})


@rule(*ROLES)
def value_matches_number(converter: Converter, role: str) -> list[Finding]:
    fitted = converter.inputs.fitted(role)
    if not fitted.catalogued:
        return []
    return [finding for stated in fitted.stated if (finding := against_catalogue(fitted, stated)) and not finding.holds]


def against_catalogue(fitted: Fitted, stated: Fact) -> Finding | None:
    """A stated figure agrees if it lies among the bounds that the datasheet gives."""
    published = [
        entry.fact
        for entry in fitted.part.entries_of(stated.quantity)
        if entry.fact not in fitted.stated and entry.fact.bound not in ("abs_min", "abs_max")
    ]
    if not published or stated.quantity in OF_THE_BOARD:
        return None
    words = {"mpn": fitted.part.mpn, "quantity": stated.quantity}
    if isinstance(stated.value, str):
        agrees = any(str(fact.value).casefold() == stated.value.casefold() for fact in published)
        return Finding(agrees, "rating", stated, published[0], "=", words=words)
    if stated.quantity in _RANGES:
        published = [fact for fact in published if fact.bound == stated.bound] or published
    figures = [fact.number for fact in published]
    slack = _SAME_FIGURE * abs(stated.number)
    nearest = min(published, key=lambda fact: abs(fact.number - stated.number))
    return Finding(
        min(figures) - slack <= stated.number <= max(figures) + slack, "rating", stated, nearest, "=", words=words
    )
