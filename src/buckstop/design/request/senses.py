"""Corrects the sense of the words whose meaning turns on another word of the clause."""

from __future__ import annotations

from itertools import pairwise, takewhile

from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.tokens import Token

_REACH = 8
_HALVES = ("downto", "upto")


def settle_senses(tokens: list[Token]) -> None:
    _find_loads(tokens)
    for index, token in enumerate(tokens):
        if token.marks("separable") and not (index and tokens[index - 1].name("side")):
            _rejoin(token, tokens[index + 1 : index + _REACH])


def _find_loads(tokens: list[Token]) -> None:
    """12V供电 and "5 V from USB" name the source, but 给5V舵机供电 and "5 V for the USB port" the load."""
    is_served = False
    for index, token in enumerate(tokens):
        lead = [each for each in tokens[max(index - 4, 0) : index] if each.weight][-2:]
        follows_for = any(each.marks("beneficiary") for each in lead) and not lead[-1].figures
        is_fed = follows_for and token.name("source") and (lead[-1].kind == "word" or lead[-1].marks("beneficiary"))
        if is_fed or (is_served and token.marks("powers")):
            token.senses = {("mark", "load"): "near"}
        ends = token.name("part") == "chosen" or token.name("source")
        is_served = token.marks("beneficiary") or (is_served and not ends)


def _rejoin(verb: Token, rest: list[Token]) -> None:
    """In "step 12 V down to 5 V" the verb's two halves stand round the input."""
    rest = list(takewhile(lambda token: not token.name("side") and not token.marks("at"), rest))
    rail = next((token for token in rest if token.figures), None)
    if not rail or not _is_volts(rail):
        return
    halves = (
        each for each, after in pairwise(rest) if each.text in _HALVES and after.start > rail.end and _is_volts(after)
    )
    if half := next(halves, None):
        particle, half.senses = half.text, {("mark", "convert"): "near"}
    elif rail.figures[-1].link == "to":  # The second half has linked the two figures.
        particle = "downto" if rail.figures[0].value > rail.figures[-1].value else "upto"
    else:
        return
    whole = lexicon().senses.get(verb.text + particle, verb.senses)
    verb.senses = {sense: place for sense, place in whole.items() if sense[0] == "topology"}


def _is_volts(token: Token) -> bool:
    return bool(token.figures) and token.figures[0].unit == "V"
