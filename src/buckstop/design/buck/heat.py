"""Losses, efficiency and temperatures."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import losses
from buckstop.design.buck.stage import Stage
from buckstop.design.capacitors import condition_term
from buckstop.design.inputs import CONVERTER, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.evidence.terms import Term, given, product, total


class Heat:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._inputs = stage.inputs
        self.ambient = stage.inputs.target("ambient_max")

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

    @cached_property
    def inductor_loss(self) -> Term:
        stage, factor = self._stage, self._inputs.policy("core_loss_factor")
        return calculate(losses.inductor_loss, "inductor", inductor_rms=stage.rms, dcr=stage.dcr, core_factor=factor)

    @cached_property
    def loss(self) -> Term:
        stage = self._stage
        banks = (
            calculate(losses.esr_loss, "input_capacitor", rms=stage.input_capacitor_rms, esr=stage.input_bank.esr_high),
            calculate(
                losses.esr_loss, "output_capacitor", rms=stage.output_capacitor_rms, esr=stage.output_bank.esr_high
            ),
        )
        diode = [] if stage.regulator.synchronous else [self.diode_loss]
        return total(CONVERTER, "total_loss", self.regulator_loss, *diode, self.inductor_loss, *banks)

    @cached_property
    def efficiency(self) -> Term:
        return calculate(losses.efficiency, vout=self._stage.vout, iout=self._stage.load, loss=self.loss)

    def temperature(self, role: str) -> Term:
        """Of the regulator's or the diode's junction, or of the inductor's winding."""
        inputs = self._inputs
        if role == "inductor":
            rated = inputs.limit(role, "rms_current", "max", "typical_rating_share")
            rise = inputs.find(role, "temperature_rise", "typ", "max") or inputs.policy("winding_rise")
            rating = {"rated_current": rated, "rated_rise": rise}
            return calculate(
                losses.inductor_temperature, role, ambient=self.ambient, inductor_rms=self._stage.rms, **rating
            )
        if role == "diode":
            theta = inputs.find(role, "thermal_resistance_ja", "typ", "max") or inputs.policy(
                "diode_thermal_resistance"
            )
        else:
            theta = inputs.need(role, "thermal_resistance_ja", "typ", "max")
        loss = self.diode_loss if role == "diode" else self.regulator_loss
        return calculate(losses.junction_temperature, role, ambient=self.ambient, loss=loss, theta_ja=theta)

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
