"""Pairs the cues of a clause with its amounts.

A label may stand before or after its figure: "input 12 V output 5 V" and "12 V input 5 V output" have the same
neighbours. So no cue is decided alone; the pairing that does best over the whole clause wins.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from buckstop.design.request.amounts import Amount
from buckstop.design.request.clauses import Clause
from buckstop.design.request.tokens import Token

# How well a cue's meaning suits an amount: a bonus, or None if it cannot be meant.
Fit = Callable[[str, Amount], float | None]

_WORTH = 10.0
_REACH = 16
_FARTHEST = {"near": 7.0, "before": 4.0, "after": 1.0, "beside": 0.0}


class Pair(NamedTuple):
    cue: Token
    name: str
    amount: Amount


class _Path(NamedTuple):
    score: float
    pair: Pair | None
    earlier: _Path | None


def match(clause: Clause, amounts: list[Amount], kind: str, fit: Fit) -> list[Pair]:
    """The best pairing in which no two pairs cross, and no amount gets two meanings."""
    by_index = {amount.index: amount for amount in amounts}
    paths = {(-1, ""): _Path(0, None, None)}
    for index, cue in enumerate(clause.tokens if amounts else ()):
        name = cue.name(kind)
        extended: dict[tuple[int, str], _Path] = {}
        for amount, gain in _options(clause, index, kind, by_index, fit) if name else ():
            state = amount.index, name
            open_paths = [path for key, path in paths.items() if key[0] < amount.index or key == state]
            if open_paths:
                best = max(open_paths, key=lambda path: path.score)
                extended[state] = _Path(best.score + gain, Pair(cue, name, amount), best)
        paths |= {key: path for key, path in extended.items() if key not in paths or path.score > paths[key].score}
        # Of the paths that end out of reach, only the best can still matter.
        past = sorted((key for key in paths if key[0] < index - _REACH), key=lambda key: paths[key].score)
        for key in past[:-1]:
            del paths[key]
    pairs = []
    path: _Path | None = max(paths.values(), key=lambda path: path.score)
    while path and path.pair:
        pairs.append(path.pair)
        path.pair.amount.cues.append(path.pair.cue)
        clause.used.add(path.pair.cue)
        path = path.earlier
    return pairs[::-1]


def _options(
    clause: Clause, index: int, kind: str, amounts: dict[int, Amount], fit: Fit
) -> Iterator[tuple[Amount, float]]:
    """The nearest amount that suits the cue on each side, and what pairing them is worth."""
    tokens, cue = clause.tokens, clause.tokens[index]
    name = cue.name(kind)
    place = cue.senses[kind, name]
    is_field = any(token.text in (":", "=") for token in tokens[index + 1 : index + 2]) or _opens_aside(tokens, index)
    for step in (1, -1):
        if (step == 1 and place == "after" and not is_field) or (step == -1 and (place == "before" or is_field)):
            continue
        distance = 0.0
        for position in range(index + step, min(max(index + step * _REACH, -1), len(tokens)), step):
            token, amount = tokens[position], amounts.get(position)
            bonus = fit(name, amount) if amount else None
            if amount and bonus is not None:
                spaced = 0.2 if _is_spaced(cue, tokens[index + step]) else 0
                # Forward wins a tie; in Chinese a word such as 最大 nearly always looks forward.
                leaning = (0.1 if kind != "bound" or cue.text.isascii() else 1.5) if step == 1 else 0
                yield amount, _WORTH - distance - spaced + bonus + leaning
                break
            # A current written against its voltage is part of it: "12 V 2 A adapter".
            if not (token.figures and token.figures[0].unit in ("A", "W") and kind in ("side", "source")):
                distance += _distance(token, kind, name, place, step)
            # "12 V in a box" and "in a 12 V system" do not name the input.
            if distance > _FARTHEST[place] or (place == "beside" and token.text in ("a", "an", "the", "(")):
                break


def _opens_aside(tokens: list[Token], index: int) -> bool:
    """In "12 V (max 15 V)" the cue cannot reach back out of its brackets, as it does in "12 V (max)"."""
    inside = takewhile(lambda token: token.text != ")", tokens[index : index + _REACH])
    return index > 0 and tokens[index - 1].text == "(" and any(token.figures for token in inside)


def _distance(token: Token, kind: str, name: str, place: str, step: int) -> float:
    if token.name(kind) == name or (place == "beside" and (token.name("bound") or token.figures)):
        return 0
    if kind == "bound" and token.figures:
        return 10
    if name == "input" and step == 1 and token.marks("convert") and not token.name("bound"):
        return 10 if kind == "source" else 1.5
    if kind == "source" and step == 1 and token.marks("wanting"):
        return 10
    # A source is mostly named after its voltage: "a 12 V lead-acid battery".
    return 3 if token.name(kind) else token.weight * (2 if kind == "source" and step == 1 else 1)


def _is_spaced(one: Token, other: Token) -> bool:
    return one.end < other.start or other.end < one.start
