"""The figures that a plugin's rule compares. Each keeps its source, and a number typed in a rule is an assumption."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NoReturn

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.terms import Term, given, product
from buckstop.evidence.units import parse_quantity

# A value that equals its limit must not miss it by a rounding error.
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Comparison:
    value: Term
    relation: Literal["≤", "≥"]
    limit: Term

    def __bool__(self) -> bool:
        low, high = (self.value, self.limit) if self.relation == "≤" else (self.limit, self.value)
        return high.low - low.high >= -_ROUNDING * abs(self.limit.high)


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    """Compares by <= and >= with another, with text such as "110 °C" or with a number in SI. A number scales it."""

    _term: Term
    _rule: Assumption

    def __le__(self, limit: Figure | str | float) -> Comparison:
        return Comparison(self._term, "≤", self._limit(limit))

    def __ge__(self, limit: Figure | str | float) -> Comparison:
        return Comparison(self._term, "≥", self._limit(limit))

    def __eq__(self, _: object) -> NoReturn:
        raise BuckstopError("figures compare only by <= and >=")

    __lt__ = __gt__ = __eq__

    def __mul__(self, factor: float) -> Figure:
        return Figure(scaled(self._term, factor, self._rule), self._rule)

    __rmul__ = __mul__

    def _limit(self, limit: Figure | str | float) -> Term:
        unit = self._term.unit
        if not isinstance(limit, Figure):
            return _typed("limit", limit, unit, self._rule)
        if limit._term.unit != unit:
            raise BuckstopError(f"it compares {unit or 'a plain number'} with {limit._term.unit or 'a plain number'}")
        return limit._term


def scaled(limit: Term, factor: float, rule: Assumption) -> Term:
    return product(limit.subject, "limit", limit, _typed("factor", factor, "", rule))


def _typed(quantity: str, written: str | float, unit: str, rule: Assumption) -> Term:
    return given(Fact("policy", quantity, parse_quantity(written, unit), unit, rule))
