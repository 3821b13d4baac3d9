"""A boost's voltages and currents by the closed-form calculators."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from buckstop.circuits.calculators import boost, buck, compensation
from buckstop.design.boost.regulator import BoostRegulator
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.control import HOT_SWITCH
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import Term, by_formula, greatest, highest, pinned, product, quotient, swept

# The duties at which the ripple current, and the load at the edge of DCM, are greatest.
_INNER_MAXIMA = (2, 3)


class BoostPath(Stage):
    regulator: BoostRegulator

    @cached_property
    def drops(self) -> dict[str, Term | None]:
        rectifier = self.regulator.switch_resistance("high_side_resistance")
        if self.regulator.synchronous and rectifier is None:
            raise Missing(REGULATOR, "high_side_resistance")
        drops = {**self._on_drops, "vf": self.forward_voltage, "rds_high": rectifier}
        # An unknown ESR leaves the ripple unknown, but need not take every current with it.
        with suppress(Missing):
            drops["esr"] = product(CONVERTER, "effective_esr", self.esr, self._share_at(self.full_load))
        return drops

    @property
    def _on_drops(self) -> dict[str, Term]:
        return {"rds_on": self.regulator.on_resistance, "dcr": self.dcr}

    def least_input(self, vout: Term) -> Term:
        """Near the point of collapse the current runs away, so a margin is kept from it."""
        collapse = highest(calculate(boost.boost_collapse_input, vout=vout, iout=self.full_load, **self.drops))
        return product(CONVERTER, "least_input", collapse, self.inputs.policy("collapse_margin"))

    @cached_property
    def vin(self) -> Term:
        """Both ends of the input range, and the inner maxima that lie between them."""
        inputs, rails = self.inputs, {"vout": self.vout, "vf": self.forward_voltage}
        low, high = inputs.required("vin_min"), inputs.required("vin_max")
        # An input that is too low or too high is a finding of its own. Beyond these there is no switching to check.
        floor = self.least_input(self.vout)
        ceiling = calculate(boost.boost_input_at_duty, duty=inputs.policy("boost_least_duty"), **rails)
        if floor.high > min(high.high, ceiling.high):
            raise Missing(CONVERTER, "regulation")
        low, high = max(low, floor, key=lambda end: end.high), min(high, ceiling, key=lambda end: end.high)
        if low.high > high.high and inputs.required("vin_min").high >= self.vout.high:
            raise Missing(CONVERTER, "step_up")
        inner = [
            calculate(
                boost.boost_input_at_duty, duty=by_formula(CONVERTER, "duty", "ratio", 1 / n, f"1 / {n}"), **rails
            )
            for n in _INNER_MAXIMA
        ]
        inside = [each for each in inner if low.high < each.high < high.high]
        return swept(Axis.INPUT, "vin", [low, *inside, high] if low.high < high.high else [high])

    @cached_property
    def ccm_duty(self) -> Term:
        return self.duty_at(self.vin, self.vout, self.load)

    @cached_property
    def _pulse_load(self) -> Term:
        """In DCM the drops are those of the load that the same pulses would carry with no pause between them."""
        if not self.regulator.blocks_reverse:
            return self.load
        ripple = self._ripple_at(self.load, self.ccm_duty)
        point = {"iout": self.load, "duty": self.ccm_duty, "ccm_ripple": ripple}
        conduction = calculate(boost.boost_conduction, CONVERTER, "conduction", **point)
        pulsed = quotient(CONVERTER, "pulse_load", self.load, conduction)
        # Pulses that are limited by resistance are no straight ramps, and the solver's disagreement then says so.
        drops = {name: term.value for name, term in self.drops.items() if term}
        lifted = boost.boost_pulse_output(self.vout.value, self.load.value, pulsed.value, drops.get("esr", 0))
        holds = boost.boost_collapse_input(lifted, pulsed.value, **drops) < self.vin.value
        return pulsed if holds.all() else self.load

    @cached_property
    def duty(self) -> Term:
        vout, esr = self.vout, self.drops.get("esr")
        if esr and self._pulse_load is not self.load:
            currents = {"pulse_load": self._pulse_load, "iout": self.load}
            vout = calculate(boost.boost_pulse_output, CONVERTER, "pulse_output", vout=vout, esr=esr, **currents)
        return self.duty_at(self.vin, vout, self._pulse_load)

    @cached_property
    def ccm_ripple(self) -> Term:
        return self._ripple_at(self._pulse_load, self.duty)

    def duty_at(self, vin: Term, vout: Term, load: Term) -> Term:
        duty = calculate(boost.boost_duty, CONVERTER, "duty", vin=vin, vout=vout, iout=load, **self.drops)
        if duty.low <= 0:
            raise Missing(CONVERTER, "step_up" if vin.high >= vout.low else "regulation")
        return duty

    def _ripple_at(self, load: Term, duty: Term) -> Term:
        point = {"vin": self.vin, "iout": load, "duty": duty, "fsw": self.regulator.frequency, **self._on_drops}
        return calculate(
            boost.boost_ccm_ripple_current, CONVERTER, "ccm_ripple_current", inductance=self.inductance, **point
        )

    @cached_property
    def conduction(self) -> Term | None:
        if not self.regulator.blocks_reverse:
            return None
        return calculate(boost.boost_conduction, CONVERTER, "conduction", ccm_ripple=self.ccm_ripple, **self._point)

    @cached_property
    def boundary_load(self) -> Term:
        return calculate(
            boost.boost_boundary_load, CONVERTER, "boundary_load", duty=self.duty, ccm_ripple=self.ccm_ripple
        )

    @cached_property
    def continuous_load(self) -> Term:
        return greatest(CONVERTER, "loop_load", self.load, pinned(self.boundary_load, HOT_SWITCH))

    @cached_property
    def rhp_zero(self) -> Term:
        load = quotient(CONVERTER, "load_resistance", self.vout, self.continuous_load, unit="Ω")
        point = {"duty": pinned(self.duty, HOT_SWITCH), "inductance": self.inductance}
        return calculate(compensation.rhp_zero, load=load, **point)

    @cached_property
    def inductor_current(self) -> Term:
        return calculate(boost.boost_inductor_current, CONVERTER, "input_current", **self._point)

    @cached_property
    def peak(self) -> Term:
        return calculate(boost.boost_peak_current, CONVERTER, "peak_current", **self._pulse)

    @cached_property
    def valley(self) -> Term:
        return calculate(boost.boost_valley_current, CONVERTER, "valley_current", **self._pulse)

    @cached_property
    def rms(self) -> Term:
        return calculate(boost.boost_inductor_rms_current, CONVERTER, "inductor_rms_current", **self._pulse)

    @property
    def _point(self) -> dict[str, Term]:
        return {"iout": self.load, "duty": self.duty}

    @property
    def _pulse(self) -> dict[str, Term | None]:
        return {**self._point, "ripple": self.ripple, "conduction": self.conduction}

    @cached_property
    def fall_time(self) -> Term:
        return calculate(buck.fall_time, duty=self.duty, fsw=self.regulator.frequency, conduction=self.conduction)

    @cached_property
    def output_ripple(self) -> Term:
        pulse = {"iout": self.load, "peak": self.peak, "ripple": self.ripple, "fall_time": self.fall_time}
        bank = {"cout": self.cout, "esr": self.esr, "share": self._share_at(self.load)}
        crest = calculate(boost.boost_crest_time, CONVERTER, "crest_time", **pulse, **bank)
        timing = {"fsw": self.regulator.frequency, "crest_time": crest}
        return calculate(boost.boost_output_ripple, CONVERTER, "output_ripple", **timing, **pulse, **bank)

    def _share_at(self, load: Term) -> Term:
        return calculate(buck.capacitor_share, vout=self.vout, iout=load, esr=self.esr)

    @cached_property
    def output_capacitor_rms(self) -> Term:
        currents = {"inductor_rms": self.rms, **self._point}
        return calculate(boost.boost_output_capacitor_rms, CONVERTER, "output_capacitor_rms", **currents)

    @cached_property
    def input_capacitor_rms(self) -> Term:
        currents = {"inductor_rms": self.rms, **self._point}
        return calculate(boost.boost_input_capacitor_rms, CONVERTER, "input_capacitor_rms", **currents)

    @cached_property
    def input_ripple(self) -> Term:
        bank = {"cin": self.input_bank.least, "esr": self.input_bank.esr_high}
        pulse = {"ripple": self.ripple, "fsw": self.regulator.frequency, "conduction": self.conduction}
        return calculate(boost.boost_input_ripple, CONVERTER, "input_ripple", **pulse, **bank)

    def unload_overshoot(self, step: Term) -> Term:
        point = {"vout": self.vout, "duty": self.duty, "inductance": self.inductance, "cout": self.cout}
        return calculate(boost.boost_unload_overshoot, CONVERTER, "unload_overshoot", load_step=step, **point)
