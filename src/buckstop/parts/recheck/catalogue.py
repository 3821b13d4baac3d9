"""Rechecks parts against the documents under a folder."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.recheck.csv_records import FILE_NAME, CsvFile
from buckstop.parts.recheck.figures import find
from buckstop.parts.recheck.part_numbers import names_number, names_part
from buckstop.parts.recheck.printed import NotFound, check_code, check_value
from buckstop.parts.records import Part

BY_EYE = ("drawing", "curve", "image")
_ORDER_CODE = "order_code"


@dataclass
class Recheck:
    """`by_eye` counts the values read from a page's picture; `no_document` lists those whose file is not there."""

    found: int = 0
    by_eye: int = 0
    missing: list[tuple[Fact, str]] = field(default_factory=list)
    no_document: list[Fact] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        """A maker's CSV file that is not there leaves the datasheets' values no less checked."""
        sheets = (fact.source for fact in self.no_document if isinstance(fact.source, Datasheet))
        absent = Counter((each.document, each.revision, each.sha256) for each in sheets)
        return {
            "status": "fail" if self.missing else "incomplete" if absent else "pass",
            "found": self.found,
            "missing": [fact.to_json() | {"reason": reason} for fact, reason in self.missing],
            "by_eye": self.by_eye,
            "no_document": [
                {"document": title, "revision": revision, "sha256": sha256, "values": count}
                for (title, revision, sha256), count in absent.items()
            ],
        }


class _Seen(Enum):
    IN_TEXT = auto()
    BY_EYE = auto()


@dataclass(frozen=True)
class _Claim:
    part: Part
    fact: Fact
    source: Datasheet | CatalogueRecord


def recheck(parts: Iterable[Part], folder: Path, progress: Callable[[str], None] = lambda message: None) -> Recheck:
    """Look for each value and order code in its document, which is known by its SHA-256 whatever its name."""
    if not folder.is_dir():
        raise BuckstopError(f"{folder} is not a folder")
    by_document: dict[str, list[_Claim]] = defaultdict(list)
    for part in parts:
        for claim in _claims(part):
            by_document[claim.source.sha256].append(claim)
    paths = _files_by_hash(folder)
    result = Recheck()
    for number, (sha256, claims) in enumerate(by_document.items(), 1):
        if sha256 not in paths:
            result.no_document += [claim.fact for claim in claims]
            continue
        progress(f"[{number}/{len(by_document)}] {paths[sha256].name}")
        for claim, outcome in _outcomes(claims, paths[sha256]):
            if isinstance(outcome, str):
                result.missing.append((claim.fact, outcome))
            elif outcome is _Seen.BY_EYE:
                result.by_eye += 1
            else:
                result.found += 1
    return result


def _claims(part: Part) -> Iterator[_Claim]:
    facts = [entry.fact for entry in part.entries]
    claims = [_Claim(part, fact, fact.source) for fact in facts if isinstance(fact.source, Datasheet | CatalogueRecord)]
    yield from claims
    for code in part.order_codes if claims else ():
        first = claims[0].source
        source = (
            Datasheet(first.document, first.revision, first.sha256, code.page, "", printed=code.mpn)
            if isinstance(first, Datasheet)
            else CatalogueRecord(first.document, first.sha256, code.mpn, printed=code.mpn)
        )
        yield _Claim(part, Fact(part.mpn, _ORDER_CODE, code.mpn, "", source), source)


def _files_by_hash(folder: Path) -> dict[str, Path]:
    paths = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in (".pdf", ".csv") and path.is_file():
            with path.open("rb") as file:
                paths[hashlib.file_digest(file, "sha256").hexdigest()] = path
    return paths


def _outcomes(claims: list[_Claim], path: Path) -> Iterator[tuple[_Claim, _Seen | str]]:
    """How each claim was seen, or why it was not."""
    with ExitStack() as stack:
        try:
            document = CsvFile(path) if path.suffix.lower() == ".csv" else stack.enter_context(Pdf(path))
        except BuckstopError as error:
            yield from ((claim, str(error)) for claim in claims)
            return
        # The parts of a series share most of their values.
        known: dict[Fact, _Seen | str] = {}
        for claim in claims:
            own = claim.source.reading == "code" or claim.source.row == claim.fact.subject
            key = claim.fact if own else replace(claim.fact, subject="")
            if key not in known:
                known[key] = _outcome(claim, document)
            yield claim, known[key]


def _outcome(claim: _Claim, document: Pdf | CsvFile) -> _Seen | str:
    try:
        if isinstance(claim.source, Datasheet) and isinstance(document, Pdf):
            return _on_page(claim, claim.source, document)
        if isinstance(claim.source, CatalogueRecord) and isinstance(document, CsvFile):
            return _in_file(claim, claim.source, document)
    except BuckstopError as error:
        return str(error)
    return "the document is of another format"


def _in_file(claim: _Claim, source: CatalogueRecord, file: CsvFile) -> _Seen:
    if source.reading != "code" or not check_code(claim.fact, source):
        check_value(claim.fact, source)
    if claim.part.mpn not in file.text:
        raise NotFound("the part number is not in the file")
    if source.reading == "code" and source.row != FILE_NAME:
        _check_in_number(claim)
    else:
        file.check(source)
    return _Seen.IN_TEXT


def _on_page(claim: _Claim, source: Datasheet, pdf: Pdf) -> _Seen:
    if source.reading in BY_EYE:
        if not 1 <= source.page <= len(pdf):
            raise NotFound(f"the document has no page {source.page}")
        return _Seen.BY_EYE
    page = pdf.page(source.page)
    if source.reading == "code":
        _check_in_number(claim)
        check_code(claim.fact, source)
        if not names_part(pdf, claim.part):
            raise NotFound("the part number is not in the document")
    elif claim.fact.quantity == _ORDER_CODE:
        if not names_number(page, source.printed):
            raise NotFound(f"{source.printed} is not on the page")
    elif find(claim.fact, page).partly_by_eye:
        return _Seen.BY_EYE
    return _Seen.IN_TEXT


def _check_in_number(claim: _Claim) -> None:
    if not any(claim.source.printed in number for number in (claim.part.mpn, claim.part.order_number)):
        raise NotFound(f"the code {claim.source.printed} is not in the part number")
