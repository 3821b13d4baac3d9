"""Whether the unit printed for a figure has the prefix that the catalogue says."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from buckstop.parts.pdf.glyphs import plain
from buckstop.parts.pdf.page import Text
from buckstop.parts.pdf.search import Figure
from buckstop.parts.pdf.tables import Layout

# A unit may follow the range or the tolerance that a figure opens.
_REST_OF_RANGE = re.compile(r"^(?:[-+±~×x/,\s\d.]|to|and|or)*")
_PREFIXES = "pnµumkKMG"
_SPELLINGS = {
    "V": r"V(?i:dc|olts?|pp|rms)?",
    "A": r"A(?i:dc|mps?|mperes?|r\.?m\.?s)?",
    "s": r"[sS](?:ec)?",
    "A/V": r"A ?/ ?V|S|(?i:mhos?|siemens)|℧",
    "Ω": r"Ω|(?i:ohms?)",
    "Hz": r"[Hh][zZ]",
    "H": "H",
    "F": "F|(?<=[uµ])f",
    "W": r"W(?:atts?)?",
    "J": "J",
    "C": "C",
    "m": "m",
}
_ANY_UNIT = re.compile(rf" ?([{_PREFIXES}]?(?:V|A|Ω|Hz|H|F|W|s)|mm|°C|%)(?![\w/])")


def unit_fault(layout: Layout, figure: Figure, printed_unit: str) -> str:
    """Why the unit disagrees, if it does. The nearest place that prints this kind of unit decides."""
    prefix, base = _split(printed_unit)
    if (own := _ANY_UNIT.match(figure.after)) and printed_unit and not _same_kind(own[1], printed_unit):
        return f"its unit is printed as {own[1]}"
    if not base:
        return ""
    for texts in _places(layout, figure, base):
        found = {match[1]: match[0] for text in texts for match in _pattern(base).finditer(text)}
        if found:
            agrees = prefix in map(_same_prefix, found)
            return "" if agrees else f"its unit is printed as {' or '.join(sorted(found.values()))}"
    # Drawings and their tables often leave millimetres unsaid.
    return f"the unit {printed_unit} is not printed for it" if prefix and base != "m" else ""


def _same_kind(written: str, printed_unit: str) -> bool:
    unit = plain(printed_unit)
    kinds = {_split(part)[1] or part for part in (unit, unit.partition("/")[0])}
    return (_split(written)[1] or written) in kinds


def _places(layout: Layout, figure: Figure, base: str) -> Iterator[list[str]]:
    """The texts that may give a figure's unit, in order of authority."""
    box = figure.box
    rest = _REST_OF_RANGE.sub("", figure.after)
    if attached := _pattern(base).match(rest or layout.wrapped_word(figure.phrase)):
        yield [attached[0]]
    in_row = [
        phrase
        for phrase in _lone_units(layout, base)
        if phrase.box.left > box.left and (layout.same_row(phrase.box, box) or layout.same_row(box, phrase.box))
    ]
    nearest = sorted(in_row, key=lambda phrase: (not phrase.box.level_with(box), abs(phrase.box.y - box.y)))[:1]
    # A lone F or V can be a size code or a symbol, so outside a column of units the heading comes first.
    yield [phrase.text for phrase in nearest if _in_unit_column(layout, phrase)]
    labels = _unit_labels(layout, base)
    yield [phrase.text for phrase in labels if layout.under(phrase.box, box)][-1:]
    yield [phrase.text for phrase in nearest]
    yield [phrase.text for phrase in labels if layout.same_row(phrase.box, box)]
    yield [phrase.text for phrase in labels if base != "m"]


def _in_unit_column(layout: Layout, phrase: Text) -> bool:
    return any(layout.under(box, phrase.box) for word in ("unit", "units", "单位") for box in layout.index.find(word))


@lru_cache(maxsize=64)
def _lone_units(layout: Layout, base: str) -> list[Text]:
    alone = re.compile(rf"(?:{_pattern(base).pattern})(?: ?/ ?\S+| ?\(.*\))?")
    # A narrow column breaks "mohm" over two lines.
    cells = [
        replace(phrase, text=phrase.text + rest) if len(rest := layout.wrapped_word(phrase)) == 1 else phrase
        for phrase in layout.page.phrases
        if len(phrase.text) < 5
    ]
    return [phrase for phrase in (*layout.page.phrases, *cells) if alone.fullmatch(phrase.text)]


@lru_cache(maxsize=64)
def _unit_labels(layout: Layout, base: str) -> list[Text]:
    """Phrases that name the unit for other cells, such as "µH" or "Ripple (mA)"."""
    naming = re.compile(rf"(?:^|[(\[/:] ?|(?<!\d) (?=\S+$))(?:{_pattern(base).pattern})(?! ?[=A-Z])")
    return [phrase for phrase in layout.page.phrases if naming.search(phrase.text)]


@cache
def _pattern(base: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-zµ°])([{_PREFIXES}]?) ?(?:{_SPELLINGS[base]})(?![A-Za-z\d])")


def _split(printed_unit: str) -> tuple[str, str]:
    """The prefix and the base; no base for a unit that takes no prefix, such as % or °C."""
    unit = plain(printed_unit)
    for written in (unit, unit.partition("/")[0]):
        for base in _SPELLINGS:
            if match := _pattern(base).fullmatch(written):
                return _same_prefix(match[1]), base
    return "", ""


def _same_prefix(prefix: str) -> str:
    return {"u": "µ", "K": "k"}.get(prefix, prefix)
