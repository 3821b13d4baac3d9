"""The library in the terminal: what was added, what it holds, what a search found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.parts.library import Document, Hit, Passage, Results
from buckstop.parts.library.table_text import cells_of
from buckstop.report.phrases import one_line
from buckstop.report.terminal_parts import grid, plain

if TYPE_CHECKING:
    from buckstop.parts.library.intake import Intake

_PARTS_SHOWN = 3


def intake_view(intake: Intake) -> RenderableType:
    counts = f"{len(intake.added)} added, {len(intake.known)} known already, {len(intake.failed)} not read."
    unread = [f"{each.name}: no text on {each.unreadable_pages()}" for each in intake.added if each.unreadable]
    return Group(
        *([documents_view(intake.added), Text()] if intake.added else []),
        *([Text("Unreadable as text (scanned or drawn), so not searched:", "yellow")] if unread else []),
        *(plain(f"  {line}") for line in unread),
        *(plain(reason, "red") for reason in intake.failed.values()),
        *(plain(note, "yellow") for note in intake.notes),
        Text(counts, "bold"),
    )


def documents_view(documents: Sequence[Document]) -> RenderableType:
    if not documents:
        return Text("No document; `buckstop datasheets add` adds some.")
    header = (Text(name, "bold") for name in ("Hash", "File", "Kind", "Maker", "Revision", "Pages", "Parts"))
    rows = (
        map(plain, (each.sha256[:8], each.name, each.kind, each.maker, each.revision, str(each.pages), _parts(each)))
        for each in documents
    )
    return grid([header, *rows], ["cyan"])


def results_view(results: Results, full: bool) -> RenderableType:
    notes = [plain(note, "yellow") for note in results.notes]
    if not results.hits:
        return Group(*notes, Text("Nothing found."))
    hits = (part for hit in results.hits for part in (_place(hit), _indented(hit.text if full else hit.excerpt)))
    first = results.hits[0]
    return Group(
        *notes, *hits, Text(f"Open a page: buckstop datasheets page {first.document.sha256[:8]} {first.page}", "dim")
    )


def page_view(passages: Sequence[Passage], picture: Path | None) -> RenderableType:
    parts: list[RenderableType] = []
    for section, own in groupby(passages, lambda passage: passage.section):
        parts += [plain(section, "bold"), *(_indented(passage.text) for passage in own)]
    return Group(*(parts or [Text("The page has no text.")]), *([plain(f"Picture: {picture}")] if picture else []))


def _parts(document: Document) -> str:
    more = len(document.part_numbers) - _PARTS_SHOWN
    return ", ".join(document.part_numbers[:_PARTS_SHOWN]) + (f" and {more} more" if more > 0 else "")


def _place(hit: Hit) -> Text:
    document = hit.document
    about = ", ".join(filter(None, (document.maker, document.revision)))
    page = f", page {hit.page}" if document.format == "pdf" else ""
    span = f" (the table runs over pages {hit.pages[0]}-{hit.pages[-1]})" if len(hit.pages) > 1 else ""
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
