"""What a record comes to: each claim's standing, what waits for a person, and the verdict. No model has a say here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from buckstop.harness.results import Status
from buckstop.orders.order import Claim
from buckstop.orders.record import PASSING, Gate, Record, Ruling

Verdict = Literal["pass", "pass_with_notes", "revise", "reject", "escalate_human", "blocked_pending_input"]
Group = Literal["verified", "refuted", "unverifiable"]
STATUSES: dict[Verdict, Status] = {
    "pass": "pass",
    "pass_with_notes": "pass",
    "revise": "fail",
    "reject": "fail",
    "escalate_human": "incomplete",
    "blocked_pending_input": "ask",
}
WHOLE_ORDER = "order"
_UNSIGNED = "The risk is high, and no claim was cross-reviewed against outside evidence, so a person must sign."
_INTERRUPTED = "The order is still running, or its run was cut short."
_NO_CLAIMS = "The order has no claims, so nothing could show that the work was done."


@dataclass(frozen=True, slots=True)
class Item:
    """One thing that waits for a person. A `failure` is a rule's, an `objection` a model's."""

    id: str
    kind: Literal["input", "approval", "uncertain", "failure", "objection", "judgement", "interrupted"]
    text: str


def next_gate(record: Record, place: str, claim: Claim) -> Gate | None:
    passed = {ruling.gate for ruling in record.rulings.get(place, ()) if ruling.outcome in PASSING}
    return None if "human" in passed else next((gate for gate in _route(record, claim) if gate not in passed), None)


def _route(record: Record, claim: Claim) -> tuple[Gate, ...]:
    if claim.check:
        return ("P0",) if record.risk == "low" else ("P0", "P1")
    if claim.evidence:
        # At P0 the files are only found and hashed.
        routes: dict[str, tuple[Gate, ...]] = {"low": ("P0", "human"), "medium": ("P0", "P1")}
        return routes.get(record.risk, ("P0", "P1", "human"))
    return ("P2",) if claim.entity else ("human",)


def has_failed(record: Record) -> bool:
    """At P0: a rule or a call."""
    ruled = (rulings[0] for rulings in record.rulings.values())
    return any((each.gate, each.outcome) == ("P0", "fail") for each in ruled) or any(
        call.state == "failed" for call in record.calls.values()
    )


def standing(record: Record, place: str, claim: Claim, is_stopped: bool) -> Ruling:
    """The last ruling, unless a gate is still to come. `is_stopped` is `has_failed`, worked out once."""
    gate, last = next_gate(record, place, claim), record.last(place)
    if last and (gate is None or last.outcome not in PASSING or (is_stopped and claim.check)):
        return last
    if gate != "human":
        return Ruling(gate=gate or "P0", outcome="unknown", reason="not reached")
    if claim.private:
        reason = "a private fact, which no public source can show"
    elif record.risk == "high":
        reason = "it names no entity that can be looked up"
    else:
        reason = "no rule decides it" + (", and at low risk no model is asked" if claim.evidence else "")
    return Ruling(gate=gate, outcome="unknown", reason=reason, stands=True)


def group_of(ruling: Ruling) -> Group:
    """What a person accepted is still not verified."""
    if ruling.outcome == "fail":
        return "refuted"
    return "verified" if ruling.outcome in PASSING and ruling.gate != "human" else "unverifiable"


def items(record: Record) -> list[Item]:
    if record.is_rejected:
        return []
    if record.is_running:
        return [Item(WHOLE_ORDER, "interrupted", _INTERRUPTED)]
    claims = dict(record.order.claims())
    if not claims:
        return [Item(WHOLE_ORDER, "failure", _NO_CLAIMS)]
    found = [*_call_items(record), *_claim_items(record, claims)]
    if has_failed(record):
        return [each for each in found if each.kind in ("failure", "uncertain")]
    found += [Item(place, "input", question) for place, question in record.missing.items()]
    is_complete = all(next_gate(record, place, claim) is None for place, claim in claims.items()) and all(
        record.call(step.place).state == "done" for step in record.order.steps if step.tool
    )
    if record.fault or not (found or is_complete):
        found.append(Item(WHOLE_ORDER, "interrupted", record.fault or "Files changed while they were being checked."))
    is_signed = record.signed_by or any(record.last(place) for place, claim in claims.items() if claim.entity)
    if record.risk == "high" and not is_signed and all(each.kind == "judgement" for each in found):
        found.append(Item(WHOLE_ORDER, "judgement", _UNSIGNED))
    return found


def _call_items(record: Record) -> Iterator[Item]:
    for place, call in record.calls.items():
        if call.state == "waiting":
            yield Item(place, "approval", call.text)
        elif call.state == "uncertain" or (call.state == "failed" and place not in record.rulings):
            yield Item(place, "failure" if call.state == "failed" else "uncertain", f"{call.text}: {call.cause}")


def _claim_items(record: Record, claims: dict[str, Claim]) -> Iterator[Item]:
    for place, claim in claims.items():
        ruling = standing(record, place, claim, is_stopped=False)
        text = f"{claim.claim}: {ruling.reason}"
        if ruling.outcome in ("fail", "revise"):
            yield Item(place, "failure" if ruling.gate == "P0" else "objection", text)
        elif ruling.outcome == "unknown" and (ruling.stands or ruling is record.last(place)):
            yield Item(place, "judgement", text)


def verdict_of(record: Record) -> Verdict:
    kinds = {each.kind for each in items(record)}
    last = [rulings[-1] for rulings in record.rulings.values()]
    if record.is_rejected:
        return "reject"
    if record.is_running:
        return "escalate_human"
    if has_failed(record) or any(each.outcome == "fail" for each in last):
        return "reject"
    if kinds & {"objection", "failure"}:
        return "revise"
    if kinds:
        return "blocked_pending_input" if "input" in kinds else "escalate_human"
    has_notes = any(each.outcome == "pass_with_notes" for rulings in record.rulings.values() for each in rulings)
    return "pass_with_notes" if has_notes or record.signed_by else "pass"
