"""Requirements in words that no key of the spec holds."""

from __future__ import annotations

import re

from buckstop.design.request.clauses import Clause
from buckstop.design.request.draft import Draft
from buckstop.design.request.limits import KEYS
from buckstop.design.request.tokens import Token

# Named with no figure, these are a wish ("low ripple"); with a loose one ("a few mV"), a question.
_WISHED = ("ripple", "height", "rise", "surge", "efficiency", "tolerance")
_MEASURED = (*_WISHED, "frequency", "ambient", "cost")
_REACH = 6
_LONE_UNIT = re.compile(r"(?<![A-Za-z])(?:m?V|mm|[kM]Hz)(?![A-Za-z])|%|°C")


def read_others(draft: Draft, clauses: list[Clause]) -> None:
    """Keeps each requirement that nothing else has read, so that the review can list it as unchecked."""
    is_list = any(clause.listed and clause.used for clause in clauses)
    read_rows = {clause.sentence for clause in clauses if clause.used}
    for clause in clauses:
        spare = [token for token in clause.tokens if token not in clause.used]
        if clause.marks("either", "old") or clause.is_quoted or _is_waived(clause):
            continue
        named = [token for token in spare if token.name("feature")]
        wished = [token for token in spare if token.name("topic") in _WISHED]
        is_unread = not clause.used and not clause.has_figure and not _is_title(clause)
        is_demand = is_unread and _is_demand(clause)
        is_item = is_unread and is_list and clause.listed and clause.sentence not in read_rows
        is_item = is_item and not any(token.marks("aside") for token in clause.tokens[:3])
        if loose := _loosely_given(clause, draft.text):
            draft.ask("open", (KEYS[loose],), [_quote(draft, clause, [])])
        elif named or is_demand or (is_unread and wished) or is_item:
            words = _quote(draft, clause, named)
            is_hard = bool(named or is_demand or is_item) and not clause.marks("soft")
            draft.append("other", words, words, is_hard)


def _loosely_given(clause: Clause, text: str) -> str:
    """The limit whose label got no figure, although a number in words or the unit of a mistyped one stands by it."""
    for index, token in enumerate(clause.tokens):
        if token.name("topic") in _MEASURED and token not in clause.used:
            near = clause.tokens[max(index - _REACH, 0) : index + _REACH + 1]
            if any(each.marks("number") for each in near) and not any(each.figures for each in near):
                return token.name("topic")
            if not clause.has_figure and not clause.in_table and _LONE_UNIT.search(text, token.end, clause.end):
                return token.name("topic")
    return ""


def _is_demand(clause: Clause) -> bool:
    """As in "it must be potted" or "TI parts only"; not in "what should I use?" or the heading 设计要求."""
    if clause.marks("maker") and clause.marks("solely", "no", "soft", "using", "must"):
        return True
    tokens = clause.tokens
    start = next((index for index, token in enumerate(tokens) if token.marks("must")), len(tokens))
    demanded = tokens if clause.marks("demanded") else tokens[start:]
    return not clause.marks("chat") and any(token.kind == "word" for token in demanded)


def _is_waived(clause: Clause) -> bool:
    """As in "no need for soft start"; "no electrolytics" is a requirement."""
    texts = {token.text for token in clause.tokens}
    needless = bool(texts & {"need", "needed", "required", "necessary", "requirement", "requirements"})
    return bool(texts & {"不需要", "无需", "不必", "无须"}) or (needless and clause.marks("no"))


def _is_title(clause: Clause) -> bool:
    return clause.tokens[-1].text in (":", "如下", "下")


def _quote(draft: Draft, clause: Clause, named: list[Token]) -> str:
    """The clause, less what other keys have read at either end."""
    tokens = [token for token in clause.tokens if clause.start <= token.start < clause.end]
    if named and not clause.in_table:
        start = max((t.end for t in tokens if t in clause.used and t.end <= named[0].start), default=clause.start)
        end = min((t.start for t in tokens if t in clause.used and t.start >= named[-1].end), default=clause.end)
        return draft.text[start:end].strip()
    return draft.text[clause.start : clause.end]
