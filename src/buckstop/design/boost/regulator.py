"""What boost regulators do their own way: an off-time set by a resistor, and a current limit set by another."""

from __future__ import annotations

import math
from functools import cached_property

from buckstop.circuits.calculators import derating, networks
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR, Regulator
from buckstop.design.spec import Spec
from buckstop.evidence.terms import Term, by_formula, difference, quotient, swept, total
from buckstop.parts.records import Part

LIMIT_RESISTOR = "limit_resistor"
OFF_TIME_LAW = ("capacitance", "delay", "multiplier")
# How near its absolute maximum a logic pin may be driven.
_ENABLE_SHARE = 0.85


def enable_tie(regulator: Part, spec: Spec) -> str:
    """Where the pin goes with no divider. One rated below the regulator's own input may still be tied to a low one."""
    connection = regulator.text("enable_connection")
    if connection != "divider":
        return connection
    highest = max(spec.number("vin_max") or math.inf, spec.number("vin_surge") or 0)
    return "input" if highest <= _ENABLE_SHARE * (regulator.number("enable_pin_voltage", "abs_max") or 0) else ""


class BoostRegulator(Regulator):
    def required_roles(self) -> list[str]:
        return [*super().required_roles(), *[LIMIT_RESISTOR] * bool(self.part.fact("limit_coefficient"))]

    @property
    def has_constant_off_time(self) -> bool:
        return self.part.text("control") == "constant_off_time"

    @cached_property
    def nominal_frequency(self) -> Term:
        """Where it moves with the input, that in the middle of the input range."""
        if not self._moves_with_input:
            return super().nominal_frequency
        low, high = self._inputs.required("vin_min"), self._inputs.required("vin_max")
        middle = by_formula(CONVERTER, "vin", "V", (low.value + high.value) / 2, "(low + high) / 2", low=low, high=high)
        return self._frequency_at(middle)

    @cached_property
    def frequency(self) -> Term:
        if not self._moves_with_input:
            return super().frequency
        low, high = (self._frequency_at(self._inputs.required(end)) for end in ("vin_min", "vin_max"))
        ends = [self._ends("switching_frequency", at, "frequency_tolerance") for at in (low, high)]
        return swept(Axis.FREQUENCY, "fsw", [ends[0][0], ends[1][1]])

    @cached_property
    def lowest_current_limit(self) -> Term:
        if not self._has_set_limit:
            return super().lowest_current_limit
        return difference(self.name, "current_limit", self._set_limit(highest=False), self._limit_spread)

    @cached_property
    def highest_current_limit(self) -> Term:
        if not self._has_set_limit:
            return super().highest_current_limit
        return total(self.name, "current_limit", self._set_limit(highest=True), self._limit_spread)

    @cached_property
    def on_resistance(self) -> Term:
        if published := self.switch_resistance("low_side_resistance"):
            return published
        limit = self._inputs.find(REGULATOR, "current_limit", "typ", "min")
        if limit is None:
            raise Missing(REGULATOR, "low_side_resistance")
        return quotient(self.name, "low_side_resistance", self._inputs.policy("switch_drop_at_limit"), limit, unit="Ω")

    @property
    def _moves_with_input(self) -> bool:
        return bool(self.part.fact("timing_delay")) and self._inputs.has("timing_resistor")

    def _frequency_at(self, vin: Term) -> Term:
        inputs = self._inputs
        law = {name: inputs.need(REGULATOR, f"timing_{name}", "typ") for name in OFF_TIME_LAW}
        point = {"resistance": inputs.need("timing_resistor", "resistance", "typ"), "vout": inputs.required("vout")}
        return calculate(networks.off_time_frequency, CONVERTER, "switching_frequency", vin=vin, **point, **law)

    @property
    def _has_set_limit(self) -> bool:
        return bool(self.part.fact("limit_coefficient")) and self._inputs.has(LIMIT_RESISTOR)

    @property
    def _limit_spread(self) -> Term:
        """The maker gives the shortfall. Its table's excess is smaller, so this covers both ends."""
        return self._inputs.need(REGULATOR, "limit_shortfall", "max")

    def _set_limit(self, highest: bool) -> Term:
        inputs = self._inputs
        fitted = {
            "nominal": inputs.need(LIMIT_RESISTOR, "resistance", "typ"),
            "tolerance": self.resistor_tolerance(LIMIT_RESISTOR),
        }
        resistance = calculate(
            derating.low_end if highest else derating.high_end, LIMIT_RESISTOR, "resistance", **fitted
        )
        coefficient = inputs.need(REGULATOR, "limit_coefficient", "typ")
        return quotient(self.name, "current_limit", coefficient, resistance, unit="A")
