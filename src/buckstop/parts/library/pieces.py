"""A page reduced to its phrases and tables, and those put in reading order."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import median_high
from typing import Literal, NamedTuple

from buckstop.parts.library.cells import markdown_of
from buckstop.parts.library.grids import find_grids, meets
from buckstop.parts.library.headings import is_figure_caption, role_of, run_in
from buckstop.parts.pdf.glyphs import UNKNOWN
from buckstop.parts.pdf.page import Box, Page, Text, around

# Shares of the page's height in which a running head or foot may stand.
_HEAD, _FOOT = 0.13, 0.88
_COLUMN_TEXT = 12
_INDENT = 40
_LONGEST_TITLE = 40
_SMALL_PRINT = 9
_TITLE_WORTH = 8


class Piece(NamedTuple):
    """A phrase, a line of them with tabs between, a table in Markdown, or the words that run up the page."""

    kind: Literal["phrase", "table", "sideways"]
    text: str
    box: Box
    size: float = 0
    bold: bool = False


@dataclass(frozen=True)
class Leaf:
    """What is kept of a page while the rest are read. It holds no box of a single letter, and so stays small."""

    number: int
    width: float
    height: float
    pieces: Sequence[Piece]

    def margins(self) -> list[Piece]:
        return [each for each in self.pieces if each.kind != "table" and not _HEAD < each.box.y / self.height < _FOOT]


def leaf_of(page: Page) -> Leaf:
    # Some writers print a word twice in one place, to make it bold.
    once = {(word.text, round(word.box.x / 2), round(word.box.y / 2)): word for word in page.words}
    upright = replace(page, words=tuple(word for word in once.values() if not _is_sideways(word)))
    grids = find_grids(upright)
    in_tables = {phrase for grid in grids for phrase in grid.phrases}
    pieces = [Piece("table", markdown_of(grid), grid.box) for grid in grids]
    pieces += [
        Piece("phrase", phrase.text, phrase.box, median_high(box.height for box in phrase.boxes), phrase.bold)
        for phrase in upright.phrases
        if phrase not in in_tables and phrase.text.strip(f"{UNKNOWN} ")
    ]
    for is_sideways, run in groupby(page.words, _is_sideways):
        if is_sideways and (words := list(run)):
            pieces.append(Piece("sideways", " ".join(word.text for word in words), words[0].box))
    return Leaf(page.number, page.width, page.height, sorted(pieces, key=level_of))


def without_running_text(leaves: Sequence[Leaf]) -> list[Leaf]:
    """Drops what stands at the same height in the margin of page after page. The first page keeps its head."""
    seen = Counter(key for leaf in leaves for key in set(map(_running, leaf.margins())))
    least = max(2, min(len(leaves) // 4, 12))

    def kept(leaf: Leaf) -> list[Piece]:
        running = {each for each in leaf.margins() if seen[_running(each)] >= least and not _names_section(each)}
        return [
            each for each in leaf.pieces if each not in running or (leaf.number == 1 and each.box.y < leaf.height / 2)
        ]

    return [replace(leaf, pieces=kept(leaf)) for leaf in leaves]


def lines_of(pieces: Sequence[Piece], width: float) -> Iterator[Piece]:
    """Lines and tables in reading order: where the page has two columns, the left one first."""
    gutter = _gutter(pieces, width)
    across = [piece.box.left < gutter < piece.box.right for piece in pieces]
    levels = [piece.box.y for piece, crosses in zip(pieces, across, strict=True) if crosses and piece.kind == "phrase"]
    # The rest of a line that crosses the gutter goes with it.
    spanning = {piece for piece, crosses in zip(pieces, across, strict=True) if crosses or meets(piece.box.y, levels)}
    for crosses, run in groupby(pieces, spanning.__contains__):
        own = list(run)
        if not crosses and sum(_starts_column(piece, gutter) for piece in own) >= 2:
            right = [piece for piece in own if piece.box.left >= gutter]
            # A table of the full width may have its title under the left column.
            end = max(piece.box.bottom for piece in right)
            end = next((piece.box.top for piece in own if piece.box.top > end and _titles_table(piece)), math.inf)
            yield from _lines([piece for piece in own if piece.box.left < gutter and piece.box.y < end])
            yield from _lines(right)
            own = [piece for piece in own if piece.box.y >= end]
        yield from _lines(own)


def _gutter(pieces: Sequence[Piece], width: float) -> float:
    """Just left of where most lines in the middle of the page begin."""
    edges = {round(piece.box.left) - 2 for piece in pieces if 0.4 < piece.box.left / width < 0.66}

    def worth(edge: float) -> tuple[float, float]:
        crossing = sum(piece.box.left < edge < piece.box.right for piece in pieces)
        return sum(_starts_column(piece, edge) for piece in pieces) - crossing / 2, edge

    return max(edges, key=worth, default=width)


def _starts_column(piece: Piece, gutter: float) -> int:
    """How strongly a piece shows that a column begins here: a line of words a little, a section's title much."""
    if not gutter <= piece.box.left < gutter + _INDENT or piece.kind == "table":
        return 0
    if len(piece.text) < _LONGEST_TITLE and piece.size > _SMALL_PRINT and role_of(piece.text, whole=True):
        return _TITLE_WORTH
    return int(sum(1 if letter.isascii() else 2 for letter in piece.text if letter.isalpha()) >= _COLUMN_TEXT)


def _lines(pieces: Sequence[Piece]) -> Iterator[Piece]:
    lines: list[list[Piece]] = []
    for piece in pieces:
        first = lines[-1][0] if lines else None
        if first and first.kind == piece.kind == "phrase" and first.box.level_with(piece.box):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    for line in lines:
        line.sort(key=lambda piece: piece.box.left)
        # A heading and the remark beside it are two lines.
        title, remark = run_in(" ".join(each.text for each in line))
        if remark and line[0].kind == "phrase":
            yield line[0]._replace(text=title, bold=True)
            line = [line[-1]._replace(text=remark, box=around(each.box for each in line), bold=False)]
        elif len(line) > 1 and line[0].size > 1.3 * line[1].size and len(line[0].text) > _COLUMN_TEXT:
            yield line.pop(0)
        longest = max(line, key=lambda piece: len(piece.text))
        yield longest._replace(text="\t".join(each.text for each in line), box=around(each.box for each in line))


def level_of(piece: Piece) -> float:
    return piece.box.top if piece.kind == "table" else piece.box.y


def _running(piece: Piece) -> tuple[str, int]:
    return re.sub(r"\d+", "", piece.text), round(piece.box.y / 20)


def _titles_table(piece: Piece) -> bool:
    return piece.kind == "phrase" and role_of(piece.text, whole=True) in ("ratings", "ordering")


def _names_section(piece: Piece) -> bool:
    return bool(role_of(piece.text, whole=True)) or is_figure_caption(piece.text)


def _is_sideways(word: Text) -> bool:
    first, last = word.boxes[0], word.boxes[-1]
    return abs(first.y - last.y) > abs(first.x - last.x) + 1
