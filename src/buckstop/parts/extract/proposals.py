"""What a table seems to say: values that wait for a person, and figures that are in doubt."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from decimal import Decimal
from itertools import product
from typing import Any, Literal

from buckstop.evidence.facts import Bound, Datasheet, Fact
from buckstop.evidence.units import unit_scale
from buckstop.parts.extract.cells import bare
from buckstop.parts.extract.naming import is_plausible
from buckstop.parts.pdf.page import Box, Page
from buckstop.parts.recheck import NotFound, locate
from buckstop.parts.records import Entry
from buckstop.parts.vocabulary import quantities

Cause = Literal["unit", "column", "size", "order", "place", "unnamed"]
REASONS: Mapping[Cause, str] = {
    "unit": "its unit cannot be read for certain",
    "column": "it is not clear whether it is a minimum, typical or maximum value",
    "size": "it is far from what such a value can be, so the unit or the row may be misread",
    "order": "the row's figures are not in the order minimum, typical, maximum",
    "place": "a second reading does not find it in that row and column with that unit",
    "unnamed": "Buckstop has no quantity for this row",
}


@dataclass(frozen=True, slots=True)
class Doubt:
    page: int
    table: str
    row: str
    printed: str
    cause: Cause
    quantity: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"reason": REASONS[self.cause]}


@dataclass(frozen=True, slots=True)
class Proposal:
    """`parts` is empty if it holds for every part of the sheet. A `variant` is a package or a version."""

    entry: Entry
    parts: tuple[str, ...] = ()
    variant: str = ""
    says_operating: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """One figure as a table gives it. `rows` and `columns` are the words by which it may be cited, best first.

    `printed` is the cell's text where that is more than the figure, as in "2 × 22".
    """

    quantity: str
    bound: Bound
    figure: str
    unit: str
    box: Box
    table: str
    rows: Sequence[str]
    columns: Sequence[str]
    conditions: str = ""
    when: Mapping[str, float] = field(default_factory=dict)
    over_temperature: bool = False
    parts: tuple[str, ...] = ()
    variant: str = ""
    says_operating: bool = False
    as_magnitude: bool = False
    count: int = 1
    printed: str = ""

    @property
    def value(self) -> float:
        number = float(Decimal(bare(self.figure)) * self.count * unit_scale(self.unit)[0])
        return abs(number) if self.as_magnitude else number

    def doubted(self, page: int, cause: Cause) -> Doubt:
        row = next(iter(self.rows), "")
        return Doubt(page, self.table, row, f"{self.figure} {self.unit}".strip(), cause, self.quantity)


def confirmed(reading: Reading, page: Page, subject: str, document: Datasheet) -> Proposal | Doubt:
    """Only what the recheck finds again is proposed: it reads row, column and unit in a way of its own."""
    if not is_plausible(reading.quantity, reading.value):
        return reading.doubted(page.number, "size")
    place = replace(document, page=page.number, table=reading.table, printed_unit=reading.unit)
    unit = quantities()[reading.quantity].unit
    subject = reading.parts[0] if len(reading.parts) == 1 else subject
    for row, column in product(reading.rows, reading.columns):
        source = replace(place, row=row, column=column, printed=reading.printed or reading.figure)
        fact = Fact(subject, reading.quantity, reading.value, unit, source, reading.bound, reading.conditions)
        try:
            found = locate(fact, page)
        except NotFound:
            continue
        # The lines of one label may repeat a figure, and then the recheck finds the first of them.
        if found.gap_to(reading.box) < 0:
            entry = Entry(fact, reading.when, reading.over_temperature)
            return Proposal(entry, reading.parts, reading.variant, reading.says_operating)
    return reading.doubted(page.number, "place")
