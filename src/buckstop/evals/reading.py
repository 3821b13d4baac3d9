"""How the grader reads an answer. It shares no reader with the gates, or it would share their blind spots."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from buckstop.files import packaged_yaml

CLOCK = "clock"
_PREFIXES = {"": 1, "p": 1e-12, "n": 1e-9, "u": 1e-6, "μ": 1e-6, "m": 1e-3, "k": 1e3, "K": 1e3, "M": 1e6}
_PREFIXES |= {"pico": 1e-12, "nano": 1e-9, "micro": 1e-6, "milli": 1e-3, "kilo": 1e3, "mega": 1e6}
_PREFIXES |= {"纳": 1e-9, "微": 1e-6, "毫": 1e-3, "千": 1e3, "兆": 1e6}
_SPELLINGS = {
    "°C/W": "°C/W|K/W",
    "°C": r"° ?[CF]?|degrees?(?: Celsius| Fahrenheit| [CF]\b)?|摄氏度|度",
    "V": "V(?:pp|DC)?|[Vv]olts?|伏",
    "A": "A|[Aa]mp(?:ere)?s?|安",
    "W": "W|[Ww]atts?|瓦",
    "Ω": "Ω|[Oo]hms?|欧",
    "Hz": "Hz|[Hh]ertz|赫",
    "H": "H|[Hh]enr(?:y|ies)|亨",
    "F": "F|[Ff]arads?|法",
    "s": "s|seconds?|秒",
    "m": "m|met(?:er|re)s?|米",
    "ratio": "%|per ?cent",
}
UNITS = (*_SPELLINGS, CLOCK)
_FIGURE = re.compile(
    r"(?<![A-Za-z\d.])(?<![A-Z]-)(?P<digits>(?:(?<![\w)])-)?(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.(?P<decimals>\d{1,20}))?)"
    r"(?:(?:[eE]| ?[×x*] ?10\^)[({]?(?P<power>[-+]?\d{1,2})[)}]?)? ?"
    rf"(?:(?!pm)(?P<prefix>{'|'.join(filter(None, _PREFIXES))})?"
    rf"(?P<unit>{'|'.join(_SPELLINGS.values())})(?![A-Za-z\d]))?",
    re.A,
)
_SHORTHAND = re.compile(r"(?<![A-Za-z\d.])(\d{1,9}(?:\.\d{1,9})?) ?([kM])(?![A-Za-z\dΩ])")
_RANGE = re.compile(r"(?:[-–~到至]|to|and) ?")
_CLOCK = re.compile(
    r"(?P<part>[上下中]午|[早晚]上?)?(?<![\d:+.])(?P<hour>\d{1,2})"
    r"(?=:\d\d|点| ?[ap]\.?m\b)(?::(?P<minute>\d\d)(?::\d\d)?|点)?(?: ?(?P<half>[ap])\.?m\b)?",
    re.I | re.A,
)
_PART = re.compile(
    r"(?<![A-Za-z\d.])(?:[A-Z]{1,8}\d{2}|[12][A-Z]{1,2}\d{3}|\d{1,3}[A-Z]{3}\d{2}|[A-Z]{2,8}\d[A-Z])"
    r"[A-Za-z\d]*(?:[-/.][A-Z\d]+)*",
    re.A,
)
_CITATION = re.compile(r"\[[A-Z]\d+(?::[^\]\n]{0,500})?\]")
_SENTENCE = re.compile(r"(?:[^.!?。\n]|\.(?=\S))+[.!?。]?")
_CLAUSE_END = re.compile(r"[,;:(、]|\bbut\b|但")


class Figure(NamedTuple):
    """`slack` is half of the last digit written."""

    start: int
    text: str
    value: float
    unit: str
    slack: float = 0

    def agrees(self, value: float, unit: str) -> bool:
        """Within 2 %, or rounded by no more than 5 %. Times agree to the minute, and temperatures to the digit."""
        near = {CLOCK: 0, "°C": self.slack}.get(unit, max(abs(value) * 0.02, min(self.slack, abs(value) * 0.05)))
        return unit == self.unit and abs(self.value - value) <= near * (1 + 1e-9)


def plain(text: str) -> str:
    """One spelling for wide and narrow characters, and without Markdown's and LaTeX's wrapping."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("−", "-")
    text = text.replace(r"\mu ", "μ").replace(r"\mu", "μ").replace(r"\Omega", "Ω").replace(r"\times", "×")
    return re.sub(r" +", " ", re.sub(r"\\text\{([^}\n]{0,20})\}|\*\*|[$`]|\\[,;]?", r"\1", text))


def sentences(text: str) -> list[str]:
    return [each.strip() for each in _SENTENCE.findall(plain(text)) if each.strip()]


def without_citations(text: str) -> str:
    return _CITATION.sub("", text)


def figures_in(text: str) -> Iterator[Figure]:
    for match in _CLOCK.finditer(text):
        hour, said = int(match["hour"]), (match["half"] or match["part"] or "").lower()
        hour = hour % 12 + 12 * (said[0] in "p下中晚") if said else hour
        yield Figure(match.start(), match[0], hour * 60 + int(match["minute"] or 0), CLOCK)
    for match in _FIGURE.finditer(text):
        # The first end of a range has the unit of the second.
        link = None if match["unit"] else _RANGE.match(text, match.end())
        named = (link and _FIGURE.match(text, link.end())) or match
        written, value = named["unit"] or "", float(match["digits"].replace(",", ""))
        unit = next((unit for unit, spelled in _SPELLINGS.items() if re.fullmatch(spelled, written)), "")
        scale = _PREFIXES[named["prefix"] or ""] * 10.0 ** int(match["power"] or 0) * (0.01 if unit == "ratio" else 1)
        value, slack = value * scale, scale / 2 / 10 ** len(match["decimals"] or "")
        if unit == "°C" and "F" in written:
            value = (value - 32) / 1.8
        # A duty cycle is as often 0.25 as 25 %.
        if unit or 0 < value < 1:
            yield Figure(match.start(), match[0].strip(), value, unit or "ratio", slack)


def shorthands_in(text: str) -> Iterator[tuple[float, str]]:
    """A user's "100k" may be a resistance or a frequency."""
    return ((float(each[1]) * _PREFIXES[each[2]], unit) for each in _SHORTHAND.finditer(text) for unit in ("Ω", "Hz"))


def figure_of(written: str) -> Figure | None:
    """The figure, if the text is nothing else."""
    text = plain(written).strip()
    return next((each for each in figures_in(text) if each.text == text), None)


def part_numbers_in(text: str) -> Iterator[re.Match[str]]:
    return (each for each in _PART.finditer(text) if not re.match(grader_words("not_parts"), each[0]))


def find_words(choices: str, text: str) -> Iterator[re.Match[str]]:
    """`choices` are parted by |. A word may have an ending, so that "cover" finds "covered"."""
    words = [re.escape(plain(each).strip()) for each in choices.split("|") if each.strip()]
    whole = (rf"(?<![a-z\d:-]){each}(?:s|ed)?(?![a-z\d]|:\d)" if each.isascii() else each for each in words)
    return re.finditer("|".join(whole) or "(?!)", text, re.I)


def has_words(choices: str, text: str) -> bool:
    return next(find_words(choices, text), None) is not None


def is_asserted(sentence: str, position: int) -> bool:
    """Not in a question, and not after a word in its clause that denies, supposes or quotes it."""
    clause = _CLAUSE_END.split(sentence[max(position - 200, 0) : position])[-1]
    return not sentence.endswith("?") and not has_words(grader_words("unasserting"), clause)


@cache
def grader_words(name: str) -> Any:
    return packaged_yaml(Path(__file__).with_name("words.yaml"))[name]
