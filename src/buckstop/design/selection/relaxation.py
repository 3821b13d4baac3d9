"""When nothing fits: which constraint binds, and how far it must give."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from buckstop.design.answer import Reason
from buckstop.design.inputs import REQUEST
from buckstop.design.selection.search import Entrant
from buckstop.design.spec import NUMBERS, REQUIRED, Constraint, Spec
from buckstop.design.topologies import CONTROLLER
from buckstop.design.wording import label, phrase, value_text
from buckstop.evidence.facts import Fact, ToolResult
from buckstop.evidence.ledger import Ledger
from buckstop.parts.catalogue import Catalogue, Listing

Finder = Callable[[Spec], Entrant | None]

# The value at which each constraint all but vanishes.
_LOOSEST: dict[str, Callable[[Spec], float]] = {
    "height_max": lambda spec: 0.03,
    "ripple_max": lambda spec: spec.required("vout") / 10,
    "input_ripple_max": lambda spec: spec.required("vin_max") / 4,
    "vout_tolerance": lambda spec: 0.08,
    "efficiency_min": lambda spec: 0.5,
    "temperature_rise_max": lambda spec: 125,
    "load_step_deviation": lambda spec: spec.required("vout") / 4,
    "area_max": lambda spec: 5e-3,
    "ambient_max": lambda spec: 25,
    "vin_surge": lambda spec: spec.required("vin_max"),
    "iout_max": lambda spec: spec.required("iout_max") / 10,
    "vin_min": lambda spec: min(spec.required("vin_max"), 2 * spec.required("vout") + 4),
    "vin_max": lambda spec: spec.required("vin_min"),
}
_DROPPED = (
    "synchronous",
    "external_mosfets",
    "fsw",
    "fsw_min",
    "fsw_max",
    "use_parts",
    "avoid_parts",
    "ambient_min",
    "cost_max",
)
# spec key: the regulator's figure that bounds it
_RATINGS = {
    "vin_max": ("input_voltage", "max"),
    "vin_min": ("input_voltage", "min"),
    "iout_max": ("output_current", "max"),
    "vout": ("reference_voltage", "typ"),
}
_STEP_UP_RATINGS = {"vout": ("output_voltage", "max")}
_HALVINGS = 5
_MOST_REASONS = 2


def binding_constraints(
    spec: Spec, regulators: Sequence[Listing], catalogue: Catalogue, find: Finder, ledger: Ledger
) -> list[Reason]:
    """`regulators` are those that the search drew on."""
    if beyond := list(_beyond_every_regulator(spec, regulators, catalogue, ledger)):
        return beyond
    hard = [each for each in spec.constraints if each.hard and each.key in (*_LOOSEST, *_DROPPED)]
    reasons: list[Reason] = []
    for required in (False, True):
        for constraint in (each for each in hard if (each.key in REQUIRED) == required):
            if len(reasons) < _MOST_REASONS and (reason := _relaxed(spec, constraint, find, ledger)):
                reasons.append(reason)
        if reasons:
            return reasons
    return [Reason(phrase("several_bind", spec.language))]


def _beyond_every_regulator(
    spec: Spec, regulators: Sequence[Listing], catalogue: Catalogue, ledger: Ledger
) -> Iterator[Reason]:
    steps_up = spec.required("vout") > spec.required("vin_max")
    for key, (quantity, bound) in (_RATINGS | _STEP_UP_RATINGS if steps_up else _RATINGS).items():
        constraint, figure, sign = spec.get(key), f"{quantity}.{bound}", 1 if bound == "max" else -1
        listings = [each for each in regulators if figure in each.figures]
        reach = [sign * each.figures[figure] for each in listings]
        # A controller has no rated current: its MOSFETs set that.
        is_open = key == "iout_max" and any(each.figures.get("topology") == CONTROLLER for each in regulators)
        if constraint and reach and not is_open and sign * float(constraint.value) > max(reach):
            best = listings[reach.index(max(reach))]
            entries = catalogue.part(best.id).entries_of(quantity)
            fact = ledger.add(next(entry.fact for entry in entries if entry.fact.bound == bound))
            yield _reason("beyond_every_part", spec, constraint, best.mpn, fact)


def _relaxed(spec: Spec, constraint: Constraint, find: Finder, ledger: Ledger) -> Reason | None:
    if constraint.key in _DROPPED:
        found = find(replace(spec, constraints=tuple(each for each in spec.constraints if each is not constraint)))
        return _reason("binds_outright", spec, constraint, found.regulator.mpn) if found else None
    tight, loose = float(constraint.value), _LOOSEST[constraint.key](spec)
    found = find(_with_value(spec, constraint, loose)) if tight != loose and tight > 0 else None
    if found is None:
        return None
    for _ in range(_HALVINGS):
        middle = float(f"{math.sqrt(tight * loose):.2g}")
        if not min(tight, loose) < middle < max(tight, loose):
            break
        if nearer := find(_with_value(spec, constraint, middle)):
            loose, found = middle, nearer
        else:
            tight = middle
    source = ToolResult(
        "part search", f"the same request with {constraint.key} relaxed until a design passes its rules"
    )
    fact = ledger.add(Fact(REQUEST, constraint.key, loose, NUMBERS[constraint.key][0], source, conditions="relaxed"))
    return _reason("binds", spec, constraint, found.regulator.mpn, fact)


def _with_value(spec: Spec, constraint: Constraint, value: float) -> Spec:
    changed = Constraint(constraint.key, value, constraint.words)
    return replace(spec, constraints=tuple(changed if each is constraint else each for each in spec.constraints))


def _reason(key: str, spec: Spec, constraint: Constraint, mpn: str, *facts: Fact) -> Reason:
    language = spec.language
    value = value_text(facts[0], language) if facts else ""
    return Reason(
        phrase(key, language, name=label(constraint.key, language), words=constraint.words, value=value, mpn=mpn), facts
    )
