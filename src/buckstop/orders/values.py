"""JSON's types for what YAML leaves as text, and pydantic's faults as one line."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml, suggestion
from buckstop.harness.prose import one_line

# The arguments that are compared with data, in which 1.10 is a number and "1.10" is text.
DATA_ARGS = ("schema", "value", "expected", "equals")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,30})(\.\d+)?([eE][-+]?\d+)?", re.ASCII)
_PLAINER = {
    "missing": "it is missing",
    "model_type": "keys must stand under it; check the indentation",
    "dict_type": "keys must stand under it; check the indentation",
    "list_type": "it must be a list, with a dash before each entry",
}


class _Unquoted(str):
    __slots__ = ()


def typed_yaml(text: str, name: str, *, keeps_spelling: bool = False) -> Any:
    """With `keeps_spelling`, a number that would not be written back the same, such as 1.10, stays text."""
    return _typed(parse_yaml(text, name, _Unquoted), keeps_spelling)


def _typed(value: Any, keeps_spelling: bool, under: str = "") -> Any:
    if isinstance(value, dict):
        data = DATA_ARGS if under == "args" else ()
        return {key: _typed(each, keeps_spelling and key not in data, plain_key(key)) for key, each in value.items()}
    if isinstance(value, list):
        return [_typed(each, keeps_spelling) for each in value]
    if not isinstance(value, _Unquoted):
        return value
    if value.lower() in _WORDS:
        return _WORDS[value.lower()]
    if _NUMBER.fullmatch(value) and math.isfinite(number := json.loads(value)):
        return str(value) if keeps_spelling and json.dumps(number) != value else number
    return str(value)


def plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def with_plain_keys(written: Mapping[str, Any], aliases: Mapping[str, str]) -> dict[str, Any]:
    keys = [aliases.get(plain_key(key), plain_key(key)) for key in written]
    if len(set(keys)) < len(keys):
        raise ValueError(f"'{max(keys, key=keys.count)[:40]}' stands twice, under two spellings")
    return dict(zip(keys, written.values(), strict=True))


def is_blank(value: object) -> bool:
    return value is None or value == "?"


def shown(value: object, limit: int = 120) -> str:
    return one_line(json.dumps(value, ensure_ascii=False, default=str), limit)


def refusal(error: ValidationError, where: str, known: Iterable[str] = ()) -> BuckstopError:
    """Entries of a list are counted from 1."""
    first = error.errors()[0]
    place = ".".join(str(each + 1) if isinstance(each, int) else each[:40] for each in first["loc"])
    if first["type"] == "extra_forbidden":
        fault = f"unknown key{suggestion(str(first['loc'][-1]), known)}"
    else:
        fault = _PLAINER.get(first["type"], first["msg"].removeprefix("Value error, "))
    return BuckstopError(": ".join(filter(None, (where, place, fault))))
