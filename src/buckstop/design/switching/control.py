"""A control loop's margins, where its maker gives enough to model it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property

from buckstop.circuits import loop
from buckstop.design.inputs import CONVERTER, Axis
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import Array, Term, by_formula, quotient, simulated

# The highest resistance gives the highest duty, which is the loop's worst.
HOT_SWITCH = {int(Axis.SWITCH): 0}


class Control(ABC):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._inputs = stage.inputs

    @property
    @abstractmethod
    def method(self) -> str:
        """The evidence of stability that the regulator offers."""

    @property
    @abstractmethod
    def is_modelled(self) -> bool: ...

    @property
    @abstractmethod
    def response(self) -> loop.Response:
        """Raises Missing where the loop is not modelled."""

    @property
    @abstractmethod
    def _compensator(self) -> dict[str, Term]:
        """All that the response is worked out from, besides the plant."""

    @property
    @abstractmethod
    def _continuous_load(self) -> Term:
        """The load, but no less than that at the edge of continuous conduction, where the model ends."""

    @property
    def figures(self) -> dict[str, Term]:
        """All that the margins are worked out from."""
        return self._plant | self._compensator

    @cached_property
    def crossover(self) -> Term:
        return self._result("crossover", "Hz", self._margins.crossover)

    @cached_property
    def phase_margin(self) -> Term:
        return self._result("phase_margin", "°", self._margins.phase_margin)

    @cached_property
    def gain_margin(self) -> Term:
        return self._result("gain_margin", "dB", self._margins.gain_margin)

    @cached_property
    def _margins(self) -> loop.Margins:
        return loop.margins(self.response)

    def _result(self, quantity: str, unit: str, value: Array) -> Term:
        method = f"small-signal loop gain, {self.method.replace('_', ' ')}, continuous conduction"
        return simulated(CONVERTER, quantity, unit, value, method, self.figures)

    @cached_property
    def _plant(self) -> dict[str, Term]:
        stage = self._stage
        load = self._continuous_load if stage.regulator.blocks_reverse else stage.load
        terms = {
            "inductance": stage.inductance,
            "capacitance": stage.cout,
            "esr": stage.esr,
            "load": quotient(CONVERTER, "load_resistance", stage.vout, load, unit="Ω"),
            "feedforward": self._inputs.find("feedforward_capacitor", "capacitance", "typ"),
        }
        return _present(terms) | stage.regulator.divider

    def _current_mode(self, damping: Term) -> dict[str, Term]:
        """A transconductance amplifier with a Type II network, and the current loop that it drives."""
        inputs, regulator = self._inputs, self._stage.regulator
        if regulator.part.text("compensation") == "external" or inputs.has("compensation_resistor"):
            network = {
                "r_comp": inputs.need("compensation_resistor", "resistance", "typ"),
                "c_comp": inputs.need("compensation_capacitor", "capacitance", "typ"),
                "c_parallel": inputs.find("compensation_parallel_capacitor", "capacitance", "typ"),
            }
        else:
            network = {
                "r_comp": inputs.need(REGULATOR, "internal_compensation_resistance", "typ"),
                "c_comp": inputs.need(REGULATOR, "internal_compensation_capacitance", "typ"),
                "c_parallel": inputs.find(REGULATOR, "internal_compensation_shunt_capacitance", "typ"),
            }
        amplifier = {
            "gm_ea": inputs.need(REGULATOR, "error_amplifier_transconductance", "typ"),
            "amplifier_gain": inputs.find(REGULATOR, "error_amplifier_gain", "typ"),
            "amplifier_bandwidth": inputs.find(REGULATOR, "error_amplifier_bandwidth", "typ", "min"),
        }
        stage = {"fsw": regulator.frequency, "damping": damping, "gm_power": self.gm_power}
        return _present(network | amplifier) | stage

    @cached_property
    def gm_power(self) -> Term:
        if sense := self._inputs.find(REGULATOR, "current_sense_gain", "typ"):
            return by_formula(
                REGULATOR, "power_stage_transconductance", "A/V", 1 / sense.value, "1 / sense", sense=sense
            )
        return self._inputs.need(REGULATOR, "power_stage_transconductance", "typ")


def _present(terms: Mapping[str, Term | None]) -> dict[str, Term]:
    return {name: term for name, term in terms.items() if term}


def values_of(terms: Mapping[str, Term]) -> dict[str, Array]:
    return {name: term.value for name, term in terms.items()}
