"""A catalogue part, and the values that its documents give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from buckstop.evidence.facts import Bound, CatalogueRecord, Datasheet, Fact, Standing

# What a seller says of a part. No datasheet could verify it, and no circuit depends on it.
COMMERCIAL = frozenset(("price", "currency", "stock", "lead_time"))
Slot = tuple[str, Bound | None, str, tuple[tuple[str, float], ...]]


@dataclass(frozen=True, slots=True)
class Entry:
    """A part's fact, with those of its conditions that code acts on."""

    fact: Fact
    when: Mapping[str, float] = field(default_factory=dict)
    over_temperature: bool = False

    @property
    def slot(self) -> Slot:
        """What a newer value must share to take this one's place. A price's unit is its currency."""
        return self.fact.quantity, self.fact.bound, self.fact.unit, tuple(sorted(self.when.items()))

    @property
    def needs_verifying(self) -> bool:
        return self.fact.is_unverified and self.fact.quantity not in COMMERCIAL

    def with_standing(self, standing: Standing) -> Entry:
        source = self.fact.source
        if not isinstance(source, Datasheet | CatalogueRecord):
            return self
        return replace(self, fact=replace(self.fact, source=replace(source, standing=standing)))

    def to_json(self) -> dict[str, Any]:
        return {"fact": self.fact.to_json(), "when": dict(self.when), "over_temperature": self.over_temperature}

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Entry:
        return cls(Fact.from_json(record["fact"]), record["when"], record["over_temperature"])


@dataclass(frozen=True, slots=True)
class OrderCode:
    """A number to order by. `status` is what its document said at the time; a `listed` one came from a table."""

    mpn: str
    page: int
    status: str = ""
    listed: bool = False


@dataclass(frozen=True, eq=False)
class Part:
    """Maker plus number plus variant. `family` is the name shared by its variants, if any.

    `retired` is the reason why the team no longer uses it. `set_aside` are the values that better ones displace.
    `aliases` are the document's other names for it, such as that of one output voltage in every package.
    """

    maker: str
    mpn: str
    category: str
    entries: Sequence[Entry]
    family: str = ""
    order_codes: tuple[OrderCode, ...] = ()
    verified_on: str = ""
    verified_by: str = ""
    retired: str = ""
    set_aside: Sequence[Entry] = ()
    aliases: tuple[str, ...] = ()

    @property
    def order_number(self) -> str:
        return self.order_codes[0].mpn if self.order_codes else self.mpn

    @property
    def names(self) -> set[str]:
        """Each name under which the part is found, in capitals."""
        names = (self.mpn, self.family, *self.aliases, *(code.mpn for code in self.order_codes))
        return {name.upper() for name in names if name}

    @property
    def supply_status(self) -> str:
        return self.order_codes[0].status if self.order_codes else ""

    @cached_property
    def waiting(self) -> list[Entry]:
        """The listed and proposed values that stand until someone verifies them."""
        return [entry for entry in self.entries if entry.needs_verifying]

    @cached_property
    def verified_only(self) -> Part:
        """The part as it would be with no listed or proposed value, but with its price and lead time."""
        entries = [entry for entry in self.entries if not entry.needs_verifying]
        codes = tuple(code for code in self.order_codes if not code.listed)
        if not self.waiting and codes == self.order_codes:
            return self
        return replace(self, entries=entries, order_codes=codes, set_aside=[*self.set_aside, *self.waiting])

    def price(self, currency: str | None = None) -> Fact | None:
        """The price in this currency, or with none named, the newest. "" is that of a list that named none."""
        return next((each.fact for each in self.entries_of("price") if currency in (None, each.fact.unit)), None)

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
