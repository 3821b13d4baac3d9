"""A controller's loop: an operational amplifier with a Type II or Type III network from COMP to FB."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from buckstop.circuits import loop
from buckstop.design.buck.control import BuckControl, Method
from buckstop.design.controller.stage import ControllerPath
from buckstop.design.inputs import CONVERTER, Axis, Missing
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.control import values_of
from buckstop.evidence.terms import Array, Term, by_formula, swept

# The model's name for each part of the network: (role, quantity)
NETWORK = {
    "r_comp": ("compensation_resistor", "resistance"),
    "c_comp": ("compensation_capacitor", "capacitance"),
    "c_parallel": ("compensation_parallel_capacitor", "capacitance"),
    "r_feedforward": ("feedforward_resistor", "resistance"),
    "c_feedforward": ("feedforward_capacitor", "capacitance"),
}
_ALWAYS = ("r_comp", "c_comp")


class ControllerLoop(BuckControl):
    _stage: ControllerPath

    @cached_property
    def method(self) -> Method:
        if self._stage.regulator.emulates_ramp:
            return "emulated_current_mode"
        if self._stage.regulator.part.fact("modulator_gain"):
            return "feed_forward_voltage_mode"
        raise Missing(REGULATOR, "small_signal_data")

    @property
    def is_modelled(self) -> bool:
        return bool(self.method)

    @cached_property
    def damping(self) -> Term:
        factor = self._stage.ramp_factor
        return by_formula(CONVERTER, "current_loop_damping", "", factor.value - 0.5, "k - 0.5", k=factor)

    @cached_property
    def gm_power(self) -> Term:
        sense, gain = self._stage.regulator.sense_resistance, self._need("current_sense_amplifier_gain")
        value, formula = 1 / (sense.value * gain.value), "1 / (sense * gain)"
        return by_formula(CONVERTER, "power_stage_transconductance", "A/V", value, formula, sense=sense, gain=gain)

    @cached_property
    def response(self) -> loop.Response:
        return self.response_of(values_of(self._network))

    def response_of(self, network: Mapping[str, Array]) -> loop.Response:
        """With this network in place of any that is fitted. Its arrays may run over several candidates."""
        frequency = loop.frequencies(self._stage.regulator.nominal_frequency.high)
        plant, modulator = loop.Plant(**values_of(self._plant)), values_of(self._modulator)
        amplifier = loop.OpAmp(**network, **values_of(self._amplifier))
        if self.method == "emulated_current_mode":
            return loop.emulated_current_mode(frequency, plant, amplifier, **modulator)
        return loop.op_amp_voltage_mode(frequency, plant, amplifier, **modulator)

    @cached_property
    def _compensator(self) -> dict[str, Term]:
        return self._modulator | self._amplifier | self._network

    @cached_property
    def _network(self) -> dict[str, Term]:
        fitted = {name: place for name, place in NETWORK.items() if name in _ALWAYS or self._inputs.has(place[0])}
        return {name: self._inputs.need(*place, "typ") for name, place in fitted.items()}

    @cached_property
    def _modulator(self) -> dict[str, Term]:
        if self.method == "emulated_current_mode":
            return {"fsw": self._stage.regulator.frequency, "damping": self.damping, "gm_power": self.gm_power}
        ends = [self._inputs.need(REGULATOR, "modulator_gain", end, "typ") for end in ("min", "max")]
        return {"dcr": self._stage.dcr, "modulator_gain": swept(Axis.RAMP, "modulator_gain", ends)}

    @cached_property
    def _amplifier(self) -> dict[str, Term]:
        quantities = {"gain_db": "error_amplifier_gain_db", "bandwidth": "error_amplifier_bandwidth"}
        return {name: self._inputs.need(REGULATOR, each, "min", "typ") for name, each in quantities.items()}

    def _need(self, quantity: str) -> Term:
        return self._inputs.need(REGULATOR, quantity, "typ")
