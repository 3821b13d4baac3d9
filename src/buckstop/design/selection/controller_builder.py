"""Builds the circuit around a buck controller."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import eseries
import numpy as np

from buckstop.circuits.calculators import networks
from buckstop.design.buck import Buck
from buckstop.design.circuit import Fitted
from buckstop.design.controller import Controller
from buckstop.design.controller.mosfet import MOSFETS
from buckstop.design.controller.regulator import BOOTSTRAP_DIODE, SENSE_RESISTOR
from buckstop.design.inputs import FULL_LOAD, Missing
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.controller import allowed_droop
from buckstop.design.selection import mosfets, small_parts
from buckstop.design.selection.buck_builder import BuckBuilder
from buckstop.design.selection.builder import Stock
from buckstop.design.selection.magnetics import hard_surge, inductors_for
from buckstop.design.selection.op_amp_network import best_network
from buckstop.design.selection.shelves import NoPart, ranked
from buckstop.design.selection.small_parts import SIGNAL_VOLTAGE, Parts, ceramic, resistor
from buckstop.design.selection.trial import Trial
from buckstop.evidence.terms import pinned
from buckstop.parts.records import COMMERCIAL, Part

_PAIR_RULES = ("mosfet_drive", "mosfet_gate_rating", "gate_supply", "mosfet_temperature", "lifecycle")
_OF_THE_PACKAGE = ("package", "height", "length", "width", "thermal_resistance_jc", "qualification", *COMMERCIAL)
# An inductor is chosen before the limit, which at its highest comes to about this multiple of the load.
_LIKELY_LIMIT = 2.2
_SUPPLY_OVER_BOOTSTRAP = 10
_USUAL_RESTART_CAPACITOR = 470e-9
_USUAL_FILTER_CAPACITOR = 1e-9
_UVLO_HYSTERESIS = 0.1
_DIVIDER_POWER = 0.05
_SOFT_START_SPARE = 1.1
_LONGEST_SOFT_START = 0.05


class ControllerBuilder(BuckBuilder):
    _kind = Controller
    # Discrete MOSFETs have many times the charge of an integrated switch.
    _for_size = (400e3, 300e3, 200e3, 150e3, 100e3)
    _for_efficiency = (150e3, 100e3, 200e3, 300e3, 400e3)
    _crossover_shares = (1.0,)
    _capacitance_extras = (1.0, 1.6, 3.0)

    def __init__(self, regulator: Part, stock: Stock) -> None:
        super().__init__(regulator, stock)
        self._pairs: dict[float, Trial] = {}
        if regulator.text("current_sensing") == "low_side_resistor" and not len(self._shelves.resistors):
            self.lacking_role = SENSE_RESISTOR

    def leaves_unknown(self) -> bool:
        return self.lacking_role == SENSE_RESISTOR

    def build(self) -> Trial | None:
        """A variant that differs only in its package takes its twin's circuit."""
        facts = (each.fact for each in self._regulator.entries if each.fact.quantity not in _OF_THE_PACKAGE)
        twin = self._stock.built.setdefault(tuple((fact.quantity, fact.bound, fact.value) for fact in facts), self)
        if twin is self or self._shelves.spec.get("area_max"):
            return super().build()
        if twin.best:
            self._note(self._trial({**twin.best.design.parts, REGULATOR: self._fitted_regulator}), whole=True)
        self.nearest_miss, self.lacking_role = self.nearest_miss or twin.nearest_miss, twin.lacking_role
        return self.best

    def _frequencies(self) -> Iterator[float]:
        """One at which the MOSFETs only just hold waits until the others have been tried."""
        waiting = []
        for frequency in super()._frequencies():
            if self._runs_hot(frequency):
                waiting.append(frequency)
            else:
                yield frequency
        yield from sorted(waiting)

    def _runs_hot(self, frequency: float) -> bool:
        asked = self._shelves.spec.get("fsw")
        if asked and frequency == asked.value:
            return False
        try:
            trial = self._best_pair(frequency)
            heat, aim = trial.worked.heat, self._shelves.policy["mosfet_temperature_aim"]
            return any(trial.demerits) or any(heat.temperature(role).high > aim for role in MOSFETS)
        except (NoPart, Missing):
            return False

    @cached_property
    def _fixed_parts(self) -> Parts:
        regulator, shelves = self._regulator, self._shelves
        parts = small_parts.feedback(regulator, shelves) | small_parts.own_capacitors(regulator, shelves)
        capacitors = {
            "vdd_capacitor": regulator.number("vdd_capacitance", "typ", "max"),
            "restart_capacitor": regulator.fact("restart_current") and _USUAL_RESTART_CAPACITOR,
            "limit_capacitor": regulator.fact("limit_pin_current") and _USUAL_FILTER_CAPACITOR,
            "uvlo_capacitor": regulator.number("uvlo_pin_capacitance", "typ"),
        }
        parts |= {role: ceramic(shelves, role, each, SIGNAL_VOLTAGE) for role, each in capacitors.items() if each}
        if regulator.text("bootstrap_diode") == "external":
            parts[BOOTSTRAP_DIODE] = self._bootstrap_diode()
        if regulator.text("enable_connection") == "resistor":
            ohms = 1.25 * self._highest_input / (regulator.number("enable_clamp_current", "max") or np.inf)
            parts["enable_pullup"] = resistor(shelves, "enable_pullup", min(max(ohms, 1e5), 1e7), self._highest_input)
        return parts | self._uvlo_divider()

    def _uvlo_divider(self) -> Parts:
        """The pin may not float, so there is a divider however low the input."""
        regulator, shelves = self._regulator, self._shelves
        pin = _as_controller(self._worked({REGULATOR: self._fitted_regulator})).regulator.of_lockout_pin
        threshold, current = (regulator.number(pin(each), "typ") for each in ("threshold", "hysteresis_current"))
        if not (threshold and current):
            return {}
        start = shelves.spec.required("vin_min") * shelves.policy["start_share"]
        top = shelves.standard(float(networks.uvlo_r_top(start, start * (1 - _UVLO_HYSTERESIS), current)))
        # Across a high input, a small upper resistor would be too hot.
        top = shelves.standard(max(top, self._highest_input**2 / _DIVIDER_POWER))
        bottom = float(networks.uvlo_r_bottom(threshold, start, top))
        return {
            "enable_top": resistor(shelves, "enable_top", top, self._highest_input),
            "enable_bottom": resistor(shelves, "enable_bottom", bottom),
        }

    def _bootstrap_diode(self) -> Fitted:
        shelf, policy = self._shelves.diodes, self._shelves.policy
        vin, rating = self._shelves.spec.required("vin_max"), shelf.column("reverse_voltage.max")
        allowed = shelf.has("kind", ("schottky", "ultrafast"))
        allowed = allowed & (rating >= max(vin * policy["diode_voltage_margin"], self._highest_input))
        bare = rating < vin * policy["diode_voltage_aim"]
        order = ranked(allowed, ~shelf.wanted, shelf.unwanted, bare, shelf.burden(), rating)
        if not len(order):
            raise NoPart(BOOTSTRAP_DIODE)
        return shelf.fitted(order[0])

    def _timed(self, parts: Parts, frequency: float) -> Parts:
        worked = _as_controller(self._best_pair(frequency).worked)
        parts |= {role: worked.inputs.fitted(role) for role in (*MOSFETS, "timing_resistor")}
        needed = worked.regulator.high_side.gate_charge.high / allowed_droop(worked).high
        bootstrap = self._within("bootstrap_capacitor", "bootstrap_capacitance", needed)
        assert bootstrap.value
        parts["bootstrap_capacitor"] = bootstrap
        if self._regulator.fact("vcc_capacitance"):
            needed = _SUPPLY_OVER_BOOTSTRAP * bootstrap.value.number
            parts["vcc_capacitor"] = self._within("vcc_capacitor", "vcc_capacitance", needed)
        return parts

    def _within(self, role: str, quantity: str, farads: float) -> Fitted:
        low, high = (self._regulator.number(quantity, end) for end in ("min", "max"))
        return ceramic(
            self._shelves, role, min(_common_value(max(farads, low or 0)), high or np.inf), SIGNAL_VOLTAGE, "above"
        )

    def _best_pair(self, frequency: float) -> Trial:
        """The MOSFETs with the least loss among those with the fewest faults, on the likeliest inductor."""
        if frequency not in self._pairs:
            parts = {REGULATOR: self._fitted_regulator} | small_parts.timing(self._regulator, self._shelves, frequency)
            pairs = mosfets.pairs(self._shelves)
            parts["inductor"] = next(self._likely_inductors(self._worked(parts | pairs[0]), 0))
            self._pairs[frequency] = min((self._trial(parts | pair, _PAIR_RULES) for pair in pairs), key=self._rank)
        return self._pairs[frequency]

    def _rank(self, trial: Trial) -> tuple[float, ...]:
        worked, parts = _as_controller(trial.worked), [trial.design.parts[role].part for role in MOSFETS]
        try:
            loss = sum(worked.heat.loss_of(role).high for role in (*MOSFETS, REGULATOR))
        except Missing:
            loss = np.inf
        avoided = {str(each.value).upper() for each in self._shelves.spec.all("avoid_parts")}
        doubtful = sum(bool(part.waiting or part.names & avoided or not part.fact("height")) for part in parts)
        price = self._shelves.supply.cost(trial.design) if self._shelves.prefer == "cost" else 0
        return len(trial.rejections), doubtful, *trial.demerits, price, loss

    def _likely_inductors(self, worked: Buck, thrift: float) -> Iterator[Fitted]:
        load = self._shelves.spec.required("iout_max")
        return inductors_for(worked, self._shelves, thrift, load, _LIKELY_LIMIT * load)

    def _inductors(self, worked: Buck, thrift: float) -> Iterator[Parts]:
        for inductor in self._likely_inductors(worked, thrift):
            yield self._with_limit({**worked.inputs.design.parts, "inductor": inductor})

    def _with_limit(self, parts: Parts) -> Parts:
        worked = _as_controller(self._worked(parts))
        if worked.regulator.has_sense_resistor:
            return parts | mosfets.sense_network(worked, self._shelves)
        return parts | mosfets.limit_resistor(
            worked, self._shelves, lambda more: _as_controller(self._worked(parts | more))
        )

    def _network(self, worked: Buck, share: float) -> Parts:
        whole = _as_controller(worked)
        return best_network(whole, self._shelves) | self._soft_start(whole)

    def _soft_start(self, worked: Controller) -> Parts:
        """Slower than aimed at, where the output could not be charged within the current limit."""
        stage, role = worked.stage, "soft_start_capacitor"
        if not worked.inputs.has(role):
            return {}
        room = pinned(worked.sensing.lowest_limit, FULL_LOAD).value - pinned(stage.peak, FULL_LOAD).value
        needed = _SOFT_START_SPARE * stage.output_bank.most.high * stage.vout.high / room.min()
        time = min(max(needed, self._shelves.policy["soft_start_aim"]), _LONGEST_SOFT_START)
        farads = worked.inputs.need(role, "capacitance", "typ").high * time / worked.regulator.soft_start.high
        return {role: ceramic(self._shelves, role, _common_value(farads), SIGNAL_VOLTAGE, "above")}

    @property
    def _highest_input(self) -> float:
        return max(self._shelves.spec.required("vin_max"), hard_surge(self._shelves))


def _common_value(farads: float) -> float:
    """The next E3 value up, since those are made in the smallest cases."""
    return float(eseries.find_greater_than_or_equal(eseries.E3, farads * (1 - 1e-9)))


def _as_controller(worked: object) -> Controller:
    assert isinstance(worked, Controller)
    return worked
