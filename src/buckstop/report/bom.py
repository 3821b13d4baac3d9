"""The bill of materials as a table for purchasing."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.review import BomLine, Review
from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.language import Language
from buckstop.report.phrases import one_line, say, translated
from buckstop.report.sources import document_text, source_text

# In English for every user, since assembly houses' tools look for these words.
_HEADS = ("Designator", "Quantity", "Role", "MPN", "Manufacturer", "Value", "Ratings", "Package", "Height")
_TRUST_HEADS = ("Supply status", "Verified", "Source")
BOM_MARK = ",".join((*_HEADS, *_TRUST_HEADS))


def bom_rows(review: Review) -> Iterator[list[str | float]]:
    language = review.design.spec.language
    yield [*_HEADS, *_TRUST_HEADS]
    for line in review.bom:
        part = line.fitted.part
        ratings = ", ".join(value_text(fact, language) for fact in line.ratings if fact.quantity != "package")
        described = (
            *(role_text(line, language), line.mpn, part.maker, _text(line.value, language), ratings),
            *(part.text("package"), _text(line.height, language), supply_text(line, language)),
            *(verification_text(line, language), _source(line.value or line.height, language)),
        )
        yield [",".join(line.designators), line.fitted.count, *map(one_line, described)]


def role_text(line: BomLine, language: Language) -> str:
    role = label(line.role, language)
    return say("assumed_role", language, role=role) if line.fitted.assumed == "role" else role


def supply_text(line: BomLine, language: Language) -> str:
    return translated(line.fitted.part.supply_status, language) or say("not_stated", language)


def verification_text(line: BomLine, language: Language) -> str:
    part = line.fitted.part
    if not line.fitted.catalogued:
        return say("not_catalogued" if line.mpn else "not_verified", language)
    if not part.verified_on:
        return say("only_listed", language)
    return say("aside", language, text=translated(part.verified_by, language), aside=part.verified_on)


def _text(fact: Fact | None, language: Language) -> str:
    return value_text(fact, language) if fact else ""


def _source(fact: Fact | None, language: Language) -> str:
    match source := fact and fact.source:
        case Datasheet():
            return say("comma", language).join((document_text(source), say("page", language, page=source.page)))
        case CatalogueRecord():
            return document_text(source)
    return source_text(fact, language) if fact else ""
