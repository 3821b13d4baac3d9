"""Accounts for the figures that are put into formulas."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from buckstop.audit.claims import Ruling
from buckstop.audit.constraints import Needs
from buckstop.audit.mentions import Mention
from buckstop.audit.reading import Reading
from buckstop.audit.reasons import Reasons
from buckstop.audit.tokens import Token

_CONSTANTS = (0, 0.5, 1, 2, 3, 4, 8, 10, 12, 100, 1000)


def judge_operands(
    reading: Reading, rulings: Mapping[Mention, Ruling], request: Needs, reasons: Reasons
) -> Iterator[tuple[Token, Ruling]]:
    """The figures inside formulas. Beside a part, one from nowhere may be a wrong datasheet value."""
    known: dict[str, bool] = {}
    for mention in reading.mentions:
        for figure in mention.figures:
            known[_digits(figure.value)] = rulings[mention].verdict != "contradicted" or known.get(
                _digits(figure.value), False
            )
    known |= {_digits(fact.number): True for fact in request.values()}
    for formula, passage in reading.formulas:
        regulator = reading.settings[passage].regulator
        own = {
            _digits(e.fact.value)
            for named in regulator
            for part in named.parts[:1]
            for e in part.entries
            if isinstance(e.fact.value, float)
        }
        for place, step in enumerate(formula.steps):
            is_later = any(each.is_numeric for each in formula.steps[:place])
            for token in step.expression.leaves():
                if not token.figure or (not token.figure.unit and abs(token.figure.value) in _CONSTANTS):
                    continue
                digits = _digits(token.figure.value)
                if is_later or known.get(digits, not regulator or digits in own):
                    yield token, reasons.rule("given", "operand")
                else:
                    yield token, reasons.rule("unverified", "operand_untraced")


def _digits(value: float) -> str:
    """The same for a value in any prefix: 52.3 and 52,300."""
    size = abs(value)
    return f"{size / 1000 ** math.floor(math.log(size, 1000) + 1e-9):.4g}" if 0 < size < math.inf else "0"
