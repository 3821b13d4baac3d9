"""What every topology has in common. Each figure is worked out over all corners when a rule first asks for it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from buckstop.circuits.calculators import losses
from buckstop.design.capacitors import Bank
from buckstop.design.circuit import roles_of
from buckstop.design.inputs import CONVERTER, FULL_LOAD, Axis, Inputs, Missing, calculate
from buckstop.design.regulator import REGULATOR, Regulator
from buckstop.design.totals import board_area, parts_cost, tallest
from buckstop.evidence.terms import Term, greatest, highest, lowest, pinned, product, swept

Results = dict[str, Callable[[], Term]]


class Rails:
    """The input and the output. `loads` replaces the usual two, full and light; full load comes first."""

    def __init__(self, inputs: Inputs, regulator: Regulator, loads: Sequence[Term]) -> None:
        self.inputs = inputs
        self.regulator = regulator
        self.vout = inputs.required("vout")
        self.full_load = inputs.required("iout_max")
        light = product(CONVERTER, "light_load", self.full_load, inputs.policy("light_load_share"))
        self.load = swept(Axis.LOAD, "iout", loads or [self.full_load, light])

    @cached_property
    def vin(self) -> Term:
        low, high = self.inputs.required("vin_min"), self.inputs.required("vin_max")
        return swept(Axis.INPUT, "vin", [low, high] if low.high < high.high else [high])

    @cached_property
    def highest_output(self) -> Term:
        """What the parts on the output must stand: the divider may set more than was asked for."""
        try:
            return greatest(CONVERTER, "highest_output", self.vout, self.regulator.setpoint_ends[1])
        except Missing:
            return self.vout

    @cached_property
    def output_bank(self) -> Bank:
        return Bank(self.inputs, "output_capacitor", self.vout)

    @cached_property
    def input_bank(self) -> Bank:
        return Bank(self.inputs, "input_capacitor", self.inputs.required("vin_max"))


class Heat(ABC):
    """Losses, efficiency and temperatures."""

    def __init__(self, rails: Rails) -> None:
        self._rails = rails
        self._inputs = rails.inputs
        self.ambient = rails.inputs.target("ambient_max")

    @property
    @abstractmethod
    def loss(self) -> Term: ...

    @abstractmethod
    def loss_of(self, role: str) -> Term:
        """The loss in a semiconductor."""

    def carries_load(self, role: str) -> bool:
        """False for a part that is fitted but stays cool, such as a diode beside a synchronous switch."""
        return role not in roles_of("mosfet")

    @cached_property
    def efficiency(self) -> Term:
        return calculate(losses.efficiency, vout=self._rails.vout, iout=self._rails.load, loss=self.loss)

    def temperature(self, role: str) -> Term:
        theta, loss = self._thermal_resistance(role), self.loss_of(role)
        return calculate(losses.junction_temperature, role, ambient=self.ambient, loss=loss, theta_ja=theta)

    def _thermal_resistance(self, role: str) -> Term:
        return self._inputs.need(role, "thermal_resistance_ja", "typ", "max")


class Converter(ABC):
    inputs: Inputs
    regulator: Regulator
    stage: Rails
    heat: Heat
    # The roles that it needs whatever its regulator, and the phrase that lists what its review leaves out.
    always_fitted: tuple[str, ...]
    not_checked = "not_checked"
    # Rules of the kind that it extends, for which it has its own.
    replaced_rules: tuple[str, ...] = ()

    @abstractmethod
    def __init__(self, inputs: Inputs, loads: Sequence[Term] = ()) -> None: ...

    def required_roles(self) -> set[str]:
        own = self.regulator.required_roles() if self.inputs.has(REGULATOR) else ()
        return {*self.always_fitted, *own}

    def results(self) -> Results:
        """Each is the worst case. One that the design's data does not allow raises Missing."""
        regulator, heat, inputs = self.regulator, self.heat, self.inputs
        return {
            "output_voltage": lambda: regulator.setpoint,
            "output_voltage_min": lambda: regulator.setpoint_ends[0],
            "output_voltage_max": lambda: regulator.setpoint_ends[1],
            "efficiency": lambda: lowest(pinned(heat.efficiency, FULL_LOAD)),
            "total_loss": lambda: highest(heat.loss),
            "junction_temperature": lambda: highest(heat.temperature(REGULATOR)),
            **self._own_results(),
            "height": lambda: tallest(inputs),
            "board_area": lambda: board_area(inputs),
            "cost": lambda: parts_cost(inputs),
        }

    @abstractmethod
    def _own_results(self) -> Results: ...
