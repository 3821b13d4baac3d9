"""P2: a prosecutor and a defender argue over stored sources. Code tests each quotation, and decides."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.harness.origins import stands_in
from buckstop.harness.prose import one_line
from buckstop.llm.messages import Message
from buckstop.orders.gathering import Exhibit
from buckstop.orders.order import Claim
from buckstop.orders.panel import Brief, Panel, Seat, prompt
from buckstop.orders.quotations import figures, is_quoted, unquoted_figures
from buckstop.orders.record import Evidence, Outcome, Ruling, Usage
from buckstop.orders.values import plain_key

ROUNDS = 2
_STANCES = ("supported", "refuted", "unverifiable")
_MAX_QUOTES = 6


@dataclass(frozen=True, slots=True)
class Position:
    role: str
    stance: str
    argument: str
    quotes: tuple[str, ...]

    def __str__(self) -> str:
        return f"the {self.role} says {self.stance}" + (self.argument and f" ({self.argument})")


def debate(claim: Claim, exhibits: Sequence[Exhibit], faults: Sequence[str], panel: Panel) -> Ruling:
    """Even with no debate, the sources go into the record for the person who must then decide."""
    spent: list[Usage] = []
    positions: list[Position] = []
    try:
        if not exhibits:
            raise BuckstopError(f"no evidence on {claim.entity}: {'; '.join(faults) or 'no source names it'}")
        seats, brief = panel.debaters(), Brief(claim.claim, tuple(each.excerpt for each in exhibits))
        for _ in range(ROUNDS):
            rivals: Sequence[Position | None] = positions[::-1] or (None, None)
            positions = [_argued(seat, brief, rival, spent) for seat, rival in zip(seats, rivals, strict=True)]
            if decided := _decided(claim, positions, exhibits):
                break
        outcome, reason = decided or ("unknown", "they disagree")
        ruling = Ruling(gate="P2", outcome=outcome, reason="; ".join(map(str, (reason, *positions))), stands=True)
    except BuckstopError as error:
        ruling = Ruling(gate="P2", outcome="unknown", reason=one_line(str(error), 600))
    quotes = list(dict.fromkeys(quote for each in positions for quote in each.quotes))
    for each in exhibits:
        found = [one_line(quote, 400) for quote in quotes if is_quoted(quote, each.text)]
        ruling.evidence.append(Evidence(kind="source", name=each.name, sha256=each.sha256, quotes=found))
    ruling.models = spent
    return ruling


def _argued(seat: Seat, brief: Brief, rival: Position | None, spent: list[Usage]) -> Position:
    messages = [Message("system", f"{prompt(seat.role).content}\n{prompt('debater').content}"), brief.message()]
    if rival:
        said = {"stance": rival.stance, "argument": rival.argument, "quotes": [each[:400] for each in rival.quotes]}
        last = f"\nThe {rival.role} argued: {json.dumps(said, ensure_ascii=False)}\nGive your final position."
        messages[1] = Message("user", messages[1].content + last)
    return _position(seat.role, seat.ask(messages, spent))


def _position(role: str, reply: dict[str, Any]) -> Position:
    stance, quotes = plain_key(str(reply.get("stance"))), reply.get("quotes") or []
    quotes = [quotes] if isinstance(quotes, str) else quotes
    is_listed = isinstance(quotes, list) and len(quotes) <= _MAX_QUOTES and all(isinstance(q, str) for q in quotes)
    if stance not in _STANCES or not is_listed:
        raise BuckstopError(f"the {role}'s reply is not in the form that was asked for")
    return Position(role, stance, one_line(str(reply.get("argument") or ""), 300), tuple(quotes))


def _decided(claim: Claim, positions: Sequence[Position], exhibits: Sequence[Exhibit]) -> tuple[Outcome, str] | None:
    """None asks for another round. One false quotation ends the debate: that model's word is worth nothing here."""
    for each in positions:
        if not all(any(is_quoted(quote, exhibit.text) for exhibit in exhibits) for quote in each.quotes):
            return "unknown", f"the {each.role} quoted what is not in the sources"
    if len(stances := {each.stance for each in positions}) > 1:
        return None
    if stances == {"unverifiable"}:
        return "unknown", "the sources do not decide it"
    if not all(each.quotes for each in positions):
        return "unknown", "they agree, but not both quote evidence"
    if stances == {"refuted"}:
        return "fail", "both find it refuted, with true quotations"
    rest = re.sub(re.escape(claim.entity), " ", claim.claim, flags=re.I)
    for each in positions:
        if absent := unquoted_figures(rest, each.quotes):
            return "unknown", f"they agree, but the {each.role}'s quotations lack the claim's figure {absent[0]}"
        if not figures(rest) and not any(stands_in(claim.entity, quote) for quote in each.quotes):
            return "unknown", f"they agree, but the {each.role}'s quotations do not name {claim.entity}"
    return "pass", "both find it supported, with true quotations"
