"""Finds the tables that hold one parameter a row: their headings, title and extent."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from buckstop.parts.extract.cells import read_cell
from buckstop.parts.extract.wording import heading_kind, kinds_in, without_footnotes
from buckstop.parts.pdf.page import Box, Page, Text, around
from buckstop.parts.pdf.tables import Layout
from buckstop.parts.vocabulary import word_list

BOUNDS = ("min", "typ", "max")
_NUMBERING = re.compile(r"^(?:(?i:table) ?)?[\d.:-]+ ?|^[■◆●]")
_NOTE = re.compile(r"\(\d\)$|\(?\d[.)] ?[A-Z]|(?i:notes?) ?\d* ?[:.]|(?i:notes?)$")
# In line heights: no table leaves this much empty between two rows.
_WIDEST_GAP = 5


@dataclass(frozen=True, slots=True)
class Title:
    """`preface` is the text between the title and its table, which says at what temperature the limits hold."""

    text: str
    kind: str
    box: Box
    preface: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """`headings` are those of known kinds; `others` name the columns of variants and packages."""

    title: Title | None
    headings: Sequence[tuple[str, Box]]
    others: Sequence[Text]
    body: Sequence[Text]

    def boxes(self, *kinds: str) -> list[Box]:
        return [box for kind, box in self.headings if kind in kinds]


def titles_on(page: Page) -> list[Title]:
    found = []
    for phrase in page.phrases:
        text = _NUMBERING.sub("", without_footnotes(phrase.text))
        # A title may run on into its preface, but a sentence that mentions one is none.
        head = re.split(r"(?<=[A-Z]{5}) (?=[A-Z][a-z])| ?\(| (?=The )", text)[0]
        kinds = kinds_in(head, "titles")
        small_words = sum(word.islower() and len(word) > 3 for word in head.split())
        if kinds and small_words < 3 and len(head) < 60 and not head[0].islower() and not re.search(r"[.,]$|\. ", head):
            found.append(Title(head, min(kinds, key=list(word_list("table_words")["titles"]).index), phrase.box))
    return found


def tables_on(layout: Layout, carried: Title | None) -> Iterator[Table]:
    """`carried` is the title of the last table on the page before, which may run on to this one."""
    page = layout.page
    headings = list(_headings(page))
    anchors = [box for kind, box in headings if kind == "unit"]
    bands = [_header_band(layout, anchor, headings) for anchor in anchors]
    titles = titles_on(page)
    for band in bands:
        own = [(kind, box) for kind, box in headings if band.holds(box)]
        inside = [phrase for phrase in page.phrases if band.holds(phrase.box)]
        others = [phrase for phrase in inside if not any(phrase.box.holds(box) for _, box in own)]
        below = [other.top for other in bands if other.top > band.y and other.gap_to(band) < 0]
        body = _body(layout, band, own, min(below, default=math.inf))
        # A section's heading inside one table is not the title of the next.
        carried = _title_over(layout, band, titles) or carried
        figures = [text.box.y for text in body if read_cell(text) and text.box.left > page.width / 4]
        titles = [title for title in titles if title.box.y > max(figures, default=0)]
        yield Table(carried, own, others, body)


def _headings(page: Page) -> Iterator[tuple[str, Box]]:
    for phrase in page.phrases:
        if len(phrase.text) > 40:
            continue
        if kind := heading_kind(re.sub(r"\(Limits\)", "", phrase.text)):
            yield kind, phrase.box
            continue
        # Narrow columns leave only a space between their headings.
        words = [(heading_kind(match[0]), phrase.part(*match.span())) for match in re.finditer(r"\S+", phrase.text)]
        if len(words) > 1 and all(kind in (*BOUNDS, "unit") for kind, _ in words):
            yield from words


def _header_band(layout: Layout, anchor: Box, headings: Sequence[tuple[str, Box]]) -> Box:
    cell, height = layout.cell(anchor), anchor.height
    near = around([anchor, *(box for _, box in headings if abs(box.y - anchor.y) < 1.3 * height)])
    top = cell.top if anchor.y - cell.top < 4 * height else near.top
    bottom = cell.bottom if cell.bottom - anchor.y < 4 * height else near.bottom
    figures = (
        text.box for text in layout.between(anchor.bottom, bottom) if text.box.gap_to(near) < 0 and read_cell(text)
    )
    bottom = min([bottom, *(box.top for box in figures)])
    rules = [rule for rule in layout.page.horizontals if abs(rule.at - cell.bottom) < 1.5]
    own = next((rule for rule in rules if rule.start < anchor.x < rule.end), None)
    if own and own.start < near.left + 1 and own.end - own.start > 0.3 * layout.page.width:
        return Box(own.start - 2, top, own.end + 2, bottom)
    return Box(0, top, layout.page.width, bottom)


def _body(layout: Layout, band: Box, headings: Sequence[tuple[str, Box]], end: float) -> list[Text]:
    unit = next(box for kind, box in headings if kind == "unit")
    body: list[Text] = []
    last = band.bottom
    for phrase in layout.between(band.bottom, end):
        box = phrase.box
        if not band.left <= box.x <= band.right:
            continue
        is_prose = box.left < unit.left - 15 * unit.height and box.right > unit.left
        is_note = (
            _NOTE.match(phrase.text) and box.left < _left_edge(body, box) + 3 and math.isinf(layout.cell(box).width)
        )
        if box.top - last > _WIDEST_GAP * unit.height or is_note or (is_prose and not _is_framed(layout, box)):
            return [text for text in body if not text.box.level_with(box)]
        body.append(phrase)
        last = box.bottom
    return body


def _left_edge(body: Sequence[Text], box: Box) -> float:
    return min((text.box.left for text in body), default=box.left)


def _is_framed(layout: Layout, box: Box) -> bool:
    cell = layout.cell(box)
    return math.isfinite(cell.width) and cell.height < 5 * box.height


def _title_over(layout: Layout, band: Box, titles: Sequence[Title]) -> Title | None:
    above = [title for title in titles if title.box.y < band.y and title.box.gap_to(band) < 0]
    if not above:
        return None
    title = above[-1]
    lines = layout.between(title.box.top - 1.2 * title.box.height, band.top)
    # A short line over a title may name the variant that the table is for.
    own = [text for text in lines if text.box.y > title.box.top or _is_first_line(text, title.box)]
    return Title(title.text, title.kind, title.box, " ".join(text.text for text in own if text.box.gap_to(band) < 0))


def _is_first_line(text: Text, title: Box) -> bool:
    return " " not in text.text and abs(text.box.left - title.left) < 2 and abs(text.box.height - title.height) < 1
