"""What a few words say of a part: its category, and traits such as "Schottky" or "X7R"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from buckstop.errors import BuckstopError
from buckstop.parts.vocabulary import word_list


def spaced(text: str) -> str:
    """Lower-case words with one space around each, and each Chinese character a word: a phrase is then a substring."""
    words = re.findall(r"[a-z\d]+|[^\W_]", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(words)} "


def mentions(text: str, phrases: Iterable[str]) -> bool:
    words = spaced(text)
    return any(spaced(phrase) in words for phrase in phrases)


def categories() -> list[str]:
    return list(word_list("columns")["categories"])


def named_category(name: str) -> str:
    """The category that an option names."""
    if not (category := category_in(name)):
        raise BuckstopError(f"the category must be one of {', '.join(categories())}, not '{name[:30]}'")
    return category


@lru_cache(maxsize=4096)
def category_in(text: str) -> str:
    return _first_meant(spaced(text), category_phrases())


@lru_cache(maxsize=4096)
def traits_in(text: str, category: str) -> dict[str, str]:
    words = spaced(text)
    found = {trait: _first_meant(words, values) for trait, values in trait_phrases(category).items()}
    return {trait: value for trait, value in found.items() if value}


@cache
def category_phrases() -> dict[str, str]:
    return _by_phrase(word_list("columns")["categories"])


@cache
def trait_phrases(category: str) -> dict[str, dict[str, str]]:
    """trait: spaced phrase: value."""
    traits = word_list("columns")["traits"]
    return {trait: _by_phrase(values) for trait, values in (traits.get(category, {}) | traits["any"]).items()}


def _by_phrase(values: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {spaced(phrase): value for value, phrases in values.items() for phrase in phrases}


def _first_meant(words: str, phrases: Mapping[str, str]) -> str:
    return next((value for phrase, value in phrases.items() if phrase in words), "")
