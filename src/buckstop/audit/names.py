"""Looks up the part numbers of a text, once each."""

from __future__ import annotations

import re
from dataclasses import dataclass

from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import Part

_FAMILY = re.compile(r"([A-Z]+\d{3,})([A-Z]{0,4})(-[A-Z\d.]+)?")


@dataclass(frozen=True, slots=True)
class Named:
    """`parts` are the catalogued variants that the name may mean, with only their verified values."""

    name: str
    parts: tuple[Part, ...]
    category: str


class Names:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._found: dict[str, tuple[Part, ...]] = {}

    def named(self, name: str, role: str = "") -> Named:
        """`role` is what the text calls the part, and stands in for the category of an unknown one."""
        if name not in self._found:
            self._found[name] = tuple(
                part.verified_only for part in self._catalogue.named(name) or self._variants(name)
            )
        parts = self._found[name]
        return Named(name, parts, parts[0].category.removesuffix("_series") if parts else role)

    def _variants(self, name: str) -> list[Part]:
        """LM2596S, LM2596-ADJ and LMR33630A each mean some of a family's variants."""
        match = _FAMILY.fullmatch(name)
        if not match or match[1] == name:
            return []
        stem, ending = match[1] + match[2], match[3] or ""
        family = [part for part in self._catalogue.named(match[1]) if part.family]
        return [part for part in family if part.mpn.startswith(stem) and part.mpn.endswith((ending, f"{ending}.0"))]
