"""The calculators against the exact solver."""

from __future__ import annotations

from buckstop.circuits.calculators import derating
from buckstop.design.buck import Buck
from buckstop.design.inputs import calculate
from buckstop.design.rules.finding import Finding, at_most, rule, tightest


@rule()
def solver_agrees(buck: Buck) -> Finding | None:
    stage, exact = buck.stage, buck.exact
    pairs = (
        (stage.output_ripple, exact.output_ripple),
        (stage.ripple, exact.ripple),
        (stage.peak, exact.peak),
        (stage.rms, exact.rms),
    )
    tolerance = buck.inputs.policy("cross_check_tolerance")
    gaps = (calculate(derating.disagreement, calculated=calculated, solved=solved) for calculated, solved in pairs)
    return tightest(*(at_most(gap, tolerance) for gap in gaps))
