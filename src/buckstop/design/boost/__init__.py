"""The boost converter with an integrated switch."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.design.boost.control import BoostControl
from buckstop.design.boost.exact import ExactBoost
from buckstop.design.boost.heat import BoostHeat
from buckstop.design.boost.regulator import BoostRegulator
from buckstop.design.boost.stage import BoostPath
from buckstop.design.converter import Results
from buckstop.design.inputs import Inputs
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Term, highest, lowest


class Boost(Switcher):
    regulator: BoostRegulator
    stage: BoostPath
    control: BoostControl

    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None:
        self.inputs = inputs
        self.regulator = BoostRegulator(inputs)
        self.stage = BoostPath(inputs, self.regulator, loads)
        self.exact = ExactBoost(self.stage)
        self.heat = BoostHeat(self.stage)
        self.control = BoostControl(self.stage)

    def _own_results(self) -> Results:
        return super()._own_results() | {
            "input_current": lambda: highest(self.stage.inductor_current),
            "boundary_load": lambda: highest(self.stage.boundary_load),
            "rhp_zero": lambda: lowest(self.stage.rhp_zero),
        }
