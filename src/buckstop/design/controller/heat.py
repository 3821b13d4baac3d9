"""The losses in a controller, each of its MOSFETs and its sense resistor."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import controller, losses
from buckstop.design.buck.heat import BuckHeat
from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE, MOSFETS
from buckstop.design.controller.regulator import SENSE_RESISTOR
from buckstop.design.controller.stage import ControllerPath
from buckstop.design.inputs import CONVERTER, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.evidence.terms import Term, total


class ControllerHeat(BuckHeat):
    _stage: ControllerPath

    @cached_property
    def regulator_loss(self) -> Term:
        """All of the gate drive counts here, since its supply is a linear regulator from the input."""
        stage, chip = self._stage, self._stage.regulator
        return calculate(
            losses.supply_loss,
            REGULATOR,
            vin=stage.vin,
            fsw=chip.frequency,
            gate_charge=total(CONVERTER, "gate_charge", chip.high_side.gate_charge, chip.low_side.gate_charge),
            quiescent=self._inputs.find(REGULATOR, "quiescent_current", "max", "typ"),
        )

    @cached_property
    def high_side_loss(self) -> Term:
        stage, chip = self._stage, self._stage.regulator
        own, other = chip.high_side, chip.low_side
        gate = {"charge": own.switching_charge, "plateau": own.plateau, "gate": own.gate_resistance}
        pullup, pulldown = map(chip.driver_resistance, ("pullup", "pulldown"))
        edges = {
            "turn_on": calculate(controller.turn_on_time, HIGH_SIDE, drive=own.drive, driver=pullup, **gate),
            "turn_off": calculate(controller.turn_off_time, HIGH_SIDE, driver=pulldown, **gate),
        }
        charges = {
            "high_side": own.output_charge(stage.vin),
            "low_side": other.output_charge(stage.vin),
            "recovered": other.recovered_charge(stage.valley),
        }
        point = {"vin": stage.vin, "fsw": chip.frequency}
        return total(
            HIGH_SIDE,
            "mosfet_loss",
            calculate(losses.high_side_loss, HIGH_SIDE, iout=stage.load, rds_on=own.resistance, **self._conducted),
            calculate(controller.overlap_loss, HIGH_SIDE, valley=stage.valley, peak=stage.peak, **point, **edges),
            calculate(controller.charge_loss, HIGH_SIDE, **point, **charges),
        )

    @cached_property
    def low_side_loss(self) -> Term:
        stage, chip = self._stage, self._stage.regulator
        body_diode = {
            "vf": chip.low_side.body_diode_drop,
            "dead_time": self._inputs.need(REGULATOR, "dead_time", "max", "typ"),
        }
        return total(
            LOW_SIDE,
            "mosfet_loss",
            calculate(losses.low_side_loss, LOW_SIDE, rds_low=chip.low_side.resistance, **self._conducted),
            calculate(controller.dead_time_loss, LOW_SIDE, iout=stage.load, fsw=chip.frequency, **body_diode),
        )

    @cached_property
    def sense_loss(self) -> Term:
        resistance = self._stage.regulator.sense_resistance
        return calculate(losses.low_side_loss, SENSE_RESISTOR, "resistor_loss", rds_low=resistance, **self._conducted)

    @cached_property
    def loss(self) -> Term:
        sense = [self.sense_loss] if self._inputs.has(SENSE_RESISTOR) else []
        return total(CONVERTER, "total_loss", *self._common_losses, self.high_side_loss, self.low_side_loss, *sense)

    def loss_of(self, role: str) -> Term:
        if role in MOSFETS:
            return self.high_side_loss if role == HIGH_SIDE else self.low_side_loss
        return super().loss_of(role)

    def carries_load(self, role: str) -> bool:
        return role in MOSFETS or super().carries_load(role)

    def _thermal_resistance(self, role: str) -> Term:
        if role not in MOSFETS:
            return super()._thermal_resistance(role)
        own = self._inputs.find(role, "thermal_resistance_ja", "typ", "max")
        return own or self._inputs.policy("mosfet_thermal_resistance")

    @property
    def _conducted(self) -> dict[str, Term]:
        return {"inductor_rms": self._stage.rms, "duty": self._stage.duty}
