"""A boost for the exact steady-state solver."""

from __future__ import annotations

from buckstop.circuits.stage import BoostStage
from buckstop.design.boost.stage import BoostPath
from buckstop.design.switching.exact import Exact
from buckstop.evidence.terms import Term


class ExactBoost(Exact):
    _stage: BoostPath
    _circuit = BoostStage

    @property
    def _switches(self) -> dict[str, Term | None]:
        drops = self._stage.drops
        return {
            "high_side_resistance": drops["rds_high"],
            "switch_drop": None,
            "low_side_resistance": drops["rds_on"],
            "diode_drop": drops["vf"],
        }
