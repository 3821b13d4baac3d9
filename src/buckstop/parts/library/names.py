"""Which documents a part number leads to. A longer number is another part: TPS5430 is not TPS54302."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from buckstop.store.documents import Documents

_SHORTEST_STEM = 3
_SHORTEST_SERIES = 6
_LONGEST_NAME = 40


class Named(NamedTuple):
    """`name` is as the documents print it, which may differ from what was asked by an ordering suffix."""

    hashes: frozenset[str] = frozenset()
    name: str = ""
    own: bool = False
    is_order_code: bool = False


def documents_naming(store: Documents, part_number: str) -> Named:
    asked = part_number.strip().upper()
    if not asked or len(asked) > _LONGEST_NAME:
        return Named()
    stems = [asked[:end] for end in range(len(asked) - 1, _SHORTEST_STEM - 1, -1) if _parts_at(asked, end)]
    rows = store.names([asked, *stems], asked if len(asked) > _SHORTEST_STEM else "")

    def named(name: str, fits: Callable[[str], bool], own: bool) -> Named:
        return Named(frozenset(sha256 for found, sha256, is_own in rows if is_own == own and fits(found)), name, own)

    def is_longer(name: str) -> bool:
        return name.startswith(asked) and name != asked and _parts_at(name, len(asked))

    printed = named(asked, asked.__eq__, False)
    longer = named(asked, is_longer, False)
    shortest = min((name for name, _, _ in rows if is_longer(name)), key=lambda name: (len(name), name), default="")
    by_stem = [named(stem, stem.__eq__, True) for stem in stems]
    choices = [
        named(asked, asked.__eq__, True),
        # Among a part's sheets, those that list the order code.
        *(Named(each.hashes & printed.hashes, asked, True, True) for each in by_stem),
        *(Named(each.hashes & longer.hashes, shortest, True, True) for each in by_stem),
        *by_stem,
        named(asked, is_longer, True),
        printed,
        longer._replace(name=shortest),
        # A series whose codes are built by rule prints only their beginnings: RC0603.
        *(named(stem, stem.__eq__, False) for stem in stems if len(stem) >= _SHORTEST_SERIES and stem[-1].isdigit()),
    ]
    return next((choice for choice in choices if choice.hashes), Named())


def _parts_at(name: str, place: int) -> bool:
    """Whether what follows is a suffix, and not more of the same run of digits or of a series' letters."""
    stem, following = name[:place], name[place]
    return not (stem[-1].isdigit() and following.isdigit()) and not (stem.isalpha() and following.isalpha())
