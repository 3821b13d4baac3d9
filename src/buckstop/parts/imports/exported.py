"""The JSON that `parts export` writes. Its values keep their pages, and come in as listed like any others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints, ValidationError

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Bound, CatalogueRecord, Datasheet, Fact
from buckstop.files import decoded
from buckstop.parts.imports.cells import plausible
from buckstop.parts.imports.numbers import Garbled, Unclear
from buckstop.parts.imports.outcome import Offer, Origin
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.traits import categories
from buckstop.parts.vocabulary import quantities

_TEXT = "text"
_Name = Annotated[str, StringConstraints(max_length=100, pattern=r"^\P{C}*$")]


class _Value(BaseModel):
    quantity: _Name
    value: FiniteFloat | str
    unit: _Name
    bound: Bound | None
    source: Datasheet | CatalogueRecord
    conditions: str = ""
    when: dict[str, FiniteFloat] = {}
    over_temperature: bool = False


class _Record(BaseModel):
    mpn: _Name = Field(min_length=1)
    maker: _Name
    category: _Name
    facts: list[_Value]
    family: _Name = ""
    order_codes: list[OrderCode] = []


class _Export(BaseModel):
    parts: list[dict[str, Any]] = Field(min_length=1)


def exported_offers(content: bytes, origin: Origin) -> Iterator[Offer]:
    """A part's row is its place in the list, from 1."""
    try:
        records = _Export.model_validate_json(decoded(content, origin.file, len(content))).parts
    except ValidationError as error:
        raise BuckstopError(f"{origin.file} is not what `parts export` writes: {_fault(error)}") from error
    for row, record in enumerate(records, 1):
        try:
            yield Offer(origin, row, _part(_Record.model_validate(record)), is_exported=True)
        except (ValidationError, Garbled) as error:
            fault = _fault(error) if isinstance(error, ValidationError) else str(error)
            yield Offer(origin, row, Part("", str(record.get("mpn", "")), "", []), fault=fault)


def _fault(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))


def _part(record: _Record) -> Part:
    if record.category not in categories():
        raise Garbled(f"its category is none of: {', '.join(categories())}")
    entries = [_entry(record.mpn, each).with_standing("listed") for each in record.facts]
    codes = tuple(replace(code, listed=True) for code in record.order_codes)
    return Part(record.maker, record.mpn, record.category, entries, record.family, codes)


def _entry(mpn: str, given: _Value) -> Entry:
    name, value = given.quantity, given.value
    if name not in quantities():
        raise Garbled(f"'{name}' is not a quantity that Buckstop knows")
    unit = quantities()[name].unit
    if name != "price" and (given.unit or _TEXT * isinstance(value, str)) != unit:
        raise Garbled(f"{name} must be in {unit or 'plain figures'}, not '{given.unit or value}'"[:200])
    if isinstance(value, str) and unit != _TEXT:
        raise Garbled(f"{name} '{value[:40]}' is not a number")
    # A pin's rating may be zero or below; a part's own value may not.
    if name in ("inductance", "capacitance", "resistance", "price") and not isinstance(value, str):
        try:
            plausible(value, name)
        except Unclear as error:
            raise Garbled(f"{name}: {error}") from error
    fact = Fact(mpn, name, value, given.unit, given.source, given.bound, given.conditions)
    return Entry(fact, given.when, given.over_temperature)
