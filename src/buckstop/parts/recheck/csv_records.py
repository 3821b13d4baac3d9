"""Finds a value in a maker's CSV file."""

from __future__ import annotations

import csv
import re
from decimal import Decimal, InvalidOperation
from pathlib import Path

from buckstop.evidence.facts import CatalogueRecord
from buckstop.evidence.units import unit_scale
from buckstop.parts.recheck.printed import NotFound, lone_figure

FILE_NAME = "file name"


class CsvFile:
    def __init__(self, path: Path) -> None:
        self.text = path.read_text("utf-8-sig", "replace")
        self._name = path.stem
        self._lines = [[cell.strip() for cell in line] for line in csv.reader(self.text.splitlines()) if line]

    def check(self, source: CatalogueRecord) -> None:
        if source.row == FILE_NAME:
            if not _stands_in(self._name, source):
                raise NotFound(f"{source.printed} {source.printed_unit} is not in the file's name")
            return
        lines = [line for line in self._lines if _same_cell(line[0], source.row)]
        if not lines:
            raise NotFound(f"no line starts with '{source.row}'")
        figure = lone_figure(source.printed)
        if figure is None:
            found = any(source.printed in cell for line in lines for cell in line)
        else:
            column = next((line.index(source.column) for line in self._lines if source.column in line), None)
            cells = [cell for line in lines for cell in (line if column is None else line[column : column + 1])]
            found = any(_rounds_to(cell, figure, unit_scale(source.printed_unit)[0]) for cell in cells)
        if not found:
            raise NotFound(f"{source.printed} {source.printed_unit} is not on the line '{source.row}'")


def _stands_in(name: str, source: CatalogueRecord) -> bool:
    unit = source.printed_unit if source.reading == "text" and source.printed_unit != "%" else ""
    wanted = re.escape(source.printed + (re.sub("[µμ]", "u", unit) if lone_figure(source.printed) else ""))
    return bool(re.search(rf"(?<![\d.]){wanted}(?![^\W_]|\.\d)", name))


def _same_cell(cell: str, row: str) -> bool:
    return cell.lstrip("#") == row.lstrip("#") or (_number(cell) is not None and _number(cell) == _number(row))


def _rounds_to(cell: str, figure: Decimal, scale: Decimal) -> bool:
    """The file is in SI with all its digits; the catalogue keeps four."""
    number = _number(cell)
    return number is not None and Decimal(f"{number / scale:.4g}") == figure


def _number(cell: str) -> Decimal | None:
    try:
        number = Decimal(cell)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None
