"""Puts what a file's rows say into the listed layer of the parts that they name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from buckstop.parts.catalogue import answering_to
from buckstop.parts.changes import scheme_resistor
from buckstop.parts.history import Event, changes_between, record_events
from buckstop.parts.imports.disagreements import disagreements
from buckstop.parts.imports.outcome import Disagreement, Offer, Outcome
from buckstop.parts.imports.tables import Table
from buckstop.parts.layers import with_subject
from buckstop.parts.naming import maker_key, plain_name, possible_stems, same_maker, stem
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.storage import Stored, index_names, load_named, save
from buckstop.parts.summaries import is_verified
from buckstop.parts.traits import categories

# A passive part is nothing without its value.
_NEEDED = {"inductor": "inductance", "capacitor": "capacitance", "resistor": "resistance"}


class _Skip(Exception):
    """Why a row cannot be taken."""


@dataclass(slots=True)
class _Given:
    """What this file has said of one part so far."""

    row: int
    numbers: tuple[str, ...] = ()
    topics: frozenset[tuple[str, str]] = field(default_factory=frozenset)


class Merger:
    """Takes one file's rows. Where two speak of one part, the first stands and the second only fills its gaps."""

    def __init__(self, connection: Connection, resistor_series: Sequence[Part], who: str, outcome: Outcome) -> None:
        self._connection, self._series, self._who, self._outcome = connection, resistor_series, who, outcome
        self._named: dict[str, list[Stored]] = {}
        self._given: dict[tuple[str, str], _Given] = {}
        # Most rows of a table give the same quantities, so their sets are shared.
        self._topic_sets: dict[frozenset[tuple[str, str]], frozenset[tuple[str, str]]] = {}

    def merge(self, offers: Sequence[Offer], table: Table | None = None) -> None:
        names = {plain_name(name) for offer in offers for name in offer.part.names}
        self._named = load_named(self._connection, names.union(*map(possible_stems, names)))
        touched: dict[Stored, tuple[Part | None, Offer]] = {}
        for offer in offers:
            try:
                stored, placed = self._placed(offer, table)
                if offer.is_exported and stored.layers and _holds(stored.part, placed.part):
                    self._outcome.unchanged += 1
                    continue
                before = stored.layers.get("listed")
                self._take(placed, stored)
            except _Skip as reason:
                self._outcome.skipped.append(offer.remark(str(reason)))
            else:
                touched.setdefault(stored, (before, offer))
        self._save(touched)

    def _save(self, touched: Mapping[Stored, tuple[Part | None, Offer]]) -> None:
        changed = [each for each, (before, _) in touched.items() if not _is_same(before, each.layers["listed"])]
        save(self._connection, changed)
        now, events = datetime.now(UTC), []
        for stored in changed:
            before, offer = touched[stored]
            # A first import's values each cite their row; only what a later one replaces would be lost.
            changes = changes_between(before.entries, stored.layers["listed"].entries) if before else []
            if changes or not before:
                note = f"{offer.origin.file}, row {offer.row}"
                events.append((stored.id, Event(now, self._who, "imported", note, changes)))
        record_events(self._connection, events)

    def _placed(self, offer: Offer, table: Table | None) -> tuple[Stored, Offer]:
        """The stored part that the row speaks of, or a new one."""
        stored = self._find(offer.part) if offer.part.mpn else None
        if stored and table and offer.is_guess and offer.part.category != stored.part.category:
            offer = table.with_category(offer, stored.part.category)
        if offer.fault:
            raise _Skip(offer.fault)
        part = offer.part
        if stored and part.category != stored.part.category:
            raise _Skip(f"it reads as: {part.category}; {part.mpn} is in the catalogue as: {stored.part.category}")
        if not (stored or part.category):
            makers = " and ".join(sorted({each.part.maker for each in self._named.get(plain_name(part.mpn), ())}))
            known = f"in the catalogue only from {makers}" if makers else "not in the catalogue"
            raise _Skip(f"it is {known}, and the row names none of: {', '.join(categories())}; see --category")
        needed = (
            None if stored or offer.is_exported or part.entries_of("biased_capacitance") else _NEEDED.get(part.category)
        )
        # A price list may name a part without describing it; a table with a column for the value must fill it.
        if needed and not part.entries_of(needed) and table and table.has_column(part.category, needed):
            raise _Skip("; ".join((f"it is not in the catalogue, and gives no {needed}", *offer.left_out)))
        if not (part.entries or part.supply_status):
            raise _Skip("; ".join(("it gives no value", *offer.left_out)))
        if not stored:
            others = (each.part for each in self._named.get(plain_name(part.mpn), ()))
            self._outcome.namesakes += [
                offer.remark(f"by {part.maker}, so not the verified part by {other.maker}")
                for other in others
                if is_verified(other)
            ][:1]
        return stored or Stored(), offer

    def _find(self, part: Part) -> Stored | None:
        name = plain_name(part.mpn)
        # Not its family's name, which another variant has too.
        own = sorted({name, *(plain_name(code.mpn) for code in part.order_codes)})
        for key in dict.fromkeys((name, *own, *sorted(possible_stems(name)))):
            found = [
                each
                for each in self._named.get(key, ())
                if same_maker(each.part.maker, part.maker)
                and (key in own or key == stem(name, part.maker or each.part.maker))
            ]
            found = answering_to(key, found)
            found = [each for each in found if plain_name(each.part.mpn) == key] or found
            if len(found) > 1:
                choices = ", ".join(f"{each.part.mpn} ({each.part.maker or 'no maker'})" for each in found[:8])
                raise _Skip(f"it names several parts; give the whole number and the maker: {choices}")
            if found:
                return found[0]
        return scheme_resistor(self._series, part.mpn, part.maker)

    def _take(self, offer: Offer, stored: Stored) -> None:
        outcome, known = self._outcome, stored.part if stored.layers else None
        part = with_subject(offer.part, known.mpn) if known else offer.part
        before = stored.layers.get("listed")
        given = self._given.setdefault((part.mpn, maker_key((known or part).maker)), _Given(offer.row))
        entries = [each for each in part.entries if _topic(each) not in given.topics]
        codes = [code for code in part.order_codes if plain_name(code.mpn) not in given.numbers]
        if before and given.numbers:
            other = _other_values(before, (each for each in part.entries if _topic(each) in given.topics))
            if not (entries or codes):
                raise _Skip(
                    f"it repeats the part of row {given.row}" + f", which stands; they differ in {other}" * bool(other)
                )
            if other:
                outcome.left_out.append(offer.remark(f"the same part as in row {given.row}; they differ in {other}"))
        stored.layers["listed"] = layer = _updated(
            before or replace(part, entries=[]), part.maker, entries, codes, given
        )
        topics = given.topics.union(map(_topic, entries))
        given.topics = self._topic_sets.setdefault(topics, topics)
        given.numbers += tuple(plain_name(code.mpn) for code in codes)
        for name in index_names(stored.part):
            if stored not in (holders := self._named.setdefault(name, [])):
                holders.append(stored)
        is_same = (
            before and before.order_codes == layer.order_codes and not changes_between(before.entries, layer.entries)
        )
        outcome.new += not known
        outcome.updated += bool(known and not is_same)
        outcome.unchanged += bool(is_same)
        outcome.left_out += map(offer.remark, offer.left_out)
        outcome.prices_without_currency += part.price("") is not None
        if known and len(stored.layers) > 1:
            outcome.disagreements += [Disagreement(offer.row, *pair) for pair in disagreements(part, known)]


def _updated(older: Part, maker: str, entries: Sequence[Entry], codes: Iterable[OrderCode], given: _Given) -> Part:
    """What this file says goes first, in its own order; then what only earlier files said."""
    topics = given.topics.union(map(_topic, entries))
    first = [each for each in older.entries if _topic(each) in given.topics]
    last = [each for each in older.entries if _topic(each) not in topics]
    by_number = {plain_name(code.mpn): code for code in older.order_codes}
    by_number |= {plain_name(code.mpn): code for code in codes if code.status or plain_name(code.mpn) not in by_number}
    return replace(
        older, maker=older.maker or maker, entries=[*first, *entries, *last], order_codes=tuple(by_number.values())
    )


def _holds(known: Part, offered: Part) -> bool:
    """Whether the part has each of these values already, but for the rounding of a table's cell."""

    def rounded(entry: Entry) -> tuple[object, ...]:
        fact = entry.fact
        return fact.quantity, fact.bound, fact.unit, fact.value if isinstance(fact.value, str) else f"{fact.value:.9g}"

    return set(map(rounded, offered.entries)) <= set(map(rounded, known.entries))


def _other_values(standing: Part, entries: Iterable[Entry]) -> str:
    values = {(each.slot, each.fact.value) for each in standing.entries}
    other = dict.fromkeys(each.fact.quantity for each in entries if (each.slot, each.fact.value) not in values)
    return ", ".join(other).replace("_", " ")


def _topic(entry: Entry) -> tuple[str, str]:
    """What a newer row replaces as a whole: all points of a curve, but a price only in its own currency."""
    return entry.fact.quantity, entry.fact.unit


def _is_same(before: Part | None, after: Part) -> bool:
    return before is not None and (before.entries, before.order_codes) == (after.entries, after.order_codes)
