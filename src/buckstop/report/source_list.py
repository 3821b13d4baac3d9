"""The facts that a report cites, grouped by where they came from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from buckstop.evidence.facts import Calculation, CatalogueRecord, Datasheet, Fact, Simulation
from buckstop.language import Language
from buckstop.report.document import Document, Figure, Line, Styled, filled, joined
from buckstop.report.phrases import one_line, report_phrases, say
from buckstop.report.sources import fact_name, source_text

_KIND_ORDER = ("user", "datasheet", "catalogue", "assumption", "tool", "simulation", "calculation")


@dataclass(frozen=True, slots=True)
class SourceEntry:
    figure: Figure
    name: str
    lines: list[Line]


def source_groups(document: Document) -> dict[str, list[SourceEntry]]:
    """Under each group's title."""
    language = document.language
    by_kind: dict[str, list[SourceEntry]] = {kind: [] for kind in _KIND_ORDER}
    for fact in document.cited():
        entry = SourceEntry(Figure(fact), one_line(fact_name(fact, language)), list(_lines(fact, document, language)))
        by_kind.setdefault(fact.source.kind, []).append(entry)
    return {report_phrases(language).get(f"sources_{kind}", kind): found for kind, found in by_kind.items() if found}


def _lines(fact: Fact, document: Document, language: Language) -> Iterator[Line]:
    yield [source_text(fact, language)]
    if fact.conditions:
        yield [say("conditions", language, conditions=fact.conditions)]
    if isinstance(fact.source, Datasheet | CatalogueRecord) and fact.source.sha256:
        yield [Styled(f"SHA-256 {fact.source.sha256}", "quiet")]
    if isinstance(fact.source, Calculation | Simulation):
        inputs = zip(fact.source.symbols, fact.inputs, strict=True)
        yield joined(([f"{symbol} = ", Figure(document.ledger[name])] for symbol, name in inputs), ", ")
    if fact.rests_on:
        ids = joined(([Figure(document.ledger[name], by_id=True)] for name in fact.rests_on), " ")
        yield filled("resting", language, ids=ids)
