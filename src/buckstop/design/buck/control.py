"""The control loop: which evidence of stability a regulator offers, and its margins where it can be modelled."""

from __future__ import annotations

import math
from functools import cached_property
from typing import Literal

from buckstop.circuits import loop
from buckstop.circuits.calculators import compensation
from buckstop.design.buck.stage import BuckPath
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.control import HOT_SWITCH, Control, values_of
from buckstop.evidence.terms import (
    Term,
    by_formula,
    given,
    greatest,
    pinned,
    product,
    swept,
)
from buckstop.parts.records import Part

Method = Literal[
    "voltage_mode", "current_mode", "ripple", "window", "emulated_current_mode", "feed_forward_voltage_mode"
]


def stability_method(regulator: Part) -> Method:
    """A small-signal model where the datasheet gives all its figures; else the maker's own conditions."""
    if regulator.fact("modulator_gain") and regulator.fact("compensation_integrator"):
        return "voltage_mode"
    sensed = regulator.fact("power_stage_transconductance") or regulator.fact("current_sense_gain")
    network = regulator.text("compensation") == "external" or regulator.fact("internal_compensation_resistance")
    if sensed and network and regulator.fact("error_amplifier_transconductance"):
        return "current_mode"
    return "ripple" if regulator.text("compensation") == "ripple_injection" else "window"


class BuckControl(Control):
    _stage: BuckPath

    @cached_property
    def method(self) -> Method:
        return stability_method(self._stage.regulator.part)

    @property
    def is_modelled(self) -> bool:
        return self.method in ("voltage_mode", "current_mode")

    @cached_property
    def ramp(self) -> Term:
        inputs, fsw = self._inputs, self._stage.regulator.frequency
        if published := inputs.find(REGULATOR, "slope_compensation_ramp", "typ"):
            return product(REGULATOR, "ramp_slope", published, self.gm_power, fsw, unit="A/s")
        share = swept(Axis.RAMP, "ramp_share", [inputs.policy("ramp_low"), inputs.policy("ramp_high")])
        return product(REGULATOR, "ramp_slope", share, inputs.need(REGULATOR, "output_current", "max"), fsw, unit="A/s")

    @cached_property
    def damping(self) -> Term:
        stage, inputs, fsw = self._stage, self._inputs, self._stage.regulator.frequency
        if not (inputs.cautious or inputs.find(REGULATOR, "slope_compensation_ramp", "typ")):
            # With no estimate, the maker is taken to have chosen the ramp well: a Q of 1.
            return by_formula(REGULATOR, "current_loop_damping", "", 1 / math.pi, "1 / pi")
        damping = calculate(
            compensation.current_loop_damping, duty=stage.duty, ccm_ripple=stage.ccm_ripple, fsw=fsw, ramp=self.ramp
        )
        return pinned(damping, HOT_SWITCH)

    @cached_property
    def response(self) -> loop.Response:
        if not self.is_modelled:
            raise Missing(REGULATOR, "small_signal_data")
        return self.response_with(loop.Plant(**values_of(self._plant)))

    def response_with(self, plant: loop.Plant) -> loop.Response:
        frequency = loop.frequencies(self._stage.regulator.nominal_frequency.high)
        own = values_of(self._compensator)
        if self.method == "current_mode":
            return loop.current_mode(frequency, plant, **own)
        zeros, poles = ([float(at) for name, at in own.items() if name.startswith(kind)] for kind in ("zero", "pole"))
        gains = {name: float(own[name]) for name in ("modulator_gain", "integrator")}
        return loop.voltage_mode(frequency, plant, dcr=own["dcr"], zeros=zeros, poles=poles, **gains)

    @cached_property
    def crossover(self) -> Term:
        constant = self._inputs.find(REGULATOR, "crossover_constant", "typ")
        if constant and not self.is_modelled:
            point = {"constant": constant, "vout": self._stage.vout, "cout": self._stage.output_bank.biased}
            return calculate(compensation.internal_crossover, CONVERTER, "crossover", **point)
        return super().crossover

    @property
    def _continuous_load(self) -> Term:
        ripple = pinned(self._stage.ccm_ripple, HOT_SWITCH)
        edge = by_formula(CONVERTER, "boundary_load", "A", ripple.value / 2, "ccm_ripple / 2", ccm_ripple=ripple)
        return greatest(CONVERTER, "loop_load", self._stage.load, edge)

    @cached_property
    def _compensator(self) -> dict[str, Term]:
        inputs, regulator = self._inputs, self._stage.regulator
        if self.method == "voltage_mode":
            return {
                "dcr": self._stage.dcr,
                "modulator_gain": inputs.need(REGULATOR, "modulator_gain", "typ"),
                "integrator": inputs.need(REGULATOR, "compensation_integrator", "typ"),
            } | {
                f"{kind}_{place}": given(entry.fact)
                for kind in ("zero", "pole")
                for place, entry in enumerate(regulator.part.entries_of(f"compensation_{kind}"), 1)
            }
        return self._current_mode(self.damping)
