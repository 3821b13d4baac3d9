"""A board as its file gives it, before anything is inferred."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

from buckstop.errors import BuckstopError
from buckstop.parts.traits import spaced
from buckstop.parts.vocabulary import word_list

MAX_COMPONENTS = 20_000
_LONGEST_TEXT = 300
# The fields in which a netlist of Buckstop's own keeps what a design file would hold.
SPEC_FIELD, PART_FIELD = "Buckstop spec", "Buckstop part"


def words(name: str) -> Any:
    return word_list("boards")[name]


def says(text: str, phrases: Iterable[str]) -> bool:
    said = _spaced(text)
    return any(_spaced(phrase) in said for phrase in phrases)


def begins(names: Sequence[str], starts: Sequence[str]) -> bool:
    return any(name.startswith(tuple(starts)) for name in names)


_spaced = lru_cache(maxsize=8192)(spaced)


@dataclass(frozen=True, slots=True)
class Pin:
    number: str
    name: str
    net: str


@dataclass(frozen=True, slots=True)
class Listed:
    """What a file says of a part. Parts with equal listings are the same part."""

    values: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    footprint: str = ""
    symbol: str = ""
    role: str = ""
    design_fields: str = ""
    is_fitted: bool = True


@dataclass(frozen=True, slots=True)
class Component:
    designator: str
    listed: Listed
    pins: tuple[Pin, ...] = ()


@dataclass(frozen=True)
class Board:
    """`remarks` are keys of phrases on the reading itself, with their blanks."""

    name: str
    kind: Literal["bom", "schematic", "netlist"]
    components: Sequence[Component]
    spec_text: str = ""
    remarks: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.components:
            raise BuckstopError(f"{self.name} lists no parts")
        check_count(len(self.components), self.name)


def check_count(components: int, name: str) -> None:
    if components > MAX_COMPONENTS:
        raise BuckstopError(f"{name} is past the limit of {MAX_COMPONENTS:,} parts")


@lru_cache(maxsize=4096)
def field_named(heading: str) -> tuple[str, int] | None:
    """What a heading or a field's name stands for, and its rank among the names for that."""
    return _field_names().get(_plain_heading(heading))


def listing(cells: Iterable[tuple[str, str]], is_fitted: bool = True, design_fields: str = "") -> Listed:
    """From pairs of a heading and its cell."""
    found: dict[str, list[str]] = {}
    known = [(named, text.strip()[:_LONGEST_TEXT]) for heading, text in cells if (named := field_named(heading))]
    for (name, _), text in sorted(known, key=lambda each: each[0][1]):
        if text.casefold() not in words("blank"):
            found.setdefault(name, []).append(text)

    def texts(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(found.get(name, ())))

    voltages = (f"{text} V" if re.fullmatch(r"[\d.,]+", text) else text for text in texts("voltage"))
    footprint, symbol, role = (next(iter(texts(name)), "") for name in ("footprint", "symbol", "role"))
    described = (texts("value"), texts("mpn"), (*voltages, *texts("remark")), footprint, symbol, role)
    return Listed(*described, design_fields, is_fitted and not _is_unfitted(found))


def _is_unfitted(found: Mapping[str, list[str]]) -> bool:
    cells = (text for name in ("value", "mpn", "remark", "quantity", "fitted") for text in found.get(name, ()))
    return (
        any(says(text, words("unfitted")) for text in cells)
        or any(says(text, words("unfitted_value")) for text in found.get("value", ())[:1])
        or any(text.casefold() not in words("no") for text in found.get("unfitted", ()))
        or any(text.casefold() in words("no") for text in found.get("fitted", ()))
        or found.get("quantity", [""])[0] == "0"
    )


def _plain_heading(heading: str) -> str:
    return re.sub(r"[\d ]", "", spaced(heading[:80].replace("#", " number ")))


@cache
def _field_names() -> dict[str, tuple[str, int]]:
    fields = dict(words("fields"))
    # In a bill of materials these name a symbol, a value or a line, and no product.
    shared = [name for name in word_list("columns")["fields"]["mpn"] if name not in ("device", "part", "product group")]
    fields["mpn"] = [*shared[:12], *fields["mpn"], *shared[12:]]
    return {_plain_heading(name): (key, rank) for key, names in fields.items() for rank, name in enumerate(names)}
