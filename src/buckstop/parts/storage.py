"""Reads and writes parts' layers, within a transaction that the caller holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from buckstop.parts.layers import Layer, from_record, merged, to_record, with_subject
from buckstop.parts.naming import plain_name, same_maker, stem
from buckstop.parts.records import Part
from buckstop.parts.summaries import screening_row
from buckstop.store.tables import part_layers, part_names, parts

# The position of every part that is not in the starter catalogue.
AFTER_STARTER = 10**9
_BATCH = 900
_Item = TypeVar("_Item")


@dataclass(eq=False)
class Stored:
    """A part's layers. `id` is 0 until it is saved."""

    layers: dict[Layer, Part] = field(default_factory=dict)
    id: int = 0
    position: int = AFTER_STARTER

    @property
    def part(self) -> Part:
        return merged(self.layers)

    def is_same_as(self, part: Part) -> bool:
        own = self.part
        return plain_name(own.mpn) == plain_name(part.mpn) and same_maker(own.maker, part.maker)


def batches(items: Sequence[_Item], size: int = _BATCH) -> Iterator[Sequence[_Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def load(connection: Connection, ids: Iterable[int]) -> dict[int, Stored]:
    found: dict[int, Stored] = {}
    query = select(parts.c.id, parts.c.position, part_layers.c.layer, part_layers.c.record).join(part_layers)
    for batch in batches(sorted(set(ids))):
        for part_id, position, layer, record in connection.execute(query.where(parts.c.id.in_(batch))):
            found.setdefault(part_id, Stored({}, part_id, position)).layers[layer] = from_record(record)
    return found


def load_named(connection: Connection, names: Iterable[str]) -> dict[str, list[Stored]]:
    """The parts under each of these plain names, a family's default variant first."""
    query = select(part_names.c.name, part_names.c.part_id)
    pairs = [
        pair
        for batch in batches(sorted(set(names)))
        for pair in connection.execute(query.where(part_names.c.name.in_(batch)))
    ]
    stored = load(connection, (part_id for _, part_id in pairs))
    named: dict[str, list[Stored]] = {}
    for name, part_id in sorted(pairs, key=lambda pair: (stored[pair[1]].position, pair[1])):
        named.setdefault(name, []).append(stored[part_id])
    return named


def index_names(part: Part) -> set[str]:
    names = {plain_name(name) for name in part.names}
    return names | {stem(name, part.maker) for name in names}


def save(connection: Connection, changed: Sequence[Stored]) -> None:
    """Write these parts, and give the new ones their ids. A part with no layer left is removed."""
    for batch in batches([each.id for each in changed if each.id]):
        connection.execute(delete(part_names).where(part_names.c.part_id.in_(batch)))
        connection.execute(delete(part_layers).where(part_layers.c.part_id.in_(batch)))
    for batch in batches([each.id for each in changed if not each.layers]):
        connection.execute(delete(parts).where(parts.c.id.in_(batch)))
    last_id = connection.execute(select(func.max(parts.c.id))).scalar() or 0
    new, old, layers, names = [], [], [], []
    for stored in (each for each in changed if each.layers):
        part = stored.part
        if any(layer.mpn != part.mpn for layer in stored.layers.values()):
            stored.layers = {name: with_subject(layer, part.mpn) for name, layer in stored.layers.items()}
        row = screening_row(part) | {"position": stored.position}
        if stored.id:
            old.append(row | {"part_id": stored.id})
        else:
            stored.id = last_id = last_id + 1
            new.append(row | {"id": stored.id})
        layers += [{"part_id": stored.id, "layer": key, "record": to_record(own)} for key, own in stored.layers.items()]
        names += [{"part_id": stored.id, "name": name, "backwards": name[::-1]} for name in sorted(index_names(part))]
    rewrite = update(parts).where(parts.c.id == bindparam("part_id"))
    for statement, rows in (
        (rewrite, old),
        (insert(parts), new),
        (insert(part_layers), layers),
        (insert(part_names), names),
    ):
        if rows:
            connection.execute(statement, rows)


def replace_starter(connection: Connection, starter: Sequence[Part]) -> None:
    """Put these in place of the starter layer. What the team added, corrected, imported or retired stays."""
    before = connection.execute(select(parts.c.id).where(parts.c.position < AFTER_STARTER)).scalars().all()
    named = load_named(connection, (name for part in starter for name in index_names(part)))
    known = load(connection, before) | {each.id: each for found in named.values() for each in found}
    changed: dict[Stored, tuple[int, Part]] = {}
    for position, part in enumerate(starter):
        candidates = (each for name in sorted(index_names(part)) for each in named.get(name, ()))
        same = (each for each in candidates if each not in changed and _is_earlier_form(each, part))
        changed[min(same, key=lambda each: not each.is_same_as(part), default=Stored())] = (position, part)
    dropped = [known[part_id] for part_id in before if known[part_id] not in changed]
    for stored in dropped:
        del stored.layers["starter"]
        stored.position = AFTER_STARTER
    for stored, (position, part) in changed.items():
        stored.position, stored.layers["starter"] = position, part
    save(connection, [*dropped, *changed])


def _is_earlier_form(stored: Stored, part: Part) -> bool:
    """The part itself, or what a team entered under one of its order codes before the starter catalogue had it."""
    if stored.is_same_as(part):
        return True
    own, codes = stored.part, {plain_name(name) for name in (part.mpn, *(code.mpn for code in part.order_codes))}
    is_code = not codes.isdisjoint((plain_name(own.mpn), stem(plain_name(own.mpn), part.maker)))
    return "starter" not in stored.layers and is_code and same_maker(own.maker, part.maker)
