"""Code's own tests of what a model quotes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from buckstop.harness.origins import stands_in
from buckstop.llm.messages import text_tokens

# Shorter than this, a quotation is in almost any text.
_LEAST_TOKENS = 3
_FIGURE = re.compile(r"(?<![a-z\d.])\d+(?:\.\d+)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


def is_quoted(quote: str, text: str) -> bool:
    """Whole words and numbers, in any letter case and spacing."""
    is_telling = text_tokens(quote.strip()) >= _LEAST_TOKENS or (quote.strip() and quote.split() == text.split())
    return bool(is_telling) and stands_in(quote, text)


def unquoted_figures(claim: str, quotes: Sequence[str]) -> list[str]:
    """The claim's numbers that no quotation holds."""
    quoted = {float(each) for quote in quotes for each in figures(quote)}
    return [each for each in figures(claim) if float(each) not in quoted]


def figures(text: str) -> list[str]:
    return _FIGURE.findall(_THOUSANDS.sub("", unicodedata.normalize("NFKC", text).casefold()))
