"""What a review says, in English and Chinese. The words themselves are in the files under words/."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from buckstop.design.circuit import ROLES
from buckstop.evidence.facts import Fact
from buckstop.evidence.units import format_quantity
from buckstop.files import packaged_yaml
from buckstop.language import Language
from buckstop.parts.vocabulary import quantities, word_list

_SECONDS = {"hours": 3600, "days": 86_400, "weeks": 604_800}
_COLUMN = {"en": 0, "zh": 1}


@dataclass(frozen=True, slots=True)
class CheckWording:
    id: str
    rule: str
    title: str
    on_miss: str
    names_role: bool


@cache
def _file(name: str) -> Any:
    return packaged_yaml(Path(__file__).with_name("words") / f"{name}.yaml")


def check_wording(key: str, language: Language) -> CheckWording:
    entry = _file("checks")["checks"][key]
    title, on_miss = entry[language]
    return CheckWording(_file("checks")["ids"][entry["rule"]], entry["rule"], title, on_miss, entry.get("each", False))


@cache
def phrases(language: Language) -> dict[str, Any]:
    return {key: texts[_COLUMN[language]] for key, texts in _file("phrases").items()}


def phrase(key: str, language: Language, /, **blanks: str) -> str:
    return str(phrases(language)[key].format(**blanks))


def label(key: str, language: Language) -> str:
    """The name of a quantity, role, spec key or category. A key with no entry is spelled out."""
    if names := word_list("labels").get(key):
        return str(names[_COLUMN[language]])
    if key in quantities():
        return quantities()[key].zh[0] if language == "zh" else quantities()[key].en[0]
    return key.replace("_", " ")


def subject_label(subject: str, language: Language) -> str:
    """A role or the like is named in the user's language; a part number stays as it is."""
    scope, colon, own = subject.rpartition(": ")
    return scope + colon + (label(own, language) if own in (*ROLES, "converter", "request", "policy") else own)


def value_text(fact: Fact, language: Language) -> str:
    if isinstance(fact.value, bool):
        return label("yes" if fact.value else "no", language)
    if isinstance(fact.value, str) and fact.value in word_list("labels"):
        return label(fact.value, language)
    if fact.quantity in ("lead_time", "endurance") and fact.unit == "s":
        return duration_text(fact.number, language, in_hours=fact.quantity == "endurance")
    return format_quantity(fact.value, fact.unit, 9 if fact.quantity == "stock" else 4)


def duration_text(seconds: float, language: Language, in_hours: bool = False) -> str:
    name = "hours" if in_hours else "weeks" if seconds and seconds % _SECONDS["weeks"] == 0 else "days"
    return phrase(name, language, count=f"{seconds / _SECONDS[name]:g}")
