"""The losses in a boost's regulator and diode."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import boost
from buckstop.design.boost.stage import BoostPath
from buckstop.design.inputs import calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.heat import SwitchingHeat
from buckstop.evidence.terms import Term, product, total


class BoostHeat(SwitchingHeat):
    _stage: BoostPath

    @cached_property
    def regulator_loss(self) -> Term:
        stage, inputs = self._stage, self._inputs
        switches = {name: stage.drops[name] for name in ("rds_on", "rds_high")}
        edge = inputs.find(REGULATOR, "rise_time", "typ") or inputs.policy("edge_time")
        parts = [
            calculate(
                boost.boost_conduction_loss,
                REGULATOR,
                "conduction_loss",
                inductor_rms=stage.rms,
                duty=stage.duty,
                **switches,
            ),
            calculate(boost.boost_switching_loss, REGULATOR, "switching_loss", edge_time=edge, **self._point),
            self._supply_loss,
        ]
        if from_output := inputs.find(REGULATOR, "output_quiescent_current", "max", "typ"):
            parts.append(product(REGULATOR, "output_supply_loss", stage.vout, from_output, unit="W"))
        return total(REGULATOR, "regulator_loss", *parts)

    @cached_property
    def diode_loss(self) -> Term:
        parasitics = self._diode_parasitics(self._stage.vout)
        return calculate(boost.boost_diode_loss, "diode", "diode_loss", **self._point, **parasitics)

    @property
    def _point(self) -> dict[str, Term | None]:
        stage = self._stage
        timing = {"duty": stage.duty, "fsw": stage.regulator.frequency}
        return {"vout": stage.vout, "iout": stage.load, "vf": stage.forward_voltage, **timing}
