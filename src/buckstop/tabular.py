"""Reads the rows of a CSV, TSV or Excel file as text. What the rows mean is the caller's business."""

from __future__ import annotations

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from buckstop.errors import BuckstopError
from buckstop.files import decoded

MAX_TABLE_BYTES = 128 * 2**20
MAX_ROWS = 500_000
MAX_COLUMNS = 1_000
_MAX_CELLS = 20_000_000
_MAX_UNPACKED_BYTES = 512 * 2**20
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_ROWS_SAMPLED = 200
# A link's label, ="0402", and the apostrophe that keeps a cell from being a formula.
_WRAPPED = re.compile(r"""=HYPERLINK\("[^"]*"\s*[,;]\s*"([^"]*)"\)|="([^"]*)"|'([-=+@].*)""", re.I | re.S)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')


class Numeric(str):
    """A cell that the workbook holds as a number, so that its point is a decimal point in any locale."""

    __slots__ = ()


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows. Cells are stripped, and empty ones at the end dropped."""

    number: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    """Only rows with something in them. A text file is one sheet, with a `separator` and no name."""

    name: str
    rows: list[Row]
    separator: str = ""


def read_sheets(content: bytes, name: str) -> list[Sheet]:
    """The content decides the format, since an order saved as .xls is often an .xlsx or a text file."""
    if content.startswith(b"%PDF"):
        raise BuckstopError(f"{name} is a PDF, not a table; `buckstop datasheets add` reads those")
    if content.startswith(_ZIP):
        return _workbook(content, name)
    if content.startswith(_OLD_EXCEL):
        return _old_workbook(content, name)
    text = decoded(content, name, MAX_TABLE_BYTES)
    if "\x00" in text:
        raise BuckstopError(f"{name} is neither a text table nor a workbook; save it as CSV or .xlsx")
    separator = max(_SEPARATORS, key=lambda each: _regularity(text[: 2**20], each))
    return [Sheet("", _rows(_records(text, separator, name), name), separator)]


def _regularity(text: str, separator: str) -> int:
    """How often the separator parts the rows of the commonest width. A title above the table does not count."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(map(len, islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), _ROWS_SAMPLED)))
    return max(((width - 1) * count for width, count in widths.items() if width), default=0)


def _records(text: str, separator: str, name: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            yield record
            line = reader.line_num + 1
    except csv.Error as error:
        raise BuckstopError(
            f"{name}, line {line}: a quotation mark is out of place, or a cell too long ({error})"
        ) from error


def _rows(records: Iterable[Iterable[object]], name: str) -> list[Row]:
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        cells = list(map(_text, record))
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS or len(rows) > MAX_ROWS:
            raise BuckstopError(f"{name} is past the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns")
        if cells:
            rows.append(Row(number, cells))
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, str):
        text = cell.strip()
        wrapped = _WRAPPED.fullmatch(text) if text.startswith(("=", "'")) else None
        return wrapped[wrapped.lastindex or 0].strip() if wrapped else text
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return Numeric(f"{cell:.15g}")
    return str(cell)


def _workbook(content: bytes, name: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _check_extent(content, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            Sheet(each.name, _rows(book.get_sheet_by_name(each.name).to_python(skip_empty_area=False), name))
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError) as error:
        raise BuckstopError(f"{name} is damaged, or not a workbook: {error}") from error


def _old_workbook(content: bytes, name: str) -> list[Sheet]:
    """Calamine refuses the slightly malformed .xls files that board houses send."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True)
    except Exception as error:  # On a damaged file, xlrd raises whatever its parsing runs into.
        raise BuckstopError(f"{name} is damaged, locked with a password, or not a workbook: {error}") from error

    def value(cell: xlrd.sheet.Cell) -> object:
        # A date, a truth value and an error are stored as numbers, and are none.
        return cell.value if cell.ctype <= xlrd.XL_CELL_NUMBER else {xlrd.XL_CELL_DATE: "date"}.get(cell.ctype, "")

    return [
        Sheet(sheet.name, _rows((map(value, row) for row in sheet.get_rows()), name))
        for sheet in book.sheets()
        if not sheet.visibility
    ]


def _check_extent(content: bytes, name: str) -> None:
    """A sheet is read as a full grid, so one stray cell far from the table would take all memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise BuckstopError(f"{name} unpacks past the limit of {_MAX_UNPACKED_BYTES // 2**20} MB")
        for member in (each for each in archive.namelist() if "worksheets/" in each):
            last_column, last_row = (0, b""), 0
            for cell in _FILLED_CELL.finditer(archive.read(member)):
                last_column, last_row = max(last_column, (len(cell[1]), cell[1])), max(last_row, int(cell[2]))
            width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last_column[1])))
            if width * last_row > _MAX_CELLS:
                corner = f"{last_column[1].decode()}{last_row}"
                raise BuckstopError(f"{name} reaches to {corner}, past the limit of {_MAX_CELLS:,} cells a sheet")
