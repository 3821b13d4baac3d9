"""Proposes the inductor and the catch diode."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from buckstop.circuits.calculators import buck as formulas
from buckstop.circuits.calculators import derating, losses
from buckstop.circuits.calculators.registry import Number
from buckstop.design.buck import Buck
from buckstop.design.buck.control import stability_method
from buckstop.design.buck.window import INDUCTANCE, has_window, table_value
from buckstop.design.circuit import Fitted
from buckstop.design.selection.shelves import Mask, NoPart, Shelf, Shelves, excess, ranked
from buckstop.evidence.terms import Array

# A light load on a large regulator is sized as this share of its rating, or the ramp is too small to sense.
LEAST_SIZING_LOAD = 0.4
# At a light load, less inductance than the middle of the maker's window only adds ripple current.
_BELOW_THE_TABLE = 0.95
_VALUES_TRIED = 4


def diode_for(buck: Buck, shelves: Shelves, thrift: float) -> Fitted:
    vin, vout, iout = (shelves.spec.required(key) for key in ("vin_max", "vout", "iout_max"))
    drops = diode_figures(shelves, vin)
    duty = np.minimum(formulas.duty(vin, vout, iout, vf=drops["vf"]), 1)
    loss = losses.catch_diode_loss(vin, iout, duty, buck.regulator.frequency.high, **drops)
    return best_diode(shelves, vin, iout * (1 - duty), np.asarray(loss), thrift)


def diode_figures(shelves: Shelves, blocked: float) -> dict[str, Number]:
    """Each diode's drop, and its capacitance and leakage at the voltage that it blocks."""
    shelf = shelves.diodes
    leakage, rating = shelf.column("reverse_current_hot.max", default=0), shelf.column("reverse_voltage.max")
    return {
        "vf": shelf.limit("forward_voltage", shelves.policy["typical_spread"]),
        # Makers give the junction capacitance at 4 V.
        "cj": losses.switched_junction_capacitance(shelf.column("junction_capacitance.typ", default=0), 4, blocked),
        "leakage": losses.leakage_at(leakage, rating, blocked),
    }


def best_diode(shelves: Shelves, blocked: float, average: Number, loss: Array, thrift: float) -> Fitted:
    """`thrift` runs from 0, for the smallest part, to 1, for the least loss."""
    shelf, policy, iout = shelves.diodes, shelves.policy, shelves.spec.required("iout_max")
    rating = shelf.column("reverse_voltage.max")
    theta = shelf.column("thermal_resistance_ja.typ", default=policy["diode_thermal_resistance"])
    room = (
        shelf.column("junction_temperature.max", default=policy["diode_junction_max"]) - shelves.ambient - loss * theta
    )
    current = shelf.column("forward_current.max")
    needed = max(blocked * policy["diode_voltage_margin"], hard_surge(shelves))
    allowed = shelf.has("kind", ("schottky",)) & (rating >= needed) & (current >= average)
    too_hot = np.ceil(np.maximum(0, policy["diode_temperature_room"] - room) / 5)
    # A higher voltage grade comes in the same package, and the switch node rings.
    bare = rating < blocked * policy["diode_voltage_aim"]
    order = ranked(
        allowed, ~shelf.wanted, room < 0, shelf.unwanted, too_hot, current < iout, bare, _blend(shelf, loss, thrift)
    )
    if not len(order):
        raise NoPart("diode")
    return shelf.fitted(order[0])


@dataclass(frozen=True)
class Service:
    """What each inductor on the shelf would see at its worst, and what it is sized against."""

    ripple: Array
    peak: Array
    rms: Array
    trips_limit: Mask
    highest_limit: Number
    voltage: float
    sizing_current: float
    sizing_power: float
    off_window: Array | Mask
    # A narrow window takes the place of the ripple aimed at.
    has_window: bool = False
    # Which inductance to take, of parts that are otherwise equal.
    prefers_less: bool = False


def inductor_figures(shelves: Shelves) -> tuple[Array, Array, Array]:
    """Each inductor's least and most inductance, and its resistance when hot."""
    shelf, policy = shelves.inductors, shelves.policy
    nominal = shelf.column("inductance.typ")
    tolerance = shelf.column("tolerance.max", default=policy["inductor_tolerance"])
    cold = shelf.limit("dc_resistance", policy["typical_spread"])
    dcr = derating.hot_copper(cold, shelves.ambient, policy["winding_rise"])
    return nominal * (1 - tolerance), nominal * (1 + tolerance), np.asarray(dcr)


def inductors_for(buck: Buck, shelves: Shelves, thrift: float, rating: float, highest_limit: float) -> Iterator[Fitted]:
    """`buck` holds the regulator, its timing and diode. `rating` is the load that its switches are made for."""
    vin, vout, iout = (shelves.spec.required(key) for key in ("vin_max", "vout", "iout_max"))
    nominal = shelves.inductors.column("inductance.typ")
    least, _, dcr = inductor_figures(shelves)
    low_side, vf = buck.regulator.switch_resistance("low_side_resistance"), buck.stage.forward_voltage
    drops = {"dcr": dcr, "vf": vf.high if vf else 0, "rds_low": low_side.high if low_side else 0}
    duty = np.minimum(formulas.duty(vin, vout, iout, **drops), 0.98)
    ripple = np.asarray(formulas.ccm_ripple_current(vout, iout, duty, least, buck.regulator.frequency.low, **drops))
    conduction = formulas.conduction(iout, ripple) if buck.regulator.blocks_reverse else 1
    peak = np.asarray(formulas.peak_current(iout, ripple * conduction, conduction))
    rms = formulas.inductor_rms_current(iout, ripple * conduction, conduction)
    limit = buck.regulator.lowest_current_limit.low if buck.regulator.part.fact("current_limit") else np.inf
    sizing_load = max(iout, LEAST_SIZING_LOAD * rating)
    low, high = _window(buck, shelves)
    skimpy = (nominal < _BELOW_THE_TABLE * np.sqrt(low * high)) & (ripple > iout) if high < np.inf else False
    service = Service(
        ripple,
        peak,
        np.asarray(rms),
        trips_limit=peak > limit,
        highest_limit=highest_limit,
        voltage=vin,
        sizing_current=sizing_load,
        sizing_power=vout * max(iout, sizing_load / 2),
        off_window=2.0 * ((nominal < low * (1 - 1e-9)) | (nominal > high * (1 + 1e-9))) + skimpy,
        has_window=high < np.inf,
    )
    return best_inductors(shelves, service, thrift)


def best_inductors(shelves: Shelves, service: Service, thrift: float) -> Iterator[Fitted]:
    """The best part at each of a few inductances, best first."""
    shelf, policy, spec = shelves.inductors, shelves.policy, shelves.spec
    nominal, (_, _, dcr) = shelf.column("inductance.typ"), inductor_figures(shelves)
    ripple, peak, rms, sizing_load = service.ripple, service.peak, service.rms, service.sizing_current
    loss = np.asarray(losses.inductor_loss(rms, dcr, policy["core_loss_factor"]))
    saturation, heat = (
        shelf.limit(each, policy["typical_rating_share"]) for each in ("saturation_current", "rms_current")
    )
    winding = losses.inductor_temperature(shelves.ambient, rms, heat, shelf.column("temperature_rise.typ", default=40))
    allowed = (saturation >= peak * policy["saturation_margin"]) & (heat >= rms)
    allowed &= winding <= shelf.column("operating_temperature.max", default=np.inf)
    allowed &= shelf.column("rated_voltage.max", default=np.inf) >= max(service.voltage, hard_surge(shelves))
    order = ranked(
        allowed,
        ~shelf.wanted,
        service.trips_limit,
        service.off_window,
        shelf.unwanted,
        excess(np.asarray(winding) - shelves.ambient, spec.number("temperature_rise_max") or np.inf),
        np.zeros(1) if service.has_window else excess(ripple, sizing_load * policy["ripple_ratio_high"]),
        saturation < service.highest_limit,
        excess(loss, service.sizing_power * policy["inductor_loss_share"]),
        excess(sizing_load * policy["ripple_ratio_low"] / ripple, 1),
        _blend(shelf, loss, thrift),
        nominal if service.prefers_less else -nominal,
    )
    if not len(order):
        raise NoPart("inductor")
    _, firsts = np.unique(nominal[order], return_index=True)
    return (shelf.fitted(order[place]) for place in sorted(firsts)[: 1 if shelf.wanted[order[0]] else _VALUES_TRIED])


def hard_surge(shelves: Shelves) -> float:
    surge = shelves.spec.get("vin_surge")
    return float(surge.value) if surge and surge.hard else 0.0


def _window(buck: Buck, shelves: Shelves) -> tuple[float, float]:
    """The inductances that the maker allows. External compensation suits any."""
    regulator, vout = buck.regulator.part, shelves.spec.required("vout")
    low, typical, high = (table_value(regulator, INDUCTANCE, vout, bound) for bound in ("min", "typ", "max"))
    if stability_method(regulator) == "voltage_mode":
        return low.number if low else 0, np.inf
    if regulator.text("compensation") == "internal" and has_window(regulator, vout):
        span = shelves.policy["table_inductance_span"]
        if low and high:
            return low.number, high.number
        if typical:
            return typical.number / span, typical.number * span
    return 0, np.inf


def _blend(shelf: Shelf, loss: Array, thrift: float) -> Array:
    return np.asarray(shelf.burden() ** (1 - thrift) * loss**thrift)
