"""Reads a bill of materials from the rows of a table."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

from buckstop.design.boards.board import Board, Component, Listed, check_count, field_named, listing
from buckstop.errors import BuckstopError
from buckstop.tabular import Row, Sheet

_HEADER_WITHIN = 60
_DESIGNATOR = re.compile(r"[A-Za-z_]{1,12}\$?(?:\d{1,6}[\w.]{0,12}|\?)|[RCLDUQ][A-Za-z_]{1,8}", re.A)
_RANGE = re.compile(r"([A-Za-z]{1,12})(\d{1,6})(?:[-–~]|\.\.+)(?:\1)?(\d{1,6})")
_USUAL = re.compile(r"(?:[RCLDUQJ]|IC)[1-9]\d{0,2}\b")
_DESCRIBING = {"value", "mpn", "remark"}


def read_bom(sheets: Sequence[Sheet], name: str) -> Board:
    """The first sheet that has a table of parts. One that heads its designators as such goes before the others."""
    for key in ("designator", ""):
        for sheet in sheets:
            for place, row in enumerate(sheet.rows[:_HEADER_WITHIN]):
                kinds = _kinds(row)
                if not _DESCRIBING.intersection(kinds) or (key and key not in kinds):
                    continue
                rows = sheet.rows[place + 1 :]
                columns = _designator_columns(row, rows) if key else _unheaded_designators(row, rows)
                if columns or "quantity" in kinds:
                    return _board(row, rows, columns, name)
    raise BuckstopError(
        f"{name} has no header row of a bill of materials: it needs a Designator or Reference column, "
        "and a Value, Comment or MPN column"
    )


def _kinds(header: Row) -> list[str]:
    return [named[0] if (named := field_named(cell)) else "" for cell in header.cells]


def _board(header: Row, rows: Sequence[Row], columns: Sequence[int], name: str) -> Board:
    headings = ["" if place in columns else cell for place, cell in enumerate(header.cells)]
    seen: dict[str, tuple[int, Listed]] = {}
    skipped = []
    for row in (row for row in rows if row.cells != header.cells):
        listed = listing(zip(headings, row.cells, strict=False))
        cell = " ".join(row.cells[column] for column in columns if column < len(row.cells))
        designators = list(_designators(cell, name)) if columns else _numbered(header, row, name)
        if not designators or not (listed.values or listed.numbers or listed.remarks or listed.footprint):
            skipped += [str(row.number)] * bool(designators or listed.numbers)
            continue
        for designator in designators:
            designator += str(len(seen) + 1) * designator.endswith("?")
            first, earlier = seen.setdefault(designator, (row.number, listed))
            if earlier.values != listed.values and listed.is_fitted:
                if earlier.is_fitted:
                    raise BuckstopError(f"{name}: {designator} stands in rows {first} and {row.number}, as two parts")
                seen[designator] = (row.number, listed)
        check_count(len(seen), name)
    components = [Component(designator, listed) for designator, (_, listed) in seen.items()]
    return Board(name, "bom", components, remarks={"rows_skipped": ", ".join(skipped[:20])} if skipped else {})


def _designator_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """A board house gives one for each side. Otherwise the best name wins, since "Reference" may be a stock code."""
    named = {place: found[1] for place, cell in enumerate(header.cells) if (found := field_named(cell))}
    columns = sorted(
        (place for place, kind in enumerate(_kinds(header)) if kind == "designator"), key=named.__getitem__
    )
    filled: set[int] = set()
    kept: list[int] = []
    for column in columns:
        own = {row.number for row in rows if column < len(row.cells) and row.cells[column]}
        if len(own & filled) * 2 <= len(own) and (len(own) > len(own & filled) or not kept):
            kept.append(column)
            filled |= own
    return kept


def _unheaded_designators(header: Row, rows: Sequence[Row]) -> list[int]:
    """Some tools head them "Part" or "Name", which in others is the value."""
    sample = rows[:_HEADER_WITHIN]
    for column in range(len(header.cells)):
        if sum(column < len(row.cells) and bool(_USUAL.match(row.cells[column])) for row in sample) * 2 > len(sample):
            return [column]
    return []


def _numbered(header: Row, row: Row, name: str) -> list[str]:
    """A list with no designators has its parts named by their row."""
    cells = dict(zip(_kinds(header), row.cells, strict=False))
    count = int(found[0]) if (found := re.match(r"[1-9]\d{0,8}", cells.get("quantity", ""))) else 1
    check_count(count, name)
    return [f"#{row.number}" + f"_{each}" * (count > 1) for each in range(1, count + 1)]


def _designators(cell: str, name: str) -> Iterator[str]:
    text = re.sub(r" ?([-–~]) ?", r"\1", " ".join(unicodedata.normalize("NFKC", cell).split()))
    tokens = re.findall(r"[^\s,;、/|]+", text)
    count = 0
    for token in tokens:
        if span := _RANGE.fullmatch(token):
            numbers = range(int(span[2]), int(span[3]) + 1)
            check_count(count := count + len(numbers), name)
            yield from (f"{span[1].upper()}{number}" for number in numbers)
        elif _DESIGNATOR.fullmatch(token) and (not token.isalpha() or token[1:].isupper() or len(token) <= 5):
            yield token.upper()
