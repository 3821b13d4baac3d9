"""Reads which of the part numbers in a request are to be used, and which avoided."""

from __future__ import annotations

from itertools import pairwise, takewhile
from typing import NamedTuple

from buckstop.design.request.choices import mention_at
from buckstop.design.request.clauses import Clause
from buckstop.design.request.draft import Draft
from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.tokens import Token

_REACH = 8


class _Verdict(NamedTuple):
    """`key` is empty for a part that is only spoken of: a load, or last year's regulator."""

    key: str
    words: str = ""
    is_hard: bool = True


def read_parts(draft: Draft, clauses: list[Clause]) -> None:
    verdicts: dict[Token, _Verdict | None] = {}
    last = None
    for clause in clauses:
        for index, token in enumerate(clause.tokens):
            if token.kind == "part" and not token.text.startswith(lexicon().load_parts):
                verdicts[token], last = _verdict(draft, clause, index), token
            elif last and _points_back(clause.tokens, index):
                is_denied = any(each.marks("no") for each in clause.tokens[max(index - 3, 0) : index])
                key = "avoid_parts" if is_denied else "use_parts"
                verdicts[last] = _Verdict(key, draft.text[last.start : token.end])
    _share_along_lists(draft, verdicts, [token for clause in clauses for token in clause.tokens])
    for clause in clauses:
        for index, token in enumerate(clause.tokens):
            verdict = verdicts.get(token) or (_by_position(draft, clause, index) if token in verdicts else None)
            if verdict and verdict.key:
                draft.append(verdict.key, token.text, verdict.words, verdict.is_hard)
                clause.used.add(token)


def _points_back(tokens: list[Token], index: int) -> bool:
    """As in "so use that"; not in "use that new chip"."""
    is_last = not _own_words(tokens[index + 1 : index + 3])[1:] and tokens[index].marks("it")
    return is_last and index > 0 and tokens[index - 1].marks("using")


def _verdict(draft: Draft, clause: Clause, index: int) -> _Verdict | None:
    """What the words next to a part number say of it."""
    mention = mention_at(draft, clause, index, "")
    before = _own_words(clause.tokens[max(index - _REACH, 0) : index][::-1])
    after = _own_words(clause.tokens[index + 1 : index + _REACH])
    is_load = any(each.marks("load") for each in before[:1]) or any(
        each.marks("load") and each.text not in ("for", "给", "topower", "供电") for each in after[:2]
    )
    if is_load:
        return _Verdict("")
    told = [name for each in before[:3] if (name := _told(each, "after"))]
    told_after = [name for each in after if (name := _told(each, "before"))]
    if "rejected" in told[:1] + told_after[:1] or (mention.is_denied and not mention.is_old):
        return _Verdict("avoid_parts", mention.words, not mention.is_soft)
    # In 用TPS54331替代MP1584 the verb makes an old part of the second only.
    if mention.is_old and not (after and _told(after[0], "after") == "rejected"):
        return _Verdict("")
    if "chosen" in told + told_after[:1] or any(each.name("topology") for each in after[:1]):
        return _Verdict("use_parts", mention.words, not mention.is_soft)
    is_welcome = told or told_after or any(each.marks("soft") for each in before[:3] + after[:2])
    return _Verdict("use_parts", mention.words, is_hard=False) if is_welcome else None


def _own_words(tokens: list[Token]) -> list[Token]:
    """Those up to the next figure, part number or alternative, less the fillers."""
    own = takewhile(lambda token: token.kind not in ("figure", "part") and token.text not in ("or", "或"), tokens)
    return [token for token in own if token.weight or token.name("part")]


def _told(token: Token, wrong_place: str) -> str:
    return next((name for (kind, name), place in token.senses.items() if kind == "part" and place != wrong_place), "")


def _share_along_lists(draft: Draft, verdicts: dict[Token, _Verdict | None], tokens: list[Token]) -> None:
    """What is said of one end of "LM2596, XL4015 and MP1584" holds for the rest."""
    solid = [token for token in tokens if token.weight and token.text not in ("or", "或")]
    pairs = [pair for pair in pairwise(solid) if all(token in verdicts for token in pair)]
    for source, target in pairs + [pair[::-1] for pair in reversed(pairs)]:
        if (verdict := verdicts[source]) and not verdicts[target]:
            words = draft.text[min(source.start, target.start) : max(source.end, target.end)]
            verdicts[target] = verdict._replace(words=words)


def _by_position(draft: Draft, clause: Clause, index: int) -> _Verdict | None:
    """A request that opens with a part number is about that part: "TPS5430, 12 V to 5 V"."""
    part = clause.tokens[index]
    opens = part.start == clause.start and not any(char.isalpha() for char in draft.text[: part.start])
    is_alone = not _own_words(clause.tokens[index + 1 : index + 4])
    return _Verdict("use_parts", draft.text[part.start : part.end]) if opens and is_alone else None
