"""The calculators against the exact solver."""

from __future__ import annotations

from buckstop.circuits.calculators import derating
from buckstop.design.inputs import calculate
from buckstop.design.rules.finding import Finding, at_most, rule, tightest
from buckstop.design.switching import Switcher


@rule()
def solver_agrees(converter: Switcher) -> Finding | None:
    stage, exact = converter.stage, converter.exact
    pairs = (
        (stage.output_ripple, exact.output_ripple),
        (stage.ripple, exact.ripple),
        (stage.peak, exact.peak),
        (stage.rms, exact.rms),
    )
    tolerance = converter.inputs.policy("cross_check_tolerance")
    gaps = (calculate(derating.disagreement, calculated=calculated, solved=solved) for calculated, solved in pairs)
    return tightest(*(at_most(gap, tolerance) for gap in gaps))
