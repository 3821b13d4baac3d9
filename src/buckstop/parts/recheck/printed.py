"""Whether a fact's value follows from what its source says is printed."""

from __future__ import annotations

import math
import re
from decimal import Decimal
from itertools import pairwise

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.evidence.units import unit_scale
from buckstop.parts.pdf.glyphs import plain

_FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?|\.\d+"
_LONE = re.compile(rf"[±+]?(-?(?:{_FIGURE}))")
_POWER_OF_TEN = re.compile(rf"({_FIGURE}) ?(?:[×x] ?10 ?\^?(?=-)|[×x] ?10\^|[eE])(-?\d\d?)")
_WITH_TOLERANCE = re.compile(rf"({_FIGURE}) \+ ({_FIGURE})")
# IEC 60062 tolerance letters, in per cent. B, C and D are left out: on small capacitors they mean picofarads.
_TOLERANCES = {"F": 1, "G": 2, "J": 5, "K": 10, "L": 15, "M": 20, "N": 30}
# The letter of a rated-voltage code such as 1E, whose digit is the power of ten.
_VOLTAGES = {"A": 1, "C": 1.6, "D": 2, "E": 2.5, "V": 3.5, "G": 4, "H": 5, "J": 6.3, "K": 8}
# The three characters of a class 2 dielectric such as X7R: °C, °C and the largest loss in per cent.
_COLDEST = {"X": -55, "Y": -30, "Z": 10}
_HOTTEST = {"2": 45, "4": 65, "5": 85, "6": 105, "7": 125, "8": 150}
_DRIFTS = {"P": 10, "R": 15, "S": 22, "T": 33, "U": 56, "V": 82}
# What a three-digit code counts in: µH for inductors; pF for ceramic capacitors and µF for electrolytic ones.
_CODE_UNITS = {"H": (1e-6,), "F": (1e-12, 1e-6), "Ω": (1.0,)}


class NotFound(BuckstopError):
    """A value is not where its source says."""


def lone_figure(printed: str) -> Decimal | None:
    match = _LONE.fullmatch(plain(printed).replace(" ", "")) if not _WITH_TOLERANCE.fullmatch(printed) else None
    return _decimal(match[1]) if match else None


def nominal_and_tolerance(printed: str) -> tuple[Decimal, Decimal] | None:
    match = _WITH_TOLERANCE.fullmatch(printed)
    return (_decimal(match[1]), _decimal(match[2])) if match else None


def is_scaled(printed: str) -> bool:
    return bool(_POWER_OF_TEN.search(plain(printed)))


def check_value(fact: Fact, source: Datasheet | CatalogueRecord) -> None:
    """The value is a printed figure, a nominal plus its tolerance, a product (2 × 22) or a fraction (1/16, 0.9).

    The sign may differ: a current out of a pin is printed negative and kept as a magnitude.
    """
    figures = [_decimal(figure) for figure in re.findall(_FIGURE, plain(source.printed))]
    if isinstance(fact.value, str | bool) or not figures:
        return
    scale = unit_scale(source.printed_unit)[0]
    if pair := nominal_and_tolerance(source.printed):
        figures = [sum(pair, Decimal())]
    elif power := _POWER_OF_TEN.search(plain(source.printed)):
        # An equation's coefficient may be in SI, with the power of ten in place of the unit's prefix.
        figures = [_decimal(power[1]).scaleb(int(power[2])) / divisor for divisor in (1, scale)]
    elif re.search(r"[×xX*]", source.printed):
        figures += [one * other for one, other in pairwise(figures)]
    elif "/" in source.printed:
        figures += [one / other for one, other in pairwise(figures) if other]
    elif source.printed_unit == "%" and figures[0] < 1:
        figures.append(figures[0] * 100)
    if not any(math.isclose(abs(fact.value), figure * scale) for figure in figures):
        raise NotFound(f"the value is not the printed {source.printed} {source.printed_unit}".strip())


def check_code(fact: Fact, source: Datasheet | CatalogueRecord) -> bool:
    """A standard code must mean the value. False for a maker's own code, which cannot be decoded here."""
    meanings = [] if isinstance(fact.value, str | bool) else _meanings(source.printed, fact)
    if meanings and not any(math.isclose(fact.number, meaning) for meaning in meanings):
        raise NotFound(f"the code {source.printed} means another value")
    return bool(meanings)


def _meanings(code: str, fact: Fact) -> list[float]:
    unit = fact.unit
    if fact.quantity == "tolerance" and code in _TOLERANCES:
        return [_TOLERANCES[code] / 100]
    if match := re.fullmatch(r"([XYZ])([245678])([PRSTUV])", code):
        temperatures = {"min": _COLDEST[match[1]], "max": _HOTTEST[match[2]]}
        if unit == "°C" and fact.bound in temperatures:
            return [temperatures[fact.bound]]
        return [_DRIFTS[match[3]] / 100] if unit == "ratio" else []
    if unit == "V" and (match := re.fullmatch(r"([0-3])([ACDEGHJKV])", code)):
        return [_VOLTAGES[match[2]] * 10 ** int(match[1])]
    if re.fullmatch(r"\d{3}", code):
        count = float(code[:2]) * 10 ** int(code[2])
    elif re.fullmatch(r"\d*R\d+|\d+R", code):
        count = float(code.replace("R", "."))
    else:
        return []
    return [count * step for step in _CODE_UNITS.get(unit, ())]


def _decimal(figure: str) -> Decimal:
    return Decimal(figure.replace(",", ""))
