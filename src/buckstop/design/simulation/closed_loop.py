"""The converter inside its loop in ngspice: load steps, and the loop gain at the calculated crossover."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.calculators import buck
from buckstop.circuits.loop_deck import Loop, injected_gain, injection_deck, is_brief, step_deck
from buckstop.circuits.ngspice import Run
from buckstop.design.inputs import CONVERTER, FULL_LOAD, Axis, Missing, calculate
from buckstop.design.rules.finding import Finding, Weight, at_most, weight_of
from buckstop.design.simulation.loops import loop_figures, loop_models
from buckstop.design.simulation.trials import Pair, Trial, measured, whole
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import (
    Array,
    Corner,
    Term,
    by_formula,
    corner_of_least,
    difference,
    pinned,
    product,
    quotient,
)

_STEP = "ngspice, closed loop, load step"
_INJECTION = "ngspice, closed loop, sine injected at the calculated crossover"
_LEVELS = {"high": 0, "low": 1}  # the deck's names for the options of the load axis
_COLD_SWITCH = {int(Axis.SWITCH): 1}
_LEAST_LOAD = 0.01  # of full load; with none, nothing would discharge the output
_SPARE_DUTY = 0.02
# Between these and their negatives a loop rings for long, and either outcome agrees with the model.
_CLEAR_MARGIN, _CLEAR_DAMPING = 10.0, 0.03


class ClosedLoop:
    """The design once more, at the two loads of the step. Raises Missing where the loop is not modelled."""

    def __init__(self, worked: Switcher) -> None:
        inputs, full = worked.inputs, worked.stage.full_load
        if not worked.control.is_modelled:
            raise Missing(CONVERTER, "simulated_loop")
        step = inputs.stated("load_step") or product(CONVERTER, "load_step", full, inputs.policy("load_step_share"))
        least, formula = max(full.high - step.high, _LEAST_LOAD * full.high), f"max(full - step, {_LEAST_LOAD} * full)"
        self._base = by_formula(CONVERTER, "step_base", "A", least, formula, full=full, step=step)
        self._converter = converter = type(worked)(inputs, [full, self._base])
        self._control, self._stage = converter.control, converter.stage
        self._figures = loop_figures(converter)
        self._damping = converter.control.figures.get("damping")
        step = difference(CONVERTER, "load_step", full, self._base)
        bank = {"cout": self._stage.cout, "esr": self._stage.esr}
        self._deviation = calculate(buck.load_step_deviation, load_step=step, crossover=self._control.crossover, **bank)

    def trials(self) -> list[Trial]:
        """A step where each of these is worst, and the injection at full load where the phase margin is."""
        scores = {"least_margin": self._control.phase_margin.value, "largest_deviation": -self._deviation.value}
        if self._damping:
            scores["least_damping"] = self._damping.value
        corners = {name: self._corner_of_least(score) for name, score in scores.items()}
        trials = []
        for name, corner in corners.items():
            if name == next(other for other in corners if corners[other] == corner):
                title = f"{self._converter.regulator.name}, {name.replace('_', ' ')}"
                deck = step_deck(self._converter.exact.stage_at(corner), self._base.high, self._loop(corner), title)
                trials.append(Trial(f"step_{name}", deck, partial(self._judge_step, corner)))
        corner = corners["least_margin"]
        if self._is_continuous(corner) and self._is_predicted_stable(corner):
            loop = replace(self._loop(corner), crossover=self._control.crossover.at(corner))
            deck = injection_deck(self._converter.exact.stage_at(corner), loop, self._converter.regulator.name)
            trials.append(Trial("loop_gain", deck, partial(self._judge_injection, corner)))
        return trials

    @cached_property
    def is_brief(self) -> NDArray[np.bool_]:
        """For each corner, whether both of its loads can be simulated in good time."""
        terms = (self._converter.regulator.frequency, self._control.crossover, self._control.phase_margin)
        brief = is_brief(*(term.value for term in terms))
        return np.asarray(brief.all(axis=-1 - Axis.LOAD, keepdims=True))

    def _corner_of_least(self, score: Array) -> Corner:
        """At full load. A corner in dropout has no loop to simulate, and is a finding of the review."""
        regulates = pinned(self._stage.duty, FULL_LOAD).value < self._figures["duty_max"].value - _SPARE_DUTY
        if not (usable := regulates & self.is_brief).any():
            raise Missing(CONVERTER, "brief_corner" if regulates.any() else "regulating_corner")
        corner = whole(corner_of_least(np.where(usable, score, np.inf))) | FULL_LOAD
        # In voltage mode a switch's resistance damps the filter, so the least is the worst.
        return corner if self._damping else corner | _COLD_SWITCH

    def _loop(self, corner: Corner) -> Loop:
        control, levels = self._control, _levels(corner).values()
        models = loop_models(control.method, {name: term.at(corner) for name, term in self._figures.items()})
        return Loop(*models, *(min(map(term.at, levels)) for term in (control.crossover, control.phase_margin)))

    def _is_continuous(self, corner: Corner) -> bool:
        return self._stage.conduction is None or self._stage.conduction.at(corner) >= 1

    def _is_predicted_stable(self, corner: Corner) -> bool | None:
        damping = self._damping.at(corner) if self._damping else 1.0
        least = min(self._control.phase_margin.at(corner) / _CLEAR_MARGIN, damping / _CLEAR_DAMPING)
        # A current loop that only just holds peaks at half the switching frequency, where the margins say little.
        return None if abs(least) < 1 or abs(damping) < _CLEAR_DAMPING else least > 0

    def _judge_step(self, corner: Corner, run: Run) -> Iterator[Pair | Finding]:
        def result(quantity: str, unit: str, value: float) -> Term:
            return measured(quantity, unit, value, _STEP, self._figures | {"step_base": self._base}, corner)

        exact, vout = self._converter.exact, self._stage.vout.high
        # In discontinuous conduction the model does not hold, and the deck has no light-load mode.
        levels = {name: level for name, level in _levels(corner).items() if self._is_continuous(level)}
        settles = True
        for name, level in levels.items():
            swing = result("settled_swing", "A", run.measured[f"ipp_{name}"])
            ratio = quotient(CONVERTER, "swing_ratio", swing, pinned(exact.ripple, level), unit="")
            finding = at_most(ratio, self._converter.inputs.policy("settled_ripple_ratio"))
            settles &= bool(finding.holds)
            yield replace(finding, key="spice_settles")
            ripple = result("settled_ripple", "V", run.measured[f"vpp_{name}"])
            yield Pair("settled_ripple", pinned(exact.output_ripple, level), ripple)
        predictions = [self._is_predicted_stable(level) for level in levels.values()]
        if predictions and (False in predictions or None not in predictions):
            yield Finding(settles == all(predictions), key="spice_predicted")
        for name, value in (("undershoot", vout - run.measured["vmin"]), ("overshoot", run.measured["vmax"] - vout)):
            moved = result(name, "V", value)
            yield Pair(name, pinned(self._deviation, corner), moved)
            if limit := self._converter.inputs.stated("load_step_deviation"):
                finding = at_most(moved, limit, weight_of(self._converter, "load_step_deviation"))
                yield replace(finding, key="spice_load_step")

    def _judge_injection(self, corner: Corner, run: Run) -> Iterator[Pair | Finding]:
        control, policy, gain = self._control, self._converter.inputs.policy, injected_gain(run.measured)
        figures = self._figures | {"frequency": control.crossover}
        calculated = pinned(control.phase_margin, corner)
        found = measured("phase_margin", "°", math.degrees(cmath.phase(gain)), _INJECTION, figures, corner)
        sides = {"calculated": calculated, "simulated": found}
        apart = abs(calculated.high - found.high)
        gap = by_formula(CONVERTER, "disagreement", "°", apart, "abs(calculated - simulated)", **sides)
        yield Pair("phase_margin", calculated, found, gap)
        # The voltage-mode model leaves that damping out, and so understates the margin at a low crossover.
        weight: Weight = "note" if found.high > calculated.high and not self._damping else "rating"
        yield replace(at_most(gap, policy("spice_phase_tolerance"), weight), key="spice_loop_phase")
        level = measured("gain_at_crossover", "dB", 20 * math.log10(abs(gain)), _INJECTION, figures, corner)
        gap = by_formula(CONVERTER, "disagreement", "dB", abs(level.high), "abs(gain)", gain=level)
        yield Pair("gain_at_crossover", None, level, gap)
        yield replace(at_most(gap, policy("spice_gain_tolerance")), key="spice_loop_gain")


def _levels(corner: Corner) -> dict[str, Corner]:
    return {name: {**corner, int(Axis.LOAD): option} for name, option in _LEVELS.items()}
