"""A stored part is up to three layers: the starter catalogue's, the team's and that of imported tables."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, Literal, get_args

from buckstop.evidence.facts import Fact, Source
from buckstop.parts.records import COMMERCIAL, Entry, OrderCode, Part

Layer = Literal["starter", "team", "listed"]
Layers = Mapping[Layer, Part]
_SOURCES = {source.kind: source for source in get_args(Source)}
_DETAILS = {kind: attrgetter(*(field.name for field in fields(source))) for kind, source in _SOURCES.items()}
_IDENTITY = ("maker", "mpn", "category", "family", "verified_on", "verified_by", "retired")


def merged(layers: Layers) -> Part:
    """The team's verified values go first, then the starter's. Proposed, then listed ones only fill the gaps."""
    ordered = [layers[name] for name in get_args(Layer) if name in layers]
    if len(ordered) == 1 and "team" not in layers:
        return ordered[0]
    starter, team, listed = (layers[name].entries if name in layers else () for name in get_args(Layer))
    entries, set_aside = overlaid([each for each in team if not each.fact.is_unverified], starter)
    proposed = [each for each in team if each.fact.is_unverified]
    gaps: list[Entry] = []
    verified = {each.slot for each in entries}
    for each in proposed:
        (set_aside if each.slot in verified else entries).append(each)
    # By quantity, not by bound: a table's "maximum" must not outrank a datasheet's typical value.
    known = {each.fact.quantity for each in entries} - COMMERCIAL
    for each in listed:
        (set_aside if each.fact.quantity in known else gaps).append(each)
    offers = [each for each in gaps if each.fact.quantity in COMMERCIAL]
    entries = [*overlaid(offers, entries)[0], *(each for each in gaps if each.fact.quantity not in COMMERCIAL)]
    identity = {name: next((found for part in ordered if (found := getattr(part, name))), "") for name in _IDENTITY}
    aliases = tuple(dict.fromkeys(alias for part in ordered for alias in part.aliases))
    return Part(**identity, entries=entries, order_codes=_order_codes(ordered), set_aside=set_aside, aliases=aliases)


def overlaid(newer: Sequence[Entry], older: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The newer entries and the older ones that they leave standing; then those that they displace."""
    slots = {each.slot for each in newer}
    standing = list(newer)
    displaced: list[Entry] = []
    for each in older:
        (displaced if each.slot in slots else standing).append(each)
    return standing, displaced


def with_subject(part: Part, mpn: str) -> Part:
    """A layer speaks of the part by the catalogue's number, whichever order code it came under."""
    if part.mpn == mpn:
        return part
    entries = [replace(each, fact=replace(each.fact, subject=mpn)) for each in part.entries]
    return replace(part, mpn=mpn, entries=entries)


def _order_codes(ordered: Sequence[Part]) -> tuple[OrderCode, ...]:
    codes: dict[str, OrderCode] = {}
    for part in ordered:
        for code in part.order_codes:
            codes.setdefault(code.mpn.upper(), code)
    return tuple(codes.values())


def to_record(part: Part) -> str:
    """JSON in which each text stands once, since every value repeats its document's title and hash."""
    texts: dict[Any, int] = {}
    rows = []
    for entry in part.entries:
        fact, source = entry.fact, entry.fact.source
        words = (fact.quantity, fact.unit, fact.bound, fact.conditions, source.kind, *_DETAILS[source.kind](source))
        places = [texts.setdefault(word, len(texts)) for word in words]
        rows.append((fact.value, entry.when or 0, int(entry.over_temperature), places))
    codes = [(code.mpn, code.page, code.status, code.listed) for code in part.order_codes]
    record = ([getattr(part, name) for name in _IDENTITY], codes, list(texts), rows, *part.aliases)
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def from_record(text: str) -> Part:
    names, codes, written, rows, *aliases = json.loads(text)
    identity = dict(zip(_IDENTITY, names, strict=True))
    texts = [tuple(each) if isinstance(each, list) else each for each in written]
    entries = []
    for value, when, over_temperature, places in rows:
        quantity, unit, bound, conditions, kind, *details = (texts[place] for place in places)
        fact = Fact(identity["mpn"], quantity, value, unit, _SOURCES[kind](*details), bound, conditions)
        entries.append(Entry(fact, when or {}, bool(over_temperature)))
    order_codes = tuple(OrderCode(*code) for code in codes)
    return Part(**identity, entries=entries, order_codes=order_codes, aliases=tuple(aliases))
