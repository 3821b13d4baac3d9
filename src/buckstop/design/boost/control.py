"""A boost's control loop: its margins where the maker gives the gains, or else its window."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits import loop
from buckstop.circuits.calculators import compensation
from buckstop.design.boost.stage import BoostPath
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.control import HOT_SWITCH, Control, values_of
from buckstop.evidence.terms import Term, by_formula, pinned, product, swept
from buckstop.parts.records import Part

EFFECTIVE_CAPACITANCE = "output_effective_capacitance"
_RAMP_LAW = ("voltage", "divider", "current", "capacitance")


def is_modelled(regulator: Part) -> bool:
    sensed = regulator.fact("power_stage_transconductance") or regulator.fact("current_sense_gain")
    external = regulator.text("compensation") == "external"
    return bool(sensed and external and regulator.fact("error_amplifier_transconductance"))


def has_window(regulator: Part) -> bool:
    """Whether the maker gives both ends of the effective inductance and capacitance."""
    quantities = ("recommended_inductance", EFFECTIVE_CAPACITANCE)
    return all(regulator.fact(each, "min") and regulator.fact(each, "max") for each in quantities)


class BoostControl(Control):
    _stage: BoostPath

    @property
    def method(self) -> str:
        return "current_mode" if self.is_modelled else "window"

    @property
    def is_modelled(self) -> bool:
        return is_modelled(self._stage.regulator.part)

    @cached_property
    def damping(self) -> Term:
        stage, duty = self._stage, self._duty
        if stage.regulator.has_constant_off_time:
            return by_formula(CONVERTER, "current_loop_damping", "", (1 - duty.value) / 2, "(1 - duty) / 2", duty=duty)
        point = {"duty": stage.duty, "ccm_ripple": stage.ccm_ripple, "fsw": stage.regulator.frequency}
        return pinned(calculate(compensation.current_loop_damping, ramp=self.ramp, **point), HOT_SWITCH)

    @cached_property
    def response(self) -> loop.Response:
        if not self.is_modelled:
            raise Missing(REGULATOR, "small_signal_data")
        regulator = self._stage.regulator
        return loop.boost_current_mode(
            loop.frequencies(regulator.nominal_frequency.high),
            loop.Plant(**values_of(self._plant)),
            **values_of(self._compensator),
            sampled_share=1 - self._duty.value if regulator.has_constant_off_time else 1.0,
        )

    @cached_property
    def _compensator(self) -> dict[str, Term]:
        inputs, amplifier = self._inputs, self._current_mode(self.damping)
        if resistance := inputs.find(REGULATOR, "error_amplifier_resistance", "typ"):
            amplifier["amplifier_gain"] = product(
                REGULATOR, "error_amplifier_gain", amplifier["gm_ea"], resistance, unit=""
            )
        if share := self.gain_share:
            amplifier["gm_power"] = product(REGULATOR, "power_stage_transconductance", self.gm_power, share)
        return amplifier | {"duty": self._duty}

    @cached_property
    def gain_share(self) -> Term | None:
        """The one maker that gives this ramp law also measures far less gain than its formulas give."""
        if not self._inputs.find(REGULATOR, "slope_voltage", "typ"):
            return None
        ends = [self._inputs.policy(f"stage_gain_{end}") for end in ("low", "high")]
        return swept(Axis.RAMP, "stage_gain_share", ends)

    @cached_property
    def _duty(self) -> Term:
        return pinned(self._stage.duty, HOT_SWITCH)

    @property
    def _continuous_load(self) -> Term:
        return self._stage.continuous_load

    @property
    def ramp(self) -> Term:
        inputs, fsw = self._inputs, self._stage.regulator.frequency
        if inputs.find(REGULATOR, "slope_voltage", "typ"):
            law = {name: inputs.need(REGULATOR, f"slope_{name}", "typ") for name in _RAMP_LAW}
            timing = {"resistance": inputs.need("timing_resistor", "resistance", "typ"), "duty": self._stage.duty}
            return calculate(compensation.timed_ramp, REGULATOR, "ramp_slope", gm_power=self.gm_power, **timing, **law)
        if published := inputs.find(REGULATOR, "slope_compensation_ramp", "typ"):
            return product(REGULATOR, "ramp_slope", published, self.gm_power, fsw, unit="A/s")
        share = swept(Axis.RAMP, "ramp_share", [inputs.policy("ramp_low"), inputs.policy("ramp_high")])
        return product(REGULATOR, "ramp_slope", share, self._stage.regulator.lowest_current_limit, fsw, unit="A/s")
