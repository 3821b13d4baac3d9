"""Builds the circuit around a linear regulator."""

from __future__ import annotations

import numpy as np

from buckstop.design.circuit import Design, Fitted
from buckstop.design.regulator import REGULATOR
from buckstop.design.selection.builder import Builder
from buckstop.design.selection.shelves import NoPart
from buckstop.design.selection.small_parts import Parts, resistor
from buckstop.design.selection.trial import Trial

_USUAL_INPUT_CAPACITANCE = 1e-6
_USUAL_UPPER_RESISTOR = 240.0
_UPPER_RESISTORS_TRIED = 8
_E96_STEP = 10 ** (1 / 96)


class LinearBuilder(Builder):
    def leaves_unknown(self) -> bool:
        """No tantalum is in the starter catalogue, and some makers vouch for nothing else."""
        regulator = self._regulator
        if regulator.fact("output_capacitor_esr") or regulator.text("output_capacitor_need") == "optional":
            return False
        return not self._stock.output_banks.of_kind(self._kinds("output")).any()

    def build(self) -> Trial | None:
        try:
            parts = {REGULATOR: self._fitted_regulator, **self._divider()}
            parts |= {"input_capacitor": self._input_capacitor(), "output_capacitor": self._output_capacitor()}
        except NoPart as lack:
            self.lacking_role = lack.role
            return None
        self._note(Trial.of(Design(self._shelves.spec, parts, "ldo"), self._shelves.policy), whole=True)
        return self.best

    def _divider(self) -> Parts:
        """The upper resistor is small enough to draw the regulator's minimum load by itself."""
        regulator, vout = self._regulator, self._shelves.spec.required("vout")
        vref = regulator.number("reference_voltage", "typ")
        if vref is None or regulator.fact("fixed_output_voltage"):
            return {}
        adjust = regulator.number("adjust_pin_current", "typ") or 0
        least_load = regulator.number("minimum_load_current", "max", "typ") or vref / _USUAL_UPPER_RESISTOR
        most = min((regulator.number("reference_voltage", "min") or vref) / least_load, _USUAL_UPPER_RESISTOR)
        most = min(most, regulator.number("feedback_top_resistance", "max") or most)
        tops = [self._shelves.standard(most / _E96_STEP ** (step + 1)) for step in range(_UPPER_RESISTORS_TRIED)]
        pairs = [(top, self._shelves.standard(max((vout - vref) / (vref / top + adjust), 1.0))) for top in tops]
        top, bottom = min(pairs, key=lambda pair: abs(vref + (vref / pair[0] + adjust) * pair[1] - vout))
        return {
            "feedback_top": resistor(self._shelves, "feedback_top", top, vref),
            "feedback_bottom": resistor(self._shelves, "feedback_bottom", bottom, vout),
        }

    def _input_capacitor(self) -> Fitted:
        banks, shelf = self._stock.input_banks, self._shelves.capacitors
        wanted = self._regulator.number("input_capacitance", "typ", "max", "min") or _USUAL_INPUT_CAPACITANCE
        allowed = banks.stands(self._shelves.spec.required("vin_max"), 0)
        off_kind = ~banks.of_kind(self._kinds("input") or ["ceramic"])
        return banks.best(
            "input_capacitor", allowed, shelf.unwanted, banks.nominal < wanted * 0.999, off_kind, banks.burden
        )

    def _output_capacitor(self) -> Fitted:
        regulator, shelves, banks = self._regulator, self._shelves, self._stock.output_banks
        used = [entry.fact.number for entry in regulator.entries_of("recommended_output_capacitance")]
        low, high = (regulator.number("output_capacitor_esr", end) for end in ("min", "max"))
        if low or high:
            unstable = (banks.esr_low < (low or 0)) | (banks.esr_high > (high or np.inf))
        else:
            unstable = ~banks.of_kind(self._kinds("output"))
        # Where the maker's kind is not on the shelf, an electrolytic's ESR comes nearest to a tantalum's.
        off_kind = ~banks.of_kind(["electrolytic"] if self._kinds("output") else ["ceramic"])
        allowed = banks.stands(shelves.spec.required("vout") * (1 + shelves.policy["vout_tolerance"]), 0)
        too_small = banks.biased < min(used, default=0) * 0.999
        shelf = shelves.capacitors
        return banks.best(
            "output_capacitor", allowed, ~shelf.wanted, unstable, too_small, shelf.unwanted, off_kind, banks.burden
        )

    def _kinds(self, side: str) -> list[str]:
        return [str(entry.fact.value) for entry in self._regulator.entries_of(f"{side}_capacitor_kind")]
