"""Builds the circuit around a buck regulator."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from buckstop.design.buck import Buck
from buckstop.design.buck.control import stability_method
from buckstop.design.buck.window import has_window
from buckstop.design.circuit import Design, Fitted
from buckstop.design.inputs import Inputs, Missing
from buckstop.design.regulator import ENABLE_DIVIDER, REGULATOR, is_timed
from buckstop.design.rules import RULES
from buckstop.design.selection import banks, small_parts
from buckstop.design.selection.builder import Builder
from buckstop.design.selection.magnetics import diode_for, inductors_for
from buckstop.design.selection.shelves import NoPart
from buckstop.design.selection.small_parts import Parts
from buckstop.design.selection.trial import Trial

# In the order tried: faster is smaller and slower is cooler, and the fastest are for when nothing else is low enough.
_FOR_SIZE = (600e3, 400e3, 300e3, 200e3, 125e3, 1e6)
_FOR_EFFICIENCY = (250e3, 150e3, 400e3, 600e3, 1e6)
# What needs no capacitor, and what only another frequency or regulator can mend.
_STAGE_RULES = (
    *("frequency", "frequency_floor", "frequency_ceiling", "frequency_range", "setpoint", "dropout", "min_on_time"),
    *("short_circuit_foldback", "peak_current_limit", "valley_current_limit", "junction_temperature"),
    *("temperature_rise", "subharmonic"),
)
_MENDED_BY_FREQUENCY = {
    *_STAGE_RULES,
    "efficiency",
    "area",
    "output_ripple",
    "load_step",
    "phase_margin",
    "ramp_signal",
}
_MENDED_BY_THRIFT = {"efficiency", "temperature_rise", "dropout"}
_MENDED_BY_CROSSOVER = {"phase_margin", "gain_margin", "crossover", "advised_crossover"}
_MENDED_BY_CAPACITANCE = {"output_ripple", "load_step", "solver_agrees", *_MENDED_BY_CROSSOVER}
_SETTLED_BY_THE_BANK = {"start_up", *_MENDED_BY_CROSSOVER}
_MENDED_BY_INDUCTANCE = {
    *_MENDED_BY_CAPACITANCE,
    *("peak_current_limit", "valley_current_limit", "subharmonic", "ramp_signal", "start_up"),
    *("inductor_saturation", "inductor_rms", "window_inductance", "area"),
}


class BuckBuilder(Builder):
    """Tries frequency, then loss against size, inductance, capacitance and crossover, each only while it can help."""

    def leaves_unknown(self) -> bool:
        regulator, vout = self._regulator, self._shelves.spec.required("vout")
        no_loop = stability_method(regulator) == "window" and not has_window(regulator, vout)
        return no_loop or not regulator.fact("min_on_time")

    def build(self) -> Trial | None:
        for frequency in self._frequencies():
            try:
                self._at_frequency(frequency)
            except (NoPart, Missing) as lack:
                self.lacking_role = lack.role
                self._troubles = {"area"}
            if self._troubles.isdisjoint(_MENDED_BY_FREQUENCY) or self._setpoint_is_out:
                break
        return self.best

    @property
    def _setpoint_is_out(self) -> bool:
        return bool(self.nearest_miss and any(each.key == "setpoint" for each in self.nearest_miss.rejections))

    def _frequencies(self) -> list[float]:
        if not is_timed(self._regulator):
            return [0.0]
        spec = self._shelves.spec
        # A standard resistor lands within 1.5 % of a frequency, so keep that far inside each limit.
        low = 1.015 * max(spec.number("fsw_min") or 0, self._regulator.number("frequency_range", "min") or 0)
        high = 0.985 * min(spec.number("fsw_max") or 1e9, self._regulator.number("frequency_range", "max") or 1e9)
        usual = _FOR_EFFICIENCY if self._shelves.prefer == "efficiency" else _FOR_SIZE
        asked = spec.get("fsw")
        wanted = usual if asked is None else (float(asked.value), *(() if asked.hard else usual))
        return list(dict.fromkeys(min(max(frequency, low), high) for frequency in wanted))

    def _at_frequency(self, frequency: float) -> None:
        regulator, shelves = self._regulator, self._shelves
        parts = {REGULATOR: self._fitted_regulator, **self._fixed_parts}
        if frequency:
            parts |= small_parts.timing(regulator, shelves, frequency)
        if regulator.text("compensation") == "ripple_injection":
            parts |= small_parts.injection_network(self._buck(parts), shelves)
        for thrift in (0.9,) if shelves.prefer == "efficiency" else (0.0, 0.5, 0.9):
            diode = (
                {"diode": diode_for(self._buck(parts), shelves, thrift)}
                if regulator.text("rectification") == "diode"
                else {}
            )
            self._with_inductors(parts | diode, thrift)
            if self._troubles.isdisjoint(_MENDED_BY_THRIFT):
                break

    @cached_property
    def _fixed_parts(self) -> Parts:
        regulator, shelves = self._regulator, self._shelves
        parts = small_parts.feedback(regulator, shelves) | small_parts.own_capacitors(regulator, shelves)
        enable = small_parts.enable_divider(regulator, shelves)
        checked = self._trial({REGULATOR: Fitted(regulator), **enable}, ("enable_start", "enable_pin"))
        # Without a divider the pin floats or is tied, as its datasheet says, and the regulator's own lockout rules.
        return parts if checked.concerns else parts | {role: enable[role] for role in ENABLE_DIVIDER if enable}

    def _with_inductors(self, parts: Parts, thrift: float) -> None:
        for inductor in inductors_for(self._buck(parts), self._shelves, thrift):
            stage, best = self._trial(parts | {"inductor": inductor}, _STAGE_RULES), self.best
            if stage.rejections or self._is_outdone(stage):
                self._note(stage, whole=False)
            else:
                assert isinstance(stage.worked, Buck)
                self._with_capacitors(stage.worked)
            beyond_mending = any(each.key not in _MENDED_BY_INDUCTANCE for each in stage.rejections)
            if self._troubles.isdisjoint(_MENDED_BY_INDUCTANCE) or beyond_mending or (best and best is self.best):
                break

    def _is_outdone(self, stage: Trial) -> bool:
        """Capacitors can only add to a power stage's demerits."""
        return any(other and stage.demerits[:-1] > other.demerits[:-1] for other in (self.best, self.rival))

    def _with_capacitors(self, stage: Buck) -> None:
        tried: set[tuple[str, int]] = set()
        for extra in (1.0, 1.6):
            output = banks.output_bank(stage, self._stock.output_banks, extra)
            if (output.part.mpn, output.count) in tried:
                return
            tried.add((output.part.mpn, output.count))
            supply = banks.input_bank(stage, self._stock.input_banks, output)
            parts = {**stage.inputs.design.parts, "output_capacitor": output, "input_capacitor": supply}
            for whole in self._compensated(parts | small_parts.input_bypass(self._regulator, self._shelves, supply)):
                self._note(self._trial(whole), whole=True)
                if self._troubles.isdisjoint(_MENDED_BY_CROSSOVER):
                    break
            # With fixed voltage-mode compensation, the bank was already chosen by its loop.
            chosen_by_loop = stage.control.method == "voltage_mode" and self._troubles <= _SETTLED_BY_THE_BANK
            if self._troubles.isdisjoint(_MENDED_BY_CAPACITANCE) or chosen_by_loop:
                return

    def _compensated(self, parts: Parts) -> Iterator[Parts]:
        if self._regulator.text("compensation") != "external":
            yield parts
            if "feedforward_capacitor" in parts:
                yield {role: fitted for role, fitted in parts.items() if role != "feedforward_capacitor"}
            return
        buck = self._buck(parts)
        for share in (1.0, 0.6):
            yield parts | small_parts.type_two_network(buck, self._shelves, share * banks.aimed_crossover(buck))

    def _buck(self, parts: Parts) -> Buck:
        return Buck(Inputs(Design(self._shelves.spec, parts), self._shelves.policy))

    def _trial(self, parts: Parts, keys: tuple[str, ...] = ()) -> Trial:
        return Trial.of(Design(self._shelves.spec, parts), self._shelves.policy, keys or RULES)
