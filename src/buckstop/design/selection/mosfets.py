"""Proposes a controller's MOSFETs, and the parts that set its current limit."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

import numpy as np

from buckstop.circuits.calculators import controller as formulas
from buckstop.circuits.e_series import standard_values
from buckstop.design.circuit import Fitted
from buckstop.design.controller import Controller
from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE
from buckstop.design.controller.regulator import LIMIT_RESISTOR, SENSE_RESISTOR
from buckstop.design.inputs import FULL_LOAD
from buckstop.design.regulator import REGULATOR
from buckstop.design.selection.magnetics import hard_surge
from buckstop.design.selection.shelves import NoPart, Shelves, ranked
from buckstop.design.selection.small_parts import SIGNAL_VOLTAGE, Parts, ceramic, resistor
from buckstop.evidence.facts import Fact, ToolResult
from buckstop.evidence.terms import pinned
from buckstop.parts.records import Entry, Part

_TRIED_A_SIDE = 3
# Only to rank a shelf: the review works each candidate's loss out in full.
_ROUGH_DRIVE_CURRENT = 4.0
_ROUGH_FREQUENCY = 200e3
# Shunts are made in few values a decade.
_SHUNT_VALUES = [each / scale for scale in (1e5, 1e4, 1e3, 1e2) for each in (10, 12, 15, 20, 25, *range(30, 100, 10))]
# A catalogued shunt further below the ideal than this would set the limit too high to protect anything.
_LEAST_SHUNT_SHARE = 0.6
_SHUNT_POWER_AIM = 2.0
_USUAL_RAMP_CAPACITOR = 1e-9


def pairs(shelves: Shelves) -> list[Parts]:
    """The few likeliest for each side, in every pairing."""
    shelf, spec = shelves.mosfets, shelves.spec
    vin, vout, iout = (spec.required(key) for key in ("vin_max", "vout", "iout_max"))
    needed = max(vin * shelves.policy["mosfet_voltage_margin"], hard_surge(shelves))
    allowed = (shelf.column("drain_source_voltage.max") >= needed) & ~shelf.has("channel", ("p",))
    conduction = iout**2 * shelf.column("on_resistance.max", "on_resistance.typ")
    charge = shelf.column("gate_charge.typ", "gate_charge.max") * vin * _ROUGH_FREQUENCY
    losses = {
        HIGH_SIDE: conduction * vout / vin + charge * (1 + iout / _ROUGH_DRIVE_CURRENT),
        LOW_SIDE: conduction * (1 - vout / vin) + 2 * charge,
    }
    sides = []
    for role, loss in losses.items():
        order = ranked(allowed & ~np.isnan(loss), ~shelf.wanted, shelf.unwanted, loss, shelf.burden())
        if not len(order):
            raise NoPart(role)
        tried = [each for each in order if shelf.wanted[each]] or list(order)
        sides.append([shelf.fitted(each) for each in tried[:_TRIED_A_SIDE]])
    paired = [{HIGH_SIDE: high, LOW_SIDE: low} for high, low in product(*sides)]
    # Where the request names two, both are meant to be used.
    return [pair for pair in paired if shelf.wanted.sum() < 2 or pair[HIGH_SIDE] != pair[LOW_SIDE]] or paired


def limit_resistor(worked: Controller, shelves: Shelves, rework: Callable[[Parts], Controller]) -> Parts:
    """The least that carries the overload aimed at with a hot MOSFET, within the pin's range."""
    part = worked.regulator.part
    least = (part.number("limit_pin_voltage", "min") or 0) / (part.number("limit_pin_current", "min", "typ") or 1)
    probe = resistor(shelves, LIMIT_RESISTOR, 10e3)
    amps_per_ohm = rework({LIMIT_RESISTOR: probe}).sensing.lowest_limit.low / 10e3
    needed = max(least, (worked.stage.peak.high + _overload(shelves)) / amps_per_ohm)
    values = standard_values(*shelves.policy.resistor_series or ("E96",))
    return {
        LIMIT_RESISTOR: resistor(
            shelves, LIMIT_RESISTOR, values[min(int(np.searchsorted(values, needed)), len(values) - 1)]
        )
    }


def sense_network(worked: Controller, shelves: Shelves) -> Parts:
    """The sense resistor for the overload aimed at, and the ramp that goes with it."""
    inputs, stage, spec = worked.inputs, worked.stage, shelves.spec
    inductance = inputs.need("inductor", "inductance", "typ").high
    factor = worked.regulator.part.number("ramp_factor", "typ") or 1
    ideal = formulas.sense_resistor(
        spec.required("vout"),
        spec.required("iout_max"),
        worked.regulator.frequency.low,
        inductance,
        inputs.limit(REGULATOR, "current_sense_threshold", "min", "typical_limit_share").low,
        pinned(stage.ccm_ripple, FULL_LOAD).low,
        shelves.policy["overload_aim"],
        factor,
    )
    shunt = _shunt(shelves, float(ideal), stage.rms.high**2 * (1 - stage.duty.low))
    capacitor = ceramic(shelves, "ramp_capacitor", _USUAL_RAMP_CAPACITOR, SIGNAL_VOLTAGE)
    assert capacitor.value and shunt.value
    gain = inputs.need(REGULATOR, "current_sense_amplifier_gain", "typ").high
    # The law of the ramp factor is its own inverse.
    ohms = float(formulas.ramp_factor(inductance, factor, capacitor.value.number, shunt.value.number, gain))
    ramp = resistor(shelves, "ramp_resistor", ohms, max(spec.required("vin_max"), hard_surge(shelves)))
    return {SENSE_RESISTOR: shunt, "ramp_capacitor": capacitor, "ramp_resistor": ramp}


def _shunt(shelves: Shelves, ideal: float, mean_square: float) -> Fitted:
    """A catalogued one, or else a value alone, which the review holds open until its rating is given."""
    shelf = shelves.resistors
    ohms, rating = shelf.column("resistance.typ"), shelf.column("power_rating.max")
    loss = mean_square * ohms
    suits = (
        (ohms <= ideal) & (ohms >= ideal * _LEAST_SHUNT_SHARE) & (rating >= loss * shelves.policy["sense_power_margin"])
    )
    named = shelf.wanted & (ohms <= _SHUNT_VALUES[-1])
    order = ranked(suits | named, ~named, shelf.unwanted, rating < loss * _SHUNT_POWER_AIM, -ohms, shelf.burden())
    if len(order):
        return shelf.fitted(order[0])
    value = max((each for each in _SHUNT_VALUES if each <= ideal), default=_SHUNT_VALUES[0])
    source = ToolResult("part search", "the usual value at or below the one for the overload aimed at")
    fact = Fact(SENSE_RESISTOR, "resistance", value, "Ω", source, "typ")
    return Fitted(Part("", "", "resistor", [Entry(fact)]), catalogued=False)


def _overload(shelves: Shelves) -> float:
    return shelves.spec.required("iout_max") * (shelves.policy["overload_aim"] - 1)
