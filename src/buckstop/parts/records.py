"""A catalogue part, and the values that its documents give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from buckstop.evidence.facts import Bound, Fact


@dataclass(frozen=True, slots=True)
class Entry:
    """A part's fact, with those of its conditions that code acts on."""

    fact: Fact
    when: Mapping[str, float] = field(default_factory=dict)
    over_temperature: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"fact": self.fact.to_json(), "when": dict(self.when), "over_temperature": self.over_temperature}

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Entry:
        return cls(Fact.from_json(record["fact"]), record["when"], record["over_temperature"])


@dataclass(frozen=True, slots=True)
class OrderCode:
    """A number that can be ordered. `status` is what the datasheet said when it was printed."""

    mpn: str
    page: int
    status: str = ""


@dataclass(frozen=True, eq=False)
class Part:
    """Maker plus number plus variant. `family` is the name shared by its variants, if any."""

    maker: str
    mpn: str
    category: str
    entries: Sequence[Entry]
    family: str = ""
    order_codes: tuple[OrderCode, ...] = ()
    verified_on: str = ""
    verified_by: str = ""

    @property
    def order_number(self) -> str:
        return self.order_codes[0].mpn if self.order_codes else self.mpn

    @property
    def names(self) -> set[str]:
        """Each name under which the part is found, in capitals."""
        return {name.upper() for name in (self.mpn, self.family, *(code.mpn for code in self.order_codes)) if name}

    @property
    def supply_status(self) -> str:
        return self.order_codes[0].status if self.order_codes else ""

    def entries_of(self, quantity: str) -> list[Entry]:
        return self._by_quantity.get(quantity, [])

    def entry(self, quantity: str, *bounds: Bound | None) -> Entry | None:
        """The first value with the first of `bounds` that the part has; with no bounds, its first value."""
        entries = self.entries_of(quantity)
        if not bounds:
            return entries[0] if entries else None
        return next((entry for bound in bounds for entry in entries if entry.fact.bound == bound), None)

    def fact(self, quantity: str, *bounds: Bound | None) -> Fact | None:
        entry = self.entry(quantity, *bounds)
        return entry.fact if entry else None

    def number(self, quantity: str, *bounds: Bound | None) -> float | None:
        fact = self.fact(quantity, *bounds)
        return fact.number if fact else None

    def text(self, quantity: str) -> str:
        fact = self.fact(quantity)
        return str(fact.value) if fact else ""

    @cached_property
    def _by_quantity(self) -> dict[str, list[Entry]]:
        grouped: dict[str, list[Entry]] = {}
        for entry in self.entries:
            grouped.setdefault(entry.fact.quantity, []).append(entry)
        return grouped
