"""The horizontal and vertical lines drawn on a page, which bound its tables' cells."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from buckstop.parts.pdf.page import Rule

# In points. Many writers draw a line as a filled rectangle up to this thick.
_THICKEST = 2.5
_SHORTEST = 5
# A longer path is a curve or a logo.
_MOST_SEGMENTS = 3000
_BOX_SEGMENTS = 6
_LARGEST_LETTER = 9
_SPECK = 0.8

_Point = tuple[float, float]


def ruling_lines(page: Any, upright: Any) -> tuple[tuple[Rule, ...], tuple[Rule, ...]]:
    horizontals, verticals = [], []
    objects = [pdfium.FPDFPage_GetObject(page.raw, index) for index in range(pdfium.FPDFPage_CountObjects(page.raw))]
    for (x0, y0), (x1, y1) in _strokes(objects, upright):
        width, height = abs(x1 - x0), abs(y1 - y0)
        if height <= _THICKEST and width > 2 * height:
            horizontals.append(Rule((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
        elif width <= _THICKEST and height > 2 * width:
            verticals.append(Rule((x0 + x1) / 2, min(y0, y1), max(y0, y1)))
    return _merged(horizontals), _merged(verticals)


def _strokes(objects: list[Any], outer: Any) -> Iterator[tuple[_Point, _Point]]:
    own = pdfium.FS_MATRIX()
    for item in objects:
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind not in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_FORM):
            continue
        if kind == pdfium.FPDF_PAGEOBJ_PATH and not _may_hold_lines(item, outer):
            continue
        pdfium.FPDFPageObj_GetMatrix(item, own)
        matrix = pypdfium2.PdfMatrix.from_raw(own).multiply(outer)
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(item)
            yield from _strokes([pdfium.FPDFFormObj_GetObject(item, index) for index in range(count)], matrix)
        else:
            yield from _path_strokes(item, matrix)


def _may_hold_lines(path: Any, outer: Any) -> bool:
    """Most paths of a datasheet are the specks of its plots and the outlines of letters; their points go unread."""
    segments = pdfium.FPDFPath_CountSegments(path)
    if segments > _MOST_SEGMENTS:
        return False
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPageObj_GetBounds(path, left, bottom, right, top)
    scale = max(abs(outer.a), abs(outer.b), abs(outer.c), abs(outer.d))
    size: float = scale * max(right.value - left.value, top.value - bottom.value)
    return size >= (_LARGEST_LETTER if segments > _BOX_SEGMENTS else _SPECK)


def _path_strokes(path: Any, matrix: Any) -> Iterator[tuple[_Point, _Point]]:
    """The sides of a stroked path, or the diagonal of each shape of a filled one."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    for points in _straight_shapes(path, matrix):
        if stroked.value:
            yield from pairwise(points)
        elif filled.value:
            xs, ys = zip(*points, strict=True)
            yield (min(xs), min(ys)), (max(xs), max(ys))


def _straight_shapes(path: Any, matrix: Any) -> list[list[_Point]]:
    shapes: list[list[_Point]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_BEZIERTO:
            return []
        if kind == pdfium.FPDF_SEGMENT_MOVETO or not shapes:
            shapes.append([])
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        shapes[-1].append(matrix.on_point(x.value, y.value))
    return shapes


def _merged(pieces: list[Rule]) -> tuple[Rule, ...]:
    """Joins lines that are drawn a cell or a dash at a time. Sorted by position."""
    rules: list[Rule] = []
    for piece in sorted(pieces, key=lambda piece: (round(piece.at), piece.start)):
        if rules and round(rules[-1].at) == round(piece.at) and piece.start <= rules[-1].end + _THICKEST:
            rules[-1] = rules[-1]._replace(end=max(rules[-1].end, piece.end))
        else:
            rules.append(piece)
    return tuple(sorted(rule for rule in rules if rule.end - rule.start >= _SHORTEST))
