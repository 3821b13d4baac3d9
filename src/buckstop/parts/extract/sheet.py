"""Reads every table of one datasheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Bound, Datasheet
from buckstop.evidence.ledger import Ledger
from buckstop.parts.extract.components import component_readings
from buckstop.parts.extract.headers import Title, tables_on
from buckstop.parts.extract.leaders import listed_rows
from buckstop.parts.extract.naming import listed_under
from buckstop.parts.extract.parameters import Parameter
from buckstop.parts.extract.proposals import Doubt, Proposal, Reading, confirmed
from buckstop.parts.extract.rows import RowReader
from buckstop.parts.extract.series import SeriesReader
from buckstop.parts.extract.subject import FIRST_PAGES, Subject, subject_of
from buckstop.parts.library.reading import read_document
from buckstop.parts.pdf.page import Page
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.pdf.tables import layout_of
from buckstop.parts.vocabulary import word_list
from buckstop.store.documents import Document

CATEGORIES = tuple(word_list("table_words")["categories"])
_IN_SERIES = ("inductor", "capacitor")


@dataclass(frozen=True)
class Extraction:
    """`subject` is the part or series that the sheet is chiefly about, if it says."""

    document: Document
    category: str
    subject: str
    proposals: Sequence[Proposal]
    doubts: Sequence[Doubt]

    @property
    def is_series(self) -> bool:
        """Whether each part has a row, or a column, of its own."""
        return self.category in _IN_SERIES or (self.category == "diode" and len(self._tabled) > 1)

    @property
    def parts(self) -> list[str]:
        return self._tabled if self.is_series else list(dict.fromkeys([*self.document.part_numbers, *self._tabled]))

    @cached_property
    def _tabled(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.proposals for name in each.parts))

    def to_json(self) -> dict[str, Any]:
        """A value that several parts share stands once for each."""
        ledger = Ledger()
        facts = [
            ledger.add(replace(each.entry.fact, subject=name)).to_json()
            | {"when": dict(each.entry.when), "over_temperature": each.entry.over_temperature, "variant": each.variant}
            for each in self.proposals
            for name in each.parts or [each.entry.fact.subject]
        ]
        return {
            "status": "pass" if facts else "incomplete",
            "document": self.document.to_json(),
            "category": self.category,
            "parts": self.parts,
            "facts": facts,
            "doubts": [each.to_json() for each in self.doubts],
        }


def citing(document: Document) -> Datasheet:
    """A citation of the document that still lacks its place."""
    return Datasheet(document.title or document.name, document.revision, document.sha256, 0, "", standing="proposed")


def extract(name: str, content: bytes, category: str = "") -> Extraction:
    if category and category not in CATEGORIES:
        raise BuckstopError(f"the category is one of {', '.join(CATEGORIES)}, not '{category[:40]}'")
    with Pdf(content, name) as pdf:
        document = read_document(name, content).document
        numbers = (number for number in range(1, len(pdf) + 1) if number not in document.unreadable)
        return read_sheet(document, map(pdf.read, numbers), category)


def read_sheet(document: Document, pages: Iterable[Page], category: str = "") -> Extraction:
    rest = iter(pages)
    first = list(islice(rest, FIRST_PAGES))
    subject = subject_of(first, document.part_numbers, category)
    name = _chief_name(document)
    outcomes = [
        each if isinstance(each, Doubt) else confirmed(each, page, name or document.name, citing(document))
        for page, each in _readings(chain(first, rest), subject)
    ]
    unique = {(each.entry.fact, each.parts, each.variant): each for each in outcomes if isinstance(each, Proposal)}
    proposals = list(unique.values())
    if subject.category not in _IN_SERIES:
        proposals = _in_order_of_use(_with_operating_range(proposals))
    doubts = dict.fromkeys(each for each in outcomes if isinstance(each, Doubt))
    return Extraction(document, subject.category, name, proposals, list(doubts))


def _chief_name(document: Document) -> str:
    """Of the parts that share a sheet, the one that the file is named after."""
    words = re.split(r"[^A-Z\d]+", document.name.upper())
    return min(document.part_numbers, key=lambda name: name not in words, default="")


def _with_operating_range(proposals: list[Proposal]) -> list[Proposal]:
    """A sheet with no table of operating conditions gives its operating junction temperature among the ratings."""
    own = [each for each in proposals if each.entry.fact.quantity == "junction_temperature"]
    if any(each.entry.fact.bound == "max" for each in own):
        return proposals
    bounds: dict[Bound | None, Bound] = {"abs_min": "min", "abs_max": "max"}
    return proposals + [
        replace(each, entry=replace(each.entry, fact=replace(each.entry.fact, bound=bounds[each.entry.fact.bound])))
        for each in own
        if each.says_operating and each.entry.fact.bound in bounds
    ]


def _readings(pages: Iterable[Page], subject: Subject) -> Iterator[tuple[Page, Reading | Doubt]]:
    carried: Title | None = None
    series = SeriesReader(subject.category)
    for page in pages:
        layout = layout_of(page)
        if subject.category in _IN_SERIES:
            yield from ((page, each) for each in series.readings(layout))
            continue
        tables = list(tables_on(layout, carried))
        carried = tables[-1].title if tables else None
        rows = [row for table in tables for row in RowReader(layout, table).rows()]
        rows += listed_rows(layout, {text for table in tables for text in table.body})
        yield from ((page, each) for row in rows for each in Parameter(row, subject).readings())
        yield from ((page, each) for each in component_readings(layout) if subject.category == "regulator")


def _in_order_of_use(proposals: Sequence[Proposal]) -> list[Proposal]:
    """A design takes a quantity's first value, so the one that is safest to design with goes first."""
    places: dict[str, int] = {}
    for proposal in proposals:
        places.setdefault(proposal.entry.fact.quantity, len(places))

    def key(proposal: Proposal) -> tuple[Any, ...]:
        fact = proposal.entry.fact
        first = places[fact.quantity], bool(proposal.entry.when.get("junction_temperature"))
        if listed_under("as_printed", fact.quantity):
            return *first, not proposal.entry.over_temperature and fact.bound != "typ", 0, 0
        bound = (fact.bound or "").removeprefix("abs_")
        outward = {"min": -1, "max": 1}.get(bound, int(fact.quantity == "thermal_resistance_ja"))
        inward = 1 if listed_under("narrowest_first", fact.quantity) else -1
        return (
            *first,
            (fact.bound or "").startswith("abs_"),
            ("min", "typ", "max").index(bound),
            inward * outward * fact.number,
        )

    return sorted(proposals, key=key)
