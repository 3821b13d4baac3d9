"""Capacitance against DC bias, as Murata's SimSurfing exports it: comment lines, then two columns for each part."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

from buckstop.evidence.facts import Bound, Fact, Value
from buckstop.parts.imports.numbers import DIGITS, Garbled, Unclear, read_number
from buckstop.parts.imports.outcome import Offer, Origin
from buckstop.parts.imports.scales import scale
from buckstop.parts.imports.tables import ROWS_ABOVE_HEADINGS, supply_status
from buckstop.parts.naming import plain_name
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.vocabulary import quantities, word_list
from buckstop.tabular import Row, Sheet

_BIAS = re.compile(r"DC ?Bias ?[\[(]V[\])]", re.I)
_CAPACITANCE = re.compile(r"Capacitance ?[\[(](\w{1,2})[\])]", re.I)
_NAME = re.compile(r"[A-Z]{3}\d[A-Z\d#]{6,20}")
_SCHEME = re.compile(
    r"[A-Z]{3}(?P<package>\d\d).(?P<dielectric>..)(?P<rated_voltage>..)(?P<capacitance>\d{3}|\dR\d)(?P<tolerance>.)"
)
# Straight lines between the points that are kept stay this close to every other point.
_FIT = 0.005
_MOST_POINTS = 2000
Point = tuple[float, float, Row]


def find_curves(sheet: Sheet, origin: Origin) -> list[Offer]:
    for place, row in enumerate(sheet.rows[:ROWS_ABOVE_HEADINGS]):
        if columns := [index for index, cell in enumerate(row.cells) if _BIAS.fullmatch(cell)]:
            return [_curve(sheet.rows[:place], row, sheet.rows[place + 1 :], index, origin) for index in columns]
    return []


def _curve(above: Sequence[Row], headings: Row, below: Sequence[Row], index: int, origin: Origin) -> Offer:
    notes = [(row.number, _cell(row, index).lstrip("# ")) for row in above]
    place = next((place for place, (_, note) in enumerate(notes) if _NAME.fullmatch(plain_name(note))), None)
    if place is None:
        return Offer(origin, headings.number, Part("", "", "", []), fault="no line above the curve names its part")
    (number, mpn), *rest = notes[place:]
    heading = _cell(headings, index + 1)
    try:
        points = _points(below, index, heading)
    except (Garbled, Unclear) as error:
        return Offer(origin, number, Part("Murata", mpn, "capacitor", []), fault=str(error))
    test = next((" ".join(note.split()[1:]) for _, note in rest if note.lower().startswith("capacitance ")), "")
    entries = list(_decoded(mpn, number, origin))
    for bias, farads, row in _thinned(points):
        source = origin.source(row.number, heading, _cell(row, index + 1))
        fact = Fact(mpn, "biased_capacitance", farads, "F", source, "typ", f"{bias:g} V DC, {test[:60]}".rstrip(", "))
        entries.append(Entry(fact, {"bias_voltage": bias}))
    status = supply_status(rest[0][1]) if rest and rest[0][1].replace(" ", "").isalpha() else ""
    return Offer(
        origin, number, Part("Murata", mpn, "capacitor", entries, order_codes=(OrderCode(mpn, 0, status, True),))
    )


def _points(rows: Sequence[Row], index: int, heading: str) -> list[Point]:
    named = _CAPACITANCE.fullmatch(heading)
    factor = named and scale(named[1], "F")
    if not (named and factor):
        raise Garbled(f"the curve is of '{heading[:40]}'; export the capacitance itself")
    rows = [row for row in rows if any(map(str.isdigit, _cell(row, index) + _cell(row, index + 1)))]
    if not 2 <= len(rows) <= _MOST_POINTS:
        raise Garbled(f"a curve needs from 2 to {_MOST_POINTS} points")
    points: dict[float, Point] = {}
    for row in rows:
        cells = _cell(row, index)[:100].rstrip(" V"), _cell(row, index + 1)[:100].removesuffix(named[1]).rstrip()
        if not all(re.fullmatch(DIGITS, cell) for cell in cells):
            raise Garbled(f"row {row.number} is not a point of the curve")
        # A curve's numbers are never grouped in thousands.
        bias, value = (read_number(cell, "," if "," in cell else ".") for cell in cells)
        if not (bias < 1e5 and 0 < value * factor < 1):
            raise Garbled(f"row {row.number} has no bias and capacitance that a part could have")
        points.setdefault(float(bias), (float(bias), float(value * factor), row))
    if len(points) < 2:
        raise Garbled("all points of the curve are at one bias")
    return [points[bias] for bias in sorted(points)]


def _thinned(points: Sequence[Point]) -> list[Point]:
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        (start, low, _), (end, high, _) = points[first], points[last]
        misses = (
            (abs((low + (high - low) * (points[at][0] - start) / (end - start)) / points[at][1] - 1), at)
            for at in range(first + 1, last)
        )
        miss, worst = max(misses, default=(0, 0))
        if miss > _FIT:
            kept.add(worst)
            spans += [(first, worst), (worst, last)]
    return [points[at] for at in sorted(kept)]


def _decoded(mpn: str, row: int, origin: Origin) -> Iterator[Entry]:
    """The export gives no ratings; the part number does."""
    codes, scheme = _SCHEME.match(plain_name(mpn)), word_list("columns")["murata"]

    def entry(quantity: str, value: Value, bound: Bound | None, printed: str) -> Entry:
        unit = "" if isinstance(value, str) else quantities()[quantity].unit
        return Entry(Fact(mpn, quantity, value, unit, origin.source(row, "", printed, reading="code"), bound))

    if not codes:
        return
    code = codes["capacitance"]
    picofarads = code.replace("R", ".") if "R" in code else code[:2] + "0" * int(code[2])
    yield entry("kind", "ceramic", None, mpn[:3])
    yield entry("capacitance", float(f"{picofarads}e-12"), "typ", code)
    for quantity in ("rated_voltage", "tolerance", "package", "dielectric"):
        if value := scheme[quantity].get(code := codes[quantity]):
            yield (
                entry(quantity, value, None, code)
                if isinstance(value, str)
                else entry(quantity, float(value), "max", code)
            )
    if dielectric := scheme["dielectric"].get(codes["dielectric"]):
        yield entry("operating_temperature", -55.0, "min", codes["dielectric"])
        yield entry("operating_temperature", float(scheme["hottest"][dielectric[1]]), "max", codes["dielectric"])


def _cell(row: Row, index: int) -> str:
    return unicodedata.normalize("NFKC", row.cells[index]) if index < len(row.cells) else ""
