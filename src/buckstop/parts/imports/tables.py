"""A table with one part a row, read by its headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from buckstop.evidence.facts import Fact
from buckstop.parts.imports.cells import Reading, cleaned, read_cell, read_size
from buckstop.parts.imports.descriptions import described_figures
from buckstop.parts.imports.headings import Column, field_columns, figure_columns, key_of, read_heading
from buckstop.parts.imports.numbers import Garbled, Unclear, decimal_mark
from buckstop.parts.imports.outcome import Defaults, Offer, Origin
from buckstop.parts.imports.scales import currency_named, is_unit, scale
from buckstop.parts.naming import plain_name
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.traits import categories, category_in, mentions, traits_in
from buckstop.parts.vocabulary import word_list
from buckstop.tabular import Numeric, Row, Sheet

ROWS_ABOVE_HEADINGS = 50
EXPORT_HEADINGS = ("MPN", "Manufacturer", "Category", "Standing", "Status", "Retired")
_ROWS_SAMPLED = 2000
_LONGEST_NUMBER = 64
_VALUE_UNITS = {"inductor": "H", "capacitor": "F", "resistor": "Ω"}


def find_tables(sheet: Sheet, origin: Origin, defaults: Defaults) -> list[Table]:
    """The table below the first row of headings, and one more below each later row that repeats its kind."""
    rows = sheet.rows
    first = next((place for place, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]) if _is_headings(row)), None)
    if first is None:
        return []
    names = {rows[first].cells[index] for index in field_columns(map(read_heading, rows[first].cells))["mpn"]}
    starts = [
        place
        for place in range(first, len(rows))
        if not names.isdisjoint(rows[place].cells) and _is_headings(rows[place])
    ]
    return [
        Table(replace(sheet, rows=rows[start:end]), origin, defaults) for start, end in zip_longest(starts, starts[1:])
    ]


def _is_headings(row: Row) -> bool:
    headings = [read_heading(cell) for cell in row.cells]
    fields = field_columns(headings)
    return "mpn" in fields and (len(fields) > 1 or any(figure_columns(headings, each) for each in categories()))


def supply_status(written: str) -> str:
    statuses: dict[str, list[str]] = word_list("columns")["statuses"]
    lower = " ".join(written.lower().split())
    return next(
        (status for status, names in statuses.items() if lower in names), lower[:60] if lower.strip("-0") else ""
    )


class Table:
    def __init__(self, sheet: Sheet, origin: Origin, defaults: Defaults) -> None:
        self._sheet, self._origin, self._defaults = sheet, origin, defaults
        top, *self._rows = sheet.rows
        names = top.cells
        if self._rows and _is_units(self._rows[0]):
            units = self._rows.pop(0).cells
            names = [
                f"{name} ({unit.strip('()[]')})" if cleaned(unit) and unit.strip("()[]") not in name else name
                for name, unit in zip_longest(names, units, fillvalue="")
            ]
        self._headings = [read_heading(name) for name in names]
        self._is_export = tuple(names[: len(EXPORT_HEADINGS)]) == EXPORT_HEADINGS
        self._fields = field_columns(self._headings)
        self._columns = {category: figure_columns(self._headings, category) for category in ("", *categories())}
        self._used = {index for indexes in self._fields.values() for index in indexes}
        self._read: dict[tuple[int, str, str, bool], list[Reading]] = {}
        self._marks: dict[int, str] = {}

    def offers(self) -> Iterator[Offer]:
        for row in self._rows:
            cells = self._whole(row.cells)
            # Only the best column: the next may hold a house number.
            mpn = cleaned(cells[self._fields["mpn"][0]])
            told = self._told_category(cells)
            part = Part(self._field(cells, "maker")[:100] or self._maker, mpn, told or self._guess(cells), [])
            if fault := self._fault(cells, mpn):
                yield Offer(self._origin, row.number, part, fault=fault)
            else:
                offer = self._offer(Row(row.number, cells), part)
                yield replace(offer, is_guess=not told, is_exported=self._is_export)

    def unused_columns(self) -> list[str]:
        """Known once the offers have been read."""
        return [each.text for index, each in enumerate(self._headings) if index not in self._used and each.text]

    def has_column(self, category: str, quantity: str) -> bool:
        return any(column.quantity == quantity for column in self._columns[category])

    def with_category(self, offer: Offer, category: str) -> Offer:
        """The row once more, now that the catalogue has said what its part is."""
        row = Row(offer.row, self._whole(self._by_number[offer.row]))
        return self._offer(row, replace(offer.part, category=category))

    def _whole(self, given: list[str]) -> list[str]:
        """A cell for every heading, and the unit from a column of units beside its number."""
        cells = given + [""] * (len(self._headings) - len(given))
        for index in self._fields.get("unit", ()):
            if index and cells[index - 1][-1:].isdigit() and is_unit(cells[index] or "-"):
                cells[index - 1] = type(cells[index - 1])(f"{cells[index - 1]} {cells[index]}")
        return cells

    @cached_property
    def _by_number(self) -> dict[int, list[str]]:
        return dict(self._rows)

    def _fault(self, cells: Sequence[str], mpn: str) -> str:
        if not any(map(str.isalnum, mpn)) or mpn.lower().rstrip(":") in word_list("columns")["totals"]:
            return "it has no part number"
        if len(cells) > len(self._headings) and self._sheet.separator:
            return f"it has more cells than headings; put quotes around a cell with '{self._sheet.separator}' in it"
        if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", mpn):
            return "a spreadsheet has rounded its part number; format that column as text"
        if len(mpn) > _LONGEST_NUMBER or not plain_name(mpn).isprintable():
            return f"its part number is longer than {_LONGEST_NUMBER} characters, or has control characters in it"
        return ""

    def _offer(self, row: Row, part: Part) -> Offer:
        readings: list[tuple[int, Reading]] = []
        left_out = []
        sizes = (Column(index, self._headings[index], "", "", "") for index in self._fields.get("size", ()))
        for column in (*self._columns.get(part.category, self._columns[""]), *sizes):
            self._used.add(column.index)
            if cell := row.cells[column.index]:
                try:
                    readings += [(column.index, each) for each in self._readings(cell, column, part.category)]
                except (Unclear, Garbled) as error:
                    reason = f"{column.heading.text} '{cell[:40]}': {error}"
                    if isinstance(error, Garbled) and column.quantity:
                        return Offer(self._origin, row.number, part, fault=reason)
                    left_out.append(reason)
        entries: dict[object, Entry] = {}
        for entry in (*self._figures(row, part, readings), *self._words(row, part)):
            entries.setdefault(entry.slot, entry)
        given = {each.fact.quantity for each in entries.values()}
        for index in self._described:
            lacking = [
                each for each in described_figures(row.cells[index][:300], part.category) if each[0] not in given
            ]
            for entry in self._figures(row, part, [(index, each) for each in lacking]) if lacking else ():
                entries.setdefault(entry.slot, entry)
        status = supply_status(next(filter(None, (row.cells[each] for each in self._fields.get("status", ()))), ""))
        numbers = dict.fromkeys(filter(None, (self._field(row.cells, "order_code")[:_LONGEST_NUMBER], part.mpn)))
        codes = tuple(OrderCode(number, 0, status, listed=True) for number in numbers)
        return Offer(
            self._origin, row.number, replace(part, entries=list(entries.values()), order_codes=codes), tuple(left_out)
        )

    def _readings(self, cell: str, column: Column, category: str) -> list[Reading]:
        key = (column.index, category, cell, isinstance(cell, Numeric))
        if key not in self._read:
            mark, heading = self._mark(column.index), column.heading
            if column.quantity:
                self._read[key] = read_cell(cell, column, mark, category)
            else:
                self._read[key] = read_size(cell, heading.text, next(iter(heading.keys.values())), mark)
        return self._read[key]

    def _figures(self, row: Row, part: Part, readings: Sequence[tuple[int, Reading]]) -> Iterator[Entry]:
        is_fixed = part.category == "regulator" and self._says(row.cells, "fixed_words")
        for index, (quantity, bound, value, unit, conditions, when) in readings:
            if quantity == "price":
                named = self._field(row.cells, "currency")
                # Several currencies use the signs $ and ¥, so a column that names one outranks them.
                unit = currency_named(named) or named.upper()[:8] or unit or self._defaults.currency
            if quantity == "output_voltage" and is_fixed and bound != "max":
                quantity, bound = "fixed_output_voltage", "typ"
            source = self._origin.source(row.number, self._headings[index].text, row.cells[index])
            yield Entry(Fact(part.mpn, quantity, value, unit, source, bound, conditions), when)

    def _words(self, row: Row, part: Part) -> Iterator[Entry]:
        packing = tuple(word_list("columns")["packing"])
        found = [
            (name, text[:100], index)
            for name in ("package", "qualification")
            for index in self._fields.get(name, ())
            if (text := cleaned(row.cells[index])) and not text.lower().startswith(packing)
        ]
        for index in self._described if part.category else ():
            found += [(*trait, index) for trait in traits_in(row.cells[index][:300], part.category).items()]
        for name, text, index in found:
            if name == "topology" and self._says(row.cells, "controller_words"):
                text += "_controller"
            if name == "package" and isinstance(row.cells[index], Numeric) and len(text) == 3:
                # A spreadsheet drops the zero of 0603.
                text = f"0{text}"
            source = self._origin.source(row.number, self._headings[index].text, row.cells[index])
            yield Entry(Fact(part.mpn, name, text, "", source))

    def _told_category(self, cells: Sequence[str]) -> str:
        if category := category_in(self._field(cells, "category")):
            return category
        for category, columns in self._telling.items():
            if any(cleaned(cells[column.index]) for column in columns):
                return category
        return self._by_value(cells)

    def _guess(self, cells: Sequence[str]) -> str:
        by_words = (category_in(cells[index][:300]) for index in self._described)
        guess = "" if self._field(cells, "category") else next(filter(None, by_words), self._only_category)
        return self._defaults.category or guess

    def _by_value(self, cells: Sequence[str]) -> str:
        for column in self._columns["inductor"]:
            if "value" in column.heading.keys and (
                written := re.sub(r"^[\d.,\s]*", "", cells[column.index]) or column.unit
            ):
                fitting = [category for category, unit in _VALUE_UNITS.items() if scale(written[:20], unit)]
                return fitting[0] if len(fitting) == 1 else ""
        return ""

    @cached_property
    def _telling(self) -> dict[str, list[Column]]:
        """The columns that only one category has. "Value" and "Voltage" tell nothing."""
        vague = {"value", "voltage", "ratedvoltage", "耐压", "标称值"}
        return {
            category: [
                each
                for each in self._columns[category]
                if each.quantity in names and vague.isdisjoint(each.heading.keys)
            ]
            for category, names in word_list("columns")["telling"].items()
        }

    @cached_property
    def _only_category(self) -> str:
        possible = [category for category, columns in self._telling.items() if columns]
        return possible[0] if len(possible) == 1 else ""

    @cached_property
    def _described(self) -> list[int]:
        return [*self._fields.get("category", ()), *self._fields.get("description", ())]

    @cached_property
    def _maker(self) -> str:
        keys = {key for heading in self._headings for key in heading.keys}
        tables: dict[str, list[str]] = word_list("columns")["makers_tables"]
        return self._defaults.maker or next(
            (maker for maker, names in tables.items() if keys >= set(map(key_of, names))), ""
        )

    def _says(self, cells: Sequence[str], words: str) -> bool:
        return mentions(" ".join(cells[index][:300] for index in self._described), word_list("columns")[words])

    def _field(self, cells: Sequence[str], name: str) -> str:
        return next(filter(None, (cleaned(cells[index]) for index in self._fields.get(name, ()))), "")

    def _mark(self, index: int) -> str:
        """The column's own decimal mark, or else the table's."""
        if index not in self._marks:
            self._marks[index] = self._mark_in({index}) or self._table_mark
        return self._marks[index]

    @cached_property
    def _table_mark(self) -> str:
        figures = {each.index for columns in self._columns.values() for each in columns if each.quantity != "stock"}
        return self._mark_in(figures)

    def _mark_in(self, indexes: set[int]) -> str:
        rows = self._rows[:_ROWS_SAMPLED]
        return decimal_mark({row.cells[index] for row in rows for index in indexes if index < len(row.cells)})


def _is_units(row: Row) -> bool:
    filled = [cell.strip("()[] ") or "-" for cell in row.cells if cleaned(cell)]
    units = sum(bool(is_unit(each) or currency_named(each)) for each in filled)
    return 2 * units >= len(filled) > 0 and not any(letter.isdigit() for cell in filled for letter in cell)
