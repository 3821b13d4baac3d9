"""Numbers without their units: in digits, English words or Chinese numerals."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import NamedTuple

CHINESE_DIGITS = "零〇一二两兩三四五六七八九"
_DIGITS = re.compile(
    r"(?:(?<!\d,)(?P<grouped>[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)(?:\.\d+)?)|\d+(?:\.\d+)?|\.\d+)"
    r"(?:(?:[eE]| ?[×x*·] ?10\^(?P<open>[{(])?)(?P<power>[-+]?\d{1,2})(?!\d)(?(open)[})]?))?"
)
_COMMA = re.compile(r"(?<!\d,)\d{1,3},\d{1,3}(?!,?\d|\.\d)")
_FRACTION = re.compile(r"(?:(\d) {1,2})?([1357])/(2|4|8|16|32)(?![\d.])")
_CHINESE = re.compile(
    f"半|[{CHINESE_DIGITS}十][{CHINESE_DIGITS}十百千万萬]{{0,12}}(?:[点點][{CHINESE_DIGITS}]{{1,6}})?"
)
_NEXT_WORD = re.compile(r"[ -]?([A-Za-z]+)")
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL += " seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: index for index, word in enumerate(_SMALL.split())}
_VALUES |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6}
_PARTS = {"half": Decimal("0.5"), "quarter": Decimal("0.25"), "quarters": Decimal("0.25")}
FIRST_WORDS = frozenset((*_VALUES, *_PARTS, "a", "an", "point", "hundred"))
_WORDS = FIRST_WORDS | {*_SCALES, "and", "of"}


class Numeral(NamedTuple):
    value: Decimal
    end: int


def digits_at(text: str, start: int) -> Numeral | None:
    """1.5, 1,500, 1.5e3 or 1.5×10^3."""
    match = _DIGITS.match(text, start)
    if not match:
        return None
    mantissa = re.split("[eE ×x*·]", match[0])[0].replace(",", "")
    return Numeral(Decimal(f"{mantissa}e{match['power'] or 0}"), match.end())


def doubtful_digits_at(text: str, start: int) -> Numeral | None:
    """3,3 or 1/4: one number if a unit follows, and otherwise two."""
    if fraction := _FRACTION.match(text, start):
        whole, above, below = (Decimal(digits or 0) for digits in fraction.groups())
        return Numeral(whole + above / below, fraction.end()) if above < below else None
    comma = _COMMA.match(text, start)
    if comma and (len(comma[0].partition(",")[2]) < 3 or comma[0].startswith("0,")):
        return Numeral(Decimal(comma[0].replace(",", ".")), comma.end())
    return None


def chinese_end(text: str, start: int) -> int:
    """Where the Chinese numeral at `start` ends. In 五百千赫 the last sign belongs to the unit."""
    match = _CHINESE.match(text, start)
    if not match:
        return start
    return match.end() - (match[0].endswith("千") and text.startswith("赫", match.end()))


def chinese_value(numeral: str) -> Decimal | None:
    """None for a loose one, such as 两三 ("two or three")."""
    if numeral == "半":
        return Decimal("0.5")
    import cn2an  # Slow to load, so it waits for a text that needs it.

    try:
        return Decimal(str(cn2an.cn2an(numeral.translate(str.maketrans("兩萬點〇", "两万点零")), "normal")))
    except (ValueError, KeyError, IndexError):
        return None


def is_loose(numeral: str) -> bool:
    whole = re.split("[点點]", numeral)[0]
    return re.search(f"[{CHINESE_DIGITS[2:]}]{{2}}", whole) is not None


def words_at(text: str, start: int) -> Numeral | None:
    """Such as "twenty-four", "three point three", "one and a half" or "half an"."""
    words: list[str] = []
    ends = [start]
    while len(words) < 12 and (match := _NEXT_WORD.match(text, ends[-1])) and match[1].lower() in _WORDS:
        words.append(match[1].lower())
        ends.append(match.end())
    for count in range(len(words), 0, -1):
        value = _value_of_words(words[:count])
        if value is not None:
            return Numeral(value, ends[count])
    return None


def _value_of_words(words: list[str]) -> Decimal | None:
    if "point" in words:
        cut = words.index("point")
        whole, decimals = _whole(words[:cut]) if cut else 0, [_VALUES.get(word, 10) for word in words[cut + 1 :]]
        if whole is None or not decimals or max(decimals) > 9:
            return None
        return Decimal(f"{whole}.{''.join(map(str, decimals))}")
    cut = next((index for index, word in enumerate(words) if word in _PARTS), -1)
    if cut < 0:
        whole = _whole(words)
        return None if whole is None else Decimal(whole)
    added = words[:cut][-2:] == ["and", "a"]
    whole = _whole(words[: cut - 2] if added else words[:cut] or ["one"])
    if whole is None or not {"of", "a", "an"}.issuperset(words[cut + 1 :]):
        return None
    return whole + _PARTS[words[cut]] if added else whole * _PARTS[words[cut]]


def _whole(words: list[str]) -> int | None:
    if words in (["a"], ["an"]):
        return 1
    total, group, room = 0, 0, 100
    for index, word in enumerate(words):
        if word in _SCALES:
            group, room = (group or 1) * _SCALES[word], 100
            if word != "hundred":
                total, group = total + group, 0
        elif _VALUES.get(word, 100) < room:
            group += _VALUES[word]
            room = 10 if _VALUES[word] >= 20 else 0
        elif not (
            (word == "a" and index == 0 and words[1] in _SCALES)
            or (word == "and" and 0 < index < len(words) - 1 and words[index - 1] in _SCALES)
        ):
            return None
    return total + group if words else None
