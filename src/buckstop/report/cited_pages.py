"""The library's part of a report: the cited pages as pictures, and what else to read."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from buckstop.design.circuit import Design
from buckstop.evidence.facts import Fact
from buckstop.language import Language
from buckstop.parts.library import Library
from buckstop.parts.library.advice import Advice, guides_for, sections_of
from buckstop.parts.library.citations import CitedSheet, cited_sheets
from buckstop.parts.pdf.page import Box
from buckstop.report.document import Block, Bullets, Document, Line, Paragraph, Section, Styled, Table
from buckstop.report.html import html_page
from buckstop.report.phrases import one_line, say
from buckstop.report.sources import document_text, revision_remark

# In pixels: the small print of a table is just legible, at some 60 kB a page.
_WIDTH = 1000
_WINDOW = 520
_MOST_TOPICS = 14


@dataclass(frozen=True)
class ShownPage:
    anchor: str
    title: str
    address: str
    width: int
    height: int
    marks: dict[str, Box]

    def window(self, fact_id: str) -> str:
        """An SVG view box of the page's width, with more over the value than under it: the headers are there."""
        if fact_id not in self.marks or self.height <= _WINDOW:
            return f"0 0 {self.width} {self.height}"
        top = min(max(self.marks[fact_id].y - 0.7 * _WINDOW, 0), self.height - _WINDOW)
        return f"0 {top:.0f} {self.width} {_WINDOW}"


def with_reading(document: Document, design: Design | None, library: Library) -> Document:
    """The report with a section on what the library holds for this design, if it holds anything."""
    language, sheets = document.language, cited_sheets(library, document.cited())
    blocks = list(_reading(design, library, language)) if design else []
    if remarks := [[revision_remark(sheet, language)] for sheet in sheets if sheet.others]:
        blocks.append(Bullets(remarks))
    if not blocks:
        return document
    sections = list(document.sections)
    place = next((place for place, each in enumerate(sections) if each.key == "not_checked"), len(sections))
    sections.insert(place, Section("reading", say("reading", language), blocks))
    return replace(document, sections=sections)


def html_with_pages(document: Document, library: Library | None, template: str = "cited.html", **more: object) -> str:
    """Each cited page is embedded once; a fact's source shows a window on it. `template` may extend cited.html."""
    pages: list[ShownPage] = []
    page_of: dict[str, ShownPage] = {}
    remarks: dict[str, str] = {}
    for sheet in cited_sheets(library, document.cited()) if library else ():
        for number, facts in sheet.pages.items():
            if library and sheet.held:
                pages.append(_shown(library, sheet, number, facts, document.language))
                page_of |= {fact.id: pages[-1] for fact in facts}
            elif sheet.others:
                remarks |= {fact.id: revision_remark(sheet, document.language) for fact in facts}
    return html_page(document, template, pages=pages, page_of=page_of, remarks=remarks, **more)


def _shown(library: Library, sheet: CitedSheet, number: int, facts: Sequence[Fact], language: Language) -> ShownPage:
    picture = library.picture(sheet.source.sha256, number, facts, _WIDTH)
    title = say("comma", language).join((document_text(sheet.source), say("page", language, page=number)))
    address = f"data:image/png;base64,{base64.b64encode(picture.png).decode()}"
    marks = {fact.id: box for fact, box in picture.marks.items()}
    anchor = f"page-{sheet.source.sha256[:12]}-{number}"
    return ShownPage(anchor, one_line(title), address, picture.width, picture.height, marks)


def _reading(design: Design, library: Library, language: Language) -> Iterator[Block]:
    fitted = design.parts.get("regulator")
    sheets = cited_sheets(library, (entry.fact for entry in fitted.part.entries)) if fitted else []
    own = [advice for sheet in sheets if sheet.held for advice in sections_of(library, sheet.held)]
    if found := [*own, *guides_for(library, fitted.part.names if fitted else (), design.topology)]:
        yield Paragraph([say("reading_remark", language)], "quiet")
        heads = [say(f"reading_{head}", language) for head in ("on", "document", "section", "pages")]
        yield Table(heads, [_row(each, language) for each in found])
    layout = (passage for each in own if each.role == "layout" for passage in each.passages if passage.kind == "text")
    if quoted := next(layout, None):
        place = Styled(f"{quoted.section}, {say('page', language, page=quoted.page)}", "quiet", own_line=True)
        yield Paragraph([quoted.text, place], "quote")


def _row(advice: Advice, language: Language) -> list[Line]:
    document, (first, last), topics = advice.document, advice.pages, advice.topics
    pages = "" if document.format != "pdf" else str(first) if first == last else f"{first}–{last}"
    listed = "; ".join(topics[:_MOST_TOPICS]) + "; …" * (len(topics) > _MOST_TOPICS)
    return [
        [say(f"reading_{advice.role}", language)],
        [f"{document.name} {document.revision}".strip(), Styled(document.sha256[:8], "code", own_line=True)],
        [Styled(advice.title, "strong"), Styled(listed, "quiet", own_line=True)],
        [pages],
    ]
