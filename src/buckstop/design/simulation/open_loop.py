"""The power stage in ngspice, at the corner where each of its results is worst."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from buckstop.circuits.calculators import derating
from buckstop.circuits.ngspice import Run
from buckstop.design.inputs import calculate
from buckstop.design.rules.finding import Finding, at_most
from buckstop.design.simulation.trials import Pair, Trial, measured, whole
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Corner, Term, corner_of_least, pinned

_METHOD = "ngspice, open loop from the steady state"
# A result, and the deck's name for it.
_MEASURED = {
    "output_ripple": "vpp",
    "output_voltage": "vavg",
    "inductor_ripple": "ipp",
    "inductor_peak": "ipeak",
    "inductor_rms": "irms",
}


def open_loop_trials(converter: Switcher) -> list[Trial]:
    stage, exact = converter.stage, converter.exact
    terms = dict(zip(_MEASURED, (exact.output_ripple, stage.vout, stage.ripple, stage.peak, stage.rms), strict=True))
    corners = {name: whole(corner_of_least(-term.value)) for name, term in terms.items()}
    corners["output_voltage"] = corners["output_ripple"]
    trials = []
    for first, corner in corners.items():
        names = [name for name in corners if corners[name] == corner]
        if first == names[0]:
            deck = exact.deck_at(corner, f"{converter.regulator.name}, worst {first.replace('_', ' ')}")
            trials.append(
                Trial(first, deck, partial(_judge, converter, corner, [(name, terms[name]) for name in names]))
            )
    return trials


def _judge(
    converter: Switcher, corner: Corner, terms: Sequence[tuple[str, Term]], run: Run
) -> Iterator[Pair | Finding]:
    for name, term in terms:
        calculated = pinned(term, corner)
        found = measured(name, term.unit, run.measured[_MEASURED[name]], _METHOD, converter.exact.figures, corner)
        gap = calculate(derating.disagreement, calculated=calculated, solved=found)
        yield Pair(name, calculated, found, gap)
        finding = at_most(gap, converter.inputs.policy("cross_check_tolerance"))
        yield replace(finding, key="spice_agrees", words={"quantity": name})
