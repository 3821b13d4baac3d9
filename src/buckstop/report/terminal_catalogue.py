"""A part of the catalogue in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.language import Language
from buckstop.parts.lookup import Lookup
from buckstop.parts.records import Entry, Part
from buckstop.parts.summaries import is_verified
from buckstop.report.phrases import say, translated
from buckstop.report.sources import document_text, source_text
from buckstop.report.terminal_parts import grid, plain


def part_view(lookup: Lookup, language: Language = "en") -> RenderableType:
    part = lookup.part
    if part is None:
        lines = [plain(say("part_missing", language, name=lookup.name), "red")]
        if lookup.suggestions:
            lines.append(plain(say("part_suggestions", language, names=", ".join(lookup.suggestions))))
        return Group(*lines)
    blocks: list[RenderableType] = [*_head(part, lookup.others, language), *_by_document(part.entries, language)]
    if part.set_aside:
        blocks += [Text(), Text(say("part_set_aside", language), "bold"), *_by_document(part.set_aside, language)]
    return Group(*blocks)


def _head(part: Part, others: Sequence[Part], language: Language) -> Iterator[Text]:
    about = " · ".join(filter(None, (part.maker, label(part.category, language))))
    yield Text.assemble(plain(part.mpn, "bold"), "  ", plain(about))
    if part.retired:
        yield plain(say("part_retired", language, reason=part.retired), "red")
    if not is_verified(part):
        yield plain(say("part_unverified", language), "magenta")
    elif part.verified_on:
        yield plain(say("part_verified", language, date=part.verified_on, who=translated(part.verified_by, language)))
    if part.order_codes:
        codes = (f"{code.mpn} ({code.status})" if code.status else code.mpn for code in part.order_codes)
        yield plain(say("part_order_codes", language, codes=", ".join(codes)))
    if others:
        names = (each.mpn if each.maker == part.maker else f"{each.mpn} ({each.maker})" for each in others)
        yield plain(say("part_others", language, names=", ".join(names)))


def _by_document(entries: Sequence[Entry], language: Language) -> Iterator[RenderableType]:
    documents: dict[str, list[Fact]] = {}
    for fact in (entry.fact for entry in entries):
        documents.setdefault(_origin(fact, language), []).append(fact)
    for origin, facts in documents.items():
        yield Text()
        yield plain(origin, "magenta" if facts[0].is_unverified else "cyan")
        yield Padding(grid((_row(fact, language) for fact in facts), ("", "dim", "bold", "dim", "dim")), (0, 0, 0, 2))


def _origin(fact: Fact, language: Language) -> str:
    source = fact.source
    if not isinstance(source, Datasheet | CatalogueRecord):
        return source_text(fact, language)
    return say("aside", language, text=document_text(source), aside=say(f"standing_{source.standing}", language))


def _row(fact: Fact, language: Language) -> list[Text]:
    source, place = fact.source, ""
    if isinstance(source, Datasheet):
        place = say("page", language, page=source.page)
    elif isinstance(source, CatalogueRecord):
        place = say("row", language, row=source.row)
    bound = say(f"bound_{fact.bound}", language) if fact.bound else ""
    return [
        plain(each)
        for each in (label(fact.quantity, language), bound, value_text(fact, language), place, fact.conditions)
    ]
