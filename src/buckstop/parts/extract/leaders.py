"""Ratings set as a list with no headings: "VIN, EN ........ -0.3V to 42V"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buckstop.parts.extract.cells import Cell, read_cell
from buckstop.parts.extract.headers import Title, titles_on
from buckstop.parts.extract.rows import Placed, Row, level_lines
from buckstop.parts.pdf.page import Box, Text, around, joined
from buckstop.parts.pdf.tables import Layout

_DOTS = re.compile(r"(?: ?\.){3,} ?")
_STATED = re.compile(r"(?P<label>θ\w+ ?(?:\(\w+\))?) ?= ?(?P<figure>[\d.]+ ?°C/W)")


def listed_rows(layout: Layout, taken: set[Text]) -> Iterator[Row]:
    """`taken` are the texts that tables with headings hold."""
    page = layout.page
    titles = [title for title in titles_on(page) if not any(text.box == title.box for text in taken)]
    if not any(title.kind in ("absolute", "operating") for title in titles):
        return
    free = [text for text in page.phrases if text not in taken]
    for side in ("across", "left", "right"):
        column = [text for text in free if _side(layout, text.box) == side]
        yield from _column_rows(page.number, column, titles)
    for text in free:
        for match in _STATED.finditer(text.text):
            if cell := read_cell(_piece(text, *match.span("figure"))):
                title = next((title for title in reversed(titles) if title.box.y < text.box.y), None)
                yield Row(page.number, title, text.box, [Placed(cell, "")], [[_piece(text, *match.span("label"))]])


def _side(layout: Layout, box: Box) -> str:
    """A list stands in one of two columns of the page, unless its rows are ruled from margin to margin."""
    width, cell = layout.page.width, layout.cell(box)
    edges = [rule for rule in layout.page.horizontals if rule.at in (cell.top, cell.bottom)]
    if cell.height < 4 * box.height and any(rule.end - rule.start > 0.7 * width for rule in edges):
        return "across"
    return "left" if box.left < 0.48 * width else "right"


def _column_rows(page: int, texts: Sequence[Text], titles: Sequence[Title]) -> Iterator[Row]:
    heading: list[Text] = []
    for line in level_lines(texts):
        text = joined(line)
        entry = _entry(line, text)
        if entry is None:
            is_title = any(text.box.holds(each.box) for each in titles)
            heading = [] if is_title or len(text.text) > 60 else [line[0]]
            continue
        label, cell = entry
        # An indented line is one case of the line that heads it.
        if heading and label.box.left < heading[0].box.left + 3:
            heading = []
        title = _title_of(around(each.box for each in (*heading, text)), titles)
        if title and title.kind in ("absolute", "operating", "other") and cell.unit:
            yield Row(page, title, cell.text.box, [Placed(cell, "")], [heading, [label]] if heading else [[label]])
        if len(line) > 2:
            heading = [line[0]]


def _title_of(box: Box, titles: Sequence[Title]) -> Title | None:
    """The nearest title above in the same column; a list may also run on from the left column to the right."""
    above = [title for title in titles if title.box.top < box.bottom]
    own = [title for title in above if title.box.gap_to(box) < 0]
    return next(reversed(own or above), None)


def _entry(line: Sequence[Text], text: Text) -> tuple[Text, Cell] | None:
    dots = list(_DOTS.finditer(text.text))
    if dots and dots[0].start() > 0 and dots[-1].end() < len(text.text):
        label, figure = _piece(text, 0, dots[0].start()), _piece(text, dots[-1].end(), len(text.text))
    elif len(line) > 1:
        label, figure = joined(line[:-1]), line[-1]
    else:
        return None
    cell = read_cell(figure)
    return (label, cell) if cell else None


def _piece(text: Text, start: int, end: int) -> Text:
    return Text(text.text[start:end], text.boxes[start:end], text.part(start, end))
