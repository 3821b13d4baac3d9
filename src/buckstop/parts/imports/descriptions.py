"""The main figures in a description such as "CAP CER 10UF 50V X7R 1210"."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from buckstop.parts.imports.cells import Reading, read_cell
from buckstop.parts.imports.headings import Column, Heading, figures_of
from buckstop.parts.imports.numbers import Garbled, Unclear
from buckstop.parts.vocabulary import word_list

_FIGURE = re.compile(r"(?<![\w.,/@-])(\d+(?:\.\d+)?) ?([pnuμmk]?) ?(H|F|V|A|Ω|OHM)(?:S|DC)?(?![a-z\d])", re.I)


@lru_cache(maxsize=4096)
def described_figures(text: str, category: str) -> list[Reading]:
    """A unit that stands twice may be a rating and its test condition, and gives nothing."""
    found: dict[str, list[str]] = {}
    for number, prefix, unit in _FIGURE.findall(unicodedata.normalize("NFKC", text)):
        found.setdefault(unit.upper().replace("OHM", "Ω"), []).append(f"{number} {prefix}{unit}")
    readings = []
    for unit, quantity in word_list("columns")["described"].get(category, {}).items():
        if len(found.get(unit, ())) == 1:
            column = Column(0, Heading(""), quantity, figures_of(category)[quantity][0], "")
            with suppress(Unclear, Garbled):
                readings += read_cell(found[unit][0], column, ".", category)
    return readings
