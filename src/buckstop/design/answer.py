"""What `design` and `check` hand to every face, and its JSON form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from buckstop.design.boards.reading import Reading
from buckstop.design.checks import Check, Replacement
from buckstop.design.circuit import Design
from buckstop.design.review import BomLine, Result, Review, Status
from buckstop.design.spec import Constraint, Spec
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence, and the facts behind the figures in it."""

    text: str
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another design that meets the request. `concerns` are its checks that are unknown or that a search avoids."""

    design: Design
    status: Status
    results: Mapping[str, Result]
    concerns: Sequence[Check]


@dataclass(frozen=True, slots=True)
class Loser:
    mpn: str
    reason: Reason


@dataclass(frozen=True)
class Answer:
    """`review` is None when there is no design: a question, an unsupported request, or nothing that fits."""

    status: Status
    spec: Spec
    constraints: Sequence[tuple[Constraint, Fact]]
    ledger: Ledger
    review: Review | None = None
    reasons: Sequence[Reason] = ()
    notes: Sequence[str] = ()
    ranked_by: str = ""
    alternatives: Sequence[Alternative] = ()
    losers: Sequence[Loser] = ()
    run_id: str = ""
    board: Reading | None = None

    @property
    def checks(self) -> Sequence[Check]:
        """A board has checks even where too little is known for a review."""
        return self.review.checks if self.review else self.board.checks if self.board else ()

    def to_json(self) -> dict[str, Any]:
        """The `--json` object: numbers in SI, and each with the id of its fact."""
        review = self.review
        return {
            "status": self.status,
            "run": self.run_id,
            **_spec_json(self.spec),
            "assumptions": [_assumption(fact) for fact in review.assumptions] if review else [],
            "reasons": [reason.text for reason in self.reasons],
            "notes": list(self.notes),
            "bom": [_bom_line(line) for line in review.bom] if review else [],
            "results": _results(review.results) if review else {},
            "checks": [check_json(check) for check in self.checks],
            "not_checked": list(review.not_checked) if review else [],
            "ranked_by": self.ranked_by,
            "alternatives": [_alternative(alternative) for alternative in self.alternatives],
            "losers": [
                {"mpn": loser.mpn, "reason": loser.reason.text, "facts": [fact.id for fact in loser.reason.facts]}
                for loser in self.losers
            ],
            **self._board_json(),
            "facts": [fact.to_json() for fact in self.ledger],
        }

    def _board_json(self) -> dict[str, Any]:
        if self.board is None:
            return {}
        board = self.board.to_json()
        if self.review:
            return {"board": board}
        return {
            "board": board,
            "bom": [line for line in board["parts"] if line["fitted"]],
            "results": _results(self.board.results),
            "assumptions": [_assumption(fact) for fact in self.ledger if isinstance(fact.source, Assumption)],
        }


def spec_answer(spec: Spec) -> dict[str, Any]:
    return {"status": "ask" if spec.questions else "pass", **_spec_json(spec)}


def _spec_json(spec: Spec) -> dict[str, Any]:
    answer = {
        "spec": spec.values(),
        "constraints": [
            {"key": each.key, "value": each.value, "hard": each.hard, "words": each.words} for each in spec.constraints
        ],
        "ask": list(dict.fromkeys(key for question in spec.questions for key in question.keys)),
        "questions": [question.text for question in spec.questions],
    }
    return {**answer, "message": " ".join(question.text for question in spec.questions)} if spec.questions else answer


def _assumption(fact: Fact) -> dict[str, Any]:
    assert isinstance(fact.source, Assumption)
    return {
        "name": fact.source.name,
        "value": fact.value,
        "unit": fact.unit,
        "reason": fact.source.reason,
        "fact": fact.id,
    }


def _bom_line(line: BomLine) -> dict[str, Any]:
    part = line.fitted.part
    return {
        "role": line.role,
        "mpn": line.mpn,
        "count": line.fitted.count,
        "value": line.value.value if line.value else None,
        "height": line.height.value if line.height else None,
        "maker": part.maker,
        "part": part.mpn,
        "designators": list(line.designators),
        "assumed": line.fitted.assumed == "role",
        "facts": [fact.id for fact in (line.value, line.height, *line.ratings) if fact],
    }


def _results(results: Mapping[str, Result]) -> dict[str, Any]:
    return {
        name: {
            "value": result.fact.value,
            "fact": result.fact.id,
            "unit": result.fact.unit,
            "corner": _corner(result.corner),
        }
        for name, result in results.items()
    }


def _corner(corner: Mapping[str, Fact]) -> dict[str, Any]:
    return {name: fact.value for name, fact in corner.items()}


def check_json(check: Check) -> dict[str, Any]:
    sides = {"value": check.value, "limit": check.limit, "margin": check.margin}
    return {
        "id": check.id,
        "rule": check.rule,
        "check": check.key,
        "role": check.role,
        "outcome": check.outcome,
        **{name: fact.value if fact else None for name, fact in sides.items()},
        "unit": check.value.unit if check.value else "",
        "corner": _corner(check.corner),
        "by_estimate": check.by_estimate,
        "message": check.message,
        "facts": {name: fact.id for name, fact in sides.items() if fact},
        **({"designators": list(check.designators)} if check.designators else {}),
        **({"unconfirmed": True} if check.unconfirmed else {}),
        **({"replacement": _replacement(check.replacement)} if check.replacement else {}),
    }


def _replacement(offer: Replacement) -> dict[str, Any]:
    parts = [
        {
            "role": role,
            "mpn": fitted.part.order_number if fitted else None,
            "count": fitted.count if fitted else 0,
            "value": fitted.value.value if fitted and fitted.value else None,
            "facts": [fact.id for fact in offer.facts.get(role, ())],
        }
        for role, fitted in offer.parts.items()
    ]
    return {"text": offer.text, "parts": parts, "after": offer.after and check_json(offer.after)}


def _alternative(alternative: Alternative) -> dict[str, Any]:
    return {
        "regulator": alternative.design.parts["regulator"].part.order_number,
        "status": alternative.status,
        "bom": [
            {"role": role, "mpn": fitted.part.order_number, "count": fitted.count}
            for role, fitted in alternative.design.in_order()
        ],
        "results": _results(alternative.results),
        "concerns": [check.message for check in alternative.concerns],
    }
