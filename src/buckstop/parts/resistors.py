"""Chip resistors by their maker's numbering scheme: from a value to a part, and from a part number back.

A series holds every grade of one size. An entry's `when` names the tolerance and power that it holds for, and the
top of its resistance band.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import eseries

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet, Fact
from buckstop.evidence.units import format_quantity
from buckstop.parts.records import Entry, Part

_E24 = frozenset(10 * figures for figures in eseries.series(eseries.E24))
_E24_E96 = _E24 | frozenset(eseries.series(eseries.E96))
# Tolerance letter: the tolerance, and the three leading figures of the values made in it.
_GRADES = {"B": (0.001, _E24_E96), "D": (0.005, _E24_E96), "F": (0.01, _E24_E96), "J": (0.05, _E24)}
# Reel code: the power rating as a multiple of the size's standard one.
_REELS = {"07": 1, "10": 1, "13": 1, "7W": 2, "3W": 2}
_MULTIPLIERS = {"M": 10**6, "K": 10**3, "R": 1}
# The letter stands for the decimal point; there are no leading or trailing zeros, and 0R is the jumper.
_NUMBER = re.compile(
    rf"(?P<size>RC[0-9]{{4}})(?P<grade>[{''.join(_GRADES)}])R-(?P<reel>{'|'.join(_REELS)})"
    r"(?P<whole>0(?=RL)|[1-9][0-9]{0,2})(?P<letter>[RKM])(?P<fraction>(?:[0-9]?[1-9])?)L"
)


def resistor_of(series: Part, ohms: float, tolerance: float = 0.01) -> Part:
    """The resistor of this value and tolerance, at standard power on a 7-inch reel."""
    if not (math.isfinite(ohms) and ohms > 0):
        raise BuckstopError(f"a resistance must be above zero and finite, not {ohms:g} Ω")
    # Twelve digits drop the noise of float arithmetic without rounding a near miss onto a preferred value.
    value = Decimal(f"{ohms:.12g}")
    if _leading_figures(value) not in _E24_E96:
        raise BuckstopError(f"{format_quantity(ohms, 'Ω', 12)} is not an E24 or E96 value")
    letter = next(letter for letter, (own, _) in _GRADES.items() if own == tolerance)
    resistor = resistor_named([series], f"{series.mpn}{letter}R-07{_value_code(value)}L")
    if resistor is None:
        raise BuckstopError(f"{format_quantity(ohms, 'Ω')} is outside the {tolerance * 100:g} % range of {series.mpn}")
    return resistor


def resistor_named(series: Sequence[Part], mpn: str) -> Part | None:
    """The resistor with this number, or None when the scheme and the published ranges do not produce it."""
    number = _NUMBER.fullmatch(mpn.strip().upper())
    size = next((part for part in series if part.mpn == number["size"]), None) if number else None
    standard_power = size.number("power_rating", "max") if size else None
    if not (number and size and standard_power):
        return None
    value = Decimal(f"{number['whole']}.{number['fraction']}") * _MULTIPLIERS[number["letter"]]
    tolerance, preferred = _GRADES[number["grade"]]
    if value and _leading_figures(value) not in preferred:
        return None
    grade = _graded(size.entries, tolerance=tolerance, power_rating=standard_power * _REELS[number["reel"]])
    entries = _resistor_entries(grade, float(value)) if value else _jumper_entries(grade)
    # The tolerance letters are printed in the scheme itself, so their source gives its place.
    scheme = size.fact("tolerance")
    if not (entries and scheme and isinstance(scheme.source, Datasheet)):
        return None
    code = number["whole"] + number["letter"] + number["fraction"]
    source = replace(scheme.source, row="RESISTANCE VALUE", printed=code, printed_unit="Ω", reading="code")
    facts = [Fact(number[0], "resistance", float(value), "Ω", source, "typ")]
    facts += [replace(entry.fact, subject=number[0]) for entry in entries]
    return replace(size, mpn=number[0], category="resistor", entries=[Entry(fact) for fact in facts])


def _leading_figures(value: Decimal) -> Decimal:
    """The value scaled to lie from 100 to under 1000."""
    return value.scaleb(2 - value.adjusted())


def _value_code(value: Decimal) -> str:
    letter = next((letter for letter, multiplier in _MULTIPLIERS.items() if value >= multiplier), "R")
    whole, _, fraction = f"{(value / _MULTIPLIERS[letter]).normalize():f}".partition(".")
    return f"{whole}{letter}{fraction}"


def _graded(entries: Sequence[Entry], **grade: float) -> list[Entry]:
    return [entry for entry in entries if all(entry.when.get(key, wanted) == wanted for key, wanted in grade.items())]


def _resistor_entries(grade: Sequence[Entry], ohms: float) -> list[Entry]:
    """What holds at this value, less the range; nothing when the grade is not made in it."""
    general = [entry for entry in grade if "resistance" not in entry.when]
    limits = {entry.fact.bound: entry.fact.number for entry in general if entry.fact.quantity == "resistance"}
    if not limits.get("min", math.inf) <= ohms <= limits.get("max", 0):
        return []
    tops = {entry.when["resistance"] for entry in grade if "resistance" in entry.when}
    band = min((top for top in tops if top >= ohms), default=math.inf)
    return [
        entry for entry in grade if entry.fact.quantity != "resistance" and entry.when.get("resistance", band) == band
    ]


def _jumper_entries(grade: Sequence[Entry]) -> list[Entry]:
    """A jumper has a highest resistance in place of a tolerance, a power and a temperature coefficient."""
    limits = [entry for entry in grade if entry.when.get("resistance") == 0]
    return [*limits, *(entry for entry in grade if not entry.when)] if limits else []
