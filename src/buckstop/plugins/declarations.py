"""What a plugin declares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Literal, Protocol

from buckstop.evidence.facts import Bound
from buckstop.plugins.figures import Comparison, Figure

if TYPE_CHECKING:
    from buckstop.harness.tools import Tool

# One text, or English and then Chinese.
Text = str | tuple[str, str]
Severity = Literal["fail", "warn"]


class Circuit(Protocol):
    """The design as a rule sees it. Asking for what nothing gives makes the rule's check unknown."""

    @property
    def topology(self) -> str: ...

    def result(self, name: str) -> Figure:
        """A worst case, by its name under `results`."""

    def requirement(self, key: str) -> Figure:
        """What the user stated, or else the policy's default."""

    def value(self, role: str, quantity: str, bound: Bound) -> Figure:
        """A figure of one part."""

    def text(self, role: str, quantity: str) -> str:
        """A category of one part, such as its `kind`; or its `mpn` or `maker`."""


Judge = Callable[..., Comparison | bool | None]


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: Text
    advice: Text
    roles: Sequence[str]
    severity: Severity
    judge: Judge


def rule(
    id: str, title: Text, *, advice: Text = "", roles: Sequence[str] = (), severity: Severity = "fail"
) -> Callable[[Judge], Rule]:
    """The function gets the Circuit and, with `roles`, each of them that is fitted.

    It returns a comparison of figures, True or False, or None where the rule does not apply.
    """
    return lambda judge: Rule(id, title, advice, roles, severity, judge)


@dataclass(frozen=True, slots=True)
class Plugin:
    """What an entry point in the group `buckstop.plugins` names.

    A check is a function with a docstring and annotated parameters, which returns whether the claim holds, and why.
    `parts` are files of the kinds that `buckstop parts import` reads.
    """

    description: str = ""
    tools: Sequence[Tool] = ()
    rules: Sequence[Rule] = ()
    checks: Sequence[Callable[..., tuple[bool, str]]] = ()
    parts: Sequence[str | PathLike[str]] = ()
