"""Reads what a request says without figures: topology, rectification and preferences."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from buckstop.design.request.clauses import Clause
from buckstop.design.request.draft import Draft
from buckstop.design.request.tokens import Token

_KINDS = ("topology", "synchronous", "external_mosfets", "isolated", "mains", "prefer")
_PREFERRED = {"cost": "cost", "area": "size", "efficiency": "efficiency"}
_REACH = 8
_LONGEST_QUOTE = 60


class Mention(NamedTuple):
    name: str
    token: Token
    clause: Clause
    words: str
    is_denied: bool
    is_old: bool
    is_new: bool
    is_soft: bool


def mention_at(draft: Draft, clause: Clause, index: int, name: str) -> Mention:
    token = clause.tokens[index]
    before, after = clause.tokens[max(index - _REACH, 0) : index][::-1], clause.tokens[index + 1 : index + _REACH]
    ages = [each for each in before if each.marks("old", "correct", "change") or each.text == "with"]
    is_old = clause.is_quoted or (ages[0].marks("old") if ages else any(each.marks("old") for each in after[:4]))
    is_short = clause.end - clause.start <= _LONGEST_QUOTE and not clause.has_figure
    denial = _denial(before, after)
    verb = next((each for each in before[:3] if token.kind == "part" and each.name("part")), None)
    shown = [each for each in (token, denial, verb) if each and each.start >= clause.start] or [token]
    start, end = (clause.start, clause.end) if is_short else (min(t.start for t in shown), max(t.end for t in shown))
    is_new = any(each.marks("correct", "change") for each in ages) or any(
        each.text in ("so", "所以") for each in before
    )
    is_soft = any(each.marks("soft") for each in before + ([] if any(t.figures for t in after) else after))
    return Mention(name, token, clause, draft.text[start:end], denial is not None, is_old, is_new, is_soft)


def _denial(before: list[Token], after: list[Token]) -> Token | None:
    """The "no" that bears on a word: just before it, or after it where it ends the clause ("isolation: no")."""
    distance = 0.0
    for token in before:
        if token.marks("no"):
            return token
        distance += 0 if token.kind == "part" or token.text in ("or", "或", "to") else token.weight
        if distance > 2 or token.figures or token.text in ("but", "just", "而是") or token.name("bound"):
            break
    rest = [token for token in after if token.weight]
    if any(token.figures or token.kind == "part" or any(token.name(kind) for kind in _KINDS) for token in rest):
        return None
    return next((token for token in rest[:2] if token.marks("no") and len(rest) <= 4), None)


def read_choices(draft: Draft, clauses: list[Clause]) -> None:
    mentions = defaultdict(list)
    for clause in clauses:
        for index, token in enumerate(clause.tokens):
            for kind in _KINDS:
                if token.name(kind) and not _is_another_stage(clause, index):
                    mentions[kind].append(mention_at(draft, clause, index, token.name(kind)))
                    clause.used.add(token)
            topic = token.name("topic")
            if topic in _PREFERRED and token not in clause.used and _is_near(clause, index, "least"):
                mentions["prefer"].append(mention_at(draft, clause, index, _PREFERRED[topic]))
                clause.used.add(token)
    _settle_topology(draft, mentions["topology"])
    for key in ("synchronous", "external_mosfets", "isolated"):
        _settle_flag(draft, key, mentions[key])
    for each in mentions["mains"]:
        # An AC adapter's output is DC.
        if not each.is_denied and not any(t.name("source") and t is not each.token for t in each.clause.tokens[:40]):
            draft.state("mains", True, each.words)
    for each in [each for each in mentions["prefer"] if not each.is_denied][:1]:
        draft.state("prefer", each.name, each.words, hard=False)


def _is_another_stage(clause: Clause, index: int) -> bool:
    """As in "it feeds an LDO"."""
    before = clause.tokens[max(index - 4, 0) : index]
    return bool(clause.tokens[index].name("topology")) and any(token.marks("elsewhere") for token in before)


def _is_near(clause: Clause, index: int, mark: str) -> bool:
    return any(token.marks(mark) for token in clause.tokens[max(index - 4, 0) : index + 5])


def _current(mentions: list[Mention]) -> list[Mention]:
    kept = [each for each in mentions if not each.is_old]
    return [each for each in kept if each.is_new] or kept


def _settle_topology(draft: Draft, mentions: list[Mention]) -> None:
    mentions = _current(mentions)
    denied = {each.name for each in mentions if each.is_denied}
    wanted = {each.name: each for each in reversed(mentions) if each.name not in denied}
    # "Step down" only gives the direction when the kind of converter is named too.
    for name in ("buck", "boost"):
        if len(wanted) > 1 and name in wanted and not wanted[name].token.text.startswith(name):
            del wanted[name]
    if "inverting" in wanted:
        wanted = {"inverting": wanted["inverting"]}
    if len(wanted) == 1:
        (only,) = wanted.values()
        draft.state("topology", only.name, only.words, not only.is_soft)
    elif wanted and not any(each.clause.marks("either") for each in wanted.values()):
        draft.ask("open", ("topology",), [each.words for each in wanted.values()])
    if not wanted:
        for each in mentions:
            draft.append("other", each.words, each.words, hard=False)


def _settle_flag(draft: Draft, key: str, mentions: list[Mention]) -> None:
    mentions = _current(mentions)
    if not mentions or any(each.clause.marks("either") for each in mentions[:8]):
        return
    values = {(each.name == "yes") != each.is_denied for each in mentions}
    if len(values) > 1 and any(token.text in ("or", "或") for token in mentions[0].clause.tokens):
        return
    if len(values) > 1:
        draft.ask("conflict", (key,), [each.words for each in mentions])
    else:
        draft.state(key, values.pop(), mentions[0].words, not mentions[0].is_soft)
