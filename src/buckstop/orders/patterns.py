"""An order's regular expressions, which get a limited time."""

from __future__ import annotations

from typing import Annotated

import regex
from pydantic import AfterValidator, Field

_SECONDS = 3


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"not a regular expression: {error}") from error
    return pattern


Pattern = Annotated[str, Field(min_length=1, max_length=1000), AfterValidator(_compiles)]


def has_match(pattern: str, text: str) -> bool:
    return regex.search(pattern, text, regex.MULTILINE, timeout=_SECONDS) is not None


def count_matches(pattern: str, text: str) -> int:
    return sum(1 for each in regex.finditer(pattern, text, regex.MULTILINE, timeout=_SECONDS) if each[0])
