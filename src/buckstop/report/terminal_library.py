"""The library in the terminal: what was added, what it holds, what a search found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.language import Language
from buckstop.parts.library import Document, Hit, Passage, Results
from buckstop.parts.library.table_text import cells_of
from buckstop.report.phrases import one_line, say, translated
from buckstop.report.terminal_parts import grid, plain

if TYPE_CHECKING:
    from buckstop.parts.library.intake import Intake

_PARTS_SHOWN = 3


def intake_view(intake: Intake, language: Language) -> RenderableType:
    counts = say("intake_counts", language, added=len(intake.added), known=len(intake.known), failed=len(intake.failed))
    unread = [
        say("intake_no_text", language, name=each.name, pages=_unreadable(each, language))
        for each in intake.added
        if each.unreadable
    ]
    return Group(
        *([documents_view(intake.added, language), Text()] if intake.added else []),
        *([Text(say("intake_unreadable", language), "yellow")] if unread else []),
        *(plain(f"  {line}") for line in unread),
        *(plain(reason, "red") for reason in intake.failed.values()),
        *(plain(note, "yellow") for note in intake.notes),
        Text(counts, "bold"),
    )


def _unreadable(document: Document, language: Language) -> str:
    pages = document.unreadable_pages()
    return pages if language == "en" else say("page", language, page=pages.partition(" ")[2])


def documents_view(documents: Sequence[Document], language: Language) -> RenderableType:
    if not documents:
        return Text(say("documents_none", language))
    header = (Text(name, "bold") for name in say("documents_heads", language).split("|"))
    return grid([header, *(map(plain, _row(each, language)) for each in documents)], ["cyan"])


def results_view(results: Results, full: bool, language: Language) -> RenderableType:
    notes = [plain(note, "yellow") for note in results.notes]
    if not results.hits:
        return Group(*notes, Text(say("hits_none", language)))
    hits = (
        part for hit in results.hits for part in (_place(hit, language), _indented(hit.text if full else hit.excerpt))
    )
    first = results.hits[0]
    command = f"buckstop datasheets page {first.document.sha256[:8]} {first.page}"
    return Group(*notes, *hits, Text(say("hits_open", language, command=command), "dim"))


def page_view(passages: Sequence[Passage], picture: Path | None) -> RenderableType:
    parts: list[RenderableType] = []
    for section, own in groupby(passages, lambda passage: passage.section):
        parts += [plain(section, "bold"), *(_indented(passage.text) for passage in own)]
    return Group(*(parts or [Text("The page has no text.")]), *([plain(f"Picture: {picture}")] if picture else []))


def _row(document: Document, language: Language) -> list[str]:
    more = len(document.part_numbers) - _PARTS_SHOWN
    names = ", ".join(document.part_numbers[:_PARTS_SHOWN]) + say("documents_more", language, count=more) * (more > 0)
    about = (translated(document.kind, language), document.maker, document.revision, str(document.pages))
    return [document.sha256[:8], document.name, *about, names]


def _place(hit: Hit, language: Language) -> Text:
    document = hit.document
    about = ", ".join(filter(None, (document.maker, document.revision)))
    page = say("comma", language) + say("page", language, page=hit.page) if document.format == "pdf" else ""
    span = say("hits_table", language, first=hit.pages[0], last=hit.pages[-1]) if len(hit.pages) > 1 else ""
    name = plain(f"{document.name}{about and f' ({about})'}{page}", "bold cyan")
    return Text.assemble(name, span, (hit.section and f"\n{one_line(hit.section)}", "dim"))


def _indented(text: str) -> RenderableType:
    return Padding(Group(*_blocks(text)), (0, 0, 1, 2), expand=False)


def _blocks(text: str) -> Iterator[RenderableType]:
    for is_table, lines in groupby(filter(None, text.split("\n")), lambda line: line.startswith("|")):
        if is_table:
            rows = [cells_of(line) for line in lines if line.strip("|-: ")]
            yield grid([plain(cell, "" if place else "bold") for cell in row] for place, row in enumerate(rows))
        else:
            yield from map(plain, lines)
