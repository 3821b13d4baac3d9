"""What a rule returns, and the list of all rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from inspect import get_annotations
from types import UnionType
from typing import Literal, TypeVar

import numpy as np

from buckstop.design.converter import Converter
from buckstop.design.inputs import Missing
from buckstop.design.wording import CheckWording
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Corner, Term, corner_of_least

Outcome = Literal["pass", "warn", "fail", "unknown"]
# What a miss means.
#   rating: the design fails.                  stated: it breaks a hard constraint of the user's, and fails.
#   advice: a warning that a search avoids.    note: a warning that a sound design may well carry.
#   evidence: nothing vouches for the design any more, so the check is unknown.
Weight = Literal["rating", "stated", "advice", "note", "evidence"]
_ON_MISS: dict[Weight, Outcome] = {
    "rating": "fail",
    "stated": "fail",
    "advice": "warn",
    "note": "warn",
    "evidence": "unknown",
}
# A value that equals its limit must not miss it by a rounding error.
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Finding:
    """`holds` is None when it cannot be decided. `words` fill the blanks of the finding's wording."""

    holds: bool | None
    weight: Weight = "rating"
    value: Term | Fact | None = None
    limit: Term | Fact | None = None
    relation: str = ""
    margin: float | None = None
    corner: Corner = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    missing: Missing | None = None
    by_estimate: bool = False
    key: str = ""
    role: str = ""
    # Only a plugin's or a team's finding brings its own.
    wording: CheckWording | None = None

    @property
    def outcome(self) -> Outcome:
        if self.holds is None:
            return "unknown"
        if self.holds:
            return "pass"
        return "warn" if self.by_estimate else _ON_MISS[self.weight]


def at_most(value: Term, limit: Term, weight: Weight = "rating") -> Finding:
    return _compared(value, limit, weight, "≤")


def at_least(value: Term, limit: Term, weight: Weight = "rating") -> Finding:
    return _compared(value, limit, weight, "≥")


def within(value: Term, low: Term | None, high: Term | None, weight: Weight = "rating") -> Finding | None:
    """The finding for the nearer end."""
    return tightest(low and at_least(value, low, weight), high and at_most(value, high, weight))


def tightest(*findings: Finding | None) -> Finding | None:
    return min((each for each in findings if each), key=lambda each: each.margin or 0, default=None)


def weight_of(converter: Converter, key: str) -> Weight:
    """Missing a hard constraint fails; missing a wish or an assumed target warns."""
    constraint = converter.inputs.spec.get(key)
    return "stated" if constraint and constraint.hard else "advice"


def _compared(value: Term, limit: Term, weight: Weight, relation: str) -> Finding:
    room = limit.value - value.value if relation == "≤" else value.value - limit.value
    margins = np.asarray(room / np.where(limit.value == 0, 1, np.abs(limit.value)))
    margin = float(margins.min())
    return Finding(margin >= -_ROUNDING, weight, value, limit, relation, margin, corner_of_least(margins))


@dataclass(frozen=True, slots=True)
class Rule:
    """`roles` are the parts that it covers, one finding each. A `screen` rule needs only the regulator."""

    key: str
    function: Callable[..., Finding | Sequence[Finding] | None]
    roles: tuple[str, ...]
    screen: bool
    applies_to: type[Converter] | UnionType

    def findings(self, converter: Converter) -> Iterator[Finding]:
        if not isinstance(converter, self.applies_to) or self.key in converter.replaced_rules:
            return
        for role in [role for role in self.roles if converter.inputs.has(role)] if self.roles else [""]:
            yield from self.for_role(converter, role)

    def for_role(self, converter: Converter, role: str) -> list[Finding]:
        try:
            found = self.function(converter, role) if self.roles else self.function(converter)
        except Missing as missing:
            found = Finding(None, missing=missing.with_traceback(None))
        listed = [found] if isinstance(found, Finding) else found or []
        return [replace(finding, key=self.key, role=role) for finding in listed]


RULES: dict[str, Rule] = {}
_Function = TypeVar("_Function", bound=Callable[..., Finding | Sequence[Finding] | None])


def rule(*roles: str, screen: bool = False) -> Callable[[_Function], _Function]:
    """Register a rule under its function's name. It runs on the kinds of converter that its first parameter is
    annotated with, and returns None where it does not apply.
    """

    def register(function: _Function) -> _Function:
        if function.__name__ in RULES:
            raise ValueError(f"two rules are named {function.__name__}")
        applies_to = next(iter(get_annotations(function, eval_str=True).values()))
        RULES[function.__name__] = Rule(function.__name__, function, roles, screen, applies_to)
        return function

    return register
