"""Proposes the input and output capacitors: every part on the shelf, at every count, at once."""

from __future__ import annotations

import numpy as np

from buckstop.circuits import dc_bias, loop
from buckstop.circuits.calculators import buck as formulas
from buckstop.circuits.calculators import compensation, derating
from buckstop.design.buck import Buck
from buckstop.design.buck.window import CAPACITANCE, allowed_output_kinds, has_window, table_value
from buckstop.design.capacitors import LARGE_CERAMIC_LENGTH, STABLE_DIELECTRICS
from buckstop.design.circuit import Fitted
from buckstop.design.rules.constraints import ripple_target
from buckstop.design.selection.magnetics import hard_surge
from buckstop.design.selection.shelves import Mask, NoPart, Shelves, excess, ranked
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Array

_COUNTS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 12], dtype=np.float64)[:, np.newaxis]
_LOOPS_TRIED = 48
_BULK = 100e-6
# The screen's formulas are not the review's, so it keeps a little room.
ROOM = 1.02
# The crossover that external compensation aims at, as a fraction of the lowest switching frequency.
CROSSOVER_SHARE = 1 / 12


class Banks:
    """Each array has a row for each count and a column for each part."""

    def __init__(self, shelves: Shelves, bias: float, peak: float = 0) -> None:
        self.shelves = shelves
        shelf, policy = shelves.capacitors, shelves.policy
        each, rating = shelf.column("capacitance.typ"), shelf.column("rated_voltage.max")
        self.ceramic = shelf.has("kind", ("ceramic",))
        class_two = self.ceramic & ~shelf.has("dielectric", STABLE_DIELECTRICS)
        volume = shelf.column("length.max") * shelf.column("width.max") * shelf.column("height.max")
        by_size = dc_bias.retained_by_size(bias, each, rating, volume)
        estimate = np.where(np.isnan(by_size), dc_bias.retained_by_rating(bias, rating), by_size)
        retained = np.where(class_two, estimate ** policy["ceramic_bias"], 1)
        tolerance = shelf.column("tolerance.max", default=policy["capacitor_tolerance"])
        change = class_two * shelf.column("temperature_change.max", default=policy["ceramic_temperature_change"])
        self.nominal = each * _COUNTS
        self.biased = self.nominal * retained
        self.most = self.nominal * (1 + tolerance)
        ageing = np.where(class_two, policy["ceramic_ageing"], 0.0)
        self.least = np.asarray(derating.effective_capacitance(each, _COUNTS, retained, tolerance, change, ageing))
        esr = shelf.limit("esr", policy["typical_spread"])
        cold = derating.cold_esr(esr, shelves.coldest, policy["cold_esr_doubling"])
        high = np.where(shelf.has("kind", ("electrolytic",)), cold, esr)
        self.esr_high = np.where(self.ceramic, policy["ceramic_esr_max"], high) / _COUNTS
        self.esr_low = np.where(self.ceramic, policy["ceramic_esr_min"], esr * policy["esr_min_share"]) / _COUNTS
        large = shelf.column("length.max") >= LARGE_CERAMIC_LENGTH
        estimated = np.where(large, policy["large_ceramic_ripple_current"], policy["ceramic_ripple_current"])
        self.ripple_rating = np.where(self.ceramic, estimated, shelf.column("ripple_current.max")) * _COUNTS
        tantalum = shelf.has("kind", ("tantalum",))
        margin = np.where(tantalum, policy["tantalum_voltage_margin"], policy["capacitor_voltage_margin"])
        self._rating, self._margin, self._peak = rating, margin, peak
        self.burden = shelf.burden(_COUNTS)

    def stands(self, voltage: float, rms: float) -> Mask:
        rated = self._rating >= np.maximum(voltage * self._margin, self._peak)
        return np.asarray(rated & (self.ripple_rating >= rms) & ~np.isnan(self.esr_high))

    def of_kind(self, kinds: list[str]) -> Mask:
        return self.shelves.capacitors.has("kind", kinds) | (not kinds)

    def best(self, role: str, allowed: Mask, *demerits: Array | Mask) -> Fitted:
        order = ranked(allowed, *demerits)
        if not len(order):
            raise NoPart(role)
        row, column = np.unravel_index(order[0], allowed.shape)
        return self.shelves.capacitors.fitted(int(column), int(_COUNTS[row, 0]))


def input_banks(shelves: Shelves) -> Banks:
    return Banks(shelves, shelves.spec.required("vin_max"), hard_surge(shelves))


def buck_input_ripple(buck: Buck, banks: Banks) -> Array:
    stage = buck.stage
    duty = min(max(0.5, stage.duty.low), stage.duty.high)
    ripple = formulas.input_ripple(
        stage.full_load.high, buck.regulator.frequency.low, banks.least, banks.esr_high, duty
    )
    return np.asarray(ripple)


def input_bank(converter: Switcher, banks: Banks, output: Fitted, ripple: Array) -> Fitted:
    """`ripple` is the input ripple that each bank would leave."""
    shelves, regulator, stage = banks.shelves, converter.regulator.part, converter.stage
    shelf, vin = shelves.capacitors, shelves.spec.required("vin_max")
    kinds = [str(entry.fact.value) for entry in regulator.entries_of("input_capacitor_kind")]
    nominal = regulator.number("input_capacitance", "min", "typ") or 0
    # A maker that asks for this much means a bulk capacitor, not a heap of ceramics.
    usual_kinds = ["electrolytic", "polymer"] if nominal >= _BULK else ["ceramic"]
    effective = regulator.number("input_effective_capacitance", "min", "typ") or 0
    stated = shelves.spec.number("input_ripple_max")
    # A capacitor that the user named and the output did not take belongs here.
    named = shelf.wanted if output.part.names.isdisjoint(shelves.named_parts) or shelf.wanted.sum() > 1 else False
    return banks.best(
        "input_capacitor",
        banks.stands(vin, stage.input_capacitor_rms.high),
        ~np.asarray(named),
        excess(ripple, stated or np.inf),
        shelf.unwanted,
        ~banks.of_kind(kinds or usual_kinds),
        (banks.nominal < nominal * (1 - 1e-9)) | (banks.biased < effective),
        excess(ripple, vin * shelves.policy["input_ripple_share"]),
        banks.burden,
    )


def output_bank(buck: Buck, banks: Banks, extra: float) -> Fitted:
    """`buck` holds all but the capacitors. `extra` asks for that many times the capacitance that seems enough."""
    shelves, stage, regulator = banks.shelves, buck.stage, buck.regulator.part
    allowed = banks.stands(stage.highest_output.high, stage.output_capacitor_rms.high)
    on, fall = (share / buck.regulator.frequency.low for share in (stage.duty.low, 1 - stage.duty.low))
    bank = {"cout": banks.least, "esr": banks.esr_high}
    turning = formulas.trough_time(on, **bank), formulas.crest_time(fall, **bank)
    ripple = np.asarray(formulas.output_ripple(stage.ripple.high, on, fall, *turning, **bank))
    too_rough = excess(ripple * ROOM * extra, ripple_target(buck).high)
    internal = regulator.text("compensation") == "internal"
    kinds = allowed_output_kinds(regulator) if internal and buck.control.method != "voltage_mode" else []
    off_table = ~banks.of_kind(kinds) * 2.0 + (_off_table(buck, banks) if internal else 0)
    step = _step_excess(buck, banks, extra)
    if buck.control.method == "voltage_mode":
        off_table = _instability(buck, banks, allowed & (too_rough <= too_rough[allowed].min(initial=np.inf)))
    # A hard ripple limit goes before the maker's table: outside the table is unknown, but over the limit is wrong.
    first, second = (too_rough, off_table) if shelves.spec.get("ripple_max") else (off_table, too_rough)
    shelf = shelves.capacitors
    return banks.best("output_capacitor", allowed, ~shelf.wanted, first, second, shelf.unwanted, step, banks.burden)


def aimed_crossover(buck: Buck) -> float:
    """At the least capacitance. The corners' middle, against which a maker's advice is held, lies well below."""
    advised = buck.regulator.part.number("crossover_frequency", "max") or np.inf
    return float(min(buck.regulator.frequency.low * CROSSOVER_SHARE, 1.3 * advised))


def _step_excess(buck: Buck, banks: Banks, extra: float) -> Array:
    """Sized for the stated load step or else the default one, unless the maker's table has settled the capacitance."""
    spec, policy, regulator = banks.shelves.spec, banks.shelves.policy, buck.regulator.part
    vout, iout = spec.required("vout"), spec.required("iout_max")
    stated = spec.get("load_step") or spec.get("load_step_deviation")
    if not stated and regulator.text("compensation") == "internal" and regulator.fact(CAPACITANCE):
        return np.zeros(1)
    step = spec.number("load_step") or iout * policy["load_step_share"]
    limit = spec.number("load_step_deviation") or vout * policy["deviation_share"]
    dip = formulas.load_step_deviation(step, aimed_crossover(buck), banks.least, banks.esr_high)
    overshoot = formulas.unload_overshoot(vout, iout, step, buck.stage.inductance.high, banks.least)
    return excess(np.asarray(np.maximum(dip, overshoot)) * extra * (1.15 if stated else 1), limit)


def _off_table(buck: Buck, banks: Banks) -> Mask:
    regulator, policy, vout = buck.regulator.part, banks.shelves.policy, buck.stage.vout.high
    low, typical, high = (table_value(regulator, CAPACITANCE, vout, bound) for bound in ("min", "typ", "max"))
    figure = low or typical
    if figure is None:
        return np.zeros(1, dtype=bool)
    if low and high:
        inside = (banks.nominal >= low.number) & (banks.nominal <= high.number)
    else:
        inside = banks.nominal >= figure.number * policy["table_capacitance_low"]
        inside &= (banks.biased <= figure.number * policy["table_capacitance_high"]) | (not has_window(regulator, vout))
    inside &= banks.biased >= figure.number * policy["table_capacitance_biased"]
    constant, fastest = regulator.number("crossover_constant", "typ"), regulator.number("crossover_frequency", "max")
    if constant and fastest:
        inside &= compensation.internal_crossover(constant, vout, banks.biased) <= fastest
    return ~inside


def _instability(buck: Buck, banks: Banks, allowed: Mask) -> Array:
    """Fixed voltage-mode compensation: how far the smallest banks with an ESR zero in reach miss the margins."""
    stage, policy = buck.stage, banks.shelves.policy
    tried = ranked(allowed & ~banks.ceramic, ~banks.shelves.capacitors.wanted, banks.burden)[:_LOOPS_TRIED]
    shortfall = np.full(allowed.shape, 1e3)
    if not len(tried):
        return shortfall

    def both(low: Array, high: Array, axis: int) -> Array:
        return np.stack([low.ravel()[tried], high.ravel()[tried]]).reshape((2,) + (1,) * axis + (-1,))

    top, bottom = (term.high for term in buck.regulator.divider.values())
    load = stage.vout.high / max(stage.load.low, stage.ccm_ripple.low / 2)
    inductance = stage.inductance.value.reshape(2, 1, 1, 1)
    plant = loop.Plant(
        inductance, both(banks.least, banks.most, 1), both(banks.esr_low, banks.esr_high, 0), load, top, bottom
    )
    margins = loop.margins(buck.control.response_with(plant))
    worst = np.maximum.reduce(
        [
            policy["phase_margin_min"] - margins.phase_margin,
            policy["gain_margin_min"] - margins.gain_margin,
            10 * np.log(margins.crossover / (buck.regulator.frequency.low * policy["crossover_share_max"])),
        ]
    ).max(axis=(0, 1, 2))
    advised = buck.regulator.part.number("crossover_frequency", "max") or np.inf
    middle = compensation.middle_crossover(margins.crossover.min(axis=(0, 1, 2)), margins.crossover.max(axis=(0, 1, 2)))
    shortfall.ravel()[tried] = np.ceil(np.maximum(0, worst)) + 0.5 * (middle > advised)
    return shortfall
