"""Reads a PDF's pages through PDFium."""

from __future__ import annotations

import ctypes
import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import pypdfium2
import pypdfium2.raw as pdfium

from buckstop.errors import BuckstopError
from buckstop.parts.pdf import glyphs
from buckstop.parts.pdf.page import Box, Page, Text, around
from buckstop.parts.pdf.rules import ruling_lines

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium is not thread-safe, even across documents. Threads queue here; use processes to read in parallel.
_PDFIUM = threading.RLock()
_BOLD = re.compile(r"bold|black|heavy|demi|simhei|[-,]bd|-b$", re.IGNORECASE)
_LEAST_INK = 0.15
_SPACES = frozenset(map(ord, " \t\r\n\xa0\u3000"))


class _Style(NamedTuple):
    # Clockwise quarter turns of the text's direction; None for what is left out: a slanted watermark, hidden text.
    quarters: int | None
    font: str = ""
    bold: bool = False


# The text, its left, bottom, right and top in the file's coordinates, and its style. A plain tuple, for speed.
_Glyph = tuple[str, float, float, float, float, _Style]
_LEFT_OUT = _Style(None)
_SPACE: _Glyph = (" ", 0, 0, 0, 0, _LEFT_OUT)


class Pdf:
    """An open PDF. Each page is read once."""

    def __init__(self, source: Path | bytes, name: str = "the document") -> None:
        self._name = source.name if isinstance(source, Path) else name
        try:
            with _PDFIUM:
                self._document = pypdfium2.PdfDocument(source)
                self._length = len(self._document)
        except (pypdfium2.PdfiumError, OSError) as error:
            if getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise BuckstopError(f"{self._name} is encrypted; save a copy without the password") from error
            raise BuckstopError(f"{self._name} cannot be opened as a PDF: it is damaged, or not a PDF") from error
        self._pages: dict[int, Page] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            self._document.close()

    def __len__(self) -> int:
        return self._length

    def described(self, key: str) -> str:
        """What the file says of itself, such as its Title or Author."""
        with _PDFIUM, suppress(UnicodeError):
            return " ".join(self._document.get_metadata_value(key).split())
        return ""

    def page(self, number: int) -> Page:
        """Pages count from 1. A scanned page has no words."""
        if number not in self._pages:
            self._pages[number] = self.read(number)
        return self._pages[number]

    def read(self, number: int) -> Page:
        """A page that is not kept, for one pass through a long document."""
        with self._opened(number) as page:
            return _read(page, number)

    def is_blank(self, number: int) -> bool:
        with self._opened(number) as page:
            return not pdfium.FPDFPage_CountObjects(page.raw)

    def picture(self, page: Page, scale: float) -> Image:
        """The upright page, at `scale` pixels to a point."""
        with self._opened(page.number) as own, closing(own.render(scale, rotation=page.turn)) as bitmap:
            picture: Image = bitmap.to_pil().convert("RGB")
            return picture

    @contextmanager
    def _opened(self, number: int) -> Iterator[Any]:
        if not 1 <= number <= len(self):
            raise BuckstopError(f"{self._name} has no page {number}")
        try:
            with _PDFIUM, closing(self._document[number - 1]) as page:
                yield page
        except pypdfium2.PdfiumError as error:
            raise BuckstopError(f"page {number} of {self._name} is damaged") from error


def _read(page: Any, number: int) -> Page:
    found = _glyphs(page.get_textpage())
    directions = Counter(glyph[5].quarters for glyph in found)
    displayed = page.get_rotation()
    commonest = next((quarters for quarters, _ in directions.most_common() if quarters is not None), None)
    rotation = displayed if commonest is None else -90 * commonest % 360
    upright, width, height = _upright(page.get_bbox(), rotation)
    words = tuple(word for word in _words(found, upright, rotation) if 0 < word.box.x < width)
    return Page(number, width, height, (rotation - displayed) % 360, words, *ruling_lines(page, upright))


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


def _glyphs(text_page: Any) -> list[_Glyph]:
    handle, rect = text_page.raw, pdfium.FS_RECTF()
    found: list[_Glyph] = []
    last_address, style = 0, _LEFT_OUT
    for index in range(text_page.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        if code in _SPACES:
            # PDFium guesses at spaces of its own; the gaps between glyphs tell better.
            if not pdfium.FPDFText_IsGenerated(handle, index):
                found.append(_SPACE)
            continue
        owner = pdfium.FPDFText_GetTextObject(handle, index)
        address = ctypes.addressof(owner.contents) if owner else 0
        if address != last_address:
            last_address = address
            style = _LEFT_OUT if not owner or _clipped_away(owner) else _style(handle, index)
        character = chr(code if code < 0xD800 or 0xDFFF < code < 0x110000 else 0)
        if character < " ":
            character = _unmapped(text_page, index)
        pdfium.FPDFText_GetLooseCharBox(handle, index, rect)
        text = glyphs.shown(character, style.font).strip()
        found.append((text, rect.left, rect.bottom, rect.right, rect.top, style) if text else _SPACE)
    return found


def _unmapped(text_page: Any, index: int) -> str:
    """A glyph that the font gives no character for. One with no ink is a space: "40 V" must not become "40µV"."""
    if pdfium.FPDFText_IsHyphen(text_page.raw, index):
        return "-"
    _, bottom, _, top = text_page.get_charbox(index)
    return " " if top - bottom < _LEAST_INK else "\0"


def _style(text_page: Any, index: int) -> _Style:
    name = ctypes.create_string_buffer(256)
    pdfium.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    return _styled(_direction(text_page, index), name.value)


@lru_cache(maxsize=1024)
def _styled(quarters: int | None, name: bytes) -> _Style:
    # A subset's prefix differs in every file, and would fill the cache of shown glyphs.
    font = name.decode("latin-1").rpartition("+")[2]
    return _Style(quarters, font, bool(_BOLD.search(font)))


def _direction(text_page: Any, index: int) -> int | None:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text_page, index, matrix)
    turns = -math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    # A negative font size turns the letters half round.
    turns += 2 * (pdfium.FPDFText_GetFontSize(text_page, index) < 0)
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
    text, boxes, bold, spaced, after_space = "", list[Box](), False, False, False
    for letters, x0, y0, x1, y1, (quarters, _, is_bold) in [*found, _SPACE]:
        box = None
        if quarters is not None:
            x0, y0, x1, y1 = a * x0 + c * y0 + e, b * x0 + d * y0 + f, a * x1 + c * y1 + e, b * x1 + d * y1 + f
            if x1 < x0:
                x0, x1 = x1, x0
            box = Box(x0, y0, x1, y1) if y0 < y1 else Box(x0, y1, x1, y0)
        if boxes and not (box and _touches(boxes[-1], box, ((quarters or 0) + rotation // 90) % 2 == 1)):
            yield Text(glyphs.mended(text), tuple(boxes), around(boxes), bold, spaced)
            text, boxes = "", []
        if box:
            if not text:
                bold, spaced = is_bold, after_space
            text += letters
            boxes += [box] * len(letters)
        after_space = letters == " "


def _touches(last: Box, box: Box, sideways: bool) -> bool:
    last_left, last_top, last_right, last_bottom = last
    left, top, _, bottom = box
    if sideways:
        size = last_right - last_left
        return abs(last.x - box.x) < 0.2 * size and max(last_top, top) - min(last_bottom, bottom) < 0.15 * size
    slack = 0.15 * max(last_bottom - last_top, bottom - top)
    return abs(last_top + last_bottom - top - bottom) < 2 * slack and last_left - 0.1 <= left < last_right + slack
