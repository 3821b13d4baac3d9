"""Proposes a controller's compensation: many networks of stocked values at once, each judged at every corner."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

import numpy as np

from buckstop.circuits import loop
from buckstop.circuits.calculators import compensation
from buckstop.circuits.calculators import controller as formulas
from buckstop.circuits.e_series import nearest_standard
from buckstop.design.controller import Controller
from buckstop.design.controller.control import NETWORK
from buckstop.design.inputs import Axis
from buckstop.design.regulator import REGULATOR
from buckstop.design.selection.shelves import NoPart, Shelves, ranked
from buckstop.design.selection.small_parts import SIGNAL_VOLTAGE, Parts, ceramic, resistor

Network = dict[str, float]

# Of the lowest switching frequency, with the least inductance and capacitance.
_CROSSOVERS = (1 / 6, 1 / 7.5, 1 / 10, 1 / 14, 1 / 22)
# The filter's resonance, or the crossover, over the zero.
_ZERO_SPANS = (1.0, 2.2)
# Beyond the policy's limits, for the tolerances of the network itself.
_SPARE_PHASE, _SPARE_GAIN, _SPARE_CROSSOVER = 7.0, 1.0, 1.05
# Of the smallest footprint on the shelf: a value that is only made larger is not worth having.
_SMALL_CASES = 1.35
_CORNERS = tuple(range(1, 1 + len(Axis)))


def best_network(worked: Controller, shelves: Shelves) -> Parts:
    """Of those with margins to spare, the one whose gain holds above 0 dB furthest at the slowest corner."""
    propose = _type_two if worked.regulator.emulates_ramp else _type_three
    networks = list({tuple(each.values()): each for each in propose(worked, _Values(shelves))}.values())
    columns = {name: np.array([each[name] for each in networks]) for name in networks[0]}
    response = worked.control.response_of({name: np.expand_dims(each, _CORNERS) for name, each in columns.items()})
    margins, policy = loop.margins(response), shelves.policy
    fastest = worked.regulator.frequency.low * policy["crossover_share_max"] / _SPARE_CROSSOVER
    misses = (
        policy["phase_margin_min"] + _SPARE_PHASE - margins.phase_margin,
        5 * (policy["gain_margin_min"] + _SPARE_GAIN - margins.gain_margin),
        100 * np.log(margins.crossover / fastest),
    )
    shortfall = np.ceil(np.maximum(0, np.maximum.reduce(misses).max(axis=_CORNERS)))
    reach = (response.gain < 0).argmax(axis=-1).min(axis=_CORNERS)
    low, high = (worked.regulator.part.number("compensation_resistance", end) for end in ("min", "max"))
    unadvised = (columns["r_comp"] < (low or 0)) | (columns["r_comp"] > (high or np.inf))
    demerits = (shortfall > _SPARE_PHASE, unadvised, shortfall, -reach, -margins.phase_margin.min(axis=_CORNERS))
    best = networks[ranked(np.ones(len(networks), dtype=bool), *demerits)[0]]
    return {
        role: resistor(shelves, role, value)
        if quantity == "resistance"
        else ceramic(shelves, role, value, SIGNAL_VOLTAGE)
        for (role, quantity), value in ((NETWORK[name], value) for name, value in best.items())
    }


class _Values:
    """The capacitances on the shelf."""

    def __init__(self, shelves: Shelves) -> None:
        shelf = shelves.capacitors
        usable = shelf.has("kind", ("ceramic",)) & (shelf.column("rated_voltage.max") >= SIGNAL_VOLTAGE)
        preferred = usable & ~shelf.unwanted & (shelf.area <= _SMALL_CASES * shelf.area[usable].min(initial=np.inf))
        self._farads = np.unique(shelf.column("capacitance.typ")[preferred if preferred.any() else usable])
        if not len(self._farads):
            raise NoPart("compensation_capacitor")

    def for_corner(self, ohms: float, frequency: float) -> float:
        wanted = compensation.comp_capacitor(ohms, frequency)
        return float(self._farads[np.abs(np.log(self._farads / wanted)).argmin()])


def _type_two(worked: Controller, values: _Values) -> Iterator[Network]:
    bank, top = worked.stage.output_bank, worked.regulator.divider["r_top"].high
    most = worked.regulator.part.number("compensation_resistance", "max") or np.inf
    for share, span, pole in product(_CROSSOVERS, _ZERO_SPANS, _poles(worked)):
        crossover = share * worked.regulator.frequency.low
        ideal = float(formulas.type_two_resistor(crossover, bank.least.low, top, worked.control.gm_power.high))
        ohms = _standard(min(ideal, 0.98 * most))
        slowest = crossover * ohms / ideal * bank.least.low / bank.most.high
        series, parallel = (values.for_corner(ohms, at) for at in (slowest / (3 * span), pole))
        yield {"r_comp": ohms, "c_comp": series, "c_parallel": parallel}


def _type_three(worked: Controller, values: _Values) -> Iterator[Network]:
    stage, top = worked.stage, worked.regulator.divider["r_top"].high
    resonance = np.asarray(compensation.lc_resonance(stage.inductance.value, stage.cout.value))
    lowest, gain = float(resonance.min()), worked.inputs.need(REGULATOR, "modulator_gain", "max", "typ").high
    fsw = worked.regulator.nominal_frequency.high
    for share, first, second, pole in product(_CROSSOVERS, _ZERO_SPANS, _ZERO_SPANS, _poles(worked)):
        feedforward = values.for_corner(top, 1.5 * lowest / second)
        crossover = share * worked.regulator.frequency.low
        ohms = _standard(float(formulas.type_three_resistor(crossover, resonance.max(), gain, feedforward)))
        yield {
            "r_comp": ohms,
            "c_comp": values.for_corner(ohms, 0.8 * lowest / first),
            "c_parallel": values.for_corner(ohms, max(pole, fsw / 2)),
            "r_feedforward": _standard(float(compensation.comp_capacitor(feedforward, pole))),
            "c_feedforward": feedforward,
        }


def _poles(worked: Controller) -> set[float]:
    """Half the switching frequency or all of it, and the ESR zero where that is lower."""
    bank, fsw = worked.stage.output_bank, worked.regulator.nominal_frequency.high
    zero = float(compensation.esr_zero(bank.most.high, bank.esr_high.high))
    return {fsw, fsw / 2, min(fsw / 2, zero), min(fsw / 2, 2.5 * zero)}


def _standard(ohms: float) -> float:
    return float(nearest_standard(ohms))
