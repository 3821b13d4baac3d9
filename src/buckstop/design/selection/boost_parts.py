"""Proposes a boost's inductor, diode and capacitors: every part on the shelf at once."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from buckstop.circuits.calculators import boost as formulas
from buckstop.circuits.calculators import buck, compensation
from buckstop.circuits.calculators.registry import Number
from buckstop.design.boost import Boost
from buckstop.design.boost.control import EFFECTIVE_CAPACITANCE, has_window
from buckstop.design.circuit import Fitted
from buckstop.design.rules.constraints import ripple_target
from buckstop.design.selection.banks import CROSSOVER_SHARE, ROOM, Banks
from buckstop.design.selection.magnetics import (
    LEAST_SIZING_LOAD,
    Service,
    best_diode,
    best_inductors,
    diode_figures,
    inductor_figures,
)
from buckstop.design.selection.shelves import Mask, Shelves, excess
from buckstop.evidence.terms import Array, corner_of_least
from buckstop.parts.records import Part

# A limit that a resistor sets leaves this much over the peak current, for start-up and load steps.
_LIMIT_ROOM = 1.2
# It is kept between the setting that its maker tests and this share of it, since its error does not shrink with it.
_LEAST_LIMIT_SHARE = 1 / 3
# A boost aims at this many times a buck's ripple, since less inductance raises its zero and so saves capacitors.
_MORE_RIPPLE = 1.4
# Of the highest crossover that the zero allows, since the resistor is rounded and the zero adds gain.
_BELOW_THE_ZERO = 0.85


def diode_for(boost: Boost, shelves: Shelves, thrift: float) -> Fitted:
    vin, iout, vout = shelves.spec.required("vin_min"), shelves.spec.required("iout_max"), boost.stage.vout.high
    blocked = boost.stage.highest_output.high
    loss = formulas.boost_diode_loss(
        vout, iout, 1 - vin / vout, boost.regulator.frequency.high, **diode_figures(shelves, vout)
    )
    return best_diode(shelves, blocked, iout, np.asarray(loss), thrift)


def set_limit(regulator: Part, peak: Number) -> Array:
    """The typical limit to set for this peak current."""
    tested, shortfall = regulator.number("current_limit", "typ") or 0, regulator.number("limit_shortfall", "max") or 0
    return np.asarray(np.clip(peak * _LIMIT_ROOM + shortfall, tested * _LEAST_LIMIT_SHARE, tested or np.inf))


def inductors_for(boost: Boost, shelves: Shelves, thrift: float) -> Iterator[Fitted]:
    """`boost` holds the regulator, its timing and diode."""
    regulator, part, spec = boost.regulator, boost.regulator.part, shelves.spec
    low, high, vout, iout = (spec.required(key) for key in ("vin_min", "vin_max", "vout", "iout_max"))
    ripple, peak, rms, valley = _currents(boost, shelves)
    limit = regulator.lowest_current_limit.low if part.fact("current_limit") else np.inf
    highest: Number = regulator.highest_current_limit.high
    scale = min(limit, regulator.highest_current_limit.high)
    if part.fact("limit_coefficient"):
        # The resistor's tolerance and rounding move the limit too.
        highest = set_limit(part, peak) * 1.03 + (part.number("limit_shortfall", "max") or 0)
        scale *= _LEAST_LIMIT_SHARE
    valley_limit = part.number("valley_current_limit", "min") or np.inf
    sizing_current = max(vout * iout / low, LEAST_SIZING_LOAD * scale)
    service = Service(
        ripple,
        peak,
        rms,
        trips_limit=(peak > limit) | (valley > valley_limit),
        highest_limit=highest,
        voltage=max(high, vout),
        sizing_current=sizing_current * _MORE_RIPPLE,
        sizing_power=low * max(vout * iout / low, sizing_current / 2),
        off_window=_off_window(part, shelves),
        prefers_less=True,
    )
    return best_inductors(shelves, service, thrift)


def _currents(boost: Boost, shelves: Shelves) -> list[Array]:
    """Each inductor's highest ripple, peak, RMS and valley current. NaN where its resistance collapses the stage."""
    regulator, spec = boost.regulator, shelves.spec
    low, high, vout, iout = (spec.required(key) for key in ("vin_min", "vin_max", "vout", "iout_max"))
    least, most, dcr = inductor_figures(shelves)
    rectifier, vf = regulator.switch_resistance("high_side_resistance"), boost.stage.forward_voltage
    on: dict[str, Number] = {"rds_on": regulator.on_resistance.high, "dcr": dcr}
    off = {"vf": vf.high if vf else 0, "rds_high": rectifier.high if rectifier else 0}
    vin = np.array([[low], [min(max(low, vout / 2), high)]])
    with np.errstate(invalid="ignore"):
        duty = formulas.boost_duty(vin, vout, iout, **on, **off)
        ripple = formulas.boost_ccm_ripple_current(vin, iout, duty, least, regulator.frequency.low, **on)
        conduction = formulas.boost_conduction(iout, duty, ripple) if regulator.blocks_reverse else 1
        pulse = (iout, duty, ripple * conduction, conduction)
        currents = (
            ripple,
            formulas.boost_peak_current(*pulse) * ROOM,
            formulas.boost_inductor_rms_current(*pulse) * ROOM,
            formulas.boost_valley_current(
                iout, duty, formulas.boost_ccm_ripple_current(vin, iout, duty, most, regulator.frequency.high, **on)
            ),
        )
    return [np.max(each, axis=0) for each in currents]


def _off_window(regulator: Part, shelves: Shelves) -> Mask:
    low, high = (regulator.number("recommended_inductance", end) for end in ("min", "max"))
    least, most, _ = inductor_figures(shelves)
    if not has_window(regulator):
        least = most = shelves.inductors.column("inductance.typ")
    return (least < (low or 0) * (1 - 1e-9)) | (most > (high or np.inf) * (1 + 1e-9))


def input_ripple(boost: Boost, banks: Banks) -> Array:
    ripple, fsw = boost.stage.ripple.high * ROOM, boost.regulator.frequency.low
    return np.asarray(formulas.boost_input_ripple(ripple, fsw, banks.least, banks.esr_high))


def output_bank(boost: Boost, banks: Banks, extra: float) -> Fitted:
    """`boost` holds all but the capacitors. `extra` asks for that many times the capacitance that seems enough."""
    shelves, stage, regulator = banks.shelves, boost.stage, boost.regulator.part
    allowed = banks.stands(stage.highest_output.high, stage.output_capacitor_rms.high * ROOM)
    corner = corner_of_least(-stage.peak.value)
    terms = {"iout": stage.load, "peak": stage.peak, "ripple": stage.ripple, "fall_time": stage.fall_time}
    pulse = {name: term.at(corner) for name, term in terms.items()}
    bank = {"cout": banks.least, "esr": banks.esr_high}
    timing = {"crest_time": formulas.boost_crest_time(**pulse, **bank), "fsw": boost.regulator.frequency.at(corner)}
    ripple = np.asarray(formulas.boost_output_ripple(**pulse, **timing, **bank))
    too_rough = excess(ripple * ROOM * extra, ripple_target(boost).high)
    kinds = [str(entry.fact.value) for entry in regulator.entries_of("output_capacitor_kind")]
    off_advice = ~banks.of_kind(kinds) + _off_advice(regulator, banks) * 2.0
    first, second = (too_rough, off_advice) if shelves.spec.get("ripple_max") else (off_advice, too_rough)
    shelf, step = shelves.capacitors, _step_excess(boost, banks, extra)
    return banks.best("output_capacitor", allowed, ~shelf.wanted, first, second, shelf.unwanted, step, banks.burden)


def _off_advice(regulator: Part, banks: Banks) -> Mask:
    low, high = (regulator.number(EFFECTIVE_CAPACITANCE, end) for end in ("min", "max"))
    if low or high:
        return (banks.least < (low or 0)) | (banks.most > (high or np.inf))
    nominal = regulator.number("recommended_output_capacitance", "min", "typ") or 0
    keeps_too_little = banks.biased < nominal * banks.shelves.policy["table_capacitance_biased"]
    return (banks.nominal < nominal * (1 - 1e-9)) | keeps_too_little


def aimed_crossover(boost: Boost, shelves: Shelves) -> float:
    """At the lowest input and the least capacitance. At a higher input it rises with 1 - D."""
    duty = boost.stage.duty
    by_frequency = boost.regulator.frequency.low * CROSSOVER_SHARE * (1 - duty.high) / (1 - duty.low)
    return min(by_frequency, boost.stage.rhp_zero.low * shelves.policy["rhp_zero_share"] * _BELOW_THE_ZERO)


def lowest_output_pole(boost: Boost) -> float:
    stage = boost.stage
    point = (stage.duty, boost.control.damping, stage.inductance, boost.regulator.frequency)
    ramp = compensation.boost_ramp_conductance(*(term.value for term in point))
    return float(np.min(2 * stage.continuous_load.value / stage.vout.value + ramp) / (2 * np.pi * stage.cout.high))


def _step_excess(boost: Boost, banks: Banks, extra: float) -> Array:
    """Sized for the stated load step or else the default one, where the loop is ours to set."""
    if not boost.control.is_modelled:
        return np.zeros(1)
    shelves, stage = banks.shelves, boost.stage
    spec, policy, vout = shelves.spec, shelves.policy, stage.vout.high
    stated = spec.get("load_step") or spec.get("load_step_deviation")
    step = spec.number("load_step") or stage.full_load.high * policy["load_step_share"]
    limit = (
        spec.number("load_step_deviation") or vout * policy["deviation_share" if stated else "boost_deviation_share"]
    )
    share = boost.control.gain_share
    crossover = aimed_crossover(boost, shelves) * (share.low if share and stated else 1)
    dip = buck.load_step_deviation(step, crossover, banks.least, banks.esr_high)
    overshoot = formulas.boost_unload_overshoot(vout, stage.duty.low, step, stage.inductance.high, banks.least)
    return excess(np.asarray(np.maximum(dip, overshoot)) * extra * (1.15 if stated else 1), limit)
