"""Finds a load step's two ends, and the figure that says how far the output may move in it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from buckstop.design.request.amounts import Amount
from buckstop.design.request.clauses import Clause

_WIDEST_DEVIATION = {"V": 0.5, "ratio": 0.15}


def join_steps(amounts: list[Amount]) -> Iterator[Amount]:
    """In 从1A跳变到5A the verb stands between the two ends of one step."""
    last = None
    for amount in amounts:
        if last and _are_ends(last, amount):
            last.figures, last.values = last.figures + amount.figures, last.values + amount.values
            last.topic, last.link = "step", "to"
            last.cues.append(amount.clause.tokens[amount.index])
        else:
            last = amount
            yield amount


def _are_ends(first: Amount, second: Amount) -> bool:
    is_pair = first.clause is second.clause and first.unit == second.unit and not (first.link or second.link)
    return is_pair and "step" in (first.topic, second.topic) and any(t.marks("convert") for t in second.before(1))


def place_deviations(clauses: list[Clause], amounts: list[Amount]) -> None:
    """A step's deviation stands in the step's clause or the next, and reads like a tolerance: "within 100 mV"."""
    found = defaultdict(list)
    for amount in amounts:
        found[amount.clause].append(amount)
    labelled = {amount.clause.sentence for amount in amounts if amount.topic == "deviation"}
    for clause, following in pairwise([*clauses, *clauses[-1:]]):
        named = next((index for index, token in enumerate(clause.tokens) if token.name("topic") == "step"), None)
        sudden = next((index for index, token in enumerate(clause.tokens) if token.marks("sudden")), None)
        # "The load jumps to 2 A" is a step only if a deviation goes with it; on its own it is the full load.
        jump = None
        if named is None and sudden is not None:
            jump = _nearest([each for each in found[clause] if each.unit == "A" and not each.topic], sudden)
        cue = jump.index if jump else named
        if cue is None or (clause.sentence in labelled and not jump):
            continue
        own, later = ([each for each in found[one] if _may_deviate(each, clause)] for one in (clause, following))
        if deviation := _nearest(own, cue) or _nearest(later, 0):
            deviation.topic, deviation.side, deviation.owner = "deviation", "", None
            clause.used.add(clause.tokens[cue])
            if jump:
                jump.topic = "step"


def _nearest(amounts: list[Amount], index: int) -> Amount | None:
    return min(amounts, key=lambda amount: abs(amount.index - index), default=None)


def _may_deviate(amount: Amount, step: Clause) -> bool:
    """Not so a figure written against a rail (5 V ±2 %), or labelled with a word that only means accuracy."""
    is_small = 0 < abs(amount.value) <= _WIDEST_DEVIATION.get(amount.unit, 0)
    is_accuracy = any(cue.name("topic") and ("topic", "deviation") not in cue.senses for cue in amount.cues)
    is_tied = amount.owner is not None or (amount.side, amount.evidence) == ("input", "side")
    is_near = amount.clause.sentence == step.sentence
    return is_small and is_near and amount.topic in ("", "tolerance", "deviation") and not is_accuracy and not is_tied
