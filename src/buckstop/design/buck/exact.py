"""The power stage by the exact steady-state solver, which shares no formula with the calculators."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.stage import BuckStage
from buckstop.circuits.steady_state import SteadyState, solve
from buckstop.design.buck.stage import Stage
from buckstop.design.inputs import CONVERTER, Missing
from buckstop.evidence.terms import Corner, Term, corner_of_least, simulated

_METHOD = "exact periodic steady state of the switched circuit, open loop"


class Exact:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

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

    def stage_at(self, corner: Corner) -> BuckStage:
        figures = {name: term.at(corner) if term else 0.0 for name, term in self._terms.items()}
        return BuckStage(**figures, blocks_reverse=self._stage.regulator.blocks_reverse)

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
            "high_side_resistance": stage.drops["rds_on"],
            "switch_drop": stage.drops["v_sat"],
            "low_side_resistance": stage.drops["rds_low"],
            "diode_drop": stage.drops["vf"],
        }

    @property
    def _given(self) -> dict[str, Term]:
        return {name: term for name, term in self._terms.items() if term}

    @cached_property
    def _state(self) -> SteadyState:
        figures = {name: term.value if term else 0.0 for name, term in self._terms.items()}
        state = solve(BuckStage(**figures, blocks_reverse=self._stage.regulator.blocks_reverse))
        if not state.regulates.all():
            raise Missing(CONVERTER, "steady_state")
        return state
