"""Judges statements of kind: synchronous or not, buck or boost, the package."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from buckstop.audit.claims import Ruling
from buckstop.audit.datasheet import agreed, best
from buckstop.audit.implied import HOLDS, holds, implied_kinds
from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import KIND, lexicon
from buckstop.audit.names import Named
from buckstop.audit.reasons import Reasons
from buckstop.audit.subjects import Subjects
from buckstop.audit.tokens import Token, at, package_pattern
from buckstop.evidence.facts import Fact
from buckstop.parts.records import Part

_OWNERS = {"channel": ("mosfet", "regulator", ""), "package": ("regulator", "mosfet", "diode", "")}
# The same word also names the circuit, so it is a claim only where it is plainly said of the part.
_CIRCUIT_WORDS = ("topology",)
_REACH = 12


def judge_kinds(
    passage: Passage, tokens: list[Token], subjects: Subjects, reasons: Reasons
) -> Iterator[tuple[Token, str, tuple[Named, ...], Ruling]]:
    for index, token, tag in (*_stated(passage, tokens), *implied_kinds(tokens)):
        quantity, _, value = tag.partition(KIND)
        found, is_named = subjects.of(passage, index, index, partial(_can_have, quantity))
        is_said = _is_said_of_part(passage, tokens, index)
        is_aside = not is_said and (quantity in _CIRCUIT_WORDS or not (is_named or quantity == HOLDS))
        if not found or is_aside or _is_question(passage, tokens):
            continue
        is_denied = token.has("no") or (quantity != HOLDS and _is_denied(tokens, index))
        rulings = [_of_named(named, quantity, value, is_denied, reasons) for named in found]
        ruling = agreed(rulings, any(each.has("both") for each in tokens[:index]), reasons)
        if ruling.verdict == "contradicted" and not is_said:
            ruling = Ruling("unverified", reasons.say("unsure", cited=ruling.reason), ruling.facts)
        yield token, quantity, found, ruling


def _stated(passage: Passage, tokens: list[Token]) -> Iterator[tuple[int, Token, str]]:
    for index, token in enumerate(tokens):
        if tag := _kind(token) or _answered(passage, tokens, index):
            yield index, token, tag


def _can_have(quantity: str, named: Named) -> bool:
    return named.category in _OWNERS.get(quantity, ("regulator", ""))


def _kind(token: Token) -> str:
    return f"package{KIND}{token.text}" if token.kind == "package" else next((t for t in token.tags if KIND in t), "")


def _answered(passage: Passage, tokens: list[Token], index: int) -> str:
    """A cell that says yes or no to the kind in its heading."""
    token = tokens[index]
    is_answer = index == 0 and (token.has("yes", "no") or token.text.lower() in ("no", "是"))
    return next(filter(None, map(_kind, passage.lead)), "") if is_answer else ""


def _is_question(passage: Passage, tokens: list[Token]) -> bool:
    """A question states nothing, and nor does a table's heading."""
    is_heading = passage.column == 0 or (passage.column > 0 and not passage.row)
    has_answer = len(tokens) > 2 and tokens[-2].text == ":" and tokens[-1].text.lower() in ("no", "否", "无")
    return tokens[-1].text == "?" or has_answer or (is_heading and not any(each.kind == "part" for each in tokens))


def _is_said_of_part(passage: Passage, tokens: list[Token], index: int) -> bool:
    """Whether the word is a predicate of the part or stands right before it, rather than being about the circuit."""
    after = tokens[index + 1 : index + 4]
    for place, token in enumerate(after):
        if token.kind == "part" and all(each.has("device", "of") or _kind(each) for each in after[:place]):
            return True
    reach = _REACH * (3 if at(tokens, index + 1).has("device") else 1)
    for token in reversed(tokens[max(index - reach, 0) : index]):
        if token.kind == "part" or token.has("it", "former", "latter", "both"):
            return True
        is_aside = token.has("aside", "assume", "own", "so", "advised", "result") or token.text in (
            "for",
            "to",
            "after",
        )
        if is_aside or (token.has("at") and tokens[index].has("topology:buck", "topology:boost")):
            return False
    is_short = index < _REACH and not any(token.has("at", "own", "when") for token in after)
    return is_short and (passage.is_item or any(token.kind == "part" for token in passage.lead))


def _is_denied(tokens: list[Token], index: int) -> bool:
    before = [
        token
        for token in tokens[max(index - 4, 0) : index]
        if not token.has("article", "filler", "using", "rating", "is")
    ]
    return (bool(before) and before[-1].has("negated")) or (index == 0 and at(tokens, 0).text.lower() == "no")


def _of_named(named: Named, quantity: str, value: str, is_denied: bool, reasons: Reasons) -> Ruling:
    if not named.parts:
        return reasons.rule("unverified", "of_unknown_part", part=named.name)
    return best([_of_part(part, quantity, value, is_denied, reasons) for part in named.parts])


def _of_part(part: Part, quantity: str, value: str, is_denied: bool, reasons: Reasons) -> Ruling:
    if quantity == HOLDS:
        fact, is_same = holds(part, value)
        quantity = "rectification"
    else:
        fact = part.fact(quantity)
        is_same = _is_same(fact, value) if fact else None
    if fact is None or is_same is None:
        return reasons.rule("unverified", "not_catalogued", part=part.mpn, quantity=reasons.name(quantity))
    if is_same != is_denied:
        return reasons.rule("supported", "agrees", [fact], cited=reasons.cite([fact]))
    return reasons.rule("contradicted", "differs", [fact], cited=reasons.cite([fact]))


def _is_same(fact: Fact, value: str) -> bool | None:
    if fact.quantity != "package":
        # A buck can be wired to invert, so the word may be about the circuit.
        return (
            None
            if value == "buck_boost" and fact.value == "buck"
            else str(fact.value).removesuffix("_controller") == value
        )
    (family, pins), (own_family, own_pins) = _package(value), _package(str(fact.value))
    if not own_family:
        return None
    return family == own_family and (not pins or not own_pins or pins == own_pins)


def _package(written: str) -> tuple[str, str]:
    match = package_pattern().search(re.sub(r"(?<=FN)\d{4}", "", written))
    if not match:
        return "", ""
    return lexicon().packages[re.sub("[- ]", "", match["name"].upper())], match["pins"] or match["leads"] or ""
