"""A controller's power stage: a buck's, and the ramp that emulates its current."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import controller
from buckstop.design.buck.stage import BuckPath
from buckstop.design.controller.regulator import ControllerChip
from buckstop.design.inputs import calculate
from buckstop.design.regulator import REGULATOR
from buckstop.evidence.terms import Term


class ControllerPath(BuckPath):
    regulator: ControllerChip

    @cached_property
    def ramp_factor(self) -> Term:
        return calculate(
            controller.ramp_factor,
            inductance=self.inductance,
            r_ramp=self.inputs.need("ramp_resistor", "resistance", "typ"),
            c_ramp=self.regulator.ramp_capacitance,
            r_sense=self.regulator.sense_resistance,
            gain=self.inputs.need(REGULATOR, "current_sense_amplifier_gain", "typ"),
        )
