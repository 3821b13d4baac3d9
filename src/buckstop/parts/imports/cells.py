"""The values in one cell: "7.5mOhm @ 20A, 10V", "-55°C ~ 150°C (TJ)", "0.240" (6.10mm)"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple, cast

from buckstop.evidence.facts import Bound
from buckstop.evidence.units import RATIO, format_quantity
from buckstop.parts.imports.headings import Column
from buckstop.parts.imports.numbers import DIGITS, Garbled, Unclear, read_number
from buckstop.parts.imports.scales import DAY, currency_named, scale
from buckstop.parts.records import COMMERCIAL
from buckstop.parts.vocabulary import quantities, word_list
from buckstop.tabular import Numeric

_FIGURE = re.compile(rf"(?P<before>[^\d\s.,+±(-]{{0,3}}) ?(?P<sign>[-+±]?) ?(?P<digits>{DIGITS}) ?(?P<unit>[^\d,]*)")
_LETTER_AS_POINT = re.compile(r"(\d+)([pnuμmkKMRrVv])(\d+)([^\d,.]*)")
_RANGE = re.compile(r" ?(?:~|\.{2,3}|至|\bto\b) ?|(?<=[^\s(eE/,])-(?=\d)| - ")
_BRACKETED = re.compile(r" ?\(([^()]*)\)")
_SIDES = re.compile(r" ?[x×*] ?", re.I)
_FRACTION = re.compile(r"([13])/(\d{1,2})(?= ?W$)")
_MARKUP = re.compile(r"<sup>.*?</sup>")
_LONGEST = 200
# What a real part could have. Anything else is a slip of unit or of column.
_PLAUSIBLE = {
    "H": (1e-11, 100),
    "F": (1e-14, 1e4),
    "Ω": (1e-6, 1e10),
    "V": (1e-3, 1e5),
    "A": (1e-12, 1e4),
    "m": (1e-5, 1),
}
_PLAUSIBLE |= {"°C": (-273, 400), RATIO: (1e-5, 1), "lead_time": (0, 2000 * DAY), "price": (0, 1e7), "stock": (0, 1e12)}
# With no unit in cell or heading: the spans in which only one unit makes sense.
_BARE: dict[str, tuple[tuple[str, float, float], ...]] = {
    "H": (("H", 0, 0.005),),
    "F": (("F", 0, 0.005),),
    "m": (("m", 0, 0.015), ("mm", 0.9, 200)),
}
_BARE |= {"Ω": (("Ω", 0, 0.5),), RATIO: (("%", 1, 100),), "Hz": (("Hz", 1e4, 1e12),), "s": (), "C": ()}
_EXAMPLES = {"H": "µH", "F": "µF", "Ω": "mΩ", "m": "mm", RATIO: "%", "Hz": "kHz", "s": "ns", "C": "nC"}
_EXAMPLES |= {"lead_time": "weeks", "endurance": "hours"}
_RANGED = ("operating_temperature", "junction_temperature", "input_voltage", "output_voltage", "gate_threshold_voltage")
_AT_GATE_VOLTAGE = ("on_resistance", "gate_charge")


class Reading(NamedTuple):
    """The unit of a price is its currency, if the cell or its heading names one."""

    quantity: str
    bound: Bound
    value: float
    unit: str
    conditions: str = ""
    when: Mapping[str, float] = {}


def cleaned(cell: str) -> str:
    """The cell on one line, or nothing if it says that there is no value."""
    text = " ".join(cell.split()).rstrip(", ")
    return "" if text.lower() in word_list("columns")["blanks"] else text


def read_cell(cell: str, column: Column, mark: str, category: str) -> list[Reading]:
    text, quantity = _plain(cell), column.quantity
    if text.lower() in word_list("columns")["zero"].get(quantity, ()):
        text = "0 days" if quantity == "lead_time" else "0"
    if not text:
        return []
    text, conditions, bound = _parted(text, column)
    if quantity == "operating_temperature" and "TJ" in conditions.upper():
        quantity = "junction_temperature"
    mark = "." if isinstance(cell, Numeric) else mark
    ends = [_figure(each, mark, quantity) for each in _RANGE.split(text, maxsplit=1)]
    written = ends[-1][1] or column.unit
    if len(ends) > 1 and quantity not in (*_RANGED, "switching_frequency", "lead_time"):
        raise Unclear("it is a range, not one value")
    if quantity == "price":
        return _price(*ends[0], column, conditions)
    if quantity == "tolerance" and isinstance(cell, Numeric) and not written and 0 < ends[0][0] < 1:
        # A workbook holds 20 % as 0.2.
        ends, written = [(ends[0][0] * 100, "")], "%"
    values = [_in_si(number, own or written, quantity, category) for number, own in ends]
    unit, when = quantities()[quantity].unit, _when(conditions, column, mark)
    if len(values) == 1 or quantity == "lead_time":
        usual = "max" if column.usual == "rating" else column.usual
        is_usual = not bound or quantity in COMMERCIAL or (column.usual == "rating" and bound == "min")
        return [Reading(quantity, cast(Bound, usual if is_usual else bound), values[-1], unit, conditions, when)]
    if quantity == "switching_frequency":
        quantity = "frequency_range"
    return [
        Reading(quantity, "min", min(values), unit, conditions),
        Reading(quantity, "max", max(values), unit, conditions),
    ]


def read_size(cell: str, heading: str, unit: str, mark: str) -> list[Reading]:
    """Length by width, perhaps by height; or a can's diameter, perhaps by height. A case code gives nothing."""
    text = _plain(cell)
    is_round = bool(re.search("dia|[øφ⌀]", text, re.I))
    metric = next((each for each in _BRACKETED.findall(text) if "mm" in each), text)
    sides = _SIDES.split(re.sub(r"(?i)dia\.?|[øφ⌀]|\b[LWH]\b", "", metric).strip())
    names = ["diameter", "height"] if is_round else ["length", "width", "height"]
    if len(sides) < 2 - is_round:
        return []
    if len(sides) > len(names):
        raise Unclear("it gives several sizes")
    if heading.lower().startswith("width"):
        names[:2] = names[1::-1]
    figures = [_figure(side.strip(), mark, "length") for side in sides]
    return [
        Reading(
            name, "max" if name == "height" else "typ", _in_si(number, own or figures[-1][1] or unit, name, ""), "m"
        )
        for name, (number, own) in zip(names, figures, strict=False)
    ]


def _plain(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cleaned(cell[:_LONGEST]).replace("º", "°"))
    return _MARKUP.sub("", text).replace("+/-", "±").replace("−", "-").replace("–", "-").replace("\u2044", "/")


def _parted(text: str, column: Column) -> tuple[str, str, str | None]:
    """The figure, its conditions and its bound."""
    text, _, condition = (each.strip() for each in text.partition("@"))
    # Of "2.5W (Ta), 69W (Tc)", the first is the lower.
    if ")," in text:
        text = text[: text.index("),") + 1]
    notes = _BRACKETED.findall(text)
    if re.fullmatch(r"\([^()]*\)", text):
        return text, "", None
    text = _BRACKETED.sub("", text).strip()
    if quantities()[column.quantity].unit == "m" and notes and "mm" in notes[0]:
        text = notes.pop(0)
    bounds, (rest, _, last) = word_list("columns")["bounds"], text.rpartition(" ")
    if rest and last.lower().rstrip(".") in bounds:
        text, notes = rest, [last.rstrip("."), *notes]
    bound = next((bounds[note.lower()] for note in notes if note.lower() in bounds), column.heading.bound)
    conditions = (column.heading.conditions, condition, *(note for note in notes if note.lower() not in bounds))
    return text, ", ".join(filter(None, conditions)), bound


def _figure(text: str, mark: str, quantity: str) -> tuple[Decimal, str]:
    if coded := _LETTER_AS_POINT.fullmatch(text):
        return Decimal(f"{coded[1]}.{coded[3]}"), coded[2] + coded[4].strip()
    if (fraction := _FRACTION.match(text)) and int(fraction[2]):
        return Decimal(fraction[1]) / Decimal(fraction[2]), "W"
    match = _FIGURE.fullmatch(text)
    if match and (not match["before"] or (quantity == "price" and currency_named(match["before"]))):
        number = read_number(match["digits"], mark, is_count=quantity == "stock" and not match["unit"].strip("pcs "))
        return -number if match["sign"] == "-" else number, match["before"] or match["unit"].strip()
    if len(re.findall(DIGITS, text)) > 1 or text.startswith(("<", ">", "≤", "≥")):
        raise Unclear("it is not one value")
    # Buyers write remarks in these two columns.
    raise (Unclear if quantity in ("stock", "lead_time") else Garbled)("it is not a number")


def _price(number: Decimal, written: str, column: Column, conditions: str) -> list[Reading]:
    if written and not currency_named(written):
        raise Garbled(f"'{written}' is not a currency")
    currency = currency_named(written) or column.heading.currency
    # Tables put zero where they have no price.
    return [Reading("price", "typ", plausible(float(number), "price"), currency, conditions)] if number else []


def _in_si(number: Decimal, written: str, quantity: str, category: str) -> float:
    unit = quantities()[quantity].unit
    if not written and unit in _BARE and quantity != "resistance" and (number or quantity != "lead_time"):
        written = next((each for each, low, high in _BARE[unit] if low <= abs(number) <= high), "")
        if not written:
            example = _EXAMPLES.get(quantity, _EXAMPLES[unit])
            raise Unclear(f"it has no unit; add one to the cell or the heading, such as ({example})")
    factor = scale(written, unit) if written else 1
    if factor is None:
        fault = Unclear if quantity in ("tolerance", "stock") else Garbled
        raise fault(f"'{written}' is not a unit of {quantities()[quantity].en[0]}")
    if unit == "Ω" and written[:1] == "M":
        if quantity == "resistance" and written.isupper() and written.isascii() and written != "M":
            raise Unclear(f"in capitals, '{written}' may be mΩ or MΩ")
        # Only a resistor comes in megohms; elsewhere the M is that of a table typed in capitals.
        factor = factor if quantity == "resistance" else Decimal("0.001")
    value = float(number * factor)
    if quantity == "stock" and value > 0 and value % 1:
        raise Unclear("it is not a whole number")
    # Tables differ on the signs of a P-channel part's figures.
    return plausible(abs(value) if category == "mosfet" and unit != "°C" else value, quantity)


def plausible(value: float, quantity: str) -> float:
    unit = quantities()[quantity].unit
    low, high = _PLAUSIBLE.get(quantity) or _PLAUSIBLE.get(unit, (1e-15, 1e12))
    size = abs(value) if quantity in ("input_voltage", "output_voltage") else value
    if low <= size <= high or (quantity, value) == ("resistance", 0):
        return value
    if not value:
        raise Unclear("it is zero")
    raise Garbled(f"no part has {format_quantity(value, unit) if abs(value) < 1e30 else 'so much'}")


def _when(conditions: str, column: Column, mark: str) -> dict[str, float]:
    if column.quantity not in _AT_GATE_VOLTAGE:
        return {}
    volts = re.findall(rf"({DIGITS}) ?V", conditions)
    gate = column.heading.gate_voltage or (float(read_number(volts[-1], mark)) if volts else None)
    return {"gate_source_voltage": gate} if gate else {}
