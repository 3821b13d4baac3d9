"""Text with its typography ironed out, and the way back to the text as given."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_SAME = {
    "-": "‐‑‒–—―−﹣",
    "~": "〜∼",
    "°": "º˚",
    "'": "‘’",
    '"': "“”″",
    "≤": "≦⩽",
    "≥": "≧⩾",
    "×": "✕✖",
    "\n": "\u2028",
}
# The Chinese comma stays apart, because it never stands inside a number. A circled digit is a list mark.
_KEPT = {char: plain for plain, chars in _SAME.items() for char in chars} | {"，": "，", "…": "…", "\ufe0f": ""}
_KEPT |= dict.fromkeys(map(chr, range(0x2460, 0x249C)), ";")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"


class PlainText:
    """`text` has ASCII digits, one kind of dash, 10^3 for 10³, and no invisible characters."""

    def __init__(self, given: str) -> None:
        self.given = given
        self._origins: Sequence[int] = range(len(given))
        self.text = given
        if not given.isascii():
            pieces = [_plain(char, index > 0 and given[index - 1] in _RAISED) for index, char in enumerate(given)]
            self.text = "".join(pieces)
            self._origins = [index for index, piece in enumerate(pieces) for _ in piece]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty stretch of `text` stands in the text as given."""
        return self._origins[start], self._origins[end - 1] + 1

    def quote(self, start: int, end: int) -> str:
        return self.given[slice(*self.span(start, end))]


@lru_cache(maxsize=8192)
def _plain(char: str, after_raised: bool) -> str:
    if char in _KEPT:
        return _KEPT[char]
    if unicodedata.category(char) == "Cf":
        return ""
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    plain = unicodedata.normalize("NFKC", char).replace("−", "-")
    if "⁄" in plain:
        return f" {plain.replace('⁄', '/')}"
    return f"^{plain}" if char in _RAISED and not after_raised else plain
