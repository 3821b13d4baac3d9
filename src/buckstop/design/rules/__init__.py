"""The rules, each a small pure function of a worked-out design. words/checks.yaml gives their names and ids."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from buckstop.design.converter import Converter
from buckstop.design.policy import Policy
from buckstop.design.rules import (
    circuit,
    constraints,
    controller,
    cross_check,
    linear,
    passives,
    regulator,
    stability,
    standing,
    step_up,
)
from buckstop.design.rules.finding import RULES, Finding, Rule

__all__ = [
    "RULES",
    "circuit",
    "constraints",
    "controller",
    "cross_check",
    "evaluate",
    "linear",
    "passives",
    "regulator",
    "rules_under",
    "stability",
    "standing",
    "step_up",
]


def rules_under(policy: Policy) -> Mapping[str, Rule]:
    return {**RULES, **policy.added_rules} if policy.added_rules else RULES


def evaluate(cautious: Converter, plain: Converter, rules: Iterable[Rule]) -> Iterator[Finding]:
    """Judge the design with its estimates. A miss that the same design without them does not show is a warning."""
    for rule in rules:
        for finding in rule.findings(cautious):
            if finding.holds is False and finding.margin is not None and finding.weight != "note":
                finding = _against_plain(finding, rule.for_role(plain, finding.role))
            yield finding


def _against_plain(finding: Finding, plain: list[Finding]) -> Finding:
    if all(each.holds for each in plain):
        return replace(finding, by_estimate=True)
    return finding
