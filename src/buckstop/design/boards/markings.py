"""Reads the figures in a part's value or description, as in 4n7/50V, and those that its number encodes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import eseries

from buckstop.design.boards.board import words

_EXPONENTS = {"p": -12, "n": -9, "u": -6, "μ": -6, "m": -3, "r": 0, "k": 3, "meg": 6, "": 0}
_UNITS = {
    "f": "F",
    "h": "H",
    "ω": "Ω",
    "r": "Ω",
    "ohm": "Ω",
    "ohms": "Ω",
    "欧": "Ω",
    "v": "V",
    "vdc": "V",
    "a": "A",
    "%": "ratio",
}
_FIGURE = re.compile(
    r"(?<![a-z\d.@])(?:(?P<whole>\d{1,3}(?=[pnuμmkrv])|(?=r))(?P<point>[pnuμmkrv])(?P<fraction>\d{1,4})"
    r"|(?P<number>\d{1,8}(?:\.\d{1,6})?|\.\d{1,6})(?: ?(?P<prefix>meg|[pnuμmkr]))?)"
    r"(?: ?(?P<unit>ohms?|vdc|(?<=[mk])r|[fhωva%欧]))?(?![a-z\d@]|\.\d)",
    re.I,
)
_MAIN_UNIT = {"capacitor": "F", "inductor": "H", "resistor": "Ω"}
_PREFIXES_ALONE = {"F": "pnuμ", "H": "nuμm", "Ω": "mrkM"}
_PLAUSIBLE = {
    "F": (1e-13, 10.0),
    "H": (1e-10, 10.0),
    "Ω": (0.0, 1e9),
    "V": (1.0, 1e5),
    "A": (1e-3, 1e4),
    "ratio": (1e-5, 0.5),
}
_E24 = frozenset(map(str, eseries.series(eseries.E24))) | {"25", "50"}
# Two figures and a power of ten, or R for the point, and then the letter of a tolerance.
_CODE = re.compile(r"(?<!\d)(\d\d[0-8]|\dR\d|R\d\d)[JKLMNZ]")


class Marked(NamedTuple):
    """`label` holds the words next to the figure, such as "Isat"."""

    value: float
    unit: str
    label: str = ""


def figures_in(text: str, category: str, is_value: bool) -> Iterator[Marked]:
    """In a value field the first figure may lack its unit; anywhere else such a number may be anything."""
    text, main = _plain(text), _MAIN_UNIT.get(category, "")
    for match in _FIGURE.finditer(text):
        prefix, unit = match["point"] or match["prefix"] or "", _UNITS.get((match["unit"] or "").lower(), "")
        if prefix in ("v", "V"):
            prefix, unit = "", "V"
        # M is mega only for a resistor. Elsewhere it is capitals for milli, or an old spelling of micro.
        exponent = (
            6 if prefix == "M" and (unit or main) == "Ω" and category == "resistor" else _EXPONENTS[prefix.lower()]
        )
        if not unit and _stands_alone(match, prefix, main, is_value):
            unit = main
        if unit and not (prefix == "M" and unit == "F"):
            digits = match["number"] or f"{match['whole'] or 0}.{match['fraction']}"
            value = float(Decimal(digits).scaleb(-2 if unit == "ratio" else exponent))
            if _PLAUSIBLE[unit][0] <= value <= _PLAUSIBLE[unit][1]:
                before, after = re.split("[,;/]", text[: match.start()])[-1], re.split("[,;/]", text[match.end() :])[0]
                beside = (
                    before.split()[-1:] if re.search(r"[:=] ?$", before) else [*after.split()[:1], *before.split()[-1:]]
                )
                yield Marked(value, unit, " ".join(beside))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"(?<![\d.])([1-9]\d?),(\d00)(?= ?[pnuμ]F|[ ]?(?:Ω|ohm))", r"\1\2", text, flags=re.I)
    text = re.sub(r"(?<![\w.])(\d{1,3}),(\d{1,3})(?!\d)", r"\1.\2", text)
    # 470uF25V and 35V470uF
    return re.sub(r"(?i)(?<![a-z\d])([\d.]+(?:[pnuμ][fh]?|v))(?=\d[\d.]*(?:v|a|[pnuμ]f)(?![a-z]))", r"\1 ", text)


def _stands_alone(match: re.Match[str], prefix: str, main: str, is_value: bool) -> bool:
    if not main:
        return False
    if prefix:
        known = prefix.lower() in (*_PREFIXES_ALONE[main].lower(), "meg" * (main == "Ω")) and (
            prefix != "M" or main == "Ω"
        )
        return known and not re.search(r"[A-Za-z]{2}\w*\d-$", match.string[: match.start()])
    return is_value and main == "Ω" and match.start() == 0 and not re.match(r"0\d|\d+-\d", match.string)


def bare_code(text: str, category: str) -> float | None:
    """A value written as on the part itself: 104 for 100 nF, and 4R7 for 4.7 µH."""
    if category == "capacitor" and (code := re.fullmatch(r"(\d\d[2-7])[JKMZ]?(?:[/ _].*)?", text)):
        return _decoded(code[1]) * 1e-12 if code[1][:2] in _E24 else None
    if category == "inductor" and (code := re.fullmatch(r"(\d?R\d\d?)[KMN]?", text)):
        return _decoded(code[1]) * 1e-6
    return None


def coded_value(mpn: str, category: str, stated: float | None = None) -> float | None:
    """The value that a part number seems to encode. Makers' schemes differ, so any reading that gives `stated` wins."""
    mpn = mpn.upper()
    if category == "resistor":
        code = next((found[1] for each in words("resistor_numbers") if (found := re.fullmatch(each, mpn))), None)
        return _decoded(code) if code else None
    if category not in _MAIN_UNIT:
        return None
    if stated and any(abs(each / stated - 1) < 0.02 for each in _readings(mpn, category)):
        return stated
    # Without its size, which may look like a code.
    rest = re.sub("|".join(words("chip_sizes")), "-", mpn, count=1) if category == "capacitor" else mpn
    codes = [
        code for code in _CODE.findall(rest) + re.findall(r"B[BN](\d{3})$", rest) if "R" in code or code[:2] in _E24
    ]
    # An inductor's size may look like a code too, and comes first.
    if not codes or (len(codes) > 1 and category != "inductor"):
        return None
    figure = _decoded(codes[-1])
    # Inductors count in µH, or nH from three zeros on. Electrolytics count in µF, and others in pF.
    if category == "inductor":
        return float(f"{figure * (1e-9 if figure >= 2000 else 1e-6):.6g}")
    return float(f"{figure * (1e-6 if figure < 1e4 and (stated or 0) >= 1e-6 else 1e-12):.6g}")


def _readings(mpn: str, category: str) -> Iterator[float]:
    scales = (1e-6, 1e-9) if category == "inductor" else (1e-12, 1e-6)
    codes = re.findall(r"(?=(\d{3}|\dR\d|R\d\d))", mpn)
    yield from (_decoded(code) * scale for code in codes for scale in scales)
    yield from (float(f"{whole}.{part}") * 1e-9 for whole, part in re.findall(r"(\d{1,2})N(\d?)", mpn))
    yield from (each.value for each in figures_in(mpn, category, False))
    if category == "capacitor":
        yield from (float(digits) * 1e-6 for digits in re.findall(r"\d{1,5}", mpn))


def coded_voltage(mpn: str) -> float | None:
    """The rating that a ceramic capacitor's number encodes."""
    for scheme in words("ceramic_numbers"):
        if (found := re.fullmatch(scheme["pattern"], mpn.upper())) and found[1] in scheme["volts"]:
            return float(scheme["volts"][found[1]])
    return None


def _decoded(code: str) -> float:
    if letter := re.search("[RKM]", code):
        return float(Decimal(f"0{code.replace(letter[0], '.')}0").scaleb({"R": 0, "K": 3, "M": 6}[letter[0]]))
    return float(int(code[:-1]) * 10 ** int(code[-1]))
