"""A buck for the exact steady-state solver."""

from __future__ import annotations

from functools import cached_property

from buckstop.circuits.spice_deck import stage_deck
from buckstop.circuits.stage import BuckStage
from buckstop.circuits.steady_state import SteadyState, Waveforms, solve, waveforms
from buckstop.design.buck.stage import BuckPath
from buckstop.design.inputs import CONVERTER, Missing
from buckstop.design.switching.exact import Exact
from buckstop.evidence.terms import Corner, Term


class ExactBuck(Exact):
    def __init__(self, stage: BuckPath) -> None:
        self._stage = stage

    def waveforms_at(self, corner: Corner) -> Waveforms:
        return waveforms(self.stage_at(corner))

    def deck_at(self, corner: Corner, title: str) -> str:
        return stage_deck(self.stage_at(corner), title)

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

    @cached_property
    def _state(self) -> SteadyState:
        figures = {name: term.value if term else 0.0 for name, term in self._terms.items()}
        state = solve(BuckStage(**figures, blocks_reverse=self._stage.regulator.blocks_reverse))
        if not state.regulates.all():
            raise Missing(CONVERTER, "steady_state")
        return state
