"""A buck for the exact steady-state solver."""

from __future__ import annotations

from buckstop.circuits.stage import BuckStage
from buckstop.design.buck.stage import BuckPath
from buckstop.design.switching.exact import Exact
from buckstop.evidence.terms import Term


class ExactBuck(Exact):
    _stage: BuckPath
    _circuit = BuckStage

    @property
    def _switches(self) -> dict[str, Term | None]:
        drops = self._stage.drops
        return {
            "high_side_resistance": drops["rds_on"],
            "switch_drop": drops["v_sat"],
            "low_side_resistance": drops["rds_low"],
            "diode_drop": drops["vf"],
        }
