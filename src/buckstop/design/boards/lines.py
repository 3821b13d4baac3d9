"""A board's parts as read, each with its role if it has one."""

from __future__ import annotations

from collections.abc import Sequence

from buckstop.design.boards.items import Item
from buckstop.design.boards.reading import Line
from buckstop.design.boards.section import Section
from buckstop.design.circuit import ROLES
from buckstop.evidence.ledger import Ledger

_RATINGS = (
    *("rated_voltage", "reverse_voltage", "forward_current", "saturation_current", "rms_current"),
    *("tolerance", "kind", "dielectric", "height"),
)


def lines_of(items: Sequence[Item], sections: Sequence[Section], ledger: Ledger) -> list[Line]:
    """Parts with a role come first, converter by converter."""
    places: dict[str, tuple[str, str, bool]] = {}
    for section in sections:
        for role, fitted in section.parts.items():
            for name in fitted.designators:
                places.setdefault(name, (role, section.regulator.name, fitted.assumed == "role"))
    lines = []
    for item in items:
        part, listed = item.fitted.part, item.listed
        by_place: dict[tuple[str, str, bool], list[str]] = {}
        for name in item.designators:
            by_place.setdefault(places.get(name, ("", "", False)), []).append(name)
        value = item.fitted.value and ledger.add(item.fitted.value)
        ratings = [ledger.add(fact) for quantity in _RATINGS if (fact := part.fact(quantity, "max", "typ", None))]
        text = next(iter((*listed.values, *listed.remarks)), "")
        standing = (listed.footprint, listed.is_fitted, item.fitted.catalogued)
        for place, names in by_place.items():
            category = ROLES[place[0]][0] if place[0] else item.category
            lines.append(
                Line(names, category, text, item.fitted.ordered_as or part.mpn, *standing, value, ratings, *place)
            )
    order = [*ROLES, ""]
    return sorted(lines, key=lambda line: (not line.role, line.converter, order.index(line.role)))
