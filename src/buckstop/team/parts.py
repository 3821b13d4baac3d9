"""The catalogue, which the whole team shares. An engineer proposes values, and a reviewer vouches for them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence

from sqlalchemy import select

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet
from buckstop.parts import lookup
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.changes import Editor
from buckstop.parts.extract.desk import Desk, Edited, Wanted
from buckstop.parts.history import Event
from buckstop.parts.library import Library
from buckstop.parts.library.pictures import Picture
from buckstop.parts.records import Entry, Part
from buckstop.parts.search import search_parts
from buckstop.parts.search.finder import Found
from buckstop.store.tables import part_layers, parts
from buckstop.team import library
from buckstop.team.errors import Conflict, NotFound
from buckstop.team.office import Caller

MOST_WAITING = 200


def search(caller: Caller, query: str, by: str = "", limit: int = 5) -> Found:
    with caller.office.bench() as bench:
        return search_parts(bench.catalogue, query, by, limit)


def look_up(caller: Caller, mpn: str, maker: str = "") -> lookup.Lookup:
    return lookup.look_up(Catalogue(caller.database), mpn, maker)


def only(caller: Caller, mpn: str, maker: str = "") -> Part:
    if look_up(caller, mpn, maker).part is None:
        raise NotFound(f"{mpn[:60]} is not in the catalogue")
    return Catalogue(caller.database).only(mpn, maker)


def history(caller: Caller, mpn: str, maker: str = "") -> list[Event]:
    return _editor(caller).history(only(caller, mpn, maker))


def add_part(caller: Caller, sha256: str, wanted: Wanted, statements: Sequence[str] = (), note: str = "") -> Edited:
    """From a document of the library. `statements` count as verified once their page bears them out."""
    caller.require("reviewer" if statements else "engineer")
    sheet = library.document(caller, sha256).name, library.content(caller, sha256)
    return Desk(Catalogue(caller.database), caller.name, note).add_sheet(*sheet, wanted, statements)


def add_values(caller: Caller, mpn: str, maker: str, sha256: str, statements: Sequence[str]) -> Edited:
    """Unlike `add_part`, this does not propose again what a reviewer has rejected."""
    caller.require("reviewer")
    if not statements:
        raise BuckstopError("give at least one value")
    part, document = only(caller, mpn, maker), library.document(caller, sha256)
    return Desk(Catalogue(caller.database), caller.name).add_values(part, document, statements)


def waiting_parts(caller: Caller) -> list[Part]:
    """The newest of those with values proposed from a datasheet. Rows of imported tables are not among them."""
    layers = part_layers.c
    is_proposed = layers.record.contains('"proposed"')
    query = select(layers.part_id).where(layers.layer == "team", is_proposed).order_by(layers.part_id.desc())
    found = Catalogue(caller.database).parts_where(parts.c.id.in_(query.limit(MOST_WAITING)), ~parts.c.retired)
    return [part for part in found if any(each.needs_verifying for each in part.entries)]


def value_id(entry: Entry) -> str:
    """Changes with the value, so that nobody vouches for a figure that they have not seen."""
    return hashlib.sha256(json.dumps(entry.to_json(), sort_keys=True).encode()).hexdigest()[:12]


def verify(caller: Caller, mpn: str, maker: str, value_ids: Sequence[str], note: str = "") -> Edited:
    part, entries = _chosen(caller, mpn, maker, value_ids)
    if not all(each.needs_verifying for each in entries):
        raise Conflict(f"not all of these values of {part.mpn} wait to be verified")
    verified = _editor(caller).verify(part, entries.__contains__, note)
    return Edited(verified, [each.with_standing("verified") for each in entries])


def reject(caller: Caller, mpn: str, maker: str, value_ids: Sequence[str], note: str = "") -> Edited:
    part, entries = _chosen(caller, mpn, maker, value_ids)
    left = _editor(caller).withdraw(part, entries.__contains__, note)
    return Edited(left, [each for each in entries if each not in left.entries])


def retire(caller: Caller, mpn: str, maker: str = "", note: str = "", *, undo: bool = False) -> Part:
    caller.require("reviewer")
    editor = _editor(caller)
    return (editor.restore if undo else editor.retire)(only(caller, mpn, maker), note)


def value_page(caller: Caller, mpn: str, maker: str, value: str) -> Picture:
    """The datasheet page that a value cites, with the value marked."""
    part = only(caller, mpn, maker)
    fact = next((each.fact for each in part.entries if value_id(each) == value), None)
    if fact is None or not isinstance(fact.source, Datasheet):
        raise NotFound(f"{part.mpn} has no value '{value[:40]}' from a datasheet")
    sheet = library.document(caller, fact.source.sha256)
    return Library(caller.database).picture(sheet.sha256, fact.source.page, [fact])


def _editor(caller: Caller) -> Editor:
    return Editor(Catalogue(caller.database), caller.name)


def _chosen(caller: Caller, mpn: str, maker: str, value_ids: Sequence[str]) -> tuple[Part, list[Entry]]:
    caller.require("reviewer")
    part, wanted = only(caller, mpn, maker), set(value_ids)
    if not wanted:
        raise BuckstopError("choose at least one value")
    entries = [each for each in part.entries if value_id(each) in wanted]
    if wanted - set(map(value_id, entries)):
        raise Conflict(f"the values of {part.mpn} have changed since you opened it; read them again")
    return part, entries
