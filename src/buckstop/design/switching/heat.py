"""A switching converter's losses and temperatures."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property

from buckstop.circuits.calculators import losses
from buckstop.design.capacitors import condition_term
from buckstop.design.converter import Heat
from buckstop.design.inputs import CONVERTER, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import Term, given, total


class SwitchingHeat(Heat):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    @property
    @abstractmethod
    def regulator_loss(self) -> Term: ...

    @property
    @abstractmethod
    def diode_loss(self) -> Term: ...

    @property
    def _supply_loss(self) -> Term:
        stage, inputs = self._stage, self._inputs
        return calculate(
            losses.supply_loss,
            REGULATOR,
            vin=stage.vin,
            fsw=stage.regulator.frequency,
            gate_charge=inputs.find(REGULATOR, "gate_charge", "typ") or inputs.policy("gate_charge"),
            quiescent=inputs.find(REGULATOR, "quiescent_current", "max", "typ"),
        )

    def _diode_parasitics(self, blocked: Term) -> dict[str, Term | None]:
        """Its capacitance and leakage at the voltage that it blocks."""
        inputs = self._inputs
        capacitance = leakage = None
        if entry := inputs.part("diode").entry("junction_capacitance", "typ"):
            capacitance = given(entry.fact)
            if "reverse_voltage" in entry.when:
                junction = {"cj": capacitance, "test_voltage": condition_term(entry, "reverse_voltage", "V")}
                capacitance = calculate(losses.switched_junction_capacitance, "diode", voltage=blocked, **junction)
        if hot := inputs.find("diode", "reverse_current_hot", "max", "typ"):
            rating = inputs.need("diode", "reverse_voltage", "max")
            leakage = calculate(losses.leakage_at, "diode", leakage=hot, rated_voltage=rating, voltage=blocked)
        return {"cj": capacitance, "leakage": leakage}

    @cached_property
    def inductor_loss(self) -> Term:
        stage, factor = self._stage, self._inputs.policy("core_loss_factor")
        return calculate(losses.inductor_loss, "inductor", inductor_rms=stage.rms, dcr=stage.dcr, core_factor=factor)

    @cached_property
    def loss(self) -> Term:
        return total(CONVERTER, "total_loss", *self._common_losses)

    @property
    def _common_losses(self) -> list[Term]:
        stage = self._stage
        banks = (
            calculate(losses.esr_loss, "input_capacitor", rms=stage.input_capacitor_rms, esr=stage.input_bank.esr_high),
            calculate(
                losses.esr_loss, "output_capacitor", rms=stage.output_capacitor_rms, esr=stage.output_bank.esr_high
            ),
        )
        diode = [] if stage.regulator.synchronous else [self.diode_loss]
        return [self.regulator_loss, *diode, self.inductor_loss, *banks]

    def loss_of(self, role: str) -> Term:
        return self.diode_loss if role == "diode" else self.regulator_loss

    def carries_load(self, role: str) -> bool:
        return not self._stage.regulator.synchronous if role == "diode" else super().carries_load(role)

    def temperature(self, role: str) -> Term:
        """Of a junction, or of the inductor's winding."""
        if role != "inductor":
            return super().temperature(role)
        inputs = self._inputs
        rated = inputs.limit(role, "rms_current", "max", "typical_rating_share")
        rise = inputs.find(role, "temperature_rise", "typ", "max") or inputs.policy("winding_rise")
        rating = {"rated_current": rated, "rated_rise": rise}
        return calculate(
            losses.inductor_temperature, role, ambient=self.ambient, inductor_rms=self._stage.rms, **rating
        )

    def _thermal_resistance(self, role: str) -> Term:
        if role == "diode" and not self._inputs.find(role, "thermal_resistance_ja", "typ", "max"):
            return self._inputs.policy("diode_thermal_resistance")
        return super()._thermal_resistance(role)
