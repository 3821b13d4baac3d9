"""Gives each amount its topic, side and bound from the cues in its own clause."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from buckstop.design.request.amounts import Amount
from buckstop.design.request.clauses import Clause
from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.matching import match
from buckstop.design.request.tokens import Token

LOADS = ("A", "W")
_WIDEST_TOLERANCE = {"V": 0.3, "ratio": 0.3}
_OPPOSITE = {"above": "below", "below": "above"}
# Topics that belong to one side or the other.
_SIDED = ("", "ripple", "tolerance", "surge")


def bind(clause: Clause, amounts: list[Amount]) -> None:
    _join_neighbours(clause, amounts)
    for _, topic, amount in match(clause, amounts, "topic", _fits_topic):
        amount.topic = topic
    for amount in amounts:
        is_small = amount.value <= _WIDEST_TOLERANCE.get(amount.unit, -1)
        if is_small and not amount.topic and any(token.text == "within" for token in amount.before(2)):
            amount.topic = "tolerance"
    _bind_bounds(clause, amounts)
    _bind_sides(clause, amounts)
    _bind_marks(clause, amounts)


def is_rail(amount: Amount) -> bool:
    """Whether it is the voltage of the input or the output itself."""
    return amount.unit == "V" and not amount.topic


def _join_neighbours(clause: Clause, amounts: list[Amount]) -> None:
    """Ties a tolerance or a current to the voltage that it is written against: 5 V ±2 %, 5 V at 3 A."""
    for first, second in pairwise(amounts):
        between = clause.tokens[first.index + 1 : second.index]
        if not all(map(_joins, between)):
            continue
        voltage = first.owner if first.topic == "tolerance" else first
        is_signed = second.is_spread or (second.unit == "ratio" and second.figures[0].sign != "")
        if is_signed and voltage and second.unit in ("ratio", voltage.unit) and not _names_topic(second):
            second.owner = voltage
            second.topic = "tolerance" if voltage.unit == "V" else "other"
        elif voltage and voltage.unit == "V" and second.unit in LOADS:
            second.owner, voltage.has_load = voltage, True
        elif first.unit in LOADS and second.unit == "V" and not first.owner and not any(map(_parts, between)):
            first.owner = second
    for amount in amounts:
        if amount.unit in LOADS and amount.owner:
            amount.owner.has_load = True
        if amount.figures[-1].form == "pp" and amount.unit == "V":
            amount.topic = "ripple"


def _joins(token: Token) -> bool:
    return not token.weight or token.marks("at", "convert", "rail") or bool(token.name("bound"))


def _parts(token: Token) -> bool:
    return token.marks("convert") or token.text == "and"


def _names_topic(amount: Amount) -> bool:
    """As in "5 V ±1 % ripple", where nothing else follows for "ripple" to name."""
    rest = amount.clause.tokens[amount.index + 1 : amount.index + 5]
    return bool(rest) and rest[0].name("topic") in ("ripple", "deviation") and not any(token.figures for token in rest)


def _fits_topic(topic: str, amount: Amount) -> float | None:
    entry = lexicon().topics[topic]
    if amount.unit not in entry["units"] or amount.topic not in ("", topic):
        return None
    if topic == "foreign_length" and any(token.name("bound") in ("max", "below") for token in amount.near(2)):
        return None  # A limit is never passed over.
    usual = entry["units"][amount.unit]
    if usual is None:
        # These topics take any unit, so they must not take a rail or a load from across the clause.
        is_taken = amount.unit == "V" and (amount.has_load or amount.link == "to" or any(map(_places, amount.near(1))))
        return None if is_taken or (amount.unit in LOADS and amount.owner) else -2
    if usual[0] <= max(map(abs, amount.values)) <= usual[1]:
        return (None if topic == "surge" else -3) if amount.has_load else 0
    if topic == "tolerance" and amount.is_spread:
        return 0
    is_labelled = any(token.name("topic") == topic for token in amount.near(3))
    return -6 if is_labelled and not entry.get("strict") and not amount.has_load else None


def _places(token: Token) -> bool:
    return bool(token.name("side") or token.name("source")) or (
        token.marks("convert") and token.text not in ("到", "to", "upto")
    )


def _bind_bounds(clause: Clause, amounts: list[Amount]) -> None:
    is_negated = False
    for cue, bound, amount in match(clause, amounts, "bound", _fits_bound):
        # One "never" covers both halves of "never below 18 V or above 32 V".
        goes_on = is_negated and any(token.text in ("or", "或") for token in amount.before(5))
        is_negated = goes_on or _is_negated(amount, cue)
        amount.bound = _OPPOSITE.get(bound, bound) if is_negated else bound
    # "Peak current up to 3 A" has two bounds, and the one that says which current it is counts.
    for amount in amounts:
        spare = [token for token in amount.before(6) + amount.after(2) if token not in clause.used]
        names = [token.name("bound") for token in spare + amount.cues]
        ranked = ("each", "total", "dip", "peak", "idle", "max", "min")
        if amount.bound:
            amount.bound = next((name for name in ranked if name in names), amount.bound)
        if amount.unit in LOADS and any(token.name("topic") == "surge" for token in spare):
            amount.bound = "peak"
        if is_rail(amount) and amount.bound == "peak":
            amount.topic = "surge"


def _fits_bound(bound: str, amount: Amount) -> float | None:
    if amount.topic == "tolerance" and amount.owner:
        return None
    if bound in ("idle", "total") and amount.unit not in LOADS:
        return None
    return -1 if amount.is_range else 0


def _is_negated(amount: Amount, cue: Token) -> bool:
    return any(token.marks("no") for token in amount.before(10) if token.start < cue.start)


def _bind_sides(clause: Clause, amounts: list[Amount]) -> None:
    for kind in ("side", "source", "hint"):
        rails = [amount for amount in amounts if is_rail(amount) and not (amount.is_spread and amount.owner)]
        for _, side, amount in match(clause, rails, kind, partial(_fits_side, kind)):
            if not amount.side:
                amount.side, amount.evidence = side, kind
    for amount in amounts:
        if not is_rail(amount) and amount.topic in _SIDED:
            _side_of_quantity(clause, amount)


def _fits_side(kind: str, side: str, amount: Amount) -> float | None:
    if amount.side:
        # A weaker cue is spent here if it agrees, and in no case strays to the next voltage.
        return 0 if amount.side == side else -20
    looks_like = "input" if amount.link == "range" else "output" if amount.has_load and not amount.link else side
    return 0 if looks_like == side else -2.5 if kind == "hint" else -0.6


def _side_of_quantity(clause: Clause, amount: Amount) -> None:
    """A current, a ripple or a tolerance has a side only if a cue close by, not spent on a voltage, gives one."""
    for token in amount.before(6) + amount.after(2):
        kind = next((kind for kind in ("side", "source", "hint") if token.name(kind)), "")
        if not kind or token in clause.used or token.senses[kind, token.name(kind)] == "beside":
            continue
        is_rating = kind == "source" and amount.unit in LOADS and not amount.owner
        if kind == "side" or is_rating or (kind == "hint" and token.name(kind) == "output" and amount.unit in LOADS):
            if token.start > amount.start and token.senses[kind, token.name(kind)] == "before":
                continue
            amount.side, amount.evidence = token.name(kind), kind
            amount.cues.append(token)
            clause.used.add(token)
            return


def _bind_marks(clause: Clause, amounts: list[Amount]) -> None:
    rated = goes_on = False
    for amount in amounts:
        before, after = amount.before(14), amount.after(6)
        is_last = amount is amounts[-1]
        amount.is_soft = any(token.marks("soft") for token in before + (after if is_last else []))
        amount.cues += [token for token in before if token.marks("soft")]
        lead = next((token for token in before if token.weight), None)
        amount.is_denied = lead is not None and lead.marks("no") and not amount.bound
        # "90 % at 12 V" and "12 V时效率" say where a figure holds, and ask for nothing more.
        is_setting = (rated and any(token.marks("at") or (goes_on and token.text == "and") for token in before)) or (
            any(token.marks("when") for token in after[:3]) and amount.bound in ("", "nominal")
        )
        amount.is_condition = clause.is_note or (is_setting and not amount.topic)
        goes_on = amount.is_condition
        rated = rated or amount.topic in ("efficiency", "ripple", "rise", "other")
