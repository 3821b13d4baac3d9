"""The current limit, which the parts around a controller set."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import cached_property

from buckstop.circuits.calculators import controller, derating
from buckstop.design.capacitors import condition_term
from buckstop.design.controller.heat import ControllerHeat
from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE
from buckstop.design.controller.regulator import LIMIT_RESISTOR, SENSE_RESISTOR
from buckstop.design.controller.stage import ControllerPath
from buckstop.design.inputs import CONVERTER, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.evidence.facts import Bound
from buckstop.evidence.terms import Term, given, highest, product, quotient

_THRESHOLD = "current_sense_threshold"
_SAME_RESISTOR = 0.1


class Sensing(ABC):
    def __init__(self, stage: ControllerPath, heat: ControllerHeat) -> None:
        self._stage = stage
        self._heat = heat
        self._inputs = stage.inputs
        self._chip = stage.regulator

    @property
    @abstractmethod
    def lowest_limit(self) -> Term:
        """The least peak current in the inductor that can trip the limit."""

    @property
    @abstractmethod
    def highest_limit(self) -> Term:
        """The most that the limit lets through."""


class ResistorSensing(Sensing):
    """The valley is sampled across a resistor under the low side, and an emulated ramp is added to it."""

    @cached_property
    def lowest_limit(self) -> Term:
        stage = self._stage
        return calculate(
            controller.emulated_peak_limit,
            CONVERTER,
            "current_limit",
            v_sense=self._inputs.limit(REGULATOR, _THRESHOLD, "min", "typical_limit_share"),
            r_sense=self._resistance(at_most=True),
            ripple=stage.ccm_ripple,
            vin=stage.vin,
            on_time=stage.ccm_on_time,
            inductance=stage.inductance,
            k_slope=stage.ramp_factor,
        )

    @cached_property
    def highest_limit(self) -> Term:
        return calculate(
            controller.short_circuit_peak,
            vin_max=self._inputs.required("vin_max"),
            inductance=self._stage.inductance,
            v_sense=self._inputs.limit(REGULATOR, _THRESHOLD, "max", "typical_spread"),
            r_sense=self._resistance(at_most=False),
            ton_min=self._chip.shortest_on_time,
        )

    def _resistance(self, at_most: bool) -> Term:
        spread = {"nominal": self._chip.sense_resistance, "tolerance": self._chip.resistor_tolerance(SENSE_RESISTOR)}
        return calculate(derating.high_end if at_most else derating.low_end, SENSE_RESISTOR, "resistance", **spread)


class MosfetSensing(Sensing):
    """The low side's drop is held against a threshold that a resistor sets, and the high side's against a multiple."""

    @cached_property
    def lowest_limit(self) -> Term:
        return quotient(CONVERTER, "current_limit", self._threshold("min"), self.warm_resistance(LOW_SIDE), unit="A")

    @cached_property
    def highest_limit(self) -> Term:
        return quotient(CONVERTER, "current_limit", self._threshold("max"), self._chip.low_side.coolest, unit="A")

    @cached_property
    def high_side_trip(self) -> Term:
        threshold = product(CONVERTER, _THRESHOLD, self._threshold("min"), self._multiplier)
        return quotient(CONVERTER, "high_side_trip", threshold, self.warm_resistance(HIGH_SIDE), unit="A")

    def warm_resistance(self, role: str) -> Term:
        """The most, at the highest temperature that the junction reaches in this design."""
        return self._chip.mosfet(role).resistance_at(highest(self._heat.temperature(role)))

    def _threshold(self, bound: Bound) -> Term:
        row = self._chip.part.entry(_THRESHOLD, bound)
        if row is None or "limit_resistance" not in row.when:
            raise Missing(REGULATOR, _THRESHOLD)
        return calculate(
            controller.set_threshold,
            CONVERTER,
            _THRESHOLD,
            threshold=given(row.fact),
            test_resistance=condition_term(row, "limit_resistance", "Ω"),
            resistance=self._inputs.need(LIMIT_RESISTOR, "resistance", "typ"),
            tolerance=self._chip.resistor_tolerance(LIMIT_RESISTOR) if bound == "min" else None,
        )

    @property
    def _multiplier(self) -> Term:
        """A resistor on the low side's gate picks it, and so does the lack of one."""
        fitted = self._inputs.find("short_circuit_resistor", "resistance", "typ")
        for row in self._chip.part.entries_of("short_circuit_multiplier"):
            picked = math.isclose(row.when.get("resistance", 0), fitted.high if fitted else 0, rel_tol=_SAME_RESISTOR)
            if picked and row.fact.bound == "min":
                return given(row.fact)
        raise Missing(REGULATOR, "short_circuit_multiplier")
