"""Text as index terms. A document and a query pass through the same function, so they meet."""

from __future__ import annotations

import re
import threading
from functools import lru_cache

import snowballstemmer

from buckstop.parts.pdf.glyphs import plain

HAN = "\u3400-\u9fff"
# Chinese has no spaces, so each character is a term, and a word is a phrase of them.
_TERM = re.compile(rf"[{HAN}]|(?:[^\W_{HAN}]|(?<=\d)\.(?=\d))+")
_STEMMER = snowballstemmer.stemmer("english")
_STEMMING = threading.Lock()


def words_of(text: str) -> list[str]:
    return _TERM.findall(plain(text).lower())


def terms_of(text: str) -> str:
    return " ".join(map(stem, words_of(text)))


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if len(word) < 4 or not (word.isascii() and word.isalpha()):
        return word
    # The stemmer keeps the word that it works on in itself.
    with _STEMMING:
        return str(_STEMMER.stemWord(word))
