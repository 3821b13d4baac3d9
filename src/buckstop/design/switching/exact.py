"""The power stage by the exact steady-state solver, which shares no formula with the calculators."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from buckstop.circuits.spice_deck import stage_deck
from buckstop.circuits.stage import PowerStage
from buckstop.circuits.steady_state import SteadyState, Waveforms, solve, waveforms
from buckstop.design.inputs import CONVERTER, Missing
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import Corner, Term, corner_of_least, simulated

_METHOD = "exact periodic steady state of the switched circuit, open loop"


class Exact(ABC):
    _circuit: type[PowerStage]

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @cached_property
    def output_ripple(self) -> Term:
        return simulated(CONVERTER, "output_ripple", "V", self._state.output_ripple, _METHOD, self.figures)

    @cached_property
    def ripple(self) -> Term:
        return simulated(CONVERTER, "inductor_ripple", "A", self._state.current_ripple, _METHOD, self.figures)

    @cached_property
    def peak(self) -> Term:
        return simulated(CONVERTER, "peak_current", "A", self._state.current_peak, _METHOD, self.figures)

    @cached_property
    def rms(self) -> Term:
        return simulated(CONVERTER, "inductor_rms_current", "A", self._state.current_rms, _METHOD, self.figures)

    @property
    def worst_ripple_corner(self) -> Corner:
        return corner_of_least(-self.output_ripple.value)

    @property
    def figures(self) -> dict[str, Term]:
        return {name: term for name, term in self._terms.items() if term}

    def waveforms_at(self, corner: Corner) -> Waveforms:
        return waveforms(self.stage_at(corner))

    def deck_at(self, corner: Corner, title: str) -> str:
        """The same circuit for SPICE."""
        return stage_deck(self.stage_at(corner), title)

    def stage_at(self, corner: Corner) -> PowerStage:
        figures = {name: term.at(corner) if term else 0.0 for name, term in self._terms.items()}
        return self._circuit(**figures, blocks_reverse=self._stage.regulator.blocks_reverse)

    @cached_property
    def _terms(self) -> dict[str, Term | None]:
        stage = self._stage
        return {
            "vin": stage.vin,
            "vout": stage.vout,
            "iout": stage.load,
            "fsw": stage.regulator.frequency,
            "inductance": stage.inductance,
            "dcr": stage.dcr,
            "capacitance": stage.cout,
            "esr": stage.esr,
            **self._switches,
        }

    @property
    @abstractmethod
    def _switches(self) -> dict[str, Term | None]:
        """The solver's resistances and drops by name. One that is None stands at 0."""

    @cached_property
    def _state(self) -> SteadyState:
        figures = {name: term.value if term else 0.0 for name, term in self._terms.items()}
        state = solve(self._circuit(**figures, blocks_reverse=self._stage.regulator.blocks_reverse))
        if not state.regulates.all():
            raise Missing(CONVERTER, "steady_state")
        return state
