"""The power stage's voltages and currents by the closed-form calculators."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from buckstop.circuits.calculators import buck, derating
from buckstop.design.capacitors import Bank
from buckstop.design.inputs import CONVERTER, Axis, Inputs, Missing, calculate
from buckstop.design.regulator import REGULATOR, Regulator
from buckstop.evidence.terms import Term, by_formula, greatest, highest, product, swept


class Stage:
    def __init__(self, inputs: Inputs, regulator: Regulator, loads: Sequence[Term]) -> None:
        self.inputs = inputs
        self.regulator = regulator
        self.vout = inputs.required("vout")
        self.full_load = inputs.required("iout_max")
        light = product(CONVERTER, "light_load", self.full_load, inputs.policy("light_load_share"))
        self.load = swept(Axis.LOAD, "iout", loads or [self.full_load, light])

    @cached_property
    def highest_output(self) -> Term:
        """What the parts on the output must stand: the divider may set more than was asked for."""
        try:
            return greatest(CONVERTER, "highest_output", self.vout, self.regulator.setpoint_ends[1])
        except Missing:
            return self.vout

    @cached_property
    def dcr(self) -> Term:
        inputs = self.inputs
        if not inputs.part("inductor").fact("dc_resistance"):
            share = inputs.policy("inductor_resistance_share")
            terms = {"share": share, "vout": self.vout, "iout": self.full_load}
            ohms = share.value * self.vout.value / self.full_load.value
            return by_formula("inductor", "dc_resistance", "Ω", ohms, "share * vout / iout", **terms)
        cold = inputs.limit("inductor", "dc_resistance", "max", "typical_spread")
        if inputs.is_users_own("inductor", "dc_resistance"):
            return cold
        ambient, rise = inputs.target("ambient_max"), inputs.policy("winding_rise")
        return calculate(
            derating.hot_copper, "inductor", "hot_dc_resistance", resistance=cold, ambient=ambient, rise=rise
        )

    @cached_property
    def forward_voltage(self) -> Term | None:
        if self.regulator.synchronous:
            return None
        if not self.inputs.part("diode").fact("forward_voltage"):
            return self.inputs.policy("forward_voltage")
        return self.inputs.limit("diode", "forward_voltage", "max", "typical_spread")

    @cached_property
    def off_drops(self) -> dict[str, Term | None]:
        low_side = self.regulator.switch_resistance("low_side_resistance")
        if self.regulator.synchronous and low_side is None:
            raise Missing(REGULATOR, "low_side_resistance")
        return {"dcr": self.dcr, "vf": self.forward_voltage, "rds_low": low_side}

    @cached_property
    def on_drops(self) -> dict[str, Term | None]:
        resistance = self.regulator.switch_resistance("high_side_resistance")
        if resistance is None and self.regulator.saturation_voltage is None:
            raise Missing(REGULATOR, "high_side_resistance")
        return {"rds_on": resistance, "v_sat": self.regulator.saturation_voltage}

    @property
    def drops(self) -> dict[str, Term | None]:
        return self.on_drops | self.off_drops

    @cached_property
    def vin(self) -> Term:
        """Both ends of the input range, and half duty if it lies between them."""
        inputs = self.inputs
        low, high = inputs.required("vin_min"), inputs.required("vin_max")
        point = {"vout": self.vout, "iout": self.full_load, **self.drops}
        # Dropout is a finding of its own. Below this floor there is no switching to check.
        floor = highest(calculate(buck.vin_min_regulating, duty_max=inputs.policy("regulating_duty"), **point))
        if floor.high > high.high:
            raise Missing(CONVERTER, "regulation")
        low = floor if floor.high > low.high else low
        half = highest(calculate(buck.vin_at_half_duty, **point))
        inside = [half] if low.high < half.high < high.high else []
        return swept(Axis.INPUT, "vin", [low, *inside, high] if low.high < high.high else [high])

    @cached_property
    def inductance(self) -> Term:
        nominal = self.inputs.need("inductor", "inductance", "typ")
        tolerance = self.inputs.find("inductor", "tolerance", "max") or self.inputs.policy("inductor_tolerance")
        ends = (derating.low_end, derating.high_end)
        options = [calculate(end, "inductor", "inductance", nominal=nominal, tolerance=tolerance) for end in ends]
        return swept(Axis.INDUCTANCE, "inductance", options)

    @cached_property
    def output_bank(self) -> Bank:
        return Bank(self.inputs, "output_capacitor", self.vout)

    @cached_property
    def input_bank(self) -> Bank:
        return Bank(self.inputs, "input_capacitor", self.inputs.required("vin_max"))

    @cached_property
    def cout(self) -> Term:
        return swept(Axis.CAPACITANCE, "cout", [self.output_bank.least, self.output_bank.most])

    @cached_property
    def esr(self) -> Term:
        return swept(Axis.ESR, "esr", [self.output_bank.esr_high, self.output_bank.esr_low])

    @cached_property
    def duty(self) -> Term:
        """In continuous conduction."""
        return calculate(buck.duty, vin=self.vin, vout=self.vout, iout=self.load, **self.drops)

    @cached_property
    def ccm_ripple(self) -> Term:
        point = {"vout": self.vout, "iout": self.load, "duty": self.duty, **self.off_drops}
        return calculate(buck.ccm_ripple_current, inductance=self.inductance, fsw=self.regulator.frequency, **point)

    @cached_property
    def conduction(self) -> Term | None:
        if not self.regulator.blocks_reverse:
            return None
        return calculate(buck.conduction, iout=self.load, ccm_ripple=self.ccm_ripple)

    @cached_property
    def ripple(self) -> Term:
        return calculate(
            buck.ripple_current, CONVERTER, "inductor_ripple", ccm_ripple=self.ccm_ripple, conduction=self.conduction
        )

    @cached_property
    def peak(self) -> Term:
        return calculate(buck.peak_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

    @cached_property
    def valley(self) -> Term:
        return calculate(buck.valley_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

    @cached_property
    def rms(self) -> Term:
        return calculate(buck.inductor_rms_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

    @cached_property
    def ccm_on_time(self) -> Term:
        return calculate(buck.on_time, duty=self.duty, fsw=self.regulator.frequency)

    @cached_property
    def share(self) -> Term:
        return calculate(buck.capacitor_share, vout=self.vout, iout=self.load, esr=self.esr)

    @cached_property
    def output_ripple(self) -> Term:
        timing = {"duty": self.duty, "fsw": self.regulator.frequency, "conduction": self.conduction}
        on, fall = calculate(buck.on_time, **timing), calculate(buck.fall_time, **timing)
        bank = {"cout": self.cout, "esr": self.esr, "conduction": self.conduction, "share": self.share}
        return calculate(
            buck.output_ripple,
            ripple=self.ripple,
            on_time=on,
            fall_time=fall,
            trough_time=calculate(buck.trough_time, on_time=on, **bank),
            crest_time=calculate(buck.crest_time, fall_time=fall, **bank),
            **bank,
        )

    @cached_property
    def output_capacitor_rms(self) -> Term:
        return calculate(buck.output_capacitor_rms, inductor_rms=self.rms, iout=self.load)

    @cached_property
    def input_capacitor_rms(self) -> Term:
        return calculate(buck.input_capacitor_rms, inductor_rms=self.rms, iout=self.load, duty=self.duty)

    @cached_property
    def input_ripple(self) -> Term:
        bank, fsw = self.input_bank, self.regulator.frequency
        return calculate(buck.input_ripple, iout=self.load, fsw=fsw, cin=bank.least, esr=bank.esr_high, duty=self.duty)
