"""Puts a team's rules into the policy, from where they reach every review and every search."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from buckstop.design.converter import Converter
from buckstop.design.inputs import Missing
from buckstop.design.policy import Policy
from buckstop.design.rules.finding import Finding, Rule, Weight
from buckstop.design.team_rules.kinds import Ban, Series
from buckstop.design.team_rules.reading import TeamRule, read_rule
from buckstop.design.wording import CheckWording, phrase
from buckstop.evidence.facts import Assumption
from buckstop.store.rule_changes import Change


def key_of(name: str) -> str:
    """No plugin's key can be the same, since a plugin's name has no colon."""
    return f"team:{name}"


def under(policy: Policy, changes: Sequence[Change]) -> Policy:
    for change in changes:
        rule = read_rule(dict(change.definition or {}), change.name)
        policy = with_rule(policy, rule, change.id, change.version)
    return policy


def with_rule(policy: Policy, rule: TeamRule, rule_id: str, version: int) -> Policy:
    policy = replace(policy, team_versions=(*policy.team_versions, f"{rule_id} v{version}"))
    if rule.asks is None:
        return replace(policy, prompt_lines=(*policy.prompt_lines, rule.prompt))
    if isinstance(rule.asks, Ban) and rule.severity == "fail":
        policy = replace(policy, banned=policy.banned | {rule.asks.mpn})
    if isinstance(rule.asks, Series):
        policy = replace(policy, resistor_series=rule.asks.names)
    judge, screens = partial(_finding, rule, rule_id, version), isinstance(rule.asks, Ban)
    added = Rule(key_of(rule.name), judge, (), screens, Converter)
    return replace(policy, added_rules={**policy.added_rules, added.key: added})


def _finding(rule: TeamRule, rule_id: str, version: int, converter: Converter) -> Finding | None:
    assert rule.asks
    key, language = key_of(rule.name), converter.inputs.spec.language
    title = phrase("team_rule", language, name=rule.name, version=str(version))
    try:
        weight: Weight = "rating" if rule.severity == "fail" else "advice"
        finding = rule.asks.finding(converter, weight, Assumption(key, title))
    except Missing as missing:
        finding = Finding(None, missing=missing.with_traceback(None))
    wording = CheckWording(rule_id, key, title, "{note}", False)
    return finding and replace(finding, wording=wording, words={"note": rule.reason})
