"""A table's passage: what stands over it, its rows in Markdown, and its notes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from buckstop.parts.pdf.tables import bound_named


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. A column with nothing under its header, or with nothing new, is left out."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    kept: list[list[str]] = []
    for column in columns:
        if kept and column[0] in ("", kept[-1][0]) and all(map(_agree, column[1:], kept[-1][1:])):
            kept[-1][1:] = [left or right for left, right in zip(kept[-1][1:], column[1:], strict=True)]
        elif any(column[1:]) or len(column) == 1 or bound_named(column[0]):
            kept.append(column)
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in zip(*kept, strict=True)]
    return "\n".join([*lines[:1], "|" + "---|" * len(kept), *lines[1:]])


def _agree(left: str, right: str) -> bool:
    return left == right or not (left and right)


def whole_table(pieces: Sequence[str]) -> str:
    """The pieces of several pages under one caption and one header, with all their notes at the end."""
    above, rows, notes = parted(pieces[0])
    for piece in pieces[1:]:
        _, more, below = parted(piece)
        rows += more[2:]
        notes += [] if set(below) <= set(notes) else below
    return "\n".join([*above, *rows, *notes])


def parted(text: str) -> tuple[list[str], list[str], list[str]]:
    lines = text.split("\n")
    rows = [place for place, line in enumerate(lines) if line.startswith("|")] or [0, len(lines)]
    return lines[: rows[0]], lines[rows[0] : rows[-1] + 1], lines[rows[-1] + 1 :]


def cells_of(row: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row.strip().removesuffix("|"))[1:]]
