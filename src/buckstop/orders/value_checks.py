"""The checks of what a file or a result holds: `schema`, `range`, `equals` and `matches`."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, Self

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from pydantic import Field, NonNegativeFloat, field_validator, model_validator
from referencing import Registry

from buckstop.errors import BuckstopError
from buckstop.evidence.units import parse_quantity
from buckstop.orders.file_checks import BOUND_ALIASES
from buckstop.orders.patterns import Pattern, has_match
from buckstop.orders.readings import DATA, Aim, Text, data_of, values_of
from buckstop.orders.rules import Check, Finding, Scene
from buckstop.orders.values import shown

_EXACT_AS_FLOAT = 2**53


class _Schema(Aim):
    aliases: ClassVar = {**Aim.aliases, "schema_path": "schema", "schema_file": "schema"}
    rules: dict[str, Any] | str = Field(alias="schema")

    @field_validator("rules")
    @classmethod
    def _is_a_schema(cls, rules: dict[str, Any] | str) -> dict[str, Any] | str:
        if isinstance(rules, dict) and (fault := _schema_fault(rules)):
            raise ValueError(fault)
        return rules


class _Range(Aim):
    aliases: ClassVar = {**Aim.aliases, **BOUND_ALIASES}
    needs_one_of: ClassVar = ("max", "min")
    min: str | None = None
    max: str | None = None
    unit: str = ""

    @model_validator(mode="after")
    def _has_numbers(self) -> Self:
        self.limits()
        return self

    def limits(self) -> tuple[float, float]:
        low = -float("inf") if self.min is None else parse_quantity(self.min, self.unit)
        return low, float("inf") if self.max is None else parse_quantity(self.max, self.unit)


class _Equals(Aim):
    aliases: ClassVar = {**Aim.aliases, "expected": "value", "equals": "value"}
    value: Any
    tolerance: NonNegativeFloat = Field(0, allow_inf_nan=False)


class _Matches(Aim):
    aliases: ClassVar = {**Aim.aliases, "regex": "pattern"}
    pattern: Pattern
    absent: bool = False


def _schema_fault(rules: Any) -> str:
    if not isinstance(rules, dict) or not rules:
        return "the schema is empty, so it would pass anything"
    try:
        validator_for(rules, Draft202012Validator).check_schema(rules)
    except SchemaError as error:
        return f"not a JSON Schema: {error.message[:200]}"
    return ""


def _schema(args: _Schema, scene: Scene) -> Finding:
    data = data_of(args, scene)
    rules = args.rules if isinstance(args.rules, dict) else data_of(Aim(path=args.rules), scene)
    if fault := _schema_fault(rules):
        raise BuckstopError(fault)
    kind = validator_for(rules, Draft202012Validator)
    # An empty registry keeps a $ref from being fetched.
    validator = kind(rules, registry=Registry(), format_checker=kind.FORMAT_CHECKER)
    if error := best_match(validator.iter_errors(data)):
        return Finding("fail", f"{args.label} breaks the schema at {error.json_path}: {error.message[-200:]}")
    return Finding("pass", f"{args.label} fits the schema {shown(rules, 300)}")


def _range(args: _Range, scene: Scene) -> Finding:
    low, high = args.limits()
    limits = (f"{words} {limit}" for words, limit in (("at least", args.min), ("at most", args.max)) if limit)

    def holds(value: Any) -> bool:
        number = _number(value, args.unit)
        return number is not None and low <= number <= high

    return _each(args, values_of(args, scene), holds, " and ".join(limits))


def _equals(args: _Equals, scene: Scene) -> Finding:
    is_whole = args.suffix in DATA and isinstance(args.value, dict | list)
    values = {args.label: data_of(args, scene)} if is_whole else values_of(args, scene)
    expected = shown(args.value) + (f" ± {args.tolerance:g}" if args.tolerance else "")
    return _each(args, values, lambda value: _same(value, args.value, args.tolerance), expected)


def _matches(args: _Matches, scene: Scene) -> Finding:
    values = values_of(args, scene)
    for place, value in values.items():
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
        if has_match(args.pattern, text) == args.absent:
            return Finding("fail", f"{place} {'matches' if args.absent else 'does not match'} {args.pattern}")
    rows = f", in all {len(values)} rows" if args.column else ""
    return Finding("pass", f"{args.label} {'does not match' if args.absent else 'matches'} {args.pattern}{rows}")


def _each(aim: Aim, values: dict[str, Any], holds: Callable[[Any], bool], expected: str) -> Finding:
    wrong = next((place for place, value in values.items() if not holds(value)), None)
    if wrong is None and aim.column:
        return Finding("pass", f"{aim.label} is {expected} in all {len(values)} rows", len(values))
    place = wrong or aim.label
    return Finding.of(wrong is None, f"{place} is {shown(values[place])}; expected {expected}", shown(values[place]))


def _number(value: Any, unit: str = "") -> float | None:
    """Text in JSON is not a number, unless it is read with a unit."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    if isinstance(value, Text) or (unit and isinstance(value, str)):
        with suppress(BuckstopError):
            return parse_quantity(value, unit)
    return None


def _same(found: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, dict):
        has_keys = isinstance(found, dict) and found.keys() == expected.keys()
        return has_keys and all(_same(found[key], each, tolerance) for key, each in expected.items())
    if isinstance(expected, list):
        has_length = isinstance(found, list) and len(found) == len(expected)
        return has_length and all(_same(*pair, tolerance) for pair in zip(found, expected, strict=True))
    number, wanted = _number(found), _number(expected)
    if number is not None and wanted is not None and abs(wanted) < _EXACT_AS_FLOAT:
        return abs(number - wanted) <= tolerance
    if isinstance(found, Text):
        return found == (expected.strip() if isinstance(expected, str) else json.dumps(expected))
    return type(found) is type(expected) and bool(found == expected)


VALUE_CHECKS: list[Check[Any]] = [
    Check("schema", "1", "data fits a JSON Schema", _Schema, _schema),
    Check("range", "1", "a number lies within limits", _Range, _range),
    Check("equals", "1", "a value is the expected one", _Equals, _equals),
    Check("matches", "1", "text matches a regular expression", _Matches, _matches),
]
