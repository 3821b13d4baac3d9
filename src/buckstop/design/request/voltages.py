"""Reconciles all that was said of the input and output voltages."""

from __future__ import annotations

from collections.abc import Callable

from buckstop.design.request.amounts import Amount
from buckstop.design.request.draft import Draft, Reading, standing
from buckstop.errors import BuckstopError

INPUT = ("vin_min", "vin_max")
LOWER = ("min", "above", "dip")
UPPER = ("max", "below")
# An output written as a range this narrow is a set point with its tolerance; a wider one is adjustable.
_WIDEST_WINDOW = 0.06
# Two flat cells still give this much more than one full cell.
_STRING = 1.25


def settle_input(draft: Draft, rails: list[Amount], spreads: list[Amount], takes_all: bool) -> None:
    """`takes_all` is true when the user wants every listed input served: "both 12 V and 24 V"."""
    rails = [part for rail in standing(rails) for part in min_typ_max(rail)]
    for rail in rails:
        if min(rail.values) < 0:
            raise BuckstopError(f"a negative input voltage ('{draft.words(rail)[:60]}') is not supported")
    # One cell's voltage is no input; it can be passed over where that of the whole string is given.
    cells = [rail for rail in rails if rail.bound == "each" or _is_in_series(rail)]
    whole = [rail for rail in rails if rail not in cells]
    if cells and whole and min(min(rail.values) for rail in whole) > _STRING * max(cell.value for cell in cells):
        rails, cells = whole, []
    points = [rail for rail in rails if not rail.is_range and rail.bound not in LOWER + UPPER]
    takes_all |= any(point.bound == "worst" for point in points)
    values = {value for point in points for value in point.values}
    lows = [Reading(rail, min(rail.values)) for rail in rails if rail.is_range or rail.bound in LOWER]
    highs = [Reading(rail, max(rail.values)) for rail in rails if rail.is_range or rail.bound in UPPER]
    if cells or any(rail.link == "by" for rail in rails):
        return draft.ask("open", INPUT, rails)
    if len(values) > 1 and not takes_all and not (lows and highs):
        return draft.ask("open" if any(point.link for point in points) else "conflict", INPUT, points)
    spreads = standing(spreads)
    if spreads and points:
        low, high = _spread(draft, points, spreads)
        lows, highs = lows + low, highs + high
    elif spreads and rails:
        return draft.ask("open", INPUT, rails + spreads)
    ordered = sorted((Reading(point, value) for point in points for value in point.values), key=lambda r: r.value)
    lows, highs = _prevailing(lows, min, takes_all) or ordered[:1], _prevailing(highs, max, takes_all) or ordered[-1:]
    ends = [reading.value for reading in lows[:1] + ordered + highs[:1]]
    if len({low.value for low in lows}) > 1 or len({high.value for high in highs}) > 1 or ends != sorted(ends):
        return draft.ask("conflict", INPUT, rails + spreads)
    for key, readings in zip(INPUT, (lows, highs), strict=True):
        if readings:
            draft.take(key, readings[0])
    return None


def _is_in_series(rail: Amount) -> bool:
    """As in "two 12 V batteries in series"; in "two cells in series (6-8.4 V)" the figure is the string's."""
    return any(token.marks("series") for token in rail.after(3))


def min_typ_max(amount: Amount) -> list[Amount]:
    """Parts "9/12/16 V (min/typ/max)" into its three figures."""
    named = {token.name("bound") for token in amount.near(8)}
    if amount.link != "slash" or not {"min", "max"} <= named or len(amount.values) > 3:
        return [amount]
    parts = [amount.part(position) for position in range(len(amount.values))]
    for part in parts:
        part.bound = "min" if part is parts[0] else "max" if part is parts[-1] else "nominal"
    return parts


def _prevailing(readings: list[Reading], widest: Callable[..., Reading], takes_all: bool) -> list[Reading]:
    """A correction replaces one end of a range, and a dip stretches it."""
    corrected = [reading for reading in readings if reading.amount.corrects]
    stretches = any(reading.amount.bound in ("dip", "nominal") for reading in readings)
    if len(readings) > 1 and (takes_all or stretches) and not corrected:
        return [widest(readings, key=lambda reading: reading.value)]
    return corrected[-1:] or readings


def _spread(draft: Draft, points: list[Amount], spreads: list[Amount]) -> tuple[list[Reading], list[Reading]]:
    ends: dict[str, list[Reading]] = {"-": [], "+": []}
    outer = {"-": min(points, key=lambda point: point.value), "+": max(points, key=lambda point: point.value)}
    for spread in spreads:
        for position, figure in enumerate(spread.figures):
            for sign in figure.sign if figure.sign in ends else "-+":
                point = outer[sign]
                nominal = draft.operand("Vnom", point, 0 if sign == "-" else -1)
                width = draft.operand("tol", spread, position)
                change = width.value * (nominal.value if spread.unit == "ratio" else 1) * (-1 if sign == "-" else 1)
                formula = f"Vnom * (1 {sign} tol)" if spread.unit == "ratio" else f"Vnom {sign} tol"
                ends[sign].append(Reading(point, nominal.value + change, formula, nominal, width))
    return ends["-"], ends["+"]


def settle_output(draft: Draft, rails: list[Amount], wants_negative: bool) -> list[Reading]:
    """Returns the tolerance that a window around the output implies."""
    rails = [part for rail in standing(rails) for part in min_typ_max(rail)]
    lows = [(rail, 0) for rail in rails if rail.is_range or rail.bound in LOWER]
    highs = [(rail, -1) for rail in rails if rail.is_range or rail.bound in UPPER]
    points = [rail for rail in rails if not rail.is_range and rail.bound not in LOWER + UPPER]
    if not points and not (lows and highs):
        points = rails
    if any(point.link or point.is_spread for point in points) or len({point.value for point in points}) > 1:
        is_choice = any(point.link == "or" for point in points)
        draft.ask("open" if is_choice else "rails", ("vout",) if is_choice else ("vout", "iout_max"), points)
        return []
    if points:
        _take_output(draft, points[0], wants_negative)
    if not (lows and highs):
        _note_one_sided(draft, [] if points is rails else [rail for rail, _ in lows + highs])
        return []
    return _window(draft, lows[0], highs[0], rails)


def _take_output(draft: Draft, point: Amount, wants_negative: bool) -> None:
    words = draft.words(point)
    if point.value < 0:
        if not wants_negative:
            raise BuckstopError(
                f"the output voltage in '{words[:60]}' is negative; ask for an inverting converter if that is meant"
            )
        draft.state("topology", "inverting", words)
    draft.take("vout", Reading(point, abs(point.value)))


def _note_one_sided(draft: Draft, limits: list[Amount]) -> None:
    """Such as "5 V, never above 5.5 V", which no key holds."""
    vout = draft.output_voltage()
    for limit in limits:
        if vout and (limit.value < vout.value if limit.bound in UPPER else limit.value > vout.value):
            draft.ask("conflict", ("vout",), (vout.words, limit))
        else:
            draft.note(limit)


def _window(draft: Draft, low: tuple[Amount, int], high: tuple[Amount, int], rails: list[Amount]) -> list[Reading]:
    bottom, top = draft.operand("Vlow", *low), draft.operand("Vhigh", *high)
    if not draft.get("vout"):
        is_narrow = 0 <= top.value - bottom.value <= _WIDEST_WINDOW * (top.value + bottom.value)
        if not is_narrow or low[0].clause.marks("adjustable") or low[0].value < 0:
            draft.ask("open", ("vout",), rails)
            return []
        draft.take("vout", Reading(low[0], (bottom.value + top.value) / 2, "(Vlow + Vhigh) / 2", bottom, top))
    vout = draft.output_voltage()
    if vout and bottom.value == vout.value == top.value:
        return []
    if not vout or not vout.value / 2 < bottom.value < vout.value < top.value:
        draft.ask("conflict", ("vout",), rails)
        return []
    width = min(vout.value - bottom.value, top.value - vout.value) / vout.value
    return [Reading(low[0], width, "min(Vout - Vlow, Vhigh - Vout) / Vout", vout, bottom, top)]


def check_direction(draft: Draft) -> None:
    """A buck cannot raise the voltage, nor a boost lower it. An overlap is left for the dropout rule."""
    topology, low, high, vout = (draft.get(key) for key in ("topology", *INPUT, "vout"))
    if not (topology and low and high and vout) or draft.get("mains"):
        return
    raises, lowers = float(vout.value) > float(high.value), float(vout.value) < float(low.value)
    if (raises and topology.value in ("buck", "ldo")) or (lowers and topology.value == "boost"):
        draft.ask("direction", ("topology", "vout", *INPUT), (topology.words, high.words, vout.words))
