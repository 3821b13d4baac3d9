"""Facts inside a result's state and plain form, as JSON and back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from buckstop.evidence.facts import Fact

_FACT = "$fact"


def packed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: packed(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(packed, value))
    return {_FACT: value.to_json()} if isinstance(value, Fact) else value


def unpacked(value: Any) -> Any:
    if isinstance(value, dict):
        is_fact = value.keys() == {_FACT}
        return Fact.from_json(value[_FACT]) if is_fact else {key: unpacked(each) for key, each in value.items()}
    return list(map(unpacked, value)) if isinstance(value, list) else value
