"""Finds the amounts of a clause, and the unit of each number that was written without one."""

from __future__ import annotations

import re

from buckstop.design.request.amounts import Amount, tidy
from buckstop.design.request.clauses import Clause
from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.tokens import Token
from buckstop.evidence.plain_text import PlainText
from buckstop.evidence.written_units import CURRENCIES, unit_at

_LABEL_REACH = 12
_LIMITS = ("ripple", "efficiency", "frequency", "height", "ambient", "rise")
# What is left of "1a5" once "1a" is read; it may be a decimal.
_STRAY_DIGIT = re.compile(r"\d\d?(?![\w.,%]| ?[^\W\d])")
_LARGEST_BARE = {"V": 1000, "A": 50, "W": 1000}


def amounts_in(clause: Clause, heading: list[Token], text: str) -> list[Amount]:
    """`heading` is the label that an earlier line or clause left open."""
    amounts = [Amount(clause, index, token.figures) for index, token in enumerate(clause.tokens) if token.figures]
    for amount in amounts:
        if not amount.unit:
            _supply_unit(amount, heading, text)
        elif amount.unit in ("V", "A") and _STRAY_DIGIT.match(text, amount.figures[-1].end):
            amount.unit = "?"
    return [amount for amount in amounts if amount.unit]


def _supply_unit(amount: Amount, heading: list[Token], text: str) -> None:
    """A bare number takes the unit that its label gives or implies. Without a label it is a count, and passed over."""
    following = amount.after(1)
    if following and following[0].name("currency"):
        if any(token.name("topic") == "cost" for token in amount.near(_LABEL_REACH)):
            amount.unit, amount.written_unit = "money", following[0].name("currency")
        return
    is_symbol = any(token.text == "=" for token in amount.after(2))
    if not is_symbol and any(token.kind in ("word", "part") or token.marks("unit", "counted") for token in following):
        return
    label = _label(amount, heading, text)
    written = next(filter(None, (_written_unit(token, text) for token in label)), None)
    topic = next(filter(None, (token.name("topic") for token in label)), "")
    if written and any(token.kind == "cue" and not token.marks("filler") for token in label):
        _scale(amount, *written)
    elif topic and "bare" in lexicon().topics[topic]:
        readings = lexicon().topics[topic]["bare"]
        fitting = (reading for reading in readings if all(reading[2] <= each <= reading[3] for each in amount.values))
        unit, factor = next(fitting, ("?", 1))[:2]
        _scale(amount, factor, unit)
        amount.topic = topic if unit == "?" else ""
    elif not topic:
        unit = next(filter(None, (token.name("unit") for token in label)), "")
        if not unit and (any(token.name("side") for token in label + following) or _is_converted(amount)):
            unit = "V"
        if unit:
            amount.unit = unit if max(amount.values) <= _LARGEST_BARE[unit] else "?"
        else:
            _doubt(amount)


def _doubt(amount: Amount) -> None:
    """A bare number a few words after a label may be its value, so it is not passed over in silence."""
    before = amount.before(6)
    unit = next((token.name("unit") for token in before if token.name("unit") in ("V", "A")), "")
    topic = next((token.name("topic") for token in before if token.name("topic") in _LIMITS), "")
    is_scaled = amount.figures[-1].written_unit in ("k", "K", "M") and 5e4 < amount.value < 1e7
    if amount.clause.in_table:
        return
    if is_scaled and topic == "frequency":
        amount.unit = "Hz"
    elif is_scaled and not topic:
        # Among volts and amps, 400k is the frequency; on its own it may be a quantity.
        if _is_among_electrical(amount):
            amount.unit = "Hz"
        elif amount.clause.weight <= 2 and not amount.clause.marks("aside"):
            amount.unit, amount.topic = "?", "frequency"
    elif any(token.figures for token in amount.clause.tokens[amount.index + 1 : amount.index + 4]):
        return
    elif topic:
        amount.unit, amount.topic = "?", topic
    elif unit:
        amount.unit = unit if amount.is_range or amount.value % 1 else "?"
    elif amount.is_range and any(token.marks("swing") for token in before):
        amount.unit = "V"


def _is_among_electrical(amount: Amount) -> bool:
    beside = amount.clause.tokens[max(amount.index - 1, 0) : amount.index + 2]
    return any(figure.unit in ("V", "A", "W") for token in beside for figure in token.figures)


def _is_converted(amount: Amount) -> bool:
    """As in 24转5."""
    tokens, index = amount.clause.tokens, amount.index
    return any(
        0 <= index + 2 * step < len(tokens)
        and tokens[index + step].marks("convert")
        and tokens[index + 2 * step].figures
        and tokens[index + 2 * step].figures[0].unit in ("", "V")
        for step in (-1, 1)
    )


def _label(amount: Amount, heading: list[Token], text: str) -> list[Token]:
    label: list[Token] = []
    before = amount.before(_LABEL_REACH)
    is_field = any(token.text in (":", "=") for token in before[:3])
    for token in before:
        if token.kind in ("word", "part") and not is_field and not _written_unit(token, text):
            return label
        label.append(token)
    is_open = len(before) == amount.index and not any(token.kind == "word" for token in before)
    return label + heading[::-1] if is_open else label


def _written_unit(token: Token, text: str) -> tuple[float, str] | None:
    """A unit that stands in a label: (mV), ripple_mv, or a table's unit column."""
    lead = text[max(token.start - 3, 0) : token.start]
    is_set_off = lead.rstrip().endswith(("(", "（", "[", "/", "_", "|", ",", ";", "\t")) or lead.endswith(("  ", "\t"))
    if token.kind == "figure" or not (is_set_off or lead.endswith("in ")) or token.text in ('"', "in"):
        return None
    unit = unit_at(PlainText(text[token.start : token.start + 12]).text, 0)
    return (float(unit.factor), unit.unit) if unit and unit.unit and unit.end >= len(token.text) else None


def _scale(amount: Amount, factor: float, unit: str) -> None:
    amount.values = [tidy(value * factor) for value in amount.values]
    amount.written_unit = unit
    amount.unit = "money" if unit in CURRENCIES else "°C" if unit in ("°", "°F") else unit
    if amount.link == "by" and unit == "m":
        amount.unit = "m²"
