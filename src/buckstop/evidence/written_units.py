"""Units as people type them in prose: any case, spelled out, or in Chinese."""

from __future__ import annotations

import re
from collections.abc import Container
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from buckstop.evidence.units import RATIO

CURRENCIES = {
    "USD": "$|us$|usd|dollar|dollars|bucks|美元|美金",
    "CNY": "¥|rmb|cny|yuan|元|块钱|塊錢|人民币",
    "EUR": "€|eur|euro|euros|欧元",
    "GBP": "£|gbp|英镑",
}
_PREFIXES = {-12: "p|pico|皮", -9: "n|nano|纳", -6: "u|μ|micro|微", -3: "m|milli|毫", 0: "", 3: "k|kilo|千"}
_PREFIXES |= {6: "meg|mega|兆", 9: "g|giga"}
# unit: (spellings, the powers of ten that are in use)
_SCALABLE = {
    "V": ("v|volt|volts|伏|伏特", (-6, -3, 0, 3)),
    "A": ("a|amp|amps|ampere|amperes|安|安培", (-9, -6, -3, 0)),
    "W": ("w|watt|watts|瓦|瓦特", (-6, -3, 0, 3)),
    "Hz": ("hz|hertz|赫|赫兹|赫茲", (0, 3, 6, 9)),
    "Ω": ("ω|ohm|ohms|欧|欧姆|歐姆", (-6, -3, 0, 3, 6, 9)),
    "H": ("h|henry|henries|亨", (-9, -6, -3, 0)),
    "F": ("f|farad|farads|法拉", (-12, -9, -6, -3, 0)),
    "s": ("s|sec|second|seconds|秒", (-12, -9, -6, -3, 0)),
    "m": ("m|meter|meters|metre|metres|米", (-6, -3, 0, 3)),
    "Ah": ("ah|安时", (-3, 0)),
    "Wh": ("wh|瓦时", (-3, 0, 3)),
    "C": ("c", (-12, -9, -6)),
}
_WHOLE = (
    ("0.01", RATIO, "%|percent|per cent|pct|个点"),
    ("0.1", RATIO, "成"),
    ("0.001", RATIO, "‰"),
    ("1e-6", RATIO, "ppm"),
    ("1", "°C", "°c|° c|c|degc|deg c|deg. c|degree c|degrees c|celsius|degree celsius|degrees celsius|deg celsius"),
    ("1", "°C", "centigrade|degrees centigrade|摄氏度|攝氏度|度c"),
    ("1", "°F", "°f|° f|degf|deg f|degree f|degrees f|fahrenheit|degree fahrenheit|degrees fahrenheit|华氏度|華氏度"),
    ("1", "°", "°|deg|degree|degrees|度"),
    ("1", "K", "kelvin"),
    ("1", "°C/W", "k/w"),
    ("0.01", "m", "cm|centimeter|centimeters|centimetre|centimetres|厘米|釐米|公分"),
    ("0.001", "m", "公厘|公釐"),
    ("0.0000254", "m", "mil|mils|thou|密耳"),
    ("0.0254", "m", 'inch|inches|in|"|英寸|英吋|吋'),
    ("0.3048", "m", "ft|feet|foot"),
    ("1e-6", "m²", "mm2|mm^2|sq mm|sqmm|square mm|square millimeters|square millimetres|平方毫米"),
    ("1e-4", "m²", "cm2|cm^2|sq cm|square cm|square centimeters|square centimetres|平方厘米|平方公分"),
    ("0.00064516", "m²", "in2|in^2|sq in|square inch|square inches|平方英寸"),
    ("1e-6", "F", "微法"),
    ("1e-9", "F", "纳法"),
    ("1e-12", "F", "皮法"),
    ("3600", "s", "hour|hours|hr|hrs|小时|小時"),
    ("60", "s", "minute|minutes|分钟"),
    ("1", "dB", "db"),
    ("0.01", "USD", "cent|cents|美分"),
    ("1e3", "", "k|千"),
    ("1e4", "", "万|萬"),
    ("1e6", "", "meg|兆"),
)
# The only spellings in which case decides: nobody means millihertz or megavolts.
_BY_CASE = {"M": ("1e6", ""), "h": ("3600", "s"), "R": ("1", "Ω"), "MΩ": ("1e6", "Ω"), "MOhm": ("1e6", "Ω")}
_FORMS = {"ac": "ac", "交流": "ac", "dc": "dc", "直流": "dc", "rms": "rms"}
_FORM = re.compile(r"(?:[ _]?\(?(ac|dc|rms|pp|p-p|pk-pk|pkpk)\)?(?![a-z]|[-/]dc)| ?(交流|直流))", re.I | re.A)
_LETTERS = re.compile(r"[A-Za-z]*")
_NOT_UNITS: tuple[str, ...] = (
    "安装",
    "安全",
    "安排",
    "安规",
    "安裝",
    "欧洲",
    "欧盟",
    "元件",
    "元器",
    "元旦",
    "千兆",
    "兆网",
)
_NOT_UNITS += ("成本", "成品", "成功", "成为", "成不")
_LONGEST = 19


class WrittenUnit(NamedTuple):
    factor: Decimal
    unit: str
    end: int
    form: str = ""


@cache
def spellings() -> dict[str, tuple[str, str]]:
    """Each lower-case spelling, with its factor to SI and its base unit."""
    table = {
        prefix + name: (f"1e{power}", unit)
        for unit, (names, powers) in _SCALABLE.items()
        for power in powers
        for prefix in _PREFIXES[power].split("|")
        for name in names.split("|")
    }
    table |= {name: (factor, unit) for factor, unit, names in _WHOLE for name in names.split("|")}
    table |= {name: ("1", code) for code, names in CURRENCIES.items() for name in names.split("|")}
    return table | {"mhz": ("1e6", "Hz")}


def unit_at(text: str, start: int, labels: Container[str] = ()) -> WrittenUnit | None:
    """The longest unit at `start`. No letters may follow it, except one of `labels`, as in 12Vin."""
    found = _simple_unit(text, start, labels)
    if found and found.unit and text.startswith("/", found.end):
        below = _simple_unit(text, found.end + 1, ())
        if below and below.unit in ("s", "W", "°C", "A", "V") and not text[below.end : below.end + 1].isdigit():
            return WrittenUnit(found.factor / below.factor, f"{found.unit}/{below.unit}", below.end)
    return found


def _simple_unit(text: str, start: int, labels: Container[str]) -> WrittenUnit | None:
    table = spellings()
    if text.startswith(_NOT_UNITS, start):
        return None
    for end in range(min(start + _LONGEST, len(text)), start, -1):
        written = text[start:end]
        entry = _BY_CASE.get(written) or table.get(written.lower())
        # A capital S counts cells or is siemens.
        if entry is None or written == "S":
            continue
        factor, unit = Decimal(entry[0]), entry[1]
        if unit in ("V", "A") and (form := _FORM.match(text, end)):
            return WrittenUnit(factor, unit, form.end(), _FORMS.get((form[1] or form[2]).lower(), "pp"))
        rest = _LETTERS.match(text, end, end + 20)
        if not (rest and rest[0] and written[-1].isascii() and written[-1].isalpha()):
            return WrittenUnit(factor, unit, end)
        if unit in ("V", "A", "W", "Hz", "m") and rest[0].lower() in labels and written != "m":
            return WrittenUnit(factor, unit, end)
    return None
