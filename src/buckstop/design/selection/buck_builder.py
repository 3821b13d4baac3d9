"""Builds the circuit around a buck regulator."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from buckstop.design.buck import Buck
from buckstop.design.buck.control import stability_method
from buckstop.design.buck.window import has_window
from buckstop.design.circuit import Fitted
from buckstop.design.regulator import ENABLE_DIVIDER, REGULATOR
from buckstop.design.selection import banks, small_parts
from buckstop.design.selection.magnetics import diode_for, inductors_for
from buckstop.design.selection.small_parts import Parts
from buckstop.design.selection.switcher_builder import SwitcherBuilder


class BuckBuilder(SwitcherBuilder[Buck]):
    _kind = Buck
    _topology = "buck"

    def leaves_unknown(self) -> bool:
        regulator, vout = self._regulator, self._shelves.spec.required("vout")
        no_loop = stability_method(regulator) == "window" and not has_window(regulator, vout)
        return no_loop or not regulator.fact("min_on_time")

    @cached_property
    def _fixed_parts(self) -> Parts:
        regulator, shelves = self._regulator, self._shelves
        parts = small_parts.feedback(regulator, shelves) | small_parts.own_capacitors(regulator, shelves)
        enable = small_parts.enable_divider(regulator, shelves)
        checked = self._trial({REGULATOR: Fitted(regulator), **enable}, ("enable_start", "enable_pin"))
        # Without a divider the pin floats or is tied, as its datasheet says, and the regulator's own lockout rules.
        return parts if checked.concerns else parts | {role: enable[role] for role in ENABLE_DIVIDER if enable}

    def _timed(self, parts: Parts, frequency: float) -> Parts:
        if frequency:
            parts |= small_parts.timing(self._regulator, self._shelves, frequency)
        if self._regulator.text("compensation") == "ripple_injection":
            parts |= small_parts.injection_network(self._worked(parts), self._shelves)
        return parts

    def _diode(self, worked: Buck, thrift: float) -> Fitted:
        return diode_for(worked, self._shelves, thrift)

    def _inductors(self, worked: Buck, thrift: float) -> Iterator[Parts]:
        rating, limit = worked.inputs.need(REGULATOR, "output_current", "max"), worked.regulator.highest_current_limit
        return ({"inductor": each} for each in inductors_for(worked, self._shelves, thrift, rating.high, limit.high))

    def _output_bank(self, worked: Buck, extra: float) -> Fitted:
        return banks.output_bank(worked, self._stock.output_banks, extra)

    def _input_bank(self, worked: Buck, output: Fitted) -> Fitted:
        supply = self._stock.input_banks
        return banks.input_bank(worked, supply, output, banks.buck_input_ripple(worked, supply))

    def _network(self, worked: Buck, share: float) -> Parts:
        return small_parts.type_two_network(worked, self._shelves, share * banks.aimed_crossover(worked))
