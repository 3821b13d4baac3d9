"""An external MOSFET at the drive that it really gets."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import controller
from buckstop.design.capacitors import condition_term
from buckstop.design.inputs import Axis, Inputs, Missing, calculate
from buckstop.evidence.facts import Bound
from buckstop.evidence.terms import Term, given, product, swept
from buckstop.parts.records import Entry

HIGH_SIDE, LOW_SIDE = "high_side_mosfet", "low_side_mosfet"
MOSFETS = (HIGH_SIDE, LOW_SIDE)
_GATE = "gate_source_voltage"
_ROUNDING = 1e-9


class Mosfet:
    def __init__(self, inputs: Inputs, role: str, least_drive: Term, most_drive: Term) -> None:
        self._inputs = inputs
        self._part = inputs.part(role)
        self._most_drive = most_drive
        self.role = role
        self.drive = least_drive

    @cached_property
    def specified_drive(self) -> Term:
        """The lowest gate voltage at which an on-resistance is given. The threshold is no such voltage."""
        if rows := self._rows("on_resistance", "max", "typ"):
            return condition_term(rows[0], _GATE, "V")
        return self._inputs.need(self.role, "on_resistance_gate_voltage", "min", "typ")

    @cached_property
    def resistance(self) -> Term:
        """From the maximum at the least drive and the junction's limit, to typical at full drive and 25 °C."""
        return swept(Axis.SWITCH, f"{self.role}_resistance", [self.resistance_at(self.junction_limit), self.coolest])

    @cached_property
    def coolest(self) -> Term:
        rows = self._rows("on_resistance", "typ", "max")
        return given(rows[-1].fact) if rows else self._inputs.need(self.role, "on_resistance", "typ", "max")

    def resistance_at(self, temperature: Term) -> Term:
        point = {"resistance": self._highest_resistance, "rise": self._rise, "temperature": temperature}
        return calculate(controller.hot_on_resistance, self.role, **point)

    @cached_property
    def junction_limit(self) -> Term:
        return self._own("junction_temperature", "max") or self._inputs.policy("mosfet_junction_max")

    @cached_property
    def gate_charge(self) -> Term:
        """The most, at the highest drive."""
        rows = self._rows("gate_charge", "max", "typ")
        if not rows:
            return self._inputs.limit(self.role, "gate_charge", "max", "typical_spread")
        row = next((each for each in rows if each.when[_GATE] >= self._most_drive.high), rows[-1])
        point = {"test_voltage": condition_term(row, _GATE, "V"), "drive": self._most_drive}
        return calculate(controller.gate_charge_at, self.role, charge=self._at_most(row), **point)

    @cached_property
    def switching_charge(self) -> Term:
        if published := self._own("switching_charge"):
            return published
        drain, source = self._own("gate_drain_charge"), self._own("gate_source_charge")
        if not (drain and source):
            return self._estimated("switching_charge")
        charges = {"gate_drain": drain, "gate_source": source, "threshold": self._own("threshold_gate_charge")}
        return calculate(controller.switched_gate_charge, self.role, "switching_charge", **charges)

    @cached_property
    def plateau(self) -> Term:
        return self._own("gate_plateau_voltage") or self._inputs.policy("mosfet_plateau")

    @cached_property
    def gate_resistance(self) -> Term:
        return self._own("gate_resistance") or self._inputs.policy("mosfet_gate_resistance")

    @cached_property
    def body_diode_drop(self) -> Term:
        return self._own("forward_voltage", "max", "typ") or self._inputs.policy("forward_voltage")

    def output_charge(self, vin: Term) -> Term:
        test = "drain_source_voltage"
        if entry := self._part.entry("output_charge", "typ", "max"):
            if test not in entry.when:
                return given(entry.fact)
            point = {"charge": given(entry.fact), "test_voltage": condition_term(entry, test, "V"), "vin": vin}
            return calculate(controller.output_charge_at, self.role, "output_charge", **point)
        if entry := self._part.entry("coss", "typ", "max"):
            at = condition_term(entry, test, "V") if test in entry.when else vin
            point = {"capacitance": given(entry.fact), "test_voltage": at, "vin": vin}
            return calculate(controller.junction_charge, self.role, "output_charge", **point)
        return self._estimated("output_charge")

    def recovered_charge(self, valley: Term) -> Term:
        entry = self._part.entry("reverse_recovery_charge", "max", "typ")
        if entry is None:
            return self._estimated("reverse_recovery_charge")
        if "forward_current" not in entry.when:
            return given(entry.fact)
        point = {"valley": valley, "test_current": condition_term(entry, "forward_current", "A")}
        return calculate(controller.recovered_charge, self.role, charge=given(entry.fact), **point)

    @cached_property
    def _highest_resistance(self) -> Term:
        """At 25 °C and the highest test voltage that the drive reaches. If it reaches none, `gate_drive` fails."""
        rows = self._rows("on_resistance", "max", "typ")
        if not rows:
            return self._inputs.limit(self.role, "on_resistance", "max", "typical_spread")
        reached = [each for each in rows if each.when[_GATE] <= self.drive.low + _ROUNDING]
        return self._at_most(reached[-1] if reached else rows[0])

    @cached_property
    def _rise(self) -> Term:
        cold = {each.when[_GATE]: each for each in self._rows("on_resistance", "typ")}
        for hot in reversed(self._rows("on_resistance_hot", "typ")):
            if hot.when[_GATE] in cold and "junction_temperature" in hot.when:
                ends = {"hot": given(hot.fact), "cold": given(cold[hot.when[_GATE]].fact)}
                temperature = condition_term(hot, "junction_temperature", "°C")
                return calculate(controller.resistance_rise, self.role, temperature=temperature, **ends)
        return self._inputs.policy("mosfet_resistance_rise")

    def _rows(self, quantity: str, *bounds: Bound) -> list[Entry]:
        """One value for each gate voltage, lowest first, with the first of `bounds` that it has."""
        entries = [each for each in self._part.entries_of(quantity) if _GATE in each.when]
        rows = {each.when[_GATE]: each for bound in bounds[::-1] for each in entries[::-1] if each.fact.bound == bound}
        return [rows[voltage] for voltage in sorted(rows)]

    def _at_most(self, row: Entry) -> Term:
        if row.fact.bound == "max":
            return given(row.fact)
        return product(self.role, row.fact.quantity, given(row.fact), self._inputs.policy("typical_spread"))

    def _own(self, quantity: str, *bounds: Bound) -> Term | None:
        return self._inputs.find(self.role, quantity, *(bounds or ("typ", "max")))

    def _estimated(self, quantity: str) -> Term:
        total = self._own("gate_charge")
        if total is None:
            raise Missing(self.role, "gate_charge")
        return product(self.role, quantity, total, self._inputs.policy(f"mosfet_{quantity}"))
