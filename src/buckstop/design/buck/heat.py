"""The losses in a buck's regulator and diode."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import losses
from buckstop.design.buck.stage import BuckPath
from buckstop.design.inputs import calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.heat import SwitchingHeat
from buckstop.evidence.terms import Term, product, total


class BuckHeat(SwitchingHeat):
    _stage: BuckPath

    @cached_property
    def regulator_loss(self) -> Term:
        stage = self._stage
        conducted = {"inductor_rms": stage.rms, "duty": stage.duty}
        parts = [calculate(losses.high_side_loss, REGULATOR, iout=stage.load, **conducted, **stage.on_drops)]
        if low_side := stage.off_drops["rds_low"]:
            parts.append(calculate(losses.low_side_loss, REGULATOR, rds_low=low_side, **conducted))
        return total(REGULATOR, "regulator_loss", *parts, self._switching_loss, self._supply_loss)

    @cached_property
    def diode_loss(self) -> Term:
        stage = self._stage
        point = {"vin": stage.vin, "iout": stage.load, "duty": stage.duty, "fsw": stage.regulator.frequency}
        return calculate(
            losses.catch_diode_loss, "diode", vf=stage.forward_voltage, **self._diode_parasitics(stage.vin), **point
        )

    @property
    def _switching_loss(self) -> Term:
        stage, inputs = self._stage, self._inputs
        if factor := inputs.find(REGULATOR, "switching_loss_factor", "typ"):
            return product(REGULATOR, "switching_loss", stage.vin, stage.load, factor, unit="W")
        fixed, slope = (inputs.find(REGULATOR, quantity, "typ") for quantity in ("rise_time", "rise_time_slope"))
        if fixed or slope:
            edge = calculate(losses.edge_time, REGULATOR, vin=stage.vin, rise_time=fixed, slope=slope)
        else:
            # Only an N-channel high side needs a bootstrap capacitor.
            edge = inputs.policy(
                "edge_time" if stage.regulator.part.fact("bootstrap_capacitance") else "slow_edge_time"
            )
        fsw = stage.regulator.frequency
        return calculate(losses.switching_loss, REGULATOR, vin=stage.vin, iout=stage.load, fsw=fsw, edge_time=edge)
