"""A regulator at its worst: frequency, switches, set point and the parts that it needs."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import buck, compensation, derating, networks
from buckstop.design.inputs import CONVERTER, Axis, Inputs, Missing, calculate
from buckstop.evidence.terms import Term, given, highest, product, quotient, swept
from buckstop.parts.records import Part

REGULATOR = "regulator"
ENABLE_DIVIDER = ("enable_top", "enable_bottom")
INJECTION_NETWORK = ("injection_resistor", "injection_capacitor", "injection_coupling_capacitor")
# role: the regulator's value that says that it needs one
SUPPORT_CAPACITORS = {
    "bootstrap_capacitor": "bootstrap_capacitance",
    "vcc_capacitor": "vcc_capacitance",
    "drive_capacitor": "drive_capacitance",
}
_TIMING_LAWS = ("timing_coefficient", "timing_mhz_coefficient", "on_time_coefficient", "timing_delay")


def is_timed(regulator: Part) -> bool:
    return any(map(regulator.fact, _TIMING_LAWS))


class Regulator:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs

    @property
    def part(self) -> Part:
        return self._inputs.part(REGULATOR)

    @property
    def name(self) -> str:
        return self.part.mpn or REGULATOR

    @property
    def synchronous(self) -> bool:
        if not self.part.fact("rectification"):
            raise Missing(REGULATOR, "rectification")
        return self.part.text("rectification") == "synchronous"

    @property
    def blocks_reverse(self) -> bool:
        return not self.synchronous or self.part.text("light_load_mode") != "forced_pwm"

    def required_roles(self) -> list[str]:
        regulator = self.part
        needed = {
            "diode": regulator.text("rectification") == "diode",
            **{role: bool(regulator.fact(quantity)) for role, quantity in SUPPORT_CAPACITORS.items()},
            "soft_start_capacitor": bool(regulator.fact("soft_start_current")),
            "timing_resistor": is_timed(regulator),
        }
        adjustable = bool(regulator.fact("reference_voltage")) and not regulator.fact("fixed_output_voltage")
        needed |= dict.fromkeys(("feedback_top", "feedback_bottom"), adjustable)
        external = regulator.text("compensation") == "external"
        needed |= dict.fromkeys(("compensation_resistor", "compensation_capacitor"), external)
        return [role for role, is_needed in needed.items() if is_needed]

    @cached_property
    def nominal_frequency(self) -> Term:
        inputs = self._inputs
        if not is_timed(self.part):
            return inputs.need(REGULATOR, "switching_frequency", "typ")
        if not inputs.has("timing_resistor") and (stated := inputs.stated("fsw")):
            return stated
        resistance = inputs.need("timing_resistor", "resistance", "typ")
        if coefficient := inputs.find(REGULATOR, "on_time_coefficient", "typ"):
            law = {"coefficient": coefficient, "vout": inputs.required("vout")}
            return calculate(networks.on_time_frequency, CONVERTER, "switching_frequency", resistance=resistance, **law)
        rt = {"resistance": resistance, "offset": inputs.find(REGULATOR, "timing_offset", "typ")}
        if per_mhz := inputs.find(REGULATOR, "timing_mhz_coefficient", "typ"):
            return calculate(networks.mhz_timed_frequency, CONVERTER, "switching_frequency", coefficient=per_mhz, **rt)
        law = {name: inputs.need(REGULATOR, f"timing_{name}", "typ") for name in ("coefficient", "exponent")}
        return calculate(networks.timed_frequency, CONVERTER, "switching_frequency", **rt, **law)

    @cached_property
    def frequency(self) -> Term:
        inputs, nominal = self._inputs, self.nominal_frequency
        low, typical, high = (inputs.find(REGULATOR, "switching_frequency", bound) for bound in ("min", "typ", "max"))
        if not (low and typical and high):
            ends = self._ends("switching_frequency", nominal, "frequency_tolerance")
        elif is_timed(self.part):
            # The table gives the spread at one test resistor; it is taken to hold at every setting.
            shares = (quotient(self.name, "frequency_share", end, typical, unit="ratio") for end in (low, high))
            ends = [product(CONVERTER, "switching_frequency", nominal, share) for share in shares]
        else:
            ends = [low, high]
        return swept(Axis.FREQUENCY, "fsw", ends)

    def switch_resistance(self, quantity: str) -> Term | None:
        """From typical at 25 °C, which gives the most ripple, to the maximum when hot."""
        entry = self.part.entry(quantity, "max")
        if entry is None and not self.part.fact(quantity, "typ"):
            return None
        hot = self._inputs.limit(REGULATOR, quantity, "max", "typical_spread")
        if not (entry and entry.over_temperature):
            hot = product(self.name, quantity, hot, self._inputs.policy("hot_resistance_factor"))
        return swept(Axis.SWITCH, quantity, [hot, self._inputs.need(REGULATOR, quantity, "typ", "max")])

    @cached_property
    def saturation_voltage(self) -> Term | None:
        if not self.part.fact("saturation_voltage"):
            return None
        most = self._inputs.limit(REGULATOR, "saturation_voltage", "max", "typical_spread")
        return swept(
            Axis.SWITCH, "saturation_voltage", [most, self._inputs.need(REGULATOR, "saturation_voltage", "typ", "max")]
        )

    @cached_property
    def setpoint(self) -> Term:
        if fixed := self._inputs.find(REGULATOR, "fixed_output_voltage", "typ"):
            return fixed
        reference = self._inputs.need(REGULATOR, "reference_voltage", "typ")
        return calculate(networks.vout, CONVERTER, "setpoint", vref=reference, **self.divider)

    @cached_property
    def setpoint_ends(self) -> list[Term]:
        inputs = self._inputs
        if self.part.fact("fixed_output_voltage"):
            return self._limits("fixed_output_voltage")
        low, high = self._limits("reference_voltage")
        if inputs.has("injection_resistor") and inputs.has("injection_capacitor"):
            high = calculate(networks.reference_with_ramp, vref=high, ramp=highest(self.injected_ripple))
        stack = {
            **self.divider,
            "top_tolerance": self.resistor_tolerance("feedback_top"),
            "bottom_tolerance": self.resistor_tolerance("feedback_bottom"),
            "bias": inputs.find(REGULATOR, "feedback_current", "max", "typ"),
        }
        return [calculate(networks.vout_low, vref=low, **stack), calculate(networks.vout_high, vref=high, **stack)]

    @cached_property
    def injected_ripple(self) -> Term:
        inputs = self._inputs
        return calculate(
            compensation.injected_ripple,
            vin=swept(Axis.INPUT, "vin", [inputs.required("vin_min"), inputs.required("vin_max")]),
            vout=inputs.required("vout"),
            fsw=self.frequency,
            resistance=inputs.need("injection_resistor", "resistance", "typ"),
            capacitance=inputs.need("injection_capacitor", "capacitance", "typ"),
        )

    @property
    def divider(self) -> dict[str, Term]:
        return {f"r_{end}": self._inputs.need(f"feedback_{end}", "resistance", "typ") for end in ("top", "bottom")}

    def resistor_tolerance(self, role: str) -> Term:
        return self._inputs.find(role, "tolerance", "max") or self._inputs.policy("resistor_tolerance")

    @cached_property
    def duty_limit(self) -> Term:
        if self.part.fact("duty_max", "min", "typ"):
            return self._inputs.limit(REGULATOR, "duty_max", "min", "typical_duty_share")
        if not self.part.fact("min_off_time"):
            raise Missing(REGULATOR, "duty_max")
        off_time = self._inputs.limit(REGULATOR, "min_off_time", "max", "typical_spread")
        return calculate(buck.duty_from_off_time, toff_min=off_time, fsw=self.frequency)

    @cached_property
    def shortest_on_time(self) -> Term:
        return self._inputs.limit(REGULATOR, "min_on_time", "max", "typical_spread")

    @cached_property
    def lowest_current_limit(self) -> Term:
        return self._inputs.limit(REGULATOR, "current_limit", "min", "typical_limit_share")

    @cached_property
    def highest_current_limit(self) -> Term:
        quantity = "current_limit" if self.part.fact("current_limit") else "valley_current_limit"
        return self._inputs.limit(REGULATOR, quantity, "max", "typical_spread")

    @cached_property
    def soft_start(self) -> Term | None:
        inputs = self._inputs
        if cycles := inputs.find(REGULATOR, "soft_start_cycles", "typ"):
            return quotient(self.name, "soft_start_time", cycles, self.frequency, unit="s")
        current = inputs.find(REGULATOR, "soft_start_current", "max", "typ")
        if current is None:
            return inputs.find(REGULATOR, "soft_start_time", "min", "typ")
        capacitance = inputs.need("soft_start_capacitor", "capacitance", "typ")
        reference = inputs.need(REGULATOR, "reference_voltage", "typ")
        return calculate(networks.soft_start_time, capacitance=capacitance, vref=reference, current=current)

    def _limits(self, quantity: str) -> list[Term]:
        low, high = self.part.fact(quantity, "min"), self.part.fact(quantity, "max")
        if low and high:
            return [given(low), given(high)]
        return self._ends(quantity, self._inputs.need(REGULATOR, quantity, "typ"), "reference_tolerance")

    def _ends(self, quantity: str, nominal: Term, estimate: str) -> list[Term]:
        tolerance = self._inputs.policy(estimate)
        ends = (derating.low_end, derating.high_end)
        return [calculate(end, self.name, quantity, nominal=nominal, tolerance=tolerance) for end in ends]
