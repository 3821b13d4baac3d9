"""The linear regulator."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property

from buckstop.circuits.calculators import linear, losses
from buckstop.design.converter import Converter, Heat, Rails, Results
from buckstop.design.inputs import CONVERTER, Inputs, Missing, calculate
from buckstop.design.regulator import REGULATOR, Regulator
from buckstop.evidence.facts import Bound
from buckstop.evidence.terms import Term, difference, given, quotient


class LinearRegulator(Regulator):
    """An adjustable one floats: its reference stands across the upper resistor, from the output to the adjust pin."""

    @cached_property
    def setpoint(self) -> Term:
        inputs = self._inputs
        if fixed := inputs.find(REGULATOR, "fixed_output_voltage", "typ"):
            return fixed
        own = {"vref": inputs.need(REGULATOR, "reference_voltage", "typ"), "i_adjust": self._adjust_current("typ")}
        return calculate(linear.floating_vout, CONVERTER, "setpoint", **own, **self.divider)

    @cached_property
    def setpoint_ends(self) -> list[Term]:
        if self.part.fact("fixed_output_voltage"):
            return self._limits("fixed_output_voltage")
        low, high = self._limits("reference_voltage")
        stack = self.divider | {
            f"{end}_tolerance": self.resistor_tolerance(f"feedback_{end}") for end in ("top", "bottom")
        }
        return [
            calculate(linear.floating_vout_low, CONVERTER, "vout_low", vref=low, **stack),
            calculate(
                linear.floating_vout_high,
                CONVERTER,
                "vout_high",
                vref=high,
                i_adjust=self._adjust_current("max"),
                **stack,
            ),
        ]

    def required_roles(self) -> list[str]:
        needs_capacitor = self.part.text("output_capacitor_need") != "optional"
        return [*super().required_roles(), *["output_capacitor"] * needs_capacitor]

    def at_least_as_hard(self, quantity: str, bound: Bound, condition: str, value: float) -> Term:
        """The figure at the mildest test condition that covers `value`, or else at the hardest that there is."""
        entries = [entry for entry in self.part.entries_of(quantity) if entry.fact.bound == bound]
        if not entries:
            raise Missing(REGULATOR, quantity)
        entries.sort(key=lambda entry: entry.when.get(condition, math.inf))
        return given(next((each for each in entries if each.when.get(condition, math.inf) >= value), entries[-1]).fact)

    def _adjust_current(self, bound: Bound) -> Term | None:
        return self._inputs.find(REGULATOR, "adjust_pin_current", bound, "typ")


class LinearHeat(Heat):
    @cached_property
    def loss(self) -> Term:
        rails, regulator = self._rails, self._rails.regulator
        if regulator.part.fact("fixed_output_voltage"):
            idle = self._inputs.find(REGULATOR, "quiescent_current", "max", "typ")
        else:
            idle = divider_current(regulator, self._inputs, "max")
        point = {"vin": rails.vin, "vout": regulator.setpoint_ends[0], "iout": rails.load}
        return calculate(linear.linear_loss, CONVERTER, "total_loss", idle=idle, **point)

    @cached_property
    def efficiency(self) -> Term:
        # The loss is that at the lowest set point, so the power delivered must be too.
        point = {"vout": self._rails.regulator.setpoint_ends[0], "iout": self._rails.load}
        return calculate(losses.efficiency, loss=self.loss, **point)

    def loss_of(self, role: str) -> Term:
        return self.loss

    def carries_load(self, role: str) -> bool:
        return role == REGULATOR


def divider_current(regulator: Regulator, inputs: Inputs, bound: Bound) -> Term:
    reference = inputs.need(REGULATOR, "reference_voltage", bound, "typ")
    return quotient(CONVERTER, "divider_current", reference, regulator.divider["r_top"], unit="A")


class Linear(Converter):
    regulator: LinearRegulator
    always_fitted = ("regulator",)
    not_checked = "not_checked_linear"

    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None:
        self.inputs = inputs
        self.regulator = LinearRegulator(inputs)
        self.stage = Rails(inputs, self.regulator, loads)
        self.heat = LinearHeat(self.stage)

    @cached_property
    def headroom(self) -> Term:
        return difference(CONVERTER, "headroom", self.inputs.required("vin_min"), self.stage.highest_output)

    @cached_property
    def widest_drop(self) -> Term:
        return difference(CONVERTER, "widest_drop", self.inputs.required("vin_max"), self.stage.vout)

    def _own_results(self) -> Results:
        return {"headroom": lambda: self.headroom, "effective_output_capacitance": lambda: self.stage.output_bank.least}
