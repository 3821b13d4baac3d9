"""The words of the field, in English and Chinese, as data shared by every reader."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from buckstop.files import packaged_yaml

_FOLDER = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class QuantityName:
    """`unit` is "text" for a category. The first name in each language is the one that reports print."""

    unit: str
    en: tuple[str, ...]
    zh: tuple[str, ...]


@cache
def word_list(name: str) -> Any:
    """The contents of one vocabulary file."""
    return packaged_yaml(_FOLDER / f"{name}.yaml")


@cache
def quantities() -> dict[str, QuantityName]:
    """Every quantity that a catalogue value may have."""
    return {key: QuantityName(unit, tuple(en), tuple(zh)) for key, (unit, en, zh) in word_list("quantities").items()}
