"""The losses in a buck's regulator and diode."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import losses
from buckstop.design.buck.stage import BuckPath
from buckstop.design.capacitors import condition_term
from buckstop.design.inputs import calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.heat import SwitchingHeat
from buckstop.evidence.terms import Term, given, product, total


class BuckHeat(SwitchingHeat):
    _stage: BuckPath

    @cached_property
    def regulator_loss(self) -> Term:
        stage, inputs = self._stage, self._inputs
        conducted = {"inductor_rms": stage.rms, "duty": stage.duty}
        parts = [calculate(losses.high_side_loss, REGULATOR, iout=stage.load, **conducted, **stage.on_drops)]
        if low_side := stage.off_drops["rds_low"]:
            parts.append(calculate(losses.low_side_loss, REGULATOR, rds_low=low_side, **conducted))
        supply = calculate(
            losses.supply_loss,
            REGULATOR,
            vin=stage.vin,
            fsw=stage.regulator.frequency,
            gate_charge=inputs.find(REGULATOR, "gate_charge", "typ") or inputs.policy("gate_charge"),
            quiescent=inputs.find(REGULATOR, "quiescent_current", "max", "typ"),
        )
        return total(REGULATOR, "regulator_loss", *parts, self._switching_loss, supply)

    @cached_property
    def diode_loss(self) -> Term:
        stage, inputs = self._stage, self._inputs
        capacitance = leakage = None
        if entry := inputs.part("diode").entry("junction_capacitance", "typ"):
            capacitance = given(entry.fact)
            if "reverse_voltage" in entry.when:
                junction = {"cj": capacitance, "test_voltage": condition_term(entry, "reverse_voltage", "V")}
                capacitance = calculate(losses.switched_junction_capacitance, "diode", vin=stage.vin, **junction)
        if hot := inputs.find("diode", "reverse_current_hot", "max", "typ"):
            rating = inputs.need("diode", "reverse_voltage", "max")
            leakage = calculate(losses.leakage_at, "diode", leakage=hot, rated_voltage=rating, vin=stage.vin)
        point = {"vin": stage.vin, "iout": stage.load, "duty": stage.duty, "fsw": stage.regulator.frequency}
        return calculate(
            losses.catch_diode_loss, "diode", vf=stage.forward_voltage, cj=capacitance, leakage=leakage, **point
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
