"""Reads a catalogue data file: the values transcribed from one document. docs/catalogue.md gives the format."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Bound, CatalogueRecord, Datasheet, Fact, Value
from buckstop.evidence.units import parse_quantity, unit_scale
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.vocabulary import quantities

# The base loader leaves every scalar as text, so "1.50" stays as the page prints it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BOUNDS: tuple[Bound, ...] = ("min", "typ", "max", "abs_min", "abs_max")
_EMPTY_CELL = "~"


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Document(_Strict):
    title: str
    revision: str = ""
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    format: Literal["pdf", "csv"] = "pdf"


class _Value(_Strict):
    quantity: str
    min: str = ""
    typ: str = ""
    max: str = ""
    abs_min: str = ""
    abs_max: str = ""
    plus: str = ""
    text: str = ""
    printed: str = ""
    unit: str = ""
    page: int = 0
    table: str = ""
    row: str = ""
    column: str = ""
    conditions: str = ""
    when: dict[str, str] = {}
    over_temperature: bool = False
    reading: Literal["text", "code", "drawing", "curve", "image"] = "text"


class _Column(_Value):
    bound: Bound | Literal["text"] = "typ"


class _OrderCode(_Strict):
    mpn: str
    page: int
    status: str = ""


class _Part(_Strict):
    mpn: str
    family: str = ""
    aliases: list[str] = []
    groups: list[str] = []
    document: _Document | None = None
    order_codes: list[_OrderCode] = []
    values: list[_Value] = []


class _Series(_Strict):
    name: str
    table: str
    values: list[_Value] = []
    columns: list[_Column]
    rows: list[list[str]]


class _Sheet(_Strict):
    document: _Document | None = None
    maker: str
    category: Literal["regulator", "inductor", "capacitor", "diode", "mosfet", "resistor", "resistor_series"]
    verified_on: str
    verified_by: str
    values: list[_Value] = []
    groups: dict[str, list[_Value]] = {}
    parts: list[_Part] = []
    series: list[_Series] = []


def read_sheet_file(path: Path) -> list[Part]:
    try:
        return list(_parts(_Sheet.model_validate(yaml.load(path.read_bytes(), _LOADER))))
    except (ValidationError, yaml.YAMLError, BuckstopError) as error:
        raise BuckstopError(f"{path.name}: {' '.join(str(error).split())}") from error


def _parts(sheet: _Sheet) -> Iterator[Part]:
    for part in [*sheet.parts, *(_row_as_part(series, row) for series in sheet.series for row in series.rows)]:
        document = part.document or sheet.document
        if document is None:
            raise BuckstopError(f"{part.mpn} names no document")
        if unknown := [name for name in part.groups if name not in sheet.groups]:
            raise BuckstopError(f"{part.mpn}: the file has no group '{unknown[0]}'")
        values = (*part.values, *(value for name in part.groups for value in sheet.groups[name]), *sheet.values)
        yield Part(
            maker=sheet.maker,
            mpn=part.mpn,
            category=sheet.category,
            entries=[entry for value in values for entry in _entries(part.mpn, value, document)],
            family=part.family,
            aliases=tuple(part.aliases),
            order_codes=tuple(OrderCode(code.mpn, code.page, code.status) for code in part.order_codes),
            verified_on=sheet.verified_on,
            verified_by=sheet.verified_by,
        )


def _row_as_part(series: _Series, row: list[str]) -> _Part:
    if len(row) != len(series.columns) + 2:
        raise BuckstopError(f"row {row[0]} needs a part number, a page and {len(series.columns)} cells")
    mpn, page, *cells = row
    place = {"page": int(page), "table": series.table, "row": mpn}
    values: list[_Value] = []
    for column, cell in zip(series.columns, cells, strict=True):
        if cell != _EMPTY_CELL:
            value, _, printed = cell.partition("=")
            own_place = {key: found for key, found in place.items() if not getattr(column, key)}
            values.append(column.model_copy(update={column.bound: value, "printed": printed, **own_place}))
    return _Part(mpn=mpn, values=[*values, *series.values])


def _entries(mpn: str, value: _Value, document: _Document) -> Iterator[Entry]:
    if value.quantity not in quantities():
        raise BuckstopError(f"{mpn}: '{value.quantity}' is not in the vocabulary")
    if document.format == "pdf" and not (value.page and value.table):
        raise BuckstopError(f"{mpn} {value.quantity}: a value needs its page and table")
    unit = quantities()[value.quantity].unit
    when = {key: parse_quantity(written, _condition_unit(key)) for key, written in value.when.items()}
    conditions = value.conditions or ", ".join(f"{key.replace('_', ' ')} {at}" for key, at in value.when.items())
    for bound, figure, printed in _figures(mpn, value, unit):
        source = _source(value, document, printed, value.column or (bound or "").removeprefix("abs_").upper())
        fact = Fact(mpn, value.quantity, figure, "" if unit == "text" else unit, source, bound, conditions)
        yield Entry(fact, when, value.over_temperature)


def _condition_unit(key: str) -> str:
    if key not in quantities():
        raise BuckstopError(f"'{key}' under `when` is not in the vocabulary")
    return quantities()[key].unit


def _figures(mpn: str, value: _Value, unit: str) -> list[tuple[Bound | None, Value, str]]:
    """Each bound that the value gives, in SI and as printed."""
    if unit == "text":
        if not value.text:
            raise BuckstopError(f"{mpn} {value.quantity}: needs `text`")
        return [(None, value.text, value.printed or value.text)]
    factor, base = unit_scale(value.unit)
    if base != unit:
        raise BuckstopError(f"{mpn} {value.quantity}: '{value.unit}' is not a unit of {unit or 'a plain number'}")
    written = {bound: getattr(value, bound) for bound in _BOUNDS if getattr(value, bound)}
    if not written or (value.plus and ("typ" not in written or "max" in written)):
        raise BuckstopError(f"{mpn} {value.quantity}: needs a figure, and `plus` needs `typ` without `max`")
    try:
        figures: list[tuple[Bound | None, Value, str]] = [
            (bound, float(Decimal(text) * factor), value.printed or text) for bound, text in written.items()
        ]
        if value.plus:
            highest = (Decimal(value.typ) + Decimal(value.plus)) * factor
            figures.append(("max", float(highest), f"{value.typ} + {value.plus}"))
    except InvalidOperation as error:
        raise BuckstopError(f"{mpn} {value.quantity}: {written} holds something that is not a number") from error
    return figures


def _source(value: _Value, document: _Document, printed: str, column: str) -> Datasheet | CatalogueRecord:
    if document.format == "csv":
        return CatalogueRecord(document.title, document.sha256, value.row, column, printed, value.unit, value.reading)
    place = (value.page, value.table, value.row, column)
    return Datasheet(document.title, document.revision, document.sha256, *place, printed, value.unit, value.reading)
