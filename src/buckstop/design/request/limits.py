"""Reconciles the optional limits: ripple, height, temperature, frequency and the like."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from buckstop.design.request.amounts import Amount
from buckstop.design.request.draft import Draft, Reading, standing
from buckstop.design.request.voltages import LOWER, UPPER, min_typ_max
from buckstop.design.spec import Operand

KEYS = {
    "ripple": "ripple_max",
    "tolerance": "vout_tolerance",
    "efficiency": "efficiency_min",
    "frequency": "fsw",
    "height": "height_max",
    "area": "area_max",
    "ambient": "ambient_max",
    "rise": "temperature_rise_max",
    "surge": "vin_surge",
    "step": "load_step",
    "deviation": "load_step_deviation",
    "cost": "cost_max",
}
Keyed = Iterator[tuple[str, Reading]]


def settle_limits(draft: Draft, amounts: list[Amount], window: list[Reading]) -> None:
    """`window` is the tolerance that the output's own limits imply."""
    groups = defaultdict(list)
    for amount in amounts:
        groups[amount.topic, amount.topic == "ripple" and amount.side == "input"].append(amount)
    readings = defaultdict(list, vout_tolerance=window)
    for group in groups.values():
        for amount in (part for whole in standing(group) for part in min_typ_max(whole)):
            if amount.link in ("or", "slash") and not amount.is_spread:
                draft.ask("open", (KEYS[amount.topic],), [amount])
                continue
            for key, reading in _readings(draft, amount):
                readings[key].append(reading)
    for key, found in readings.items():
        if found:
            _settle(draft, key, found)
    for keys in (("ambient_min", "ambient_max"), ("fsw_min", "fsw_max"), ("vin_max", "vin_surge")):
        low, high = map(draft.get, keys)
        if low and high and float(low.value) > float(high.value):
            draft.ask("conflict", keys, (low.words, high.words))


def _settle(draft: Draft, key: str, readings: list[Reading]) -> None:
    """A limit outranks a typical value and a wish; two limits must agree."""
    firm = [each for each in readings if not each.amount.is_soft] or readings
    firm = [each for each in firm if each.amount.bound != "nominal"] or firm
    firm = [each for each in firm if each.amount.corrects] or firm
    if key in ("ambient_max", "efficiency_min", "vin_surge"):
        firm = [each for each in firm if each.amount.bound] or firm
    if len({each.value for each in firm}) > 1:
        draft.ask("conflict", (key,), [each.amount for each in firm])
        return
    draft.take(key, firm[0])
    if key == "cost_max" and firm[0].amount.written_unit not in ("", "money"):
        draft.state("currency", firm[0].amount.written_unit, draft.words(firm[0].amount))
    for each in readings:
        if each.value != firm[0].value and each.amount.is_soft:
            draft.note(each.amount)


def _readings(draft: Draft, amount: Amount) -> Keyed:
    key = KEYS[amount.topic]
    if amount.unit == "°C":
        yield from _temperatures(draft, amount)
    elif amount.topic == "frequency":
        yield from _frequencies(amount)
    elif amount.topic == "step":
        yield from _step(draft, amount)
    elif amount.link == "by":
        length, width = draft.operand("L", amount, 0), draft.operand("W", amount, 1)
        yield "area_max", Reading(amount, length.value * width.value, "L * W", length, width)
        if len(amount.values) == 3:
            yield "height_max", Reading(amount, amount.value)
    elif amount.topic in ("ripple", "deviation", "tolerance"):
        yield from _relative(draft, amount)
    else:
        yield key, Reading(amount, min(amount.values) if amount.topic == "efficiency" else max(amount.values))


def _relative(draft: Draft, amount: Amount) -> Keyed:
    """Ripple is kept in volts and tolerance as a ratio, whichever way they were written."""
    is_input = amount.topic == "ripple" and amount.side == "input"
    key = "input_ripple_max" if is_input else KEYS[amount.topic]
    # Of unequal tolerances, the tighter one is safe to design for.
    position = amount.values.index((min if amount.is_spread else max)(amount.values, key=abs))
    value = (
        amount.values[position] if amount.topic == "ripple" and not amount.is_spread else abs(amount.values[position])
    )
    base = draft.get("vin_min" if is_input else "vout")
    if amount.figures[-1].form == "rms":
        draft.ask("unplaced", (key,), [amount])
    elif (amount.unit == "ratio") == (amount.topic == "tolerance"):
        yield key, Reading(amount, value)
    elif base:
        rail = Operand("Vin" if is_input else "Vout", float(base.value), "V", base.words)
        if amount.unit == "ratio":
            share = draft.operand("share", amount, position)
            yield key, Reading(amount, value * rail.value, f"share * {rail.symbol}", share, rail)
        else:
            yield key, Reading(amount, value / rail.value, "dV / Vout", draft.operand("dV", amount, position), rail)


def _temperatures(draft: Draft, amount: Amount) -> Keyed:
    def reading(value: float) -> Reading:
        if amount.written_unit != "°F":
            return Reading(amount, value)
        written = Operand("F", value, "°F", draft.words(amount))
        if amount.topic == "rise":
            return Reading(amount, value * 5 / 9, "F * 5 / 9", written)
        return Reading(amount, (value - 32) * 5 / 9, "(F - 32) * 5 / 9", written)

    low, high = reading(min(amount.values)), reading(max(amount.values))
    if amount.topic == "rise":
        yield "temperature_rise_max", high
    elif len(amount.values) > 1:
        yield from (("ambient_min", low), ("ambient_max", high))
    else:
        is_cold = amount.bound in ("min", "dip") or high.value <= 0 or (amount.bound == "above" and high.value < 25)
        yield "ambient_min" if is_cold else "ambient_max", high


def _frequencies(amount: Amount) -> Keyed:
    if amount.is_range:
        yield "fsw_min", Reading(amount, min(amount.values))
        yield "fsw_max", Reading(amount, max(amount.values))
    else:
        key = "fsw_min" if amount.bound in LOWER else "fsw_max" if amount.bound in UPPER else "fsw"
        yield key, Reading(amount, amount.value)


def _step(draft: Draft, amount: Amount) -> Keyed:
    size, formula, operands = amount.value, "", [draft.operand("share", amount)]
    if amount.is_range:
        operands = [draft.operand("before", amount, 0), draft.operand("after", amount, 1)]
        size, formula = abs(amount.values[1] - amount.values[0]), "abs(after - before)"
    if amount.unit == "A":
        yield "load_step", Reading(amount, size, formula, *(operands if formula else ()))
    elif load := draft.get("iout_max"):
        full = Operand("Iout", float(load.value), "A", load.words)
        yield "load_step", Reading(amount, size * full.value, f"{formula or 'share'} * Iout", *operands, full)
