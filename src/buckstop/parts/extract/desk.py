"""What a person does with a datasheet: look at its proposals, add a part from it, and vouch for the values."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet
from buckstop.files import read_bytes
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.changes import Editor
from buckstop.parts.extract.choosing import LeftOut, choose, own_number
from buckstop.parts.extract.conditions import extends
from buckstop.parts.extract.proposals import Doubt
from buckstop.parts.extract.sheet import CATEGORIES, citing, extract
from buckstop.parts.extract.stated import read_key, stated_entry
from buckstop.parts.library import Document, Library
from buckstop.parts.library.limits import MAX_PDF_BYTES
from buckstop.parts.library.outline import SEPARATOR
from buckstop.parts.naming import plain_name, same_maker
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.pdf.search import squeezed
from buckstop.parts.records import Entry, Part


@dataclass(frozen=True)
class Edited:
    """The part as it now stands. `entries` are those that were added, verified or rejected.

    A proposal does not displace a verified value: it is one of those `agreeing`, or stands in `differing`.
    """

    part: Part
    entries: Sequence[Entry]
    left_out: Sequence[LeftOut] = ()
    doubts: Sequence[Doubt] = ()
    agreeing: int = 0
    differing: Sequence[Entry] = ()


@dataclass(frozen=True)
class Wanted:
    """Which part of a sheet to add. What is empty is taken from the sheet."""

    mpn: str = ""
    maker: str = ""
    category: str = ""
    variants: Sequence[str] = ()


def _is_a_file(source: str) -> bool:
    # Unlike Path's, this test is simply false for a text too long to be a name.
    return source.lower().endswith(".pdf") or os.path.isfile(source)  # noqa: PTH113


class Desk:
    def __init__(self, catalogue: Catalogue, who: str = "", note: str = "") -> None:
        self._catalogue = catalogue
        self._library = Library(catalogue.database)
        self._editor = Editor(catalogue, who)
        self._note = note

    def add(self, source: str, wanted: Wanted, statements: Sequence[str] = (), datasheet: str = "") -> Edited:
        """`source` is a datasheet, or the number of a part that the catalogue has."""
        if not _is_a_file(source) and not wanted.mpn and statements and self._catalogue.named(source):
            return self._add_to(self._catalogue.only(source, wanted.maker), statements, datasheet)
        if os.path.isdir(source):  # noqa: PTH112
            raise BuckstopError(f"{source} is a folder; add one datasheet at a time")
        if datasheet:
            return self._add_from(datasheet, replace(wanted, mpn=wanted.mpn or source), statements)
        return self._add_from(source, wanted, statements)

    def _add_from(self, source: str, wanted: Wanted, statements: Sequence[str]) -> Edited:
        return self.add_sheet(*opened(self._library, source), wanted, statements)

    def add_sheet(self, name: str, content: bytes, wanted: Wanted, statements: Sequence[str] = ()) -> Edited:
        """The sheet's proposals wait to be verified; what the person states, and the page bears out, does not."""
        found = extract(name, content, wanted.category)
        if not found.category:
            raise BuckstopError(f"say with --category what {name} is about: {', '.join(CATEGORIES)}")
        mpn = own_number(found, plain_name(wanted.mpn))
        chosen = choose(found, mpn, wanted.variants)
        document = self._library.add(name, content)
        entries = [*self._stated(statements, document, mpn), *chosen.entries]
        if not entries:
            raise BuckstopError(f"no table of {name} can be read for {mpn}; give its values with --value")
        family = found.subject if not found.is_series and mpn != found.subject and extends(mpn, found.subject) else ""
        part = Part(wanted.maker or document.maker, mpn, found.category, entries, family)
        added = self._editor.add(self._as_catalogued(part), self._note)
        doubts = [
            each for each in found.doubts if each.cause != "unnamed" and not (found.is_series and each.row != mpn)
        ]
        held = {(each.slot, each.fact.value) for each in added.entries}
        outranked = [each for each in added.set_aside if _is_among(each, chosen.entries)]
        differing = [each for each in outranked if (each.slot, each.fact.value) not in held]
        new = [each for each in added.entries if _is_among(each, entries)]
        return Edited(added, new, chosen.left_out, doubts, len(outranked) - len(differing), differing)

    def _add_to(self, part: Part, statements: Sequence[str], source: str) -> Edited:
        document = self._library.add(*opened(self._library, source)) if source else self._sheet_of(part)
        return self.add_values(part, document, statements)

    def add_values(self, part: Part, document: Document, statements: Sequence[str]) -> Edited:
        entries = self._stated(statements, document, part.mpn)
        return Edited(self._editor.add(Part(part.maker, part.mpn, part.category, entries), self._note), entries)

    def verify(self, part: Part, keys: Sequence[str]) -> Edited:
        entries = _waiting(part, keys)
        verified = self._editor.verify(part, entries.__contains__, self._note) if entries else part
        return Edited(verified, [each.with_standing("verified") for each in entries])

    def reject(self, part: Part, keys: Sequence[str]) -> Edited:
        if not keys:
            raise BuckstopError("name the quantities to reject; `buckstop parts retire` sets a whole part aside")
        read = [read_key(key) for key in keys]
        left = self._editor.withdraw(part, lambda entry: any(key.fits(entry) for key in read), self._note)
        return Edited(left, [each for each in part.entries if each not in left.entries])

    def _as_catalogued(self, part: Part) -> Part:
        """An order code of a part that is there already adds to that part."""
        known = [each for each in self._catalogue.named(part.mpn) if same_maker(each.maker, part.maker)]
        if not known or any(each.mpn == part.mpn for each in known):
            return part
        if len(known) > 1 or plain_name(known[0].family) == part.mpn:
            variants = ", ".join(each.mpn for each in known)
            raise BuckstopError(
                f"{part.mpn} is a family in the catalogue; say with --mpn which part: {variants} or a new one"
            )
        return replace(part, mpn=known[0].mpn, family="")

    def _sheet_of(self, part: Part) -> Document:
        cited = [each.fact.source for each in part.entries if isinstance(each.fact.source, Datasheet)]
        held = [document for sha256 in {each.sha256 for each in cited} if (document := self._library.document(sha256))]
        if len(held) != 1:
            state = "cites several datasheets" if held else "has no datasheet in the library"
            raise BuckstopError(f"{part.mpn} {state}; name the PDF with --datasheet")
        return held[0]

    def _stated(self, statements: Sequence[str], document: Document, mpn: str) -> list[Entry]:
        def heading(page: int, words: str) -> str:
            passages = [each for each in self._library.passages(document.sha256, page) if each.section]
            holding = [each for each in passages if words and squeezed(words) in squeezed(each.text)]
            found = holding or passages[: len({each.section for each in passages}) == 1]
            return found[0].section.rpartition(SEPARATOR)[2] if found else "Text"

        with Pdf(self._library.content(document.sha256), document.name) as pdf:
            entries = [stated_entry(written, citing(document), pdf, heading) for written in statements]
        return [replace(each, fact=replace(each.fact, subject=mpn)) for each in entries]


def opened(library: Library, source: str) -> tuple[str, bytes]:
    """The name and bytes of a PDF file, or of a document in the library."""
    path = Path(source)
    if _is_a_file(source) and (path.exists() or all(each.name != source for each in library.documents())):
        return path.name, read_bytes(path, MAX_PDF_BYTES)
    document = library.find(source)
    return document.name, library.content(document.sha256)


def _waiting(part: Part, keys: Sequence[str]) -> list[Entry]:
    waiting = [each for each in part.entries if each.needs_verifying]
    read = {key: read_key(key) for key in keys}
    if idle := [written for written, key in read.items() if not any(map(key.fits, waiting))]:
        raise BuckstopError(f"{part.mpn} has no {idle[0]} that waits to be verified")
    return [each for each in waiting if not read or any(key.fits(each) for key in read.values())]


def _is_among(entry: Entry, entries: Sequence[Entry]) -> bool:
    return any((each.fact.source, each.slot) == (entry.fact.source, entry.slot) for each in entries)
