"""The power stage by the exact steady-state solver, which shares no formula with the calculators."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from buckstop.circuits.steady_state import SteadyState, Waveforms
from buckstop.design.inputs import CONVERTER
from buckstop.evidence.terms import Corner, Term, corner_of_least, simulated

_METHOD = "exact periodic steady state of the switched circuit, open loop"


class Exact(ABC):
    @cached_property
    def output_ripple(self) -> Term:
        return simulated(CONVERTER, "output_ripple", "V", self._state.output_ripple, _METHOD, self._given)

    @cached_property
    def ripple(self) -> Term:
        return simulated(CONVERTER, "inductor_ripple", "A", self._state.current_ripple, _METHOD, self._given)

    @cached_property
    def peak(self) -> Term:
        return simulated(CONVERTER, "peak_current", "A", self._state.current_peak, _METHOD, self._given)

    @cached_property
    def rms(self) -> Term:
        return simulated(CONVERTER, "inductor_rms_current", "A", self._state.current_rms, _METHOD, self._given)

    @property
    def worst_ripple_corner(self) -> Corner:
        return corner_of_least(-self.output_ripple.value)

    @property
    def _given(self) -> dict[str, Term]:
        return {name: term for name, term in self._terms.items() if term}

    @abstractmethod
    def waveforms_at(self, corner: Corner) -> Waveforms: ...

    @abstractmethod
    def deck_at(self, corner: Corner, title: str) -> str:
        """The same circuit for SPICE."""

    @property
    @abstractmethod
    def _terms(self) -> dict[str, Term | None]:
        """The solver's inputs by name. One that is None stands at 0."""

    @property
    @abstractmethod
    def _state(self) -> SteadyState: ...
