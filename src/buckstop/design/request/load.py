"""Reconciles the currents and powers of the load into the one that the design must carry."""

from __future__ import annotations

from buckstop.design.request.amounts import Amount
from buckstop.design.request.draft import Draft, Reading, standing
from buckstop.design.request.voltages import min_typ_max
from buckstop.errors import BuckstopError

_KEY = ("iout_max",)
# The highest rank that was stated decides. "At least 2 A" is a rating, like a plain 2 A.
_RANKS = {
    "idle": 0,
    "each": 0,
    "min": 1,
    "nominal": 1,
    "dip": 1,
    "max": 3,
    "worst": 3,
    "below": 3,
    "total": 4,
    "peak": 5,
}
_PLAIN = 2
# A power and a current agree if they differ by no more than rounding: 3.3 V 3 A is "10 W".
_ROUNDING = 0.05


def settle_load(draft: Draft, loads: list[Amount]) -> None:
    for load in loads:
        if load.is_condition:
            load.bound, load.is_condition = load.bound or "nominal", False
    loads = [part for load in standing(loads) for part in min_typ_max(load)]
    for load in loads:
        if min(load.values) < 0 or (load.unit == "Ω" and not min(load.values)):
            raise BuckstopError(f"the load in '{draft.words(load)[:60]}' must be above zero")
    readings = [reading for load in loads if (reading := _as_current(draft, load))]
    if not readings:
        return
    rank = max(_rank(reading) for reading in readings)
    if rank < _RANKS["total"] and any(load.bound == "each" for load in loads):
        rank = 0
    # A current as written comes before one that is worked out.
    deciding = sorted((each for each in readings if _rank(each) == rank), key=lambda each: bool(each.formula))
    if rank == 0 or any(each.amount.link in ("or", "slash") for each in deciding):
        draft.ask("open", _KEY, loads)
        return
    chosen = next((each for each in readings if not each.formula and _agree(each, deciding[0])), deciding[0])
    is_exceeded = any(each.value > chosen.value and not _agree(each, chosen) for each in readings)
    if is_exceeded or not all(_agree(each, chosen) for each in deciding) or _power_disagrees(readings):
        draft.ask("conflict", _KEY, loads)
    else:
        draft.take("iout_max", chosen)


def _rank(reading: Reading) -> int:
    return _RANKS.get(reading.amount.bound, _RANKS["max"] if reading.amount.is_range else _PLAIN)


def _agree(one: Reading, other: Reading) -> bool:
    slack = _ROUNDING if one.amount.unit != other.amount.unit else 0
    return abs(one.value - other.value) <= slack * other.value


def _power_disagrees(readings: list[Reading]) -> bool:
    """In "5 V 1 A, at most 20 W" neither figure is a typical one, so one of them is wrong."""
    rated = [each for each in readings if _PLAIN <= _rank(each) <= _RANKS["max"]]
    largest = {each.amount.unit: each for each in sorted(rated, key=lambda each: each.value)}
    return "A" in largest and "W" in largest and not _agree(largest["A"], largest["W"])


def _as_current(draft: Draft, load: Amount) -> Reading | None:
    if load.unit == "A":
        return Reading(load, max(load.values))
    vout = draft.output_voltage()
    if not vout:
        return None
    if load.unit == "W":
        power = draft.operand("P", load, load.values.index(max(load.values)))
        return Reading(load, power.value / vout.value, "P / Vout", power, vout)
    resistance = draft.operand("R", load, load.values.index(min(load.values)))
    return Reading(load, vout.value / resistance.value, "Vout / R", vout, resistance)
