"""A record as a report holds it: each claim with its standing and its fact, and the `--json` object."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from buckstop.evidence.facts import Fact, ToolResult
from buckstop.evidence.ledger import Ledger
from buckstop.orders.record import Evidence, Record, Ruling, Usage
from buckstop.orders.values import shown
from buckstop.orders.verdicts import STATUSES, Group, group_of, has_failed, items, standing, verdict_of


@dataclass(frozen=True, slots=True)
class Judged:
    """`ruling` is where the claim stands, and `trail` is each gate's word on it so far."""

    id: str
    claim: str
    group: Group
    ruling: Ruling
    trail: list[Ruling]
    fact: Fact | None

    @property
    def evidence(self) -> list[Evidence]:
        return [each for ruling in self.trail for each in ruling.evidence]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "claim": self.claim,
            **self.ruling.model_dump(include={"gate", "outcome", "reason"}),
            "group": self.group,
            "fact": self.fact and self.fact.id,
            "gates": [each.model_dump(exclude={"stands"}) for each in self.trail],
        }


class OrderReport:
    def __init__(self, record: Record) -> None:
        self.record, self.ledger = record, Ledger()
        self.verdict, self.items = verdict_of(record), items(record)
        self.status = STATUSES[self.verdict]
        self.claims: list[Judged] = []
        is_stopped = has_failed(record)
        for place, claim in record.order.claims():
            ruling, trail = standing(record, place, claim, is_stopped), record.rulings.get(place, [])
            fact = None
            if trail and (first := trail[0]).measured is not None:
                source = ToolResult(f"{first.check} {first.version}", shown(claim.args, 300))
                fact = self.ledger.add(Fact(f"claim {place}", first.check, first.measured, "", source))
            self.claims.append(Judged(place, claim.claim, group_of(ruling), ruling, trail, fact))

    @cached_property
    def models(self) -> list[Usage]:
        """The tokens of each model in each role, those of superseded rulings included."""
        planner = self.record.order.planner
        totals: dict[tuple[str, str, str], Usage] = {}
        for each in [*([Usage(role="planner", **planner.model_dump())] if planner else []), *self.record.usage]:
            empty = Usage(role=each.role, vendor=each.vendor, model=each.model)
            total = totals.setdefault((each.role, each.vendor, each.model), empty)
            total.prompt_tokens += each.prompt_tokens
            total.completion_tokens += each.completion_tokens
        return list(totals.values())

    def to_json(self) -> dict[str, Any]:
        record = self.record
        questions = [each.text for each in self.items if each.kind == "input"]
        return {
            "status": self.status,
            "verdict": self.verdict,
            "id": record.id,
            "goal": record.order.goal,
            "file": record.file,
            "risk_level": record.risk,
            "risk_raised_because": record.risk_cause,
            **({"message": " ".join(questions)} if self.status == "ask" else {}),
            "claims": [each.to_json() for each in self.claims],
            **{
                group: [each.id for each in self.claims if each.group == group]
                for group in ("verified", "refuted", "unverifiable")
            },
            "waiting": [asdict(each) for each in self.items],
            "calls": [{"id": place, **call.model_dump()} for place, call in record.calls.items()],
            "decisions": [each.model_dump(mode="json") for each in record.decisions],
            "models": [each.model_dump() for each in self.models],
            "facts": [fact.to_json() for fact in self.ledger],
        }
