"""A page as a picture, with cited values marked."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from buckstop.evidence.facts import Datasheet, Fact
from buckstop.parts.pdf.page import Box
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.recheck import NotFound, locate
from buckstop.store.documents import Document

_MARKER, _OUTLINE = (255, 235, 90), (215, 40, 30)
_MARGIN_POINTS = 2
_TALLEST = 4  # in widths: a strip of a page must not become a huge bitmap
_COLOURS = 32
_BY_EYE = ("drawing", "curve", "image")


@dataclass(frozen=True, slots=True)
class Picture:
    """`marks` holds, in pixels, the box of each fact whose value was found in the page's text."""

    png: bytes
    width: int
    height: int
    marks: Mapping[Fact, Box]
    path: Path | None = None


def draw(document: Document, content: bytes, number: int, facts: Sequence[Fact], width: int) -> Picture:
    with Pdf(content, document.name) as pdf:
        page = pdf.read(number)
        scale = width / max(page.width, page.height / _TALLEST, 1)
        image = pdf.picture(page, scale)
    marks = {}
    for fact in facts:
        source = fact.source
        if isinstance(source, Datasheet) and (source.sha256, source.page) == (document.sha256, number):
            # A value read from a drawing has no box in the text, and a guess would mark the wrong figure.
            with suppress(NotFound):
                if source.reading not in _BY_EYE:
                    marks[fact] = _in_pixels(locate(fact, page), scale)
    return Picture(_as_png(_marked(image, list(marks.values()))), image.width, image.height, marks)


def _in_pixels(box: Box, scale: float) -> Box:
    margins = (-_MARGIN_POINTS, -_MARGIN_POINTS / 2, _MARGIN_POINTS, _MARGIN_POINTS / 2)
    return Box(*(round((side + margin) * scale) for side, margin in zip(box, margins, strict=True)))


def _marked(image: Image.Image, boxes: Sequence[Box]) -> Image.Image:
    ink = Image.new("RGB", image.size, "white")
    for box in boxes:
        ImageDraw.Draw(ink).rectangle(box, _MARKER, _OUTLINE, width=2)
    return ImageChops.multiply(image, ink)


def _as_png(image: Image.Image) -> bytes:
    """A small palette makes a page of text a quarter of the size."""
    file = io.BytesIO()
    image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
