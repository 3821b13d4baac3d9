"""The parts in the database: found by exact name, or listed by category for a search."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, select

from buckstop.errors import BuckstopError
from buckstop.parts.naming import plain_name, possible_stems, same_maker, stem
from buckstop.parts.records import Part
from buckstop.parts.resistors import resistor_named
from buckstop.parts.storage import Stored, batches, load, load_named
from buckstop.store.database import Database
from buckstop.store.tables import part_names, parts

# Names on either side of a mistyped one, in the order of their starts and in that of their ends.
_NEIGHBOURS = 1000
_MOST_REMEMBERED = 100


@dataclass(frozen=True, slots=True)
class Listing:
    """A part's figures without their sources, keyed as `height.max`, or as `kind` for a category."""

    id: int
    mpn: str
    figures: dict[str, Any]
    verified: bool = True

    def verified_only(self) -> Listing:
        unverified = self.figures.get("unverified")
        if not unverified:
            return self
        figures = {key: value for key, value in self.figures.items() if key not in (*unverified, "unverified")}
        return Listing(self.id, self.mpn, {"supply_status": "", **figures})


class Catalogue:
    """Keeps what it has read. `parts.changes.Editor` and `parts.imports` write."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._parts: dict[int, Part] = {}
        self._listings: dict[Hashable, list[Listing]] = {}

    def forget(self) -> None:
        """Drop what was read before a change."""
        self._parts.clear()
        self._listings.clear()
        self.__dict__.pop("resistor_series", None)

    def listings(self, category: str) -> list[Listing]:
        """The verified parts that are not retired, with their verified figures, price and lead time."""
        return self.remembered(category, lambda: self.verified_where(parts.c.category == category))

    def verified_where(self, *conditions: ColumnElement[bool]) -> list[Listing]:
        found = self.listings_where(*conditions, parts.c.verified.is_(True), ~parts.c.retired)
        return [listing.verified_only() for listing in found]

    def remembered(self, key: Hashable, read: Callable[[], list[Listing]]) -> list[Listing]:
        """What `read` gives, kept until the catalogue changes."""
        if key not in self._listings:
            if len(self._listings) >= _MOST_REMEMBERED:
                self._listings.clear()
            return self._listings.setdefault(key, read())
        return self._listings[key]

    def verified_ids(self, category: str) -> dict[str, int]:
        """By part number, retired parts too."""
        query = select(parts.c.mpn, parts.c.id).where(parts.c.category == category, parts.c.verified.is_(True))
        with self.database.reading() as connection:
            return {row.mpn: row.id for row in connection.execute(query)}

    def listings_where(self, *conditions: ColumnElement[bool]) -> list[Listing]:
        """Parts of any standing, with all their figures."""
        query = select(parts.c.id, parts.c.mpn, parts.c.summary, parts.c.verified).where(*conditions)
        with self.database.reading() as connection:
            return [Listing(*row) for row in connection.execute(query.order_by(parts.c.position, parts.c.id))]

    def part(self, part_id: int) -> Part:
        if part_id not in self._parts:
            with self.database.reading() as connection:
                self._parts[part_id] = load(connection, [part_id])[part_id].part
        return self._parts[part_id]

    def parts_where(self, *conditions: ColumnElement[bool]) -> Iterator[Part]:
        """Every part that meets the conditions, retired ones too, a few at a time."""
        query = select(parts.c.id).where(*conditions).order_by(parts.c.position, parts.c.id)
        with self.database.reading() as connection:
            for batch in batches(connection.execute(query).scalars().all()):
                stored = load(connection, batch)
                yield from (stored[part_id].part for part_id in batch if part_id in stored)

    def named(self, name: str) -> list[Part]:
        """The part with this number or order code, or all variants of this family, the default first.

        Letter case and a suffix for packing aside, the match is exact: a prefix or a near miss is another part.
        """
        if ids := self.ids_named(name):
            return [self.part(part_id) for part_id in ids]
        resistor = resistor_named(self.resistor_series, name)
        return [resistor] if resistor else []

    def only(self, name: str, maker: str = "") -> Part:
        """The one part that a person means by this name. None, or several, is an error that says what to type."""
        found = [part for part in self.named(name) if same_maker(part.maker, maker)]
        found = [part for part in found if plain_name(part.mpn) == plain_name(name)] or found
        if not found:
            similar = ", ".join(self.similar_names(name))
            whose = f" by {maker}" if maker else ""
            raise BuckstopError(
                f"{name[:60]}{whose} is not in the catalogue" + f"; nearest names: {similar}" * bool(similar)
            )
        if len(found) > 1:
            choices = ", ".join(f"{part.mpn} ({part.maker or 'no maker'})" for part in found)
            raise BuckstopError(f"{name} names several parts; give one number, or its maker: {choices}")
        return found[0]

    def ids_named(self, name: str) -> list[int]:
        name = plain_name(name)
        with self.database.reading() as connection:
            found = answering_to(name, load_named(connection, [name]).get(name, []))
            if not found:
                others = load_named(connection, possible_stems(name))
                found = [each for key in sorted(others) for each in others[key] if stem(name, each.part.maker) == key]
        for stored in found:
            self._parts.setdefault(stored.id, stored.part)
        return [stored.id for stored in found]

    def similar_names(self, name: str) -> list[str]:
        """Near misses, to suggest and never to use."""
        from rapidfuzz import fuzz, process

        name = plain_name(name)
        names: set[str] = set()
        with self.database.reading() as connection:
            for column, key in ((part_names.c.name, name), (part_names.c.backwards, name[::-1])):
                for side, order in ((column >= key, column.asc()), (column < key, column.desc())):
                    query = select(part_names.c.name).where(side).order_by(order).limit(_NEIGHBOURS)
                    names.update(connection.execute(query).scalars().all())
        matches = process.extract(name, sorted(names), scorer=fuzz.ratio, limit=3, score_cutoff=70)
        return [match for match, _, _ in matches]

    @cached_property
    def resistor_series(self) -> list[Part]:
        return [self.part(listing.id) for listing in self.listings("resistor_series")]


def answering_to(name: str, found: list[Stored]) -> list[Stored]:
    """Those that have this very name, if any do, and not only as the stem of a longer one."""
    return [each for each in found if name in map(plain_name, each.part.names)] or found
