"""Arithmetic as people write it, parsed and worked out. Nothing here is passed to Python's own evaluator."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from buckstop.audit.tokens import Token, at

_TIMES = ("×", "·", "⋅", "∙", "x", "*")
_DIVIDED = ("/", "÷")
_CLOSERS = {"(": ")", "[": "]"}
_UNITS_AFTER_A_BRACKET = ("V", "A", "W", "Ω")
_ROOTS = ("√", "sqrt")
_OPERATIONS: dict[str, Callable[[float, float], float]] = {"+": operator.add, "-": operator.sub, "×": operator.mul}
_OPERATIONS |= {"/": operator.truediv, "^": math.pow}
# Powers of volt, ampere, second and kelvin.
_DIMENSIONS = {"V": (1, 0, 0, 0), "A": (0, 1, 0, 0), "s": (0, 0, 1, 0), "Hz": (0, 0, -1, 0), "Ω": (1, -1, 0, 0)}
_DIMENSIONS |= {"W": (1, 1, 0, 0), "H": (1, -1, 1, 0), "F": (-1, 1, 1, 0), "C": (0, 1, 1, 0), "°C": (0, 0, 0, 1)}
_DIMENSIONS |= {"°C/W": (-1, -1, 0, 1), "ratio": (0, 0, 0, 0)}
_DEEPEST = 24
Dimension = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Expression:
    """An operation on two operands, or a leaf: a constant, or a token that is a figure or a symbol."""

    sign: str = ""
    operands: tuple[Expression, ...] = ()
    token: Token | None = None
    number: float = 0.0

    def leaves(self) -> Iterator[Token]:
        if self.token:
            yield self.token
        for operand in self.operands[: 1 if self.sign == "^" and self.operands[0].number != 10 else 2]:
            yield from operand.leaves()

    def value(self, symbols: Callable[[Token], float | None] = lambda _: None) -> float | None:
        """None if a symbol has no value, or the arithmetic has no answer."""
        if not self.operands:
            return symbols(self.token) if self.token and not self.token.figure else self.number
        first, second = (operand.value(symbols) for operand in self.operands)
        if first is None or second is None:
            return None
        try:
            result = _OPERATIONS[self.sign](first, second)
        except (ArithmeticError, ValueError):
            return None
        return result if math.isfinite(result) else None

    def dimension(self) -> Dimension | None:
        """None unless every operand has its unit written."""
        if not self.operands:
            return dimension_of(self.token.figure.unit) if self.token and self.token.figure else None
        first, second = (operand.dimension() for operand in self.operands)
        if first and self.sign == "^":
            return tuple(power * self.operands[1].number for power in first)
        if first is None or second is None or self.sign in "+-":
            return first if first == second else None
        return tuple(a + b if self.sign == "×" else a - b for a, b in zip(first, second, strict=True))


def dimension_of(unit: str) -> Dimension | None:
    return _DIMENSIONS.get(unit)


Parsed = tuple[Expression, int] | None


def parse(tokens: list[Token], start: int) -> Parsed:
    """The longest expression at `start`, and the index after it."""
    return _sum(tokens, start, 0)


def is_symbol(token: Token) -> bool:
    is_short = token.text.isascii() and token.text[:1].isupper() and len(token.text) <= 3 and not token.tags
    return token.kind == "word" and (token.has("symbol") or is_short)


def _sum(tokens: list[Token], index: int, depth: int) -> Parsed:
    parsed = _product(tokens, index, depth)
    while parsed:
        left, index = parsed
        token = at(tokens, index)
        # A figure has taken the sign before it as its own.
        is_signed = token.figure is not None and token.figure.sign in ("+", "-")
        right = _product(tokens, index + (not is_signed), depth) if is_signed or token.text in ("+", "-") else None
        if not right:
            break
        parsed = Expression("+" if is_signed else token.text, (left, right[0])), right[1]
    return parsed


def _product(tokens: list[Token], index: int, depth: int) -> Parsed:
    parsed = _power(tokens, index, depth)
    while parsed:
        left, index = parsed
        sign = at(tokens, index).text
        is_written = sign in _TIMES or sign in _DIVIDED
        right = _power(tokens, index + is_written, depth) if is_written or _is_implied(tokens, index) else None
        if not right:
            break
        parsed = Expression("/" if sign in _DIVIDED else "×", (left, right[0])), right[1]
    return parsed


def _is_implied(tokens: list[Token], index: int) -> bool:
    """2π f L and 3.3 (15 - 3.3) are products; `12 V Vout = ...` and `0.42 (42 %)` are not."""
    before, token = at(tokens, index - 1), at(tokens, index)
    if token.text in _CLOSERS:
        return before.text == ")" or at(tokens, index + 2).text != ")"
    is_next_equation = at(tokens, index + 1).has("equals") and before.kind == "figure" and before.text != "2"
    has_unit = before.figure is not None and bool(before.figure.unit)
    return (is_symbol(token) or token.text in ("π", *_ROOTS)) and not has_unit and not is_next_equation


def _power(tokens: list[Token], index: int, depth: int) -> Parsed:
    parsed = _atom(tokens, index, depth)
    if parsed and at(tokens, parsed[1]).text == "^" and (exponent := _atom(tokens, parsed[1] + 1, depth)):
        return Expression("^", (parsed[0], exponent[0])), exponent[1]
    return parsed


def _atom(tokens: list[Token], index: int, depth: int) -> Parsed:
    token = at(tokens, index)
    if depth > _DEEPEST:
        return None
    if token.figure:
        return Expression(token=token, number=token.figure.value), index + 1
    if token.text in _CLOSERS:
        inner = _sum(tokens, index + 1, depth + 1)
        if not inner or at(tokens, inner[1]).text != _CLOSERS[token.text]:
            return None
        return inner[0], inner[1] + 1 + (at(tokens, inner[1] + 1).text in _UNITS_AFTER_A_BRACKET)
    if token.text in _ROOTS:
        inner = _atom(tokens, index + 1, depth + 1)
        return inner and (Expression("^", (inner[0], Expression(number=0.5))), inner[1])
    if token.text in ("π", "pi"):
        return Expression(number=math.pi), index + 1
    if not is_symbol(token):
        return None
    is_qualified = at(tokens, index + 1).text == "(" and at(tokens, index + 2).has("max", "min", "typ")
    return Expression(token=token), index + (4 if is_qualified and at(tokens, index + 3).text == ")" else 1)
