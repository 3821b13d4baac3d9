"""The power stage's voltages and currents by the closed-form calculators."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.calculators import buck
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import Term, highest, swept


class BuckPath(Stage):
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
    def duty(self) -> Term:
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
    def peak(self) -> Term:
        return calculate(buck.peak_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

    @cached_property
    def valley(self) -> Term:
        return calculate(buck.valley_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

    @cached_property
    def rms(self) -> Term:
        return calculate(buck.inductor_rms_current, iout=self.load, ripple=self.ripple, conduction=self.conduction)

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

    def unload_overshoot(self, step: Term) -> Term:
        release = {"vout": self.vout, "iout": self.full_load, "inductance": self.inductance, "cout": self.cout}
        return calculate(buck.unload_overshoot, load_step=step, **release)
