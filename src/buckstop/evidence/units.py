"""Units at the edges: a written quantity to a float in SI, and back."""

from __future__ import annotations

import math
import re
import unicodedata
from decimal import Decimal

from quantiphy import Quantity

from buckstop.errors import BuckstopError

RATIO = "ratio"

_PREFIXES = {"p": -12, "n": -9, "u": -6, "μ": -6, "m": -3, "k": 3, "K": 3, "M": 6, "G": 9}
_SCALABLE = ("V", "A", "Hz", "s", "Ω", "H", "F", "W", "J", "C", "m", "A/V", "s/V", "V/s", "A/s")
_SPELLINGS = {"ohm": "Ω", "ohms": "Ω", "r": "Ω", "hz": "Hz", "v": "V", "a": "A", "w": "W", "h": "H", "f": "F"}
_SPELLINGS |= {"vdc": "V", "vpp": "V"}
_WHOLE_UNITS = {
    "": (Decimal(1), ""),
    "%": (Decimal("0.01"), RATIO),
    "V/V": (Decimal(1), ""),
    "cm": (Decimal("0.01"), "m"),
    "mil": (Decimal("0.0000254"), "m"),
    "in": (Decimal("0.0254"), "m"),
    "inch": (Decimal("0.0254"), "m"),
    "mm2": (Decimal("1e-6"), "m²"),
    "cm2": (Decimal("1e-4"), "m²"),
    "m2": (Decimal(1), "m²"),
    "hours": (Decimal(3600), "s"),
    "weeks": (Decimal(604800), "s"),
    "ppm/°C": (Decimal("1e-6"), "1/°C"),
    "%/V": (Decimal("0.01"), "1/V"),
    "K/W": (Decimal(1), "°C/W"),
    "degC": (Decimal(1), "°C"),
} | {unit: (Decimal(1), unit) for unit in ("°C", "°C/W", "dB", "°")}
_SHOWN = {RATIO: (100, " %"), "m": (1e3, " mm"), "m²": (1e6, " mm²"), "°": (1, "°"), "": (1, "")}
_SHOWN |= {"1/V": (100, " %/V"), "1/°C": (1e6, " ppm/°C")}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
_WRITTEN = re.compile(rf"±?\s*({_NUMBER})\s*([^\d,.]*2?)")
_LETTER_AS_POINT = re.compile(r"(\d+)([pnuμmkKMRrVv])(\d+)\s*([^\d,.]*)")


def unit_scale(written: str) -> tuple[Decimal, str]:
    """The factor to SI and the base unit of a written unit: "mΩ" gives (0.001, "Ω")."""
    unit = unicodedata.normalize("NFKC", written).replace(" ", "")
    if unit in _WHOLE_UNITS:
        return _WHOLE_UNITS[unit]
    for exponent, rest in ((0, unit), (_PREFIXES.get(unit[0]), unit[1:])):
        base = rest if rest in _SCALABLE else _SPELLINGS.get(rest.lower())
        if exponent is not None and base:
            return Decimal(1).scaleb(exponent), base
    hint = "" if written.isascii() else "; if you typed something else, save the file as UTF-8"
    raise BuckstopError(f"'{written[:40]}' is not a unit that Buckstop knows{hint}")


def parse_quantity(written: str | float, unit: str) -> float:
    """Read one field, such as "15 uH", "4k7" or "1%", which must be in `unit`. A bare number is in SI."""
    text = unicodedata.normalize("NFKC", str(written)).replace("−", "-").replace("+/-", "±").strip()
    if coded := _LETTER_AS_POINT.fullmatch(text):
        text = f"{coded[1]}.{coded[3]}{coded[2]}{coded[4]}"
    match = _WRITTEN.fullmatch(text)
    if not match:
        hint = "; write a decimal point, and no thousands separator" if re.search(r"\d,\d", text) else ""
        raise BuckstopError(f"'{text[:40]}' is not a number in {unit or 'plain figures'}{hint}")
    value = float(Decimal(match[1]) * _factor(match[2].strip(), unit, text))
    if not math.isfinite(value):
        raise BuckstopError(f"'{text[:40]}' is too large")
    return value


def _factor(suffix: str, unit: str, text: str) -> Decimal:
    if not suffix or suffix == unit or (unit == "°C" and suffix in ("C", "c", "K")):
        return Decimal(1)
    if unit == "°C/W" and suffix == "C/W":
        return Decimal(1)
    if suffix in _PREFIXES and unit in _SCALABLE:
        return Decimal(1).scaleb(_PREFIXES[suffix])
    # Parts lists are often typed in capitals. M stays mega: it is the one prefix that case decides.
    factor, base = unit_scale(suffix.lower() if suffix[0] in "UNP" or suffix in ("MM", "CM", "MIL") else suffix)
    if base != unit:
        raise BuckstopError(f"'{text[:40]}' is not in {'per cent' if unit == RATIO else unit or 'plain figures'}")
    return factor


def format_quantity(value: float | str | bool, unit: str, digits: int = 4) -> str:
    """A value as an engineer writes it: 1.5e-05 H gives "15 µH"."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if unit in _SCALABLE and unit != "m":
        return str(Quantity(value, unit).render(prec=digits - 1, form="si")).replace(" u", " µ")
    scale, shown = _SHOWN.get(unit, (1, f" {unit}"))
    rounded = Decimal(f"{value * scale:.{digits}g}")
    return f"{rounded:f}{shown}" if -7 < rounded.adjusted() < 12 else f"{rounded:g}{shown}"
