"""One converter on a board: its regulator, and the parts found for its roles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from buckstop.design.boards.items import Item
from buckstop.design.circuit import BANKS, Fitted
from buckstop.evidence.facts import Fact, UserWords
from buckstop.parts.records import Part


@dataclass(eq=False)
class Section:
    """`kind` is the topology as the catalogue names it. `nodes` is empty unless it was traced in a netlist.

    `is_unsure` says that a role which seems empty may be filled by a part that could not be placed.
    """

    regulator: Item
    kind: str
    nodes: dict[str, str] = field(default_factory=dict)
    parts: dict[str, Fitted] = field(default_factory=dict)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    is_unsure: bool = False

    @property
    def part(self) -> Part:
        return self.regulator.fitted.part

    @property
    def taken(self) -> set[str]:
        return {name for fitted in self.parts.values() for name in fitted.designators}

    def fill(self, role: str, item: Item, assumed: str = "") -> None:
        count = len(item.components) if role in BANKS else 1
        counted = Fact(item.name, "count", float(count), "", UserWords(item.name)) if count > 1 else None
        self.parts[role] = replace(
            item.fitted, count=count, count_fact=counted, designators=item.designators, assumed=assumed
        )


def merged(items: Iterable[Item]) -> list[Item]:
    """Lines that differ only in their wording are one bank. The largest comes first."""
    alike: dict[object, list[Item]] = {}
    for item in items:
        stated = frozenset((fact.quantity, fact.value) for fact in item.fitted.stated)
        alike.setdefault((item.fitted.part.mpn, stated, item.role), []).append(item)
    banks = (group[0].some([each for item in group for each in item.components]) for group in alike.values())
    return sorted(banks, key=lambda item: -item.total)


def is_ceramic(item: Item) -> bool:
    return item.fitted.part.text("kind") == "ceramic"


def names_of(items: Sequence[Item]) -> list[str]:
    return [name for item in items for name in item.designators]
