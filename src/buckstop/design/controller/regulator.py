"""A controller at its worst: its gate drive, the MOSFETs that it drives and the parts that it needs."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import controller, derating, networks
from buckstop.design.capacitors import condition_term
from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE, Mosfet
from buckstop.design.inputs import CONVERTER, Axis, calculate
from buckstop.design.regulator import ENABLE_DIVIDER, REGULATOR, Regulator
from buckstop.evidence.terms import Term, given, quotient, swept, total

SENSE_RESISTOR, LIMIT_RESISTOR, BOOTSTRAP_DIODE = "sense_resistor", "limit_resistor", "bootstrap_diode"
RAMP_NETWORK = ("ramp_resistor", "ramp_capacitor")


class ControllerChip(Regulator):
    @property
    def has_sense_resistor(self) -> bool:
        return self.part.text("current_sensing") == "low_side_resistor"

    @property
    def emulates_ramp(self) -> bool:
        return self.part.text("control") == "emulated_peak_current_mode"

    def required_roles(self) -> list[str]:
        part, has = self.part, self._inputs.has
        needed = {
            SENSE_RESISTOR: self.has_sense_resistor,
            LIMIT_RESISTOR: part.text("current_sensing") == "low_side_mosfet",
            BOOTSTRAP_DIODE: part.text("bootstrap_diode") == "external",
            "vdd_capacitor": bool(part.fact("vdd_capacitance")),
            "feedforward_capacitor": has("feedforward_resistor"),
            **dict.fromkeys(RAMP_NETWORK, self.emulates_ramp),
            **dict.fromkeys(ENABLE_DIVIDER, part.text("enable_connection") == "divider"),
        }
        return [*super().required_roles(), *(role for role, is_needed in needed.items() if is_needed)]

    @cached_property
    def high_side(self) -> Mosfet:
        return Mosfet(self._inputs, HIGH_SIDE, self.least_drive(HIGH_SIDE), self.most_drive)

    @cached_property
    def low_side(self) -> Mosfet:
        return Mosfet(self._inputs, LOW_SIDE, self.least_drive(LOW_SIDE), self.most_drive)

    def mosfet(self, role: str) -> Mosfet:
        return self.high_side if role == HIGH_SIDE else self.low_side

    def least_drive(self, role: str) -> Term:
        inputs = self._inputs
        return calculate(
            controller.gate_drive_voltage,
            role,
            vcc=inputs.need(REGULATOR, "vcc_voltage", "min", "typ"),
            vin=inputs.required("vin_min"),
            dropout=inputs.find(REGULATOR, "vcc_dropout_voltage", "max", "typ"),
            diode_drop=self._bootstrap_drop if role == HIGH_SIDE else None,
        )

    @cached_property
    def most_drive(self) -> Term:
        vcc = self._inputs.need(REGULATOR, "vcc_voltage", "max", "typ")
        return calculate(controller.gate_drive_voltage, vcc=vcc, vin=self._inputs.required("vin_max"))

    @cached_property
    def gate_current(self) -> Term:
        charges = {"high_side": self.high_side.gate_charge, "low_side": self.low_side.gate_charge}
        own = self._inputs.find(REGULATOR, "vcc_supply_current", "max", "typ")
        return calculate(controller.gate_supply_current, fsw=self.frequency, own=own, **charges)

    def of_lockout_pin(self, name: str) -> str:
        """The quantity of the pin that the enable divider goes to: UVLO, where that is a pin of its own."""
        if self.part.fact("uvlo_pin_threshold"):
            return f"uvlo_pin_{name}"
        return "enable_pin_voltage" if name == "voltage" else f"enable_{name}"

    def driver_resistance(self, direction: str) -> Term:
        """Of the high side's "pullup" or "pulldown". Some makers give a drop at a test current."""
        name = f"high_side_driver_{direction}"
        drop = self.part.entry(f"{name}_drop", "max", "typ")
        if drop and "driver_current" in drop.when:
            current = condition_term(drop, "driver_current", "A")
            return quotient(self.name, f"{name}_resistance", given(drop.fact), current, unit="Ω")
        return self._inputs.need(REGULATOR, f"{name}_resistance", "max", "typ")

    def switch_resistance(self, quantity: str) -> Term:
        """The low side's includes a sense resistor, which carries the same current."""
        if quantity == "high_side_resistance":
            return self.high_side.resistance
        if not self._inputs.has(SENSE_RESISTOR):
            return self.low_side.resistance
        return total(CONVERTER, quantity, self.low_side.resistance, self.sense_resistance)

    @cached_property
    def sense_resistance(self) -> Term:
        return self._inputs.need(SENSE_RESISTOR, "resistance", "typ")

    @cached_property
    def ramp_capacitance(self) -> Term:
        inputs, role = self._inputs, "ramp_capacitor"
        spread = {
            "nominal": inputs.need(role, "capacitance", "typ"),
            "tolerance": inputs.find(role, "tolerance", "max") or inputs.policy("timing_capacitor_tolerance"),
        }
        ends = [calculate(end, role, "capacitance", **spread) for end in (derating.low_end, derating.high_end)]
        return swept(Axis.RAMP, "ramp_capacitance", ends)

    @cached_property
    def soft_start(self) -> Term:
        inputs = self._inputs
        return calculate(
            networks.soft_start_time,
            capacitance=inputs.need("soft_start_capacitor", "capacitance", "typ"),
            vref=inputs.find(REGULATOR, "soft_start_voltage", "typ")
            or inputs.need(REGULATOR, "reference_voltage", "typ"),
            current=inputs.need(REGULATOR, "soft_start_current", "max", "typ"),
        )

    @cached_property
    def duty_limit(self) -> Term:
        """Where it is tabulated by frequency: the row at or above the one set."""
        rows = self._tabulated("duty_max", "min", "switching_frequency")
        if not rows:
            return super().duty_limit
        # A standard resistor sets a little more than the round figure that it stands for.
        setting = self.nominal_frequency.high / (1 + self._inputs.policy("frequency_match").high)
        return rows[min((each for each in rows if each >= setting), default=max(rows))]

    @cached_property
    def shortest_on_time(self) -> Term:
        """Where it is tabulated by input: the row at or below the highest."""
        rows, vin = self._tabulated("min_on_time", "max", "input_voltage"), self._inputs.required("vin_max").high
        if not rows:
            return super().shortest_on_time
        return rows[max((each for each in rows if each <= vin), default=min(rows))]

    def _tabulated(self, quantity: str, bound: str, condition: str) -> dict[float, Term]:
        entries = (each for each in self.part.entries_of(quantity) if each.fact.bound == bound)
        return {each.when[condition]: given(each.fact) for each in entries if condition in each.when}

    @property
    def _bootstrap_drop(self) -> Term:
        """A datasheet's drop is for the rated current, far above that at which the capacitor ends its charge."""
        inputs = self._inputs
        if inputs.has(BOOTSTRAP_DIODE) and inputs.is_users_own(BOOTSTRAP_DIODE, "forward_voltage"):
            return inputs.need(BOOTSTRAP_DIODE, "forward_voltage", "max", "typ")
        own = inputs.find(REGULATOR, "bootstrap_diode_voltage", "max", "typ")
        return own or inputs.policy("bootstrap_diode_drop")
