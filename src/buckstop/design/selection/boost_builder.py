"""Builds the circuit around a boost regulator."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from buckstop.circuits.calculators import compensation, networks
from buckstop.design.boost import Boost
from buckstop.design.boost.control import has_window, is_modelled
from buckstop.design.boost.regulator import LIMIT_RESISTOR, OFF_TIME_LAW, enable_tie
from buckstop.design.circuit import Fitted
from buckstop.design.inputs import Missing
from buckstop.design.regulator import ENABLE_DIVIDER
from buckstop.design.selection import banks, boost_parts, small_parts
from buckstop.design.selection.magnetics import hard_surge
from buckstop.design.selection.shelves import NoPart
from buckstop.design.selection.small_parts import SIGNAL_VOLTAGE, Parts, ceramic, resistor
from buckstop.design.selection.switcher_builder import SwitcherBuilder

_ENABLE_RESISTOR = 47e3


class BoostBuilder(SwitcherBuilder[Boost]):
    _kind = Boost
    _topology = "boost"
    # A steep ramp puts a pole below the zero, and the loop must then be slower than the zero alone asks.
    _crossover_shares = (1.0, 0.65, 0.4, 0.25)
    _capacitance_extras = (1.0, 1.6, 2.5)

    def leaves_unknown(self) -> bool:
        regulator = self._regulator
        needed = ("min_on_time", "thermal_resistance_ja", "switch_node_voltage")
        return not ((is_modelled(regulator) or has_window(regulator)) and all(map(regulator.fact, needed)))

    @cached_property
    def _fixed_parts(self) -> Parts:
        regulator, shelves = self._regulator, self._shelves
        parts = small_parts.feedback(regulator, shelves) | small_parts.own_capacitors(regulator, shelves)
        # The maker's value is the slower, and a boost draws its charging current many times over.
        if advised := regulator.number("soft_start_capacitance", "typ"):
            parts["soft_start_capacitor"] = ceramic(shelves, "soft_start_capacitor", advised, SIGNAL_VOLTAGE)
        return parts | self._enable_divider()

    def _enable_divider(self) -> Parts:
        """It halves the input, where that is too high for the pin. Otherwise the pin is tied to the input."""
        regulator, spec = self._regulator, self._shelves.spec
        if regulator.text("enable_connection") != "divider" or enable_tie(regulator, spec):
            return {}
        highest = max(spec.required("vin_max"), hard_surge(self._shelves))
        return {role: resistor(self._shelves, role, _ENABLE_RESISTOR, highest) for role in ENABLE_DIVIDER}

    def _timed(self, parts: Parts, frequency: float) -> Parts:
        regulator, spec = self._regulator, self._shelves.spec
        if not regulator.fact("timing_delay"):
            return parts | (small_parts.timing(regulator, self._shelves, frequency) if frequency else {})
        law = {name: regulator.number(f"timing_{name}", "typ") or 1 for name in OFF_TIME_LAW}
        middle, vout = (spec.required("vin_min") + spec.required("vin_max")) / 2, spec.required("vout")
        ohms = float(networks.off_time_resistance(frequency, vin=middle, vout=vout, **law))
        if ohms <= 0:
            raise NoPart("timing_resistor")
        return parts | {"timing_resistor": resistor(self._shelves, "timing_resistor", ohms, vout)}

    def _diode(self, worked: Boost, thrift: float) -> Fitted:
        return boost_parts.diode_for(worked, self._shelves, thrift)

    def _inductors(self, worked: Boost, thrift: float) -> Iterator[Parts]:
        coefficient = self._regulator.number("limit_coefficient", "typ")
        for inductor in boost_parts.inductors_for(worked, self._shelves, thrift):
            parts = {"inductor": inductor}
            # A stage that has no peak current is rejected by its trial, which says why.
            with suppress(Missing):
                if coefficient:
                    peak = self._worked({**worked.inputs.design.parts, **parts}).stage.peak.high
                    ohms = coefficient / float(boost_parts.set_limit(self._regulator, peak))
                    parts[LIMIT_RESISTOR] = resistor(self._shelves, LIMIT_RESISTOR, ohms)
            yield parts

    def _output_bank(self, worked: Boost, extra: float) -> Fitted:
        return boost_parts.output_bank(worked, self._stock.surged_output_banks, extra)

    def _input_bank(self, worked: Boost, output: Fitted) -> Fitted:
        supply = self._stock.input_banks
        return banks.input_bank(worked, supply, output, boost_parts.input_ripple(worked, supply))

    def _compensated(self, parts: Parts) -> Iterator[Parts]:
        most, zero = (self._regulator.number(f"feedforward_{name}", "typ") for name in ("output_capacitance", "zero"))
        if not (most and zero) or (worked := self._worked(parts)).stage.output_bank.biased.high <= most:
            return super()._compensated(parts)
        farads = float(compensation.comp_capacitor(worked.regulator.divider["r_top"].high, zero))
        role = "feedforward_capacitor"
        voltage = worked.stage.highest_output.high * self._shelves.policy["capacitor_voltage_margin"]
        return iter([parts | {role: ceramic(self._shelves, role, farads, max(voltage, hard_surge(self._shelves)))}])

    def _network(self, worked: Boost, share: float) -> Parts:
        crossover = share * boost_parts.aimed_crossover(worked, self._shelves)
        delivered, pole = 1 - worked.stage.duty.high, boost_parts.lowest_output_pole(worked)
        return small_parts.type_two_network(worked, self._shelves, crossover, delivered, pole)
