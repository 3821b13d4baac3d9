"""Picks from a sheet's proposals those that hold for one part number."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.parts.extract.conditions import extends
from buckstop.parts.extract.proposals import Proposal
from buckstop.parts.extract.sheet import Extraction
from buckstop.parts.records import Entry, Slot

_LISTED = 8


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Quantities that the sheet gives only for certain `choices`, which `option` selects."""

    option: str
    choices: tuple[str, ...]
    quantities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chosen:
    entries: Sequence[Entry]
    left_out: Sequence[LeftOut]


def own_number(found: Extraction, mpn: str) -> str:
    """The number under which the part is kept: one that the sheet is about, or such a number with a suffix."""
    named = found.parts
    if not mpn:
        if not found.subject or found.is_series:
            choices = f": {_some(named)}" if named else ""
            raise BuckstopError(f"say with --mpn which part of {found.document.name} to add{choices}")
        return found.subject
    if named and not any(extends(mpn, name) for name in named):
        close = suggestion(mpn, named) or f"; it has {_some(named)}"
        raise BuckstopError(f"{found.document.name} is not about {mpn[:60]}{close}")
    return mpn


def choose(found: Extraction, mpn: str, variants: Sequence[str]) -> Chosen:
    offered = {_plain(name): name for each in found.proposals for name in each.variant.split()}
    wanted = {_plain(variant) for variant in variants}
    if stray := wanted - set(offered):
        choices = f"; it has {_some(list(offered.values()))}" if offered else ""
        raise BuckstopError(f"{found.document.name} has no variant '{min(stray)[:40]}'{choices}")
    for_part = _for_part(found.proposals, mpn)
    taken = [each for each in for_part if wanted.issuperset(map(_plain, each.variant.split()))]
    given = {each.entry.fact.quantity for each in taken}
    others = [each for each in found.proposals if each.entry.fact.quantity not in given]
    left_out = [
        _left_out("--variant", [each for each in others if each in for_part]),
        _left_out("--mpn", [each for each in others if any(extends(name, mpn) for name in each.parts)]),
    ]
    entries = [replace(each.entry, fact=replace(each.entry.fact, subject=mpn)) for each in taken]
    return Chosen(entries, [each for each in left_out if each.quantities])


def _for_part(proposals: Sequence[Proposal], mpn: str) -> list[Proposal]:
    """An LM2576HV takes the rows of the LM2576 only where it has none of its own."""
    fits = [
        (each, max(len(name.partition("-")[0]) for name in names) if names else 0)
        for each in proposals
        if (names := [name for name in each.parts if extends(mpn, name)]) or not each.parts
    ]
    closest: dict[Slot, int] = {}
    for each, length in fits:
        closest[each.entry.slot] = max(length, closest.get(each.entry.slot, 0))
    return [each for each, length in fits if length in (0, closest[each.entry.slot])]


def _left_out(option: str, proposals: Sequence[Proposal]) -> LeftOut:
    choices = (name for each in proposals for name in (each.parts if option == "--mpn" else each.variant.split()))
    names = (each.entry.fact.quantity for each in proposals)
    return LeftOut(option, tuple(dict.fromkeys(choices)), tuple(dict.fromkeys(names)))


def _plain(variant: str) -> str:
    return re.sub(r"\s", "", variant).upper()


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _LISTED} more, which `buckstop datasheets extract` lists" * (len(names) > _LISTED)
    return ", ".join(names[:_LISTED]) + more
