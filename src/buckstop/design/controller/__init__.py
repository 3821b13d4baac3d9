"""The synchronous buck whose controller drives external MOSFETs."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.design.buck import Buck
from buckstop.design.buck.exact import ExactBuck
from buckstop.design.controller.control import ControllerLoop
from buckstop.design.controller.heat import ControllerHeat
from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE
from buckstop.design.controller.regulator import ControllerChip
from buckstop.design.controller.sensing import MosfetSensing, ResistorSensing, Sensing
from buckstop.design.controller.stage import ControllerPath
from buckstop.design.converter import Results
from buckstop.design.inputs import Inputs
from buckstop.evidence.terms import Term, highest, lowest


class Controller(Buck):
    regulator: ControllerChip
    stage: ControllerPath
    heat: ControllerHeat
    control: ControllerLoop
    sensing: Sensing
    always_fitted = (*Buck.always_fitted, HIGH_SIDE, LOW_SIDE)
    not_checked = "not_checked_controller"
    # The parts around a controller set its current, and its divider goes to a UVLO pin.
    replaced_rules = ("output_current", "peak_current_limit", "enable_start", "enable_pin")

    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None:
        self.inputs = inputs
        self.regulator = ControllerChip(inputs)
        self.stage = ControllerPath(inputs, self.regulator, loads)
        self.exact = ExactBuck(self.stage)
        self.heat = ControllerHeat(self.stage)
        self.control = ControllerLoop(self.stage)
        self.sensing = (ResistorSensing if self.regulator.has_sense_resistor else MosfetSensing)(self.stage, self.heat)

    def _own_results(self) -> Results:
        heat = self.heat
        return super()._own_results() | {
            "high_side_mosfet_loss": lambda: highest(heat.loss_of(HIGH_SIDE)),
            "low_side_mosfet_loss": lambda: highest(heat.loss_of(LOW_SIDE)),
            "high_side_temperature": lambda: highest(heat.temperature(HIGH_SIDE)),
            "low_side_temperature": lambda: highest(heat.temperature(LOW_SIDE)),
            "gate_supply_current": lambda: highest(self.regulator.gate_current),
            "sense_resistor_loss": lambda: highest(heat.sense_loss),
            "current_limit_min": lambda: lowest(self.sensing.lowest_limit),
            "current_limit_max": lambda: highest(self.sensing.highest_limit),
        }
