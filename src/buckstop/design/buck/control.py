"""The control loop: which evidence of stability a regulator offers, and its margins where it can be modelled."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from buckstop.circuits import loop
from buckstop.circuits.calculators import compensation
from buckstop.design.buck.stage import BuckPath
from buckstop.design.inputs import CONVERTER, Axis, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.switching.control import Control
from buckstop.evidence.terms import (
    Array,
    Term,
    by_formula,
    given,
    greatest,
    pinned,
    product,
    quotient,
    swept,
)
from buckstop.parts.records import Part

Method = Literal["voltage_mode", "current_mode", "ripple", "window"]
_HOT_SWITCH = {int(Axis.SWITCH): 0}


def stability_method(regulator: Part) -> Method:
    """A small-signal model where the datasheet gives all its figures; else the maker's own conditions."""
    if regulator.fact("modulator_gain") and regulator.fact("compensation_integrator"):
        return "voltage_mode"
    sensed = regulator.fact("power_stage_transconductance") or regulator.fact("current_sense_gain")
    network = regulator.text("compensation") == "external" or regulator.fact("internal_compensation_resistance")
    if sensed and network and regulator.fact("error_amplifier_transconductance"):
        return "current_mode"
    return "ripple" if regulator.text("compensation") == "ripple_injection" else "window"


class BuckControl(Control):
    def __init__(self, stage: BuckPath) -> None:
        self._stage = stage
        self._inputs = stage.inputs

    @cached_property
    def method(self) -> Method:
        return stability_method(self._stage.regulator.part)

    @property
    def is_modelled(self) -> bool:
        return self.method in ("voltage_mode", "current_mode")

    @cached_property
    def damping(self) -> Term:
        stage, inputs, fsw = self._stage, self._inputs, self._stage.regulator.frequency
        if published := inputs.find(REGULATOR, "slope_compensation_ramp", "typ"):
            ramp = product(REGULATOR, "ramp_slope", published, self.gm_power, fsw, unit="A/s")
        else:
            share = swept(Axis.RAMP, "ramp_share", [inputs.policy("ramp_low"), inputs.policy("ramp_high")])
            ramp = product(
                REGULATOR, "ramp_slope", share, inputs.need(REGULATOR, "output_current", "max"), fsw, unit="A/s"
            )
        damping = calculate(
            compensation.current_loop_damping, duty=stage.duty, ccm_ripple=stage.ccm_ripple, fsw=fsw, ramp=ramp
        )
        return pinned(damping, _HOT_SWITCH)

    @cached_property
    def response(self) -> loop.Response:
        if not self.is_modelled:
            raise Missing(REGULATOR, "small_signal_data")
        return self.response_with(loop.Plant(**_values(self._plant)))

    def response_with(self, plant: loop.Plant) -> loop.Response:
        frequency = loop.frequencies(self._stage.regulator.nominal_frequency.high)
        own = _values(self._compensator)
        if self.method == "current_mode":
            return loop.current_mode(frequency, plant, **own)
        zeros, poles = ([float(at) for name, at in own.items() if name.startswith(kind)] for kind in ("zero", "pole"))
        gains = {name: float(own[name]) for name in ("modulator_gain", "integrator")}
        return loop.voltage_mode(frequency, plant, dcr=own["dcr"], zeros=zeros, poles=poles, **gains)

    @cached_property
    def crossover(self) -> Term:
        constant = self._inputs.find(REGULATOR, "crossover_constant", "typ")
        if constant and not self.is_modelled:
            point = {"constant": constant, "vout": self._stage.vout, "cout": self._stage.output_bank.biased}
            return calculate(compensation.internal_crossover, CONVERTER, "crossover", **point)
        return super().crossover

    @property
    def _terms(self) -> dict[str, Term]:
        return self._plant | self._compensator

    @cached_property
    def _plant(self) -> dict[str, Term]:
        stage, load = self._stage, self._stage.load
        if stage.regulator.blocks_reverse:
            # The model holds down to the edge of continuous conduction.
            ripple = pinned(stage.ccm_ripple, _HOT_SWITCH)
            edge = by_formula(CONVERTER, "boundary_load", "A", ripple.value / 2, "ccm_ripple / 2", ccm_ripple=ripple)
            load = greatest(CONVERTER, "loop_load", load, edge)
        terms = {
            "inductance": stage.inductance,
            "capacitance": stage.cout,
            "esr": stage.esr,
            "load": quotient(CONVERTER, "load_resistance", stage.vout, load, unit="Ω"),
            "feedforward": self._inputs.find("feedforward_capacitor", "capacitance", "typ"),
        }
        return _present(terms) | stage.regulator.divider

    @cached_property
    def _compensator(self) -> dict[str, Term]:
        inputs, regulator = self._inputs, self._stage.regulator
        if self.method == "voltage_mode":
            return {
                "dcr": self._stage.dcr,
                "modulator_gain": inputs.need(REGULATOR, "modulator_gain", "typ"),
                "integrator": inputs.need(REGULATOR, "compensation_integrator", "typ"),
            } | {
                f"{kind}_{place}": given(entry.fact)
                for kind in ("zero", "pole")
                for place, entry in enumerate(regulator.part.entries_of(f"compensation_{kind}"), 1)
            }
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
        stage = {"fsw": regulator.frequency, "damping": self.damping, "gm_power": self.gm_power}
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


def _values(terms: Mapping[str, Term]) -> dict[str, Array]:
    return {name: term.value for name, term in terms.items()}
