"""The checks that can be made when the input, the output or the load is not known."""

from __future__ import annotations

from dataclasses import replace

from buckstop.design.assumed_roles import leaves
from buckstop.design.checks import recorded_check
from buckstop.design.circuit import Design
from buckstop.design.policy import Policy
from buckstop.design.rules import RULES
from buckstop.design.rules.finding import Finding
from buckstop.design.selection.trial import Trial
from buckstop.design.spec import REQUIRED, Constraint
from buckstop.design.wording import check_wording
from buckstop.evidence.facts import UserWords
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder

_STAND_IN = "stand-in"
# Rules that compare ratings, so that all that decides one of their checks shows in its two figures.
_RATING_RULES = (
    *(
        "required_parts",
        "verified_part",
        "lifecycle",
        "series_value",
        "input_range",
        "output_range",
        "setpoint",
        "enable",
    ),
    *("gate_drive", "capacitor_voltage", "diode_type", "diode_voltage", "resistor_rating", "height", "part_choice"),
)
_RATING_CHECKS = ("value_matches_number", "regulator_topology", "frequency_range", "undecided")


def rating_keys() -> list[str]:
    return [key for key in RULES if key in _RATING_CHECKS or check_wording(key, "en").rule in _RATING_RULES]


def with_stand_ins(design: Design) -> Design:
    """The rules need all four figures to run. No check that rests on a stand-in is ever reported."""
    spec = design.spec
    step = 2 if design.topology == "boost" else 0.5
    vout = spec.number("vout") or (spec.number("vin_min") or spec.number("vin_max") or 10) * step
    vin = spec.number("vin_max") or spec.number("vin_min") or vout / step
    figures = {"vin_min": vin, "vin_max": vin, "vout": vout, "iout_max": 0.1}
    added = (Constraint(key, min(figures[key], 2000), "", place=_STAND_IN) for key in REQUIRED if not spec.get(key))
    return replace(design, spec=replace(spec, constraints=(*spec.constraints, *added), questions=()))


def rating_findings(design: Design, policy: Policy, ledger: Ledger) -> list[Finding]:
    scratch = Ledger(ledger)
    recorder = Recorder(scratch)

    def is_sound(finding: Finding) -> bool:
        if finding.missing:
            return design.parts["regulator"].catalogued and finding.missing.quantity == "rated_voltage"
        check = recorded_check(finding, recorder, scratch, "en")
        sources = (fact.source for fact in leaves(check, scratch))
        return not any(isinstance(each, UserWords) and each.place == _STAND_IN for each in sources)

    return [each for each in Trial.of(with_stand_ins(design), policy, rating_keys()).findings if is_sound(each)]
