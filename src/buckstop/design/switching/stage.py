"""A switching power stage: its parts at their worst, and the figures that each topology's calculators give."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from buckstop.circuits.calculators import buck, derating
from buckstop.design.converter import Rails
from buckstop.design.inputs import CONVERTER, Axis, calculate
from buckstop.evidence.terms import Term, by_formula, swept


class Stage(Rails, ABC):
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
    def inductance(self) -> Term:
        nominal = self.inputs.need("inductor", "inductance", "typ")
        tolerance = self.inputs.find("inductor", "tolerance", "max") or self.inputs.policy("inductor_tolerance")
        ends = (derating.low_end, derating.high_end)
        options = [calculate(end, "inductor", "inductance", nominal=nominal, tolerance=tolerance) for end in ends]
        return swept(Axis.INDUCTANCE, "inductance", options)

    @cached_property
    def cout(self) -> Term:
        return swept(Axis.CAPACITANCE, "cout", [self.output_bank.least, self.output_bank.most])

    @cached_property
    def esr(self) -> Term:
        return swept(Axis.ESR, "esr", [self.output_bank.esr_high, self.output_bank.esr_low])

    @property
    @abstractmethod
    def duty(self) -> Term:
        """In continuous conduction."""

    @property
    @abstractmethod
    def ccm_ripple(self) -> Term: ...

    @property
    @abstractmethod
    def conduction(self) -> Term | None:
        """The share of the period in which the inductor conducts. None in forced PWM."""

    @cached_property
    def ccm_on_time(self) -> Term:
        return calculate(buck.on_time, duty=self.duty, fsw=self.regulator.frequency)

    @cached_property
    def ripple(self) -> Term:
        """Of the inductor's current, peak to peak. `peak`, `valley` and `rms` are of the same current."""
        return calculate(
            buck.ripple_current, CONVERTER, "inductor_ripple", ccm_ripple=self.ccm_ripple, conduction=self.conduction
        )

    @property
    @abstractmethod
    def peak(self) -> Term: ...

    @property
    @abstractmethod
    def valley(self) -> Term: ...

    @property
    @abstractmethod
    def rms(self) -> Term: ...

    @property
    @abstractmethod
    def output_ripple(self) -> Term: ...

    @property
    @abstractmethod
    def input_ripple(self) -> Term: ...

    @property
    @abstractmethod
    def output_capacitor_rms(self) -> Term: ...

    @property
    @abstractmethod
    def input_capacitor_rms(self) -> Term: ...

    @abstractmethod
    def unload_overshoot(self, step: Term) -> Term: ...
