"""A page's figures: each caption, with the words that stand in its drawing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from buckstop.parts.library.headings import is_figure_caption, is_prose, number_of, role_of
from buckstop.parts.library.pieces import Piece
from buckstop.parts.pdf.page import around

# In points.
_TALLEST_DRAWING = 450
_TALLEST_PLOT = 230
_MOST_FIGURES = 40
_LONGEST_TITLE = 70


@dataclass
class Figure:
    caption: Piece
    labels: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        words = dict.fromkeys(label for label in self.labels if sum(map(str.isalpha, label)) > 1)
        return f"{self.caption.text}\n{'; '.join(words)}".strip()


def take_figures(pieces: Sequence[Piece], body_size: float, among_curves: bool) -> tuple[list[Figure], list[Piece]]:
    """The figures, and the pieces that are left. `among_curves`, a plot may have a bold title over it instead."""
    rest = list(pieces)
    captions = [piece for piece in rest if _is_caption(piece, rest)]
    titled = among_curves and not captions
    if titled:
        captions = [piece for piece in rest if _is_plot_title(piece, body_size)]
    figures = []
    for caption in captions[:_MOST_FIGURES]:
        if caption in rest:
            rest.remove(caption)
            figures.append(Figure(_with_later_lines(caption, rest)))
    fences = [piece for piece in rest if _is_fence(piece, body_size)]
    left = []
    for piece in rest:
        figure = None if _is_fence(piece, body_size) else _figure_of(piece, figures, fences, titled)
        (figure.labels.append(piece.text) if figure else left.append(piece))
    return figures, left


def _is_caption(piece: Piece, pieces: Sequence[Piece]) -> bool:
    if piece.kind != "phrase" or not is_figure_caption(piece.text):
        return False
    # A sentence may end in "Figure 3." at the start of a line.
    return piece.bold or not any(_follows(piece, above) and is_prose(above.text) for above in pieces)


def _is_plot_title(piece: Piece, body_size: float) -> bool:
    if piece.kind != "phrase" or not 0.7 * body_size < piece.size < 1.2 * body_size or role_of(piece.text, whole=True):
        return False
    is_worded = sum(map(str.isalpha, piece.text)) >= 6 and len(piece.text) < _LONGEST_TITLE and "=" not in piece.text
    is_axis = piece.text.endswith(")") and " vs" not in piece.text.lower()
    return is_worded and not is_axis and (piece.bold or " vs" in piece.text.lower())


def _with_later_lines(caption: Piece, rest: list[Piece]) -> Piece:
    last = caption
    for piece in list(rest):
        is_alike = piece.bold == last.bold and abs(piece.size - last.size) < 0.5 and not is_figure_caption(piece.text)
        is_title = caption.text[-1] in "0123456789.:" and piece.box.level_with(last.box)
        is_title = is_title and 0 < piece.box.left - last.box.right < 5 * last.size and len(caption.text) < 15
        if not is_figure_caption(piece.text) and (is_title or (is_alike and _follows(piece, last))):
            rest.remove(piece)
            caption = caption._replace(text=f"{caption.text} {piece.text}", box=around([caption.box, piece.box]))
            last = piece
            if len(caption.text) > 3 * _LONGEST_TITLE:
                break
    return caption


def _follows(piece: Piece, above: Piece) -> bool:
    is_next = 0.5 * above.size < piece.box.y - above.box.y < 1.35 * above.size
    return is_next and piece.kind == above.kind == "phrase" and piece.box.gap_to(above.box) < 0


def _is_fence(piece: Piece, body_size: float) -> bool:
    """Text that is no part of a drawing, so that a drawing ends at it."""
    if piece.kind != "phrase":
        return piece.kind == "table"
    is_heading = piece.size > 0.9 * body_size and bool(number_of(piece.text) or role_of(piece.text, whole=True))
    return is_heading or (piece.size > 0.85 * body_size and is_prose(piece.text))


def _figure_of(piece: Piece, figures: Sequence[Figure], fences: Sequence[Piece], titled: bool) -> Figure | None:
    def distance(figure: Figure) -> float:
        return (figure.caption.box.y - piece.box.y) * (-1 if titled else 1)

    near = [each for each in figures if 0 < distance(each) < (_TALLEST_PLOT if titled else _TALLEST_DRAWING)]
    figure = min(near, key=lambda each: distance(each) + 2 * abs(each.caption.box.x - piece.box.x), default=None)
    if figure is None:
        return None
    top, bottom = sorted((piece.box.y, figure.caption.box.y))
    for fence in fences:
        if top < fence.box.y < bottom and min(fence.box.gap_to(piece.box), fence.box.gap_to(figure.caption.box)) < 0:
            return None
        # The last line of a paragraph, the items of a list and an equation stand close under prose.
        if _follows(piece, fence) or (fence.box.level_with(piece.box) and fence.kind == "phrase"):
            return None
    return figure
