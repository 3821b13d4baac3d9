"""The search that builds the circuit around a switching regulator. A topology proposes each part."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from buckstop.design.circuit import Design, Fitted
from buckstop.design.inputs import Inputs, Missing
from buckstop.design.regulator import REGULATOR, is_timed
from buckstop.design.selection import small_parts
from buckstop.design.selection.builder import PLUGIN_TROUBLE, Builder
from buckstop.design.selection.shelves import NoPart
from buckstop.design.selection.small_parts import Parts
from buckstop.design.selection.trial import Trial
from buckstop.design.switching import Switcher

# What needs no capacitor, and what only another frequency or regulator can mend.
_STAGE_RULES = (
    *("mosfet_drive", "gate_supply", "mosfet_temperature", "sensed_limit", "limit_pin", "emulated_ramp"),
    *("frequency", "frequency_floor", "frequency_ceiling", "frequency_range", "setpoint", "dropout", "min_on_time"),
    *("short_circuit_foldback", "peak_current_limit", "valley_current_limit", "junction_temperature"),
    *("temperature_rise", "subharmonic"),
    *("boost_input_current", "boost_dropout", "boost_subharmonic", "boost_inductance", "small_package_heat"),
    *("switch_voltage", "foldback_recovery"),
)
_MENDED_BY_FREQUENCY = {
    *_STAGE_RULES,
    "efficiency",
    "area",
    "output_ripple",
    "load_step",
    "phase_margin",
    "ramp_signal",
    PLUGIN_TROUBLE,
}
_MENDED_BY_THRIFT = {"efficiency", "temperature_rise", "dropout", "boost_dropout", PLUGIN_TROUBLE}
_MENDED_BY_CROSSOVER = {
    "phase_margin",
    "gain_margin",
    "crossover",
    "advised_crossover",
    "boost_phase_margin",
    "rhp_zero",
    PLUGIN_TROUBLE,
}
_MENDED_BY_CAPACITANCE = {"output_ripple", "load_step", "solver_agrees", *_MENDED_BY_CROSSOVER}
_SETTLED_BY_THE_BANK = {"start_up", *_MENDED_BY_CROSSOVER}
_MENDED_BY_INDUCTANCE = {
    *_MENDED_BY_CAPACITANCE,
    *("peak_current_limit", "valley_current_limit", "subharmonic", "ramp_signal", "start_up"),
    *("inductor_saturation", "inductor_rms", "window_inductance", "area"),
    *("boost_subharmonic", "boost_inductance"),
}


_Worked = TypeVar("_Worked", bound=Switcher)


class SwitcherBuilder(Builder, Generic[_Worked]):
    """Tries frequency, then loss against size, inductance, capacitance and crossover, each only while it can help."""

    _kind: type[_Worked]
    _topology: str
    # In the order tried: faster is smaller, slower is cooler, and the fastest are for when nothing else is low enough.
    _for_size: tuple[float, ...] = (600e3, 400e3, 300e3, 200e3, 125e3, 1e6)
    _for_efficiency: tuple[float, ...] = (250e3, 150e3, 400e3, 600e3, 1e6)
    # Of the crossover aimed at, and of the capacitance that seems enough, in the order tried.
    _crossover_shares: tuple[float, ...] = (1.0, 0.6)
    _capacitance_extras: tuple[float, ...] = (1.0, 1.6)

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

    def _frequencies(self) -> Iterable[float]:
        if not is_timed(self._regulator):
            return [0.0]
        spec = self._shelves.spec
        # A standard resistor lands within 1.5 % of a frequency, so keep that far inside each limit.
        low = 1.015 * max(spec.number("fsw_min") or 0, self._regulator.number("frequency_range", "min") or 0)
        high = 0.985 * min(spec.number("fsw_max") or 1e9, self._regulator.number("frequency_range", "max") or 1e9)
        usual = self._for_efficiency if self._shelves.prefer == "efficiency" else self._for_size
        asked = spec.get("fsw")
        wanted = usual if asked is None else (float(asked.value), *(() if asked.hard else usual))
        return list(dict.fromkeys(min(max(frequency, low), high) for frequency in wanted))

    def _at_frequency(self, frequency: float) -> None:
        regulator, shelves = self._regulator, self._shelves
        parts = self._timed({REGULATOR: self._fitted_regulator, **self._fixed_parts}, frequency)
        for thrift in (0.9,) if shelves.prefer == "efficiency" else (0.0, 0.5, 0.9):
            diode = (
                {"diode": self._diode(self._worked(parts), thrift)}
                if regulator.text("rectification") == "diode"
                else {}
            )
            self._with_inductors(parts | diode, thrift)
            if self._troubles.isdisjoint(_MENDED_BY_THRIFT):
                break

    def _with_inductors(self, parts: Parts, thrift: float) -> None:
        for magnetics in self._inductors(self._worked(parts), thrift):
            stage, best = self._trial(parts | magnetics, _STAGE_RULES), self.best
            if stage.rejections or self._is_outdone(stage):
                self._note(stage, whole=False)
            else:
                assert isinstance(stage.worked, self._kind)
                self._with_capacitors(stage.worked)
            beyond_mending = any(each.key not in _MENDED_BY_INDUCTANCE for each in stage.rejections)
            if self._troubles.isdisjoint(_MENDED_BY_INDUCTANCE) or beyond_mending or (best and best is self.best):
                break

    def _is_outdone(self, stage: Trial) -> bool:
        """Capacitors can only add to a power stage's demerits."""
        return any(other and stage.demerits[:-1] > other.demerits[:-1] for other in (self.best, self.rival))

    def _with_capacitors(self, stage: _Worked) -> None:
        tried: set[tuple[str, int]] = set()
        for extra in self._capacitance_extras:
            output = self._output_bank(stage, extra)
            if (output.part.mpn, output.count) in tried:
                return
            tried.add((output.part.mpn, output.count))
            supply = self._input_bank(stage, output)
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
        worked = self._worked(parts)
        for share in self._crossover_shares:
            yield parts | self._network(worked, share)

    def _design(self, parts: Parts) -> Design:
        return Design(self._shelves.spec, parts, self._topology)

    def _worked(self, parts: Parts) -> _Worked:
        return self._kind(Inputs(self._design(parts), self._shelves.policy))

    def _trial(self, parts: Parts, keys: tuple[str, ...] = ()) -> Trial:
        return Trial.of(self._design(parts), self._shelves.policy, keys)

    @property
    @abstractmethod
    def _fixed_parts(self) -> Parts:
        """Those that no other choice bears on."""

    @abstractmethod
    def _timed(self, parts: Parts, frequency: float) -> Parts:
        """`parts` and those that follow from the frequency, which is 0 where it is fixed."""

    @abstractmethod
    def _diode(self, worked: _Worked, thrift: float) -> Fitted: ...

    @abstractmethod
    def _inductors(self, worked: _Worked, thrift: float) -> Iterator[Parts]:
        """Each with the parts that follow from it, best first."""

    @abstractmethod
    def _output_bank(self, worked: _Worked, extra: float) -> Fitted: ...

    @abstractmethod
    def _input_bank(self, worked: _Worked, output: Fitted) -> Fitted: ...

    @abstractmethod
    def _network(self, worked: _Worked, share: float) -> Parts:
        """External compensation for this share of the crossover aimed at."""
