"""Reads a series table: one inductor or capacitor a row."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import cast

from buckstop.evidence.facts import Bound
from buckstop.parts.extract.grids import Field, Grid, stacks
from buckstop.parts.extract.naming import lone_bound
from buckstop.parts.extract.proposals import Doubt, Reading
from buckstop.parts.extract.rows import said
from buckstop.parts.pdf.tables import Layout

# Two letters at the least: 16X31.5 is a case size.
_NUMBER = re.compile(r"\(?(?=\S*[A-Z]\S*[A-Z])(?=\S*\d\S*[A-Z□])[A-Z\d][A-Z\d□▲△*.-]{6,39}\)?")
_TOLERANCE = re.compile(r"± ?(\d+) ?%")
_TEST = re.compile(r"(?<![\w.])[-+]?[\d.]+ ?(?:[kKM]?H[zZ]|V|°C)(?![a-z])")
_MAIN = ("inductance", "capacitance")
_TABLE = "Series table"


class SeriesReader:
    """Reads a sheet's pages in order, since a table may run on with no headings."""

    def __init__(self, category: str) -> None:
        self._rules = f"{category}_columns"
        self._earlier: list[Grid] = []

    def readings(self, layout: Layout) -> Iterator[Reading | Doubt]:
        keys = [phrase for phrase in layout.page.phrases if _NUMBER.fullmatch(phrase.text)]
        earlier, self._earlier = self._earlier, []
        for stack in stacks(keys):
            first = stack[0].box
            above = (grid for grid in reversed([*earlier, *self._earlier]) if grid.runs_on_to(layout, first))
            for grid in (Grid(layout, first, self._rules), *islice(above, 1)):
                rows = {key.text: fields for key in stack if _is_a_part(fields := grid.fields(layout, key.box))}
                if rows:
                    self._earlier.append(grid)
                    yield from (each for mpn, row in rows.items() for each in _of_row(mpn, row, layout.page.number))
                    break


def _is_a_part(fields: Sequence[Field]) -> bool:
    named = {field.quantity for field in fields if field.unit}
    return len(named) > 1 and not named.isdisjoint(_MAIN)


def _of_row(mpn: str, fields: Sequence[Field], page: int) -> Iterator[Reading | Doubt]:
    for field in fields:
        cell = field.cell
        is_nominal = field.quantity != "tolerance" and _TOLERANCE.search(said(field.headings))
        bound = field.bound or ("typ" if is_nominal else lone_bound(field.quantity))
        reading = Reading(
            field.quantity,
            cast(Bound, bound),
            cell.figures[0],
            field.unit,
            cell.text.box,
            _TABLE,
            [mpn],
            field.columns,
            ", ".join(dict.fromkeys(_TEST.findall(said(field.headings)))),
            parts=(mpn,),
        )
        rivals = [each for each in fields if (each.quantity, each.bound) == (field.quantity, field.bound)]
        if not field.unit:
            yield reading.doubted(page, "unit")
        elif bound in ("", "?") or cell.shape not in ("lone", "toleranced") or cell.count > 1 or len(rivals) > 1:
            yield reading.doubted(page, "column")
        else:
            yield reading
            yield from _tolerance(reading, field) if field.quantity in _MAIN else ()


def _tolerance(nominal: Reading, field: Field) -> Iterator[Reading]:
    """It follows the nominal value, or stands once in the heading."""
    reading = replace(nominal, quantity="tolerance", bound="max", unit="%", conditions="")
    if field.cell.shape == "toleranced":
        yield replace(reading, figure=field.cell.figures[1])
        return
    for text in field.headings:
        if match := _TOLERANCE.search(text.text):
            yield replace(reading, figure=match[1], box=text.box, rows=[match[0]], columns=["text"])
