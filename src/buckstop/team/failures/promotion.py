"""Switches a team's rule on, once it has been replayed and stops its case, and withdraws it."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from buckstop.design.team_rules.applying import under, with_rule
from buckstop.design.team_rules.reading import TeamRule, read_rule
from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml, suggestion
from buckstop.store.rule_changes import Change, add_change, all_changes, in_force, standing
from buckstop.team.errors import Conflict, NotFound
from buckstop.team.failures.cases import opened
from buckstop.team.failures.regression import escape
from buckstop.team.failures.replay import replay
from buckstop.team.office import Caller

# Each goes into every prompt.
MOST_PROMPT_LINES = 10


def vetted(caller: Caller, number: int, text: str, place: str) -> TeamRule:
    """The rule, if it can be read and stops the case."""
    case, rule = opened(caller, number), read_rule(parse_yaml(text, place), place)
    others = [each for each in in_force(caller.database) if each.name != rule.name]
    with caller.office.bench() as bench:
        policy = with_rule(under(bench.base_policy, others), rule, "TR", 0)
        if len(policy.prompt_lines) > MOST_PROMPT_LINES:
            raise BuckstopError(f"at most {MOST_PROMPT_LINES} lines of prompt may be in force; withdraw one first")
        fault = escape(case, rule.name, bench, policy)
    if fault:
        # A misspelt result is the likelier cause, and only the replay knows the right names.
        replay(caller, rule)
        raise BuckstopError(f"case {number} cannot be promoted to this rule: {fault}")
    return rule


def promote(
    caller: Caller, number: int, text: str, place: str, *, switch_on: bool = False, note: str = ""
) -> dict[str, Any]:
    """Without `switch_on`, only the replay. A name that exists gets a new version."""
    rule = vetted(caller, number, text, place)
    replayed = replay(caller, rule)
    answer = {"status": "pass", "case": number, "name": rule.name, "replay": replayed, "rule": None}
    if not switch_on:
        return answer
    if not opened(caller, number).concluded:
        raise Conflict(f"record a conclusion on case {number} first")
    if replayed["blocked_wrongly"]["count"] and not note.strip():
        raise Conflict("this rule blocks a design that is signed off; say in a note why it should hold all the same")
    add_change(caller.database, rule.name, rule.written, number, caller.name, note.strip())
    return answer | {"rule": _to_json(next(each for each in in_force(caller.database) if each.name == rule.name))}


def withdraw(caller: Caller, name: str, note: str) -> dict[str, Any]:
    """By its name or its id. Its history stays."""
    caller.require("reviewer")
    rules = {key.lower(): each for each in in_force(caller.database) for key in (each.name, each.id)}
    if (rule := rules.get(name.strip().lower())) is None:
        raise NotFound(f"no rule '{name[:40]}' is in force{suggestion(name, rules)}")
    add_change(caller.database, rule.name, None, None, caller.name, note.strip())
    return {"status": "pass", "id": rule.id, "name": rule.name}


def rule_book(caller: Caller) -> dict[str, Any]:
    """Open to all, since the rules judge everyone's designs."""
    history = all_changes(caller.database)
    return {"status": "pass", "rules": list(map(_to_json, standing(history))), "history": list(map(_to_json, history))}


def _to_json(change: Change) -> dict[str, Any]:
    return asdict(change) | {"created": change.created.isoformat()}
