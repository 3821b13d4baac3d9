"""The parts that a search found, as tables in which each figure opens its source."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from buckstop.evidence.facts import Fact
from buckstop.language import Language
from buckstop.parts.records import Part
from buckstop.parts.search.finder import Found, Hit
from buckstop.parts.summaries import IN_PRODUCTION
from buckstop.report.terminal_search import asked_text, titled_hits
from buckstop.team.parts import value_id


class Row(NamedTuple):
    """`cells` holds, by quantity, each fact with the id of its value. A figure that is worked out has no id."""

    part: Part
    is_made: bool
    cells: dict[str, list[tuple[Fact, str]]]


class PartsView(NamedTuple):
    found: Found
    asked: str
    tables: list[tuple[str, list[str], list[Row]]]


def parts_view(found: Found, language: Language) -> PartsView:
    tables = [(title, *_table(hits)) for title, hits in titled_hits(found, language)]
    return PartsView(found, "" if found.unknown_name else asked_text(found, language), tables)


def _table(hits: Sequence[Hit]) -> tuple[list[str], list[Row]]:
    rows = [_row(hit) for hit in hits]
    return list(dict.fromkeys(quantity for row in rows for quantity in row.cells)), rows


def _row(hit: Hit) -> Row:
    part = hit.part
    ids = {entry.fact: value_id(entry) for entry in part.entries}
    numbers = sorted((each for each in hit.figures if not isinstance(each.value, str)), key=lambda each: each.number)
    cells: dict[str, list[tuple[Fact, str]]] = {each.quantity: [] for each in hit.figures if each in numbers}
    for fact in dict.fromkeys((*numbers, *filter(None, (hit.price, part.fact("stock"), part.fact("lead_time"))))):
        cells.setdefault(fact.quantity, []).append((fact, ids.get(fact, "")))
    return Row(part, part.supply_status.casefold() in IN_PRODUCTION, cells)
