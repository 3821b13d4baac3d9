"""Reads a regulator's table of the inductor and capacitors to use at each output voltage."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from buckstop.evidence.facts import Bound
from buckstop.parts.extract.cells import read_cell
from buckstop.parts.extract.grids import Field, Grid, stacks
from buckstop.parts.extract.proposals import Doubt, Reading
from buckstop.parts.extract.wording import kinds_in
from buckstop.parts.pdf.page import Text
from buckstop.parts.pdf.tables import Layout

_CAPTION = re.compile(r"(?:Table|表) ?[\d-]+\W+(.+)", re.IGNORECASE)
_SETTINGS = ("output_voltage", "input_voltage", "output_current", "switching_frequency")
_INDUCTANCE = "recommended_inductance"
# In points, from a caption to its table's first row.
_TALLEST_HEADER = 90


def component_readings(layout: Layout) -> Iterator[Reading | Doubt]:
    for phrase in layout.page.phrases:
        if kinds_in(phrase.text, "captions") and (phrase.bold or _CAPTION.match(phrase.text)):
            title = match[1] if (match := _CAPTION.match(phrase.text)) else phrase.text
            rows = _rows(layout, phrase)
            # Rows for another frequency are for another version of the part, or another setting of it.
            speeds = {field.cell.text.text for row in rows for field in row if field.quantity == "switching_frequency"}
            for row in rows:
                yield from _of_row(row, title, len(speeds) > 1, layout.page.number)


def _rows(layout: Layout, caption: Text) -> list[list[Field]]:
    figures = [text for text in layout.between(caption.box.bottom, layout.page.height) if read_cell(text)]
    for stack in stacks(figures):
        if stack[0].box.y - caption.box.y > _TALLEST_HEADER:
            break
        grid = Grid(layout, stack[0].box, "regulator_columns")
        grid.header = [text for text in grid.header if text.box.y > caption.box.bottom]
        rows = [grid.fields(layout, key.box) for key in stack]
        if any(field.quantity == _INDUCTANCE and field.cell.text is stack[0] for field in rows[0]):
            return [row for row in rows if any(field.quantity == _INDUCTANCE for field in row)]
    return []


def _of_row(fields: Sequence[Field], table: str, by_frequency: bool, page: int) -> Iterator[Reading | Doubt]:
    readings = {field: _reading(field, table) for field in fields if _is_readable(field)}
    settings = {
        each.quantity: each
        for field, each in readings.items()
        if each.quantity in _SETTINGS and field.cell.shape == "lone"
    }
    if "output_voltage" not in settings:
        return
    speed = settings.get("switching_frequency")
    when = {name: each.value for name, each in settings.items()}
    conditions = ", ".join(f"{name.replace('_', ' ')} {each.figure} {each.unit}" for name, each in settings.items())
    variant = f"{speed.figure}{speed.unit}" if speed and by_frequency else ""
    rows = [settings["output_voltage"].figure]
    for field, each in readings.items():
        reading, cell = replace(each, rows=rows, when=when, conditions=conditions, variant=variant), field.cell
        if field.quantity in _SETTINGS:
            continue
        if sum((other.quantity, other.bound) == (field.quantity, field.bound) for other in readings) > 1:
            yield reading.doubted(page, "column")
        elif cell.shape == "range":
            yield replace(reading, bound="min")
            yield replace(reading, bound="max", figure=cell.figures[1])
        elif field.bound == "?" or cell.shape != "lone":
            yield reading.doubted(page, "column")
        else:
            yield replace(
                reading, count=cell.count, printed=cell.text.text.removesuffix(cell.unit).strip() * (cell.count > 1)
            )


def _is_readable(field: Field) -> bool:
    """A column headed only "C2" is taken for the output capacitor if it is in µF; two such are both in doubt."""
    return field.unit == "µF" if field.quantity == "recommended_output_capacitance" else bool(field.unit)


def _reading(field: Field, table: str) -> Reading:
    bound = cast(Bound, field.bound or "typ")
    return Reading(
        field.quantity, bound, field.cell.figures[0], field.unit, field.cell.text.box, table, (), field.columns
    )
