"""The parts in the database: found by exact name, or listed by category for a search."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.resistors import resistor_named
from buckstop.store.database import Database
from buckstop.store.tables import part_names, parts

_RECORD = select(parts.c.record).where(parts.c.id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class Listing:
    """A part's figures without their sources, keyed as `height.max`, or as `kind` for a category."""

    id: int
    mpn: str
    figures: dict[str, Any]


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parts: dict[int, Part] = {}
        self._listings: dict[str, list[Listing]] = {}

    def listings(self, category: str) -> list[Listing]:
        if category not in self._listings:
            query = select(parts.c.id, parts.c.mpn, parts.c.summary).where(parts.c.category == category)
            with self._database.reading() as connection:
                self._listings[category] = [Listing(*row) for row in connection.execute(query.order_by(parts.c.id))]
        return self._listings[category]

    def part(self, part_id: int) -> Part:
        if part_id not in self._parts:
            with self._database.reading() as connection:
                self._parts[part_id] = _from_record(connection.execute(_RECORD, {"id": part_id}).scalar_one())
        return self._parts[part_id]

    def named(self, name: str) -> list[Part]:
        """The part with this number or order code, or all variants of this family, the default first.

        Letter case aside, the match is exact: a prefix or a near miss is another part.
        """
        query = select(part_names.c.part_id).where(part_names.c.name == name.strip().upper())
        with self._database.reading() as connection:
            ids = sorted(connection.execute(query).scalars())
        if ids:
            return [self.part(part_id) for part_id in ids]
        resistor = resistor_named(self.resistor_series, name)
        return [resistor] if resistor else []

    def similar_names(self, name: str) -> list[str]:
        """Near misses, to suggest and never to use."""
        from rapidfuzz import fuzz, process

        with self._database.reading() as connection:
            names = list(connection.execute(select(part_names.c.name).distinct().order_by(part_names.c.name)).scalars())
        return [
            match for match, _, _ in process.extract(name.upper(), names, scorer=fuzz.ratio, limit=3, score_cutoff=70)
        ]

    @cached_property
    def resistor_series(self) -> list[Part]:
        return [self.part(listing.id) for listing in self.listings("resistor_series")]


def replace_parts(connection: Connection, origin: str, new_parts: Iterable[Part]) -> None:
    """Put these parts in place of all that came from the same origin."""
    connection.execute(delete(parts).where(parts.c.origin == origin))
    last_id = connection.execute(select(func.max(parts.c.id))).scalar() or 0
    rows, names = [], []
    for part_id, part in enumerate(new_parts, last_id + 1):
        identity = {"id": part_id, "origin": origin, "category": part.category, "maker": part.maker, "mpn": part.mpn}
        rows.append({**identity, "summary": _summary(part), "record": _to_record(part)})
        names += [{"name": name, "part_id": part_id} for name in sorted(part.names)]
    if rows:
        connection.execute(insert(parts), rows)
        connection.execute(insert(part_names), names)


def _summary(part: Part) -> dict[str, Any]:
    figures: dict[str, Any] = {"supply_status": part.supply_status, "names": sorted(part.names)}
    for entry in part.entries:
        fact = entry.fact
        figures.setdefault(f"{fact.quantity}.{fact.bound}" if fact.bound else fact.quantity, fact.value)
    return figures


def _to_record(part: Part) -> str:
    record = {field.name: getattr(part, field.name) for field in fields(part)}
    record["entries"] = [entry.to_json() for entry in part.entries]
    record["order_codes"] = [asdict(code) for code in part.order_codes]
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _from_record(text: str) -> Part:
    record = json.loads(text)
    record["entries"] = [Entry.from_json(entry) for entry in record["entries"]]
    record["order_codes"] = tuple(OrderCode(**code) for code in record["order_codes"])
    return Part(**record)
