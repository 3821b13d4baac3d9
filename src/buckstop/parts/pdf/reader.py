"""Reads a PDF's pages through PDFium."""

from __future__ import annotations

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

import pypdfium2
import pypdfium2.raw as pdfium

from buckstop.errors import BuckstopError
from buckstop.parts.pdf import glyphs
from buckstop.parts.pdf.page import Box, Page, Text, around
from buckstop.parts.pdf.rules import ruling_lines


class _Glyph(NamedTuple):
    text: str
    corners: tuple[float, float, float, float]
    # Clockwise quarter turns of the text's direction; None for what is left out: a slanted watermark, hidden text.
    quarters: int | None


_SPACE = _Glyph(" ", (0, 0, 0, 0), None)


class Pdf:
    """An open PDF. Each page is read once. PDFium is not thread-safe: use processes to read in parallel."""

    def __init__(self, source: Path | bytes) -> None:
        self._name = source.name if isinstance(source, Path) else "the document"
        try:
            self._document = pypdfium2.PdfDocument(source)
        except (pypdfium2.PdfiumError, OSError) as error:
            raise BuckstopError(f"{self._name} cannot be opened as a PDF: {error}") from error
        self._pages: dict[int, Page] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._document.close()

    def __len__(self) -> int:
        return len(self._document)

    def page(self, number: int) -> Page:
        """Pages count from 1. A scanned page has no words."""
        if not 1 <= number <= len(self):
            raise BuckstopError(f"{self._name} has no page {number}")
        if number not in self._pages:
            try:
                self._pages[number] = _read(self._document[number - 1], number)
            except pypdfium2.PdfiumError as error:
                raise BuckstopError(f"page {number} of {self._name} is damaged") from error
        return self._pages[number]


def _read(page: Any, number: int) -> Page:
    try:
        found = list(_glyphs(page.get_textpage()))
        directions = Counter(glyph.quarters for glyph in found if glyph.quarters is not None)
        displayed = page.get_rotation()
        rotation = -90 * directions.most_common(1)[0][0] % 360 if directions else displayed
        upright, width, height = _upright(page.get_bbox(), rotation)
        words = tuple(word for word in _words(found, upright, rotation) if 0 < word.box.x < width)
        return Page(number, width, height, (rotation - displayed) % 360, words, *ruling_lines(page, upright))
    finally:
        page.close()


def _upright(bounds: tuple[float, float, float, float], rotation: int) -> tuple[Any, float, float]:
    """The matrix from the file's coordinates to the page's, and the page's width and height."""
    left, bottom, right, top = bounds
    terms = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }[rotation]
    width, height = right - left, top - bottom
    return (pypdfium2.PdfMatrix(*terms), *((height, width) if rotation % 180 else (width, height)))


def _glyphs(text_page: Any) -> Iterator[_Glyph]:
    handle, rect = text_page.raw, pdfium.FS_RECTF()
    last_address, quarters = 0, None
    name = ctypes.create_string_buffer(256)
    for index in range(text_page.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        character, font = chr(code if code < 0xD800 or 0xDFFF < code < 0x110000 else 0), ""
        if character in " \t\r\n\xa0\u3000":
            # PDFium guesses at spaces of its own; the gaps between glyphs tell better.
            if not pdfium.FPDFText_IsGenerated(handle, index):
                yield _SPACE
            continue
        owner = pdfium.FPDFText_GetTextObject(handle, index)
        address = ctypes.addressof(owner.contents) if owner else 0
        if address != last_address:
            last_address = address
            quarters = None if not owner or _clipped_away(owner) else _direction(handle, index)
        if glyphs.depends_on_font(character):
            name.value = b""
            pdfium.FPDFText_GetFontInfo(handle, index, name, len(name), None)
            font = name.value.decode("latin-1")
            if pdfium.FPDFText_IsHyphen(handle, index):
                character = "-"
        pdfium.FPDFText_GetLooseCharBox(handle, index, rect)
        text = glyphs.shown(character, font).strip()
        yield _Glyph(text, (rect.left, rect.bottom, rect.right, rect.top), quarters) if text else _SPACE


def _direction(text_page: Any, index: int) -> int | None:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text_page, index, matrix)
    turns = -math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    return round(turns) % 4 if abs(turns - round(turns)) < 0.05 else None


def _clipped_away(text_object: Any) -> bool:
    """A cropped drawing keeps the text outside its frame, unseen, and it may lie over a table."""
    clip = pdfium.FPDFPageObj_GetClipPath(text_object)
    frames = pdfium.FPDFClipPath_CountPaths(clip)
    if frames <= 0:
        return False
    left, bottom, right, top, x, y = (ctypes.c_float() for _ in range(6))
    pdfium.FPDFPageObj_GetBounds(text_object, left, bottom, right, top)
    for frame in range(frames):
        xs, ys = [], []
        for index in range(pdfium.FPDFClipPath_CountPathSegments(clip, frame)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, frame, index), x, y)
            xs.append(x.value)
            ys.append(y.value)
        if xs and (max(xs) < left.value or right.value < min(xs) or max(ys) < bottom.value or top.value < min(ys)):
            return True
    return False


def _words(found: list[_Glyph], upright: Any, rotation: int) -> Iterator[Text]:
    a, b, c, d, e, f = upright.get()
    text, boxes = "", list[Box]()
    for glyph in [*found, _SPACE]:
        x0, y0, x1, y1 = glyph.corners
        x0, y0, x1, y1 = a * x0 + c * y0 + e, b * x0 + d * y0 + f, a * x1 + c * y1 + e, b * x1 + d * y1 + f
        box = Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        sideways = glyph.quarters is not None and (glyph.quarters + rotation // 90) % 2 == 1
        if boxes and (glyph.quarters is None or not _touches(boxes[-1], box, sideways)):
            yield Text(glyphs.mended(text), tuple(boxes), around(boxes))
            text, boxes = "", []
        if glyph.quarters is not None:
            text += glyph.text
            boxes += [box] * len(glyph.text)


def _touches(last: Box, box: Box, sideways: bool) -> bool:
    if sideways:
        size = last.right - last.left
        return abs(last.x - box.x) < 0.2 * size and max(last.top, box.top) - min(last.bottom, box.bottom) < 0.15 * size
    size = max(last.height, box.height)
    return abs(last.y - box.y) < 0.15 * size and box.left >= last.left - 0.1 and box.left - last.right < 0.15 * size
