"""A netlist's connections, with nets that only a link parts taken as one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from buckstop.design.boards.board import Component, words
from buckstop.design.boards.items import Item

# A shunt this small drops nothing that matters, unless it senses a MOSFET's current.
_SHUNT = 0.2
_LONGEST_CHAIN = 3
_PASSIVE = ("capacitor", "probe")


class Placed(NamedTuple):
    item: Item
    component: Component


class Nets:
    def __init__(self, items: Sequence[Item]) -> None:
        placed = [Placed(item, each) for item in items if item.listed.is_fitted for each in item.components]
        at_mosfets = {pin.net for item, each in placed if item.category == "mosfet" for pin in each.pins}
        self._joined: dict[str, str] = {}
        self._on: dict[str, list[Placed]] = {}
        others = []
        for each in placed:
            ends = {pin.net for pin in each.component.pins}
            if len(ends) == 2 and _is_link(each.item, ends.isdisjoint(at_mosfets)):
                # The name that a person gave stays, and that of ground above all.
                kept, other = sorted(map(self.net, ends), key=lambda net: (not is_ground(net), "Net-" in net, net))
                self._joined |= {other: kept} if other != kept else {}
            else:
                others.append(each)
        for each in others:
            for net in self.of(each.component):
                self._on.setdefault(net, []).append(each)

    def net(self, name: str) -> str:
        passed = []
        while name in self._joined:
            passed.append(name)
            name = self._joined[name]
        self._joined.update(dict.fromkeys(passed, name))
        return name

    def of(self, component: Component) -> list[str]:
        return list(dict.fromkeys(self.net(pin.net) for pin in component.pins))

    def on(self, net: str, category: str = "") -> list[Placed]:
        return [each for each in self._on.get(net, ()) if category in ("", each.item.category)]

    def across(self, net: str, category: str) -> Iterator[tuple[Placed, str]]:
        """Each part of this category with one end on the net, and the net at its other end."""
        for each in self.on(net, category):
            if (
                len(others := [other for other in self.of(each.component) if other != net and not self.is_open(other)])
                == 1
            ):
                yield each, others[0]

    def between(self, first: str, second: str, category: str) -> list[Placed]:
        return [each for each, other in self.across(first, category) if other == second]

    def is_open(self, net: str) -> bool:
        """A package's spare pin has a net to itself."""
        return len(self._on.get(net, ())) < 2 and net.lstrip("/").startswith(("unconnected", "Net-"))

    def chains(self, first: str, second: str, longest: int = _LONGEST_CHAIN) -> Iterator[list[Placed]]:
        """Each run of resistors in series from one net to the other, with nothing else that carries DC on the way."""
        for each, other in self.across(first, "resistor"):
            if other == second:
                yield [each]
            elif longest > 1 and len(self._on[other]) <= 2 * _LONGEST_CHAIN and len(self.loads(other)) == 2:
                yield from ([each, *rest] for rest in self.chains(other, second, longest - 1) if each not in rest)

    def loads(self, net: str) -> list[Placed]:
        return [each for each in self.on(net) if each.item.category not in _PASSIVE]


def _is_link(item: Item, may_be_shunt: bool) -> bool:
    if item.category == "resistor" and item.fitted.value:
        return item.amount == 0 or (may_be_shunt and item.amount <= _SHUNT)
    return item.category == "link"


def is_ground(net: str) -> bool:
    name = net.rpartition("/")[2].lower()
    return name in words("ground_nets") or "gnd" in name.split("_")
