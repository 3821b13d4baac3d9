"""One demand on a part, to test on a record or in the database."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, func

from buckstop.evidence.facts import Bound, Fact
from buckstop.parts.records import COMMERCIAL, Part
from buckstop.parts.summaries import SCREENED, price_key
from buckstop.parts.vocabulary import word_list
from buckstop.store.tables import parts

Key = tuple[str, Bound | None]
_ROUNDING = 1e-9
# 4.7 µH is not 4.75 µH, but a table may hold it as 4.6999.
_SAME = 0.002
_FIXED: Key = ("fixed_output_voltage", "typ")
# quantity: where the low end of what a part covers is found, and the high end.
_SPANS: dict[str, tuple[tuple[Key, ...], tuple[Key, ...]]] = {
    "input_voltage": ((("input_voltage", "min"),), (("input_voltage", "max"),)),
    "output_voltage": (
        (_FIXED, ("output_voltage", "min"), ("reference_voltage", "typ")),
        (_FIXED, ("output_voltage", "max"), ("input_voltage", "max")),
    ),
    "operating_temperature": (
        (("operating_temperature", "min"), ("junction_temperature", "min")),
        (("operating_temperature", "max"), ("junction_temperature", "max")),
    ),
}


@dataclass(frozen=True, slots=True)
class Condition:
    """The first of `keys` that a part has must stand in `relation` to `value`. A part with none does not qualify."""

    quantity: str
    relation: str
    value: float | str
    unit: str
    keys: tuple[Key, ...]
    has_margin: bool = False

    def fact_of(self, part: Part) -> Fact | None:
        if self.quantity == "price":
            return part.price(self.unit)
        facts = (each.fact for name, bound in self.keys for each in part.entries_of(name) if each.fact.bound == bound)
        return next(facts, None)

    def holds_for(self, part: Part) -> bool:
        fact = self.fact_of(part)
        if fact is None or isinstance(self.value, str):
            return fact is not None and (_bare(str(self.value)) in _bare(str(fact.value)))
        low, high = self._span(self.value)
        return (low is None or fact.number >= low) and (high is None or fact.number <= high)

    def margin(self, figure: Any) -> Any:
        """The room left, as a share of the demand. `figure` is a number or a column."""
        assert not isinstance(self.value, str)
        return (figure - self.value) * ((1 if self.relation == "≥" else -1) / abs(self.value))

    def column(self, category: str) -> ColumnElement[Any]:
        if self.quantity == "price":
            return price_column(self.unit)
        screened = {quantity: name for name, quantity in SCREENED.get(category, {}).items()} | {"height": "height"}
        if self.quantity in screened and self.quantity not in _SPANS:
            return parts.c[screened[self.quantity]]
        found = [parts.c.summary[f"{name}.{bound}" if bound else name] for name, bound in self.keys]
        typed = [each.as_string() if isinstance(self.value, str) else each.as_float() for each in found]
        return func.coalesce(*typed, None)

    def clauses(self, category: str) -> Iterator[ColumnElement[bool]]:
        column = self.column(category)
        if not isinstance(self.value, str):
            low, high = self._span(self.value)
            yield from [column >= low] if low is not None else ()
            yield from [column <= high] if high is not None else ()
        elif self.quantity == "package":
            yield func.replace(func.upper(column), "-", "").contains(_bare(self.value), autoescape=True)
        else:
            yield column == self.value

    def _span(self, value: float) -> tuple[float | None, float | None]:
        slack = abs(value) * (_SAME if self.relation == "=" else _ROUNDING)
        return None if self.relation == "≤" else value - slack, None if self.relation == "≥" else value + slack


def price_column(currency: str) -> ColumnElement[Any]:
    column: ColumnElement[Any] = parts.c.summary[price_key(currency)].as_float()
    return column


def is_a(quantity: str, value: str) -> Condition:
    return Condition(quantity, "=", value, "", ((quantity, None),))


def demands(quantity: str, relation: str, value: float, unit: str) -> list[Condition]:
    """With no relation, the one that the quantity implies: a rating is reached, a height is not exceeded."""
    words = word_list("part_search")
    if quantity in _SPANS:
        # "Up to 36 V" and "over 36 V" both ask that the part reach 36 V.
        low, high = _SPANS[quantity]
        is_cold = quantity == "operating_temperature" and value <= 0
        ends = (
            [] if is_cold else [Condition(quantity, "≥", value, unit, high, value > 0 and quantity != "output_voltage")]
        )
        is_point = quantity != "operating_temperature" and relation in ("", "=", "bottom")
        return ends + [Condition(quantity, "≤", value, unit, low)] * (is_cold or is_point)
    is_nominal = quantity in words["exact"]
    usual = "=" if is_nominal else "≤" if quantity in words["at_most"] else "≥"
    relation = {"": usual, "top": "≥" if usual == "≥" else "≤", "bottom": "≥"}.get(relation, relation)
    bounds: tuple[Bound, ...] = ("typ",) if is_nominal else ("max", "typ", "min")
    keys: tuple[Key, ...] = tuple((quantity, bound) for bound in bounds)
    has_margin = relation != "=" and bool(value) and not is_nominal and quantity not in COMMERCIAL
    if (quantity, relation) == ("switching_frequency", "="):
        # An adjustable part meets any frequency in its range.
        ends_at: dict[str, Bound] = {"≤": "min", "≥": "max"}
        return [
            Condition(quantity, each, value, unit, (("frequency_range", end), *keys)) for each, end in ends_at.items()
        ]
    return [Condition(quantity, relation, value, unit, keys, has_margin)]


def _bare(text: str) -> str:
    return text.upper().replace("-", "")
