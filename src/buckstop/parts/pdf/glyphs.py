"""What a glyph shows, where the text layer says something else."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

MICRO = "\u00b5"
OHM = "\u03a9"

# The Symbol font keeps Greek letters at the codes of Latin ones, and many files pass the code on as the letter.
_SYMBOL_FONT = re.compile(r"(?<!segoeui)symbol|greek", re.IGNORECASE)
_SYMBOL = dict(zip("abdfhlmpqtwyDFWY", f"αβδφηλ{MICRO}πθτωψΔΦ{OHM}Ψ", strict=True))
_SYMBOL_SIGNS = {"\xa3": "≤", "\xb3": "≥", "\xb4": "×", "\xb8": "÷", "\xbb": "≈", "\xd7": "·"}
_PRIVATE_SYMBOLS = range(0xF020, 0xF100)
_SAME_LOOK = {"\u03bc": MICRO, "˚": "°", "º": "°", "～": "~", "〜": "~"} | dict.fromkeys("‐‑‒–−﹣－\xad", "-")
# A glyph that the font maps to no character.
UNKNOWN = "\ufffd"
# The Windows code of a dash, read as Mac Roman.
_MISREAD_DASH = re.compile(r"(?<![A-Za-z])ñ(?=\d|$)")
# An unmapped glyph before a unit is µ: every other prefix is a Latin letter, which all fonts map.
_UNMAPPED_PREFIX = re.compile(rf"(?<![A-Za-z{UNKNOWN}]){UNKNOWN}(?=[AFHVWs](?![A-Za-z]))")


@cache
def shown(character: str, font: str = "") -> str:
    if ord(character) in _PRIVATE_SYMBOLS:
        code = chr(ord(character) - _PRIVATE_SYMBOLS.start + 0x20)
        return _SYMBOL.get(code) or _SYMBOL_SIGNS.get(code) or code
    if character in _SYMBOL and _SYMBOL_FONT.search(font):
        return _SYMBOL[character]
    if character < " " and character not in "\t\r\n":
        return UNKNOWN
    return plain(character)


def plain(text: str) -> str:
    """One spelling each for µ, Ω, °C, the minus sign, ligatures and full-width forms."""
    return "".join(map(_plain_character, text))


@cache
def _plain_character(character: str) -> str:
    letters = _SAME_LOOK.get(character) or unicodedata.normalize("NFKC", character)
    return "".join(_SAME_LOOK.get(letter, letter) for letter in letters)


def mended(word: str) -> str:
    """Repairs that need the neighbouring letters. The word keeps its length."""
    if word.isascii():
        return word
    return _MISREAD_DASH.sub("-", _UNMAPPED_PREFIX.sub(MICRO, word))
