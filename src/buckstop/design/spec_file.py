"""Reads and writes the `spec` of a spec file or a design file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from buckstop.design.spec import (
    FLAGS,
    LISTS,
    NUMBERS,
    PREFERENCES,
    REQUIRED,
    TOPOLOGIES,
    WORDS,
    Constraint,
    Question,
    Spec,
)
from buckstop.design.wording import label, phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Value
from buckstop.evidence.units import format_quantity, parse_quantity
from buckstop.files import suggestion
from buckstop.language import Language

# `soft` lists the keys, or the entries of a list, that are wishes. `vin` and `iout` are what people type.
SPEC_KEYS = (*NUMBERS, *FLAGS, *WORDS, *LISTS, "soft", "vin", "iout")
TOP_LEVEL = ("topology", "spec", "parts", "language", "name", "notes")
_SHORTHAND = {"vin": ("vin_min", "vin_max"), "iout": ("iout_max",)}
_YES_NO = {"true": True, "yes": True, "false": False, "no": False}
_CHOICES = {"topology": TOPOLOGIES, "prefer": PREFERENCES}
_RANGES = (("vin_min", "vin_max"), ("vin_max", "vin_surge"), ("ambient_min", "ambient_max"), ("fsw_min", "fsw_max"))


def plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", key).strip().lower())


def is_blank(written: object) -> bool:
    return not written or written in ("null", "~", "Null", "NULL")


def scalar(written: object, place: str) -> str:
    if not isinstance(written, str):
        raise BuckstopError(f"{place} must be one value, not a list or a mapping")
    return written.strip()


def keyed(written: object, place: str, known: Iterable[str]) -> dict[str, Any]:
    """A mapping under its keys' plain spelling. An unknown key is refused, since it may be a constraint mistyped."""
    if not isinstance(written, dict):
        raise BuckstopError(f"{place} must be a mapping of `name: value` lines")
    allowed = list(known)
    fields: dict[str, Any] = {}
    for key, value in written.items():
        if plain_key(key) not in allowed:
            raise BuckstopError(f"{place}: unknown name '{key[:40]}'{suggestion(plain_key(key), allowed)}")
        if plain_key(key) in fields:
            raise BuckstopError(f"{place}: '{key}' stands twice")
        fields[plain_key(key)] = value
    return fields


def read_spec(top: Mapping[str, Any], name: str, request: Spec | None = None) -> Spec:
    """`top` holds `spec`, and perhaps `topology` and `language`. A request's constraints replace those of the file."""
    fields = {} if is_blank(top.get("spec")) else keyed(top["spec"], f"{name}: spec", SPEC_KEYS)
    if not is_blank(top.get("topology")):
        fields["topology"] = top["topology"]
    soft = _listed(fields.pop("soft", []), f"{name}: soft")
    constraints = [each for key, value in fields.items() for each in _constraints(key, value, soft, name)]
    keys = [each.key for each in constraints if each.key not in LISTS]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise BuckstopError(f"{name}: spec gives {twice} twice")
    language: Language = "zh" if top.get("language") == "zh" else "en"
    doubts: list[Question] = []
    if request:
        constraints = [each for each in constraints if each.key in LISTS or not request.get(each.key)]
        constraints += request.constraints
        language = request.language
        doubts = [question for question in request.questions if not _only_asks_for(question, keys, request)]
    spec = Spec(tuple(constraints))
    questions = (
        *doubts,
        *(each for each in _questions(spec, language) if not any(set(each.keys) & set(doubt.keys) for doubt in doubts)),
    )
    return Spec(spec.constraints, questions, language, request.text if request else "")


def spec_fields(spec: Spec) -> dict[str, Any]:
    """The `spec` mapping of a file, with every figure exact."""
    fields = spec.values()
    fields |= {key: exact_text(value, NUMBERS[key][0]) for key, value in fields.items() if key in NUMBERS}
    soft = [str(each.value) if each.key in LISTS else each.key for each in spec.constraints if not each.hard]
    return {**fields, "soft": soft} if soft else fields


def exact_text(value: float, unit: str) -> str:
    return format_quantity(value, unit, digits=12)


def _only_asks_for(question: Question, given: list[str], request: Spec) -> bool:
    """Whether the question is for required values that the request never touched and the file gives."""
    return question.lacking and all(key in given or request.get(key) for key in question.keys)


def _constraints(key: str, written: object, soft: list[str], name: str) -> Iterator[Constraint]:
    place = f"{name}: {key}"
    if is_blank(written):
        return
    for text in _listed(written, place) if key in LISTS else [scalar(written, place)]:
        for own_key in _SHORTHAND.get(key, (key,)):
            hard = not {key, own_key, text} & set(soft)
            try:
                words = text if key == "other" else f"{key}: {text}"
                yield Constraint(own_key, constraint_value(own_key, text), words, hard, place=name)
            except BuckstopError as error:
                raise BuckstopError(f"{place}: {error}") from error


def _listed(written: object, place: str) -> list[str]:
    return [scalar(each, place) for each in written] if isinstance(written, list) else [scalar(written, place)]


def constraint_value(key: str, text: str) -> Value:
    if key in NUMBERS:
        return parse_quantity(text, NUMBERS[key][0])
    if key in FLAGS:
        if text.lower() not in _YES_NO:
            raise BuckstopError(f"'{text[:30]}' is neither true nor false")
        return _YES_NO[text.lower()]
    if key in _CHOICES:
        choice = next((choice for choice in _CHOICES[key] if plain_key(choice) == plain_key(text)), None)
        if choice is None:
            raise BuckstopError(f"'{text[:30]}' is not one of {', '.join(_CHOICES[key])}")
        return choice
    return text


def _questions(spec: Spec, language: Language) -> Iterator[Question]:
    for key in REQUIRED:
        if spec.get(key) is None:
            yield Question((key,), phrase("missing_key", language, name=label(key, language), key=key), lacking=True)
    for keys in _RANGES:
        low, high = (spec.get(key) for key in keys)
        if low and high and float(low.value) > float(high.value):
            yield Question(keys, phrase("reversed_range", language, low=low.words, high=high.words))
