"""The buck converter with an integrated switch."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.design.buck.control import BuckControl
from buckstop.design.buck.exact import ExactBuck
from buckstop.design.buck.heat import BuckHeat
from buckstop.design.buck.stage import BuckPath
from buckstop.design.inputs import Inputs
from buckstop.design.regulator import Regulator
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Term


class Buck(Switcher):
    stage: BuckPath
    exact: ExactBuck
    control: BuckControl

    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None:
        self.inputs = inputs
        self.regulator = Regulator(inputs)
        self.stage = BuckPath(inputs, self.regulator, loads)
        self.exact = ExactBuck(self.stage)
        self.heat = BuckHeat(self.stage)
        self.control = BuckControl(self.stage)
