"""What a column's heading says: which figure, its bound, unit and test condition."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from buckstop.evidence.facts import Bound
from buckstop.parts.imports.scales import currency_named, is_unit
from buckstop.parts.vocabulary import quantities, word_list

_CONDITION = re.compile(r"(?:\|?(?:VGS|T[ACJ])\|?\s*=\s*)?(?<![\w.])(\d+(?:\.\d+)?)\s*(V|°C)(?![a-z])", re.I)
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_WORD = re.compile(r"°C|[A-Za-zμΩ\d]+|[\u3400-\u9fff]+|[@#%$€£¥]")
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Heading:
    """`keys` are the names that it may stand for, the fullest first, each with the unit that goes with that reading."""

    text: str
    keys: Mapping[str, str] = field(default_factory=dict)
    bound: Bound | None = None
    currency: str = ""
    conditions: str = ""
    gate_voltage: float | None = None


@dataclass(frozen=True, slots=True)
class Column:
    """A column of figures. `usual` is the bound of a cell that names none."""

    index: int
    heading: Heading
    quantity: str
    usual: str
    unit: str


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading:
    text = " ".join(text[:_LONGEST].split())
    plain = unicodedata.normalize("NFKC", text).replace("±", "").replace("^", "")
    conditions = list(_CONDITION.finditer(plain))
    plain = _CONDITION.sub(" ", plain)
    bounds = word_list("columns")["bounds"]
    # The last, since a name may have one of its own: "Maximum duty cycle typ".
    bound = next((bounds[word.lower()] for word in _WORD.findall(plain)[::-1] if word.lower() in bounds), None)
    currency = next(filter(None, map(currency_named, _WORD.findall(plain))), "")
    units = [each for each in _BRACKETED.finditer(plain) if each[1].strip() and is_unit(each[1].strip())]
    unit = units[-1][1].strip() if units else ""
    if units:
        plain = f"{plain[: units[-1].start()]} {plain[units[-1].end() :]}"
    keys: dict[str, str] = {}
    for words in (_words(plain), _words(_BRACKETED.sub(" ", plain))):
        for name in (words, words[: words.index("at")] if "at" in words else words):
            for key, own_unit in _readings(name, unit):
                keys.setdefault(key, own_unit)
    volts = next((float(each[1]) for each in conditions if each[2].upper() == "V"), None)
    return Heading(text, keys, bound, currency, ", ".join(each[0] for each in conditions), volts)


def _words(text: str) -> list[str]:
    vocabulary = word_list("columns")
    words = (word for word in _WORD.findall(text) if word.lower() not in vocabulary["bounds"])
    return [vocabulary["same_words"].get(word.lower(), word) for word in words if not currency_named(word)]


def _readings(words: list[str], unit: str) -> Iterator[tuple[str, str]]:
    """The words as they stand, and with the last as a unit: "isat_A", "Height in mm"."""
    yield "".join(words).casefold(), unit
    if len(words) > 1 and not unit and is_unit(words[-1]):
        name = words[:-2] if words[-2].lower() == "in" else words[:-1]
        yield "".join(name).casefold(), words[-1]


def key_of(name: str) -> str:
    return "".join(_words(name)).casefold()


def field_columns(headings: Iterable[Heading]) -> dict[str, list[int]]:
    """For each field of columns.yaml, the indexes of the columns that hold it, the best first."""
    found = []
    for index, heading in enumerate(headings):
        if key := next((key for key in heading.keys if key in _fields()), None):
            found.append((_fields()[key], index))
    columns: dict[str, list[int]] = {}
    for (_, name), index in sorted(found):
        columns.setdefault(name, []).append(index)
    return columns


def figure_columns(headings: Iterable[Heading], category: str) -> list[Column]:
    """The columns that hold a figure of this category, or with none named, a figure of any part."""
    names, ignored = _figures(category), {key_of(name) for name in word_list("columns")["ignored"]}
    columns = []
    for index, heading in enumerate(headings):
        key = next((key for key in heading.keys if key in names), None)
        if key and ignored.isdisjoint(heading.keys):
            columns.append(Column(index, heading, *names[key], heading.keys[key]))
    # A search screens on a part's first value, and 10 V is the gate drive that makers quote first.
    return sorted(columns, key=lambda column: abs((column.heading.gate_voltage or 10) - 10))


def figures_of(category: str) -> dict[str, tuple[str, list[str]]]:
    """quantity: its usual bound, and every name for it."""
    figures = word_list("columns")["figures"]
    return {
        quantity: (usual, [quantity, *quantities()[quantity].en, *quantities()[quantity].zh, *names])
        for quantity, (usual, names) in (figures.get(category, {}) | figures["any"]).items()
    }


@cache
def _figures(category: str) -> dict[str, tuple[str, str]]:
    return {
        key_of(name): (quantity, usual) for quantity, (usual, names) in figures_of(category).items() for name in names
    }


@cache
def _fields() -> dict[str, tuple[int, str]]:
    fields: dict[str, list[str]] = word_list("columns")["fields"]
    return {key_of(name): (rank, own) for own, names in fields.items() for rank, name in enumerate(names)}
