"""Finds the figures in any text. It knows units, but not what a figure is about."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from buckstop.evidence import numerals
from buckstop.evidence.numerals import Numeral
from buckstop.evidence.plain_text import PlainText
from buckstop.evidence.units import RATIO
from buckstop.evidence.written_units import WrittenUnit, spellings, unit_at

# "to" is a range or a change (12 V to 5 V); only the sense of the sentence can tell.
Link = Literal["", "range", "to", "by", "or", "and", "slash"]

LABELS = frozenset(("dc", "ac", "in", "out", "to", "x", "min", "max", "typ", "nom", "usd", "rmb", "cny", "eur"))
_LINKS: dict[str, Link] = {"/": "slash", "and": "and", "&": "and", "和": "and", "与": "and", "與": "and", "及": "and"}
_LINKS |= dict.fromkeys(("-", "--", "~", "..", "...", "…", "至", "through", "thru"), "range")
_LINKS |= dict.fromkeys(("to", "-to-", "到", "upto", "downto"), "to")
_LINKS |= dict.fromkeys(("x", "×", "*", "by", "乘"), "by")
_LINKS |= dict.fromkeys(("or", "或", "或者", "或是", "还是", "還是"), "or")
_START = re.compile(rf"(?P<digits>\d|(?<![\d.A-Za-z])\.\d)|(?P<word>[A-Za-z]+)|[{numerals.CHINESE_DIGITS}十半]", re.A)
_NAME = re.compile(r"[A-Za-z\d]+(?:(?:-|(?<=\d)\.(?=\d))[A-Za-z\d]+)*", re.A)
_DATE = re.compile(r"(?:19|20)\d\d([-/.])\d\d?\1\d\d?(?!\d)|\d+(?:\.\d+){2,}")
_POINT = re.compile(rf"([VvAaWwkKMRuμnp伏安成])(\d{{1,2}}|[{numerals.CHINESE_DIGITS}])(?![\d十百千点路个個]|\.\d)")
_HALF = re.compile("半(?![导桥安瓦])| and a half")
_BEFORE = re.compile(
    r"(?:(?P<both>±|\+ ?/? ?-|正负|正負|plus or minus|plus/minus) ?"
    r"|(?P<minus>-|负|負|零下|minus |negative )|(?P<plus>\+))?"
    r"(?:(?P<unit>[$¥€£]|(?<![a-z])(?:usd|rmb|cny|eur)|百分之|千分之|摄氏|攝氏|华氏|華氏) ?"
    r"|(?P<form>(?<![a-z])(?<!dc[-/])(?<!ac[-/])[ad]c|交流|直流) ?)?\Z",
    re.I,
)
_UNITS_BEFORE = {"百分之": ("0.01", RATIO), "千分之": ("0.001", RATIO)}
_UNITS_BEFORE |= dict.fromkeys(("摄氏", "攝氏"), ("1", "°C")) | dict.fromkeys(("华氏", "華氏"), ("1", "°F"))
_VAGUE = ("few ", "several ", "couple ", "couple of ", "几", "幾")
_GOES_ON = re.compile(r" ?(?:[-~到至或和转轉]|to|and|or|by) ?(?:minus )?", re.I)


class Figure(NamedTuple):
    """One number. `start` and `end` count code points in the text as given, and `value` is in `unit`.

    `unit` is an SI unit, °C, °F, °, a currency code, "ratio", or empty. `step` is the worth of the last written digit.
    `link` ties it to the figure before: each end of "12-24 V" is a figure, and both are in volts.
    """

    start: int
    end: int
    text: str
    value: float
    unit: str
    step: float
    written_unit: str = ""
    sign: str = ""  # +, - or ±
    form: str = ""  # ac, dc, pp or rms
    link: Link = ""


class _Found(NamedTuple):
    start: int
    end: int
    number: Decimal
    factor: Decimal = Decimal(1)
    unit: str = ""
    written_unit: str = ""
    form: str = ""
    sign: str = ""
    link: Link = ""


def find_figures(text: str, labels: Container[str] = LABELS, *, shares_units: bool = True) -> list[Figure]:
    """Every figure, in order. Digits inside a name (X7R, SOT-23) or a date are not figures.

    `labels` are the lower-case words that may touch a figure without making a name of it: DC24V, 12Vin.
    Without `shares_units` each figure has only the unit written on it, as a formula needs: 18 × 150 kHz.
    """
    plain = PlainText(text)
    figures = []
    scanned = list(_scan(plain.text, labels))
    for found in _share_units(scanned) if shares_units else scanned:
        start, end = plain.span(found.start, found.end)
        value = float(found.number * found.factor) * (-1 if found.sign == "-" else 1)
        step = float(found.factor) * 10.0 ** int(found.number.as_tuple().exponent)
        figures.append(Figure(start, end, text[start:end], value, found.unit, step, *_manner(found)))
    return figures


def _manner(found: _Found) -> tuple[str, str, str, Link]:
    return found.written_unit, found.sign, found.form, found.link


def _scan(text: str, labels: Container[str]) -> Iterator[_Found]:
    position, last = 0, None
    while match := _START.search(text, position):
        start = match.start()
        if match["digits"]:
            found, position = _in_digits(text, start, labels, last)
        elif match["word"]:
            found, position = _in_words(text, match, labels)
        else:
            found, position = _in_chinese(text, start)
        if found and not text.endswith(_VAGUE, 0, start):
            last = _with_lead(text, found, last)
            yield last


def _name_end(text: str, start: int) -> int:
    name = _NAME.match(text, start)
    return name.end() if name else start + 1


def _in_digits(text: str, start: int, labels: Container[str], last: _Found | None) -> tuple[_Found | None, int]:
    numeral = numerals.digits_at(text, start)
    if date := _DATE.match(text, start):
        return None, date.end()
    if numeral is None or numeral.end - start > 60:
        return None, max(_name_end(text, start), numeral.end if numeral else 0)
    if doubtful := numerals.doubtful_digits_at(text, start):
        whole = _with_unit(text, start, doubtful, labels, last)
        if whole.unit or _leads_to_unit(text, whole.end) or text[start - 1 : start] == "€":
            return whole, whole.end
    found = _with_unit(text, start, numeral, labels, last)
    tail = _START.match(text, found.end)
    if not found.written_unit and tail and tail["word"] and tail["word"].lower() not in labels:
        return None, max(found.end, _name_end(text, start))
    before = text[max(start - 3, 0) : start]
    is_index = before[-1:].isalpha() and before[-1].isascii() and not (last and start - last.end < 3)
    if is_index and not found.unit and not _leads_to_unit(text, found.end) and before.lower() not in spellings():
        return None, found.end
    return found, found.end


def _in_words(text: str, match: re.Match[str], labels: Container[str]) -> tuple[_Found | None, int]:
    word, start, end = match[0].lower(), match.start(), match.end()
    if word in numerals.FIRST_WORDS and (numeral := numerals.words_at(text, start)):
        found = _with_unit(text, start, numeral, (), None)
        if text[start : numeral.end].lower() in ("a", "an"):
            is_figure = found.written_unit.lower() in ("amp", "ampere", "watt", "volt", "inch", "dollar")
        else:
            is_figure = bool(found.unit) or _leads_to_unit(text, found.end) or " point " in text[start : found.end]
        if is_figure:
            return found, found.end
    touches = text[end : end + 1].isdigit() or (match[0].isupper() and re.match(r"-\d", text[end : end + 2]))
    is_label = word in labels and not re.match(r"X\d[A-Z]", text[start : start + 3])  # 3X4, but not X7R
    return None, _name_end(text, start) if touches and not is_label else end


def _in_chinese(text: str, start: int) -> tuple[_Found | None, int]:
    end = numerals.chinese_end(text, start)
    written, unit = text[start:end], unit_at(text, end)
    is_quantity = (unit and unit.unit) or text.endswith(("百分之", "千分之"), 0, start) or _leads_to_unit(text, end)
    is_quantity = is_quantity or (end - start > 1 and text.startswith(("以上", "以下", "以内", "左右"), end))
    if not is_quantity or numerals.is_loose(written) or text.startswith("一度", start):
        return None, end
    value = numerals.chinese_value(written)
    if value is None:
        return None, end
    found = _with_unit(text, start, Numeral(value, end), (), None)
    return found, found.end


def _leads_to_unit(text: str, position: int) -> bool:
    """Whether a number with a unit follows, of which this one may be the first half: "nine to twelve volts"."""
    link = _GOES_ON.match(text, position)
    if not link:
        return False
    start = link.end()
    numeral = numerals.doubtful_digits_at(text, start) or numerals.digits_at(text, start)
    numeral = numeral or numerals.words_at(text, start)
    end = numeral.end if numeral else numerals.chinese_end(text, start)
    unit = unit_at(text, end + text.startswith(" ", end))
    return end > start and unit is not None and bool(unit.unit)


def _with_unit(text: str, start: int, numeral: Numeral, labels: Container[str], last: _Found | None) -> _Found:
    number, end = numeral
    if coded := _letter_as_point(text, start, numeral, labels):
        return coded
    # Two spaces are a slip in prose, but a column's edge in a table.
    is_slip = text.startswith("  ", end) and not text.endswith("  ", 0, start)
    gap = 2 if is_slip else int(text.startswith((" ", "-"), end))
    gap += text.startswith(("个毫", "个安", "个伏", "个厘", "个瓦"), end)
    unit = unit_at(text, end + gap, labels)
    if not unit or not _is_meant(text, start, numeral, unit, last):
        return _Found(start, end, number)
    written, end = text[end + gap : unit.end], unit.end
    if half := _HALF.match(text, end):
        number, end = number + Decimal("0.5"), half.end()
    return _Found(start, end, number, unit.factor, unit.unit, written, unit.form)


def _letter_as_point(text: str, start: int, numeral: Numeral, labels: Container[str]) -> _Found | None:
    """3V3, 4k7 or 三伏三; but 5V3A is two figures."""
    point = _POINT.match(text, numeral.end)
    if not point or numeral.value.as_tuple().exponent != 0:
        return None
    letter, decimals, end = point[1], point[2], point.end()
    after = unit_at(text, end + text.startswith(" ", end), labels)
    if letter in "kKMuμnp":
        power = {"k": 3, "K": 3, "M": 6, "n": -9, "p": -12}.get(letter, -6)
        factor, unit = Decimal(1).scaleb(power), ""
        if after and after.unit in ("Ω", "H", "F", "Hz") and after.factor == 1:
            unit, end = after.unit, after.end
    elif after and after.unit in ("V", "A", "W", RATIO, "Hz"):
        return None
    else:
        scale, unit = ("1", "Ω") if letter == "R" else spellings()[letter.lower()]
        factor = Decimal(scale)
    tail = _START.match(text, end)
    if tail and tail["word"] and tail["word"].lower() not in labels:
        return None
    digits = decimals if decimals.isascii() else numerals.chinese_value(decimals)
    return _Found(start, end, Decimal(f"{numeral.value}.{digits}"), factor, unit, letter)


def _is_meant(text: str, start: int, numeral: Numeral, unit: WrittenUnit, last: _Found | None) -> bool:
    """Some units are also everyday words and marks."""
    written, after = text[numeral.end : unit.end], text[unit.end : unit.end + 2]
    if written.strip() in ("in", "IN", '"'):
        return numeral.value < 2 and numeral.value % 1 != 0 and not text.endswith('"', 0, start)
    if written == " a":
        return not after.strip().isalpha() or (last is not None and last.unit == "V" and start - last.end < 6)
    return not (written.startswith((" ", "-")) and written[1:] in ("$", "¥", "£") and after[:1].isdigit())


def _with_lead(text: str, found: _Found, last: _Found | None) -> _Found:
    """Takes in the sign, unit or form that stands before the number, and the link to the last figure."""
    floor = last.end if last else 0
    lead = _BEFORE.search(text, max(floor, found.start - 20), found.start)
    assert lead is not None  # Every part of the pattern is optional.
    sign = "±" if lead["both"] else "-" if lead["minus"] else "+" if lead["plus"] else ""
    start = lead.start()
    if lead["minus"] == "-" and _is_dash(text, start, found, last):
        sign, start = "", start + 1
    if lead["unit"]:
        factor, unit = _UNITS_BEFORE.get(lead["unit"]) or spellings()[lead["unit"].lower()]
        scale = Decimal(1) if found.unit else found.factor
        found = found._replace(factor=Decimal(factor) * scale, unit=unit, written_unit=lead["unit"])
    if lead["form"] and not found.form:
        found = found._replace(form="ac" if lead["form"].lower() in ("ac", "交流") else "dc")
    between = text[floor:start].replace(" ", "").lower() if last and start - floor < 12 else None
    return found._replace(start=start, sign=sign, link=_LINKS.get(between or "", ""))


def _is_dash(text: str, at: int, found: _Found, last: _Found | None) -> bool:
    """Whether the hyphen at `at` joins or lists, and is no minus sign."""
    before = text[max(at - 1, 0) : at]
    if last and at - last.end < 2 and not text[last.end : at].strip():
        if found.unit == RATIO:
            return last.unit in ("", RATIO) and last.sign != "+"
        return at == last.end or last.unit in ("", found.unit)
    if before in ("", "\n"):
        line_end = text.find("\n", at, at + 200)
        is_list = text.startswith("\n-", line_end) or "\n-" in "\n" + text[max(at - 200, 0) : at]
        return is_list and not found.unit.startswith("°")
    return before == "-" or (before.isascii() and before.isalnum() and not found.unit.startswith("°"))


def _share_units(figures: list[_Found]) -> list[_Found]:
    """The first half of "12-24 V" takes the unit of the second; a link between unlike units is none."""
    for index in range(len(figures) - 1, 0, -1):
        first, second = figures[index - 1 : index + 1]
        if not second.link:
            continue
        if not first.unit and (second.unit or not first.written_unit):
            is_scaled = bool(first.written_unit)
            if not is_scaled or second.unit in ("Hz", "Ω"):
                factor = first.factor if is_scaled else second.factor
                second = second._replace(form=second.form or first.form)
                first = figures[index - 1] = first._replace(factor=factor, unit=second.unit, form=second.form)
        elif not second.written_unit and second.link == "range":
            second = second._replace(factor=first.factor, unit=first.unit)
        if {first.unit, second.unit} in ({"°", "°C"}, {"°", "°F"}):
            unit = max(first.unit, second.unit)
            first = figures[index - 1] = first._replace(unit=unit)
            second = second._replace(unit=unit)
        figures[index] = second if first.unit == second.unit else second._replace(link="")
    return figures
