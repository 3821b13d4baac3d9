"""The buck converter, worked out over every corner. Each figure is computed when a rule first asks for it."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.design.buck.control import Control
from buckstop.design.buck.exact import Exact
from buckstop.design.buck.heat import Heat
from buckstop.design.buck.stage import Stage
from buckstop.design.inputs import Inputs
from buckstop.design.regulator import Regulator
from buckstop.evidence.terms import Term


class Buck:
    """`loads` replaces the usual two, full and light, for a curve against load. Full load comes first."""

    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None:
        self.inputs = inputs
        self.regulator = Regulator(inputs)
        self.stage = Stage(inputs, self.regulator, loads)
        self.exact = Exact(self.stage)
        self.heat = Heat(self.stage)
        self.control = Control(self.stage)
