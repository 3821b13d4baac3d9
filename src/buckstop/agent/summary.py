"""What a conversation keeps of a design: its parts, its results and its checks, each with its facts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypedDict

from buckstop.design.answer import Answer
from buckstop.design.checks import Check
from buckstop.design.review import BomLine, Status
from buckstop.design.spec import NUMBERS
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Turn

_AMBIENT = ("ambient_max", "ambient_min", "vout_tolerance")
_WORST_FIRST = ("fail", "unknown", "warn", "pass")
_MORE_RATINGS = ("dc_resistance", "rms_current")


class Line(TypedDict):
    role: str
    mpn: str
    names: list[str]
    count: int
    facts: list[Fact]


class Finding(TypedDict):
    id: str
    rule: str
    role: str
    outcome: str
    title: str
    relation: str
    note: str
    sides: list[Fact]


class Remark(TypedDict):
    text: str
    facts: list[Fact]


class Rival(TypedDict):
    names: list[str]
    mpn: str
    results: dict[str, Fact]


class Summary(TypedDict):
    """`limits` are the requirements and the assumed targets."""

    status: Status
    limits: dict[str, Fact]
    bom: list[Line]
    results: dict[str, Fact]
    checks: list[Finding]
    reasons: list[Remark]
    alternatives: list[Rival]
    losers: list[Remark]


def summary_of(answer: Answer) -> Summary:
    review, reviewed = answer.review, answer.review or answer.board
    assumed = {fact.quantity: fact for fact in review.assumptions if fact.quantity in _AMBIENT} if review else {}
    notes = [Remark(text=note, facts=[]) for note in answer.notes]
    return Summary(
        status=answer.status,
        limits=assumed | {each.key: fact for each, fact in answer.constraints if each.key in NUMBERS},
        bom=[_line(line, answer.ledger) for line in review.bom] if review else [],
        results={name: each.fact for name, each in reviewed.results.items()} if reviewed else {},
        checks=list(map(finding_of, answer.checks)),
        reasons=notes if review else [Remark(text=each.text, facts=list(each.facts)) for each in answer.reasons],
        alternatives=[
            Rival(
                names=sorted({name for fitted in each.design.parts.values() for name in fitted.part.names}),
                mpn=each.design.parts["regulator"].part.order_number,
                results={name: result.fact for name, result in each.results.items()},
            )
            for each in answer.alternatives
        ],
        losers=[
            Remark(text=f"{each.mpn}: {each.reason.text}", facts=list(each.reason.facts)) for each in answer.losers
        ],
    )


def remembered(state: Mapping[str, Any], facts: Mapping[str, Fact], name: str = "design") -> Summary | None:
    """The summary in a conversation's state, unless its facts are no longer current."""
    try:
        summary: Summary | None = _with_facts(state.get(name), facts)
    except KeyError:
        return None
    return summary


def design_in(turn: Turn, name: str = "design") -> Summary | None:
    return remembered(turn.conversation.state, turn.conversation.known(turn.now), name)


def verdicts_of(summary: Summary) -> dict[str, str]:
    outcomes = [each["outcome"] for each in summary["checks"]] or ["fail" if summary["status"] == "fail" else "unknown"]
    loop = [each["outcome"] for each in summary["checks"] if each["rule"] == "loop_stability"]
    return {"design": worst_outcome(outcomes), "loop_stability": worst_outcome(loop or ["unknown"])}


def with_simulation(verdicts: Mapping[str, str], simulation: Summary) -> dict[str, str]:
    """What ngspice found stands until the design changes, and can only make a verdict worse."""
    outcomes = [each["outcome"] for each in simulation["checks"]] or ["unknown"]
    loop = [each["outcome"] for each in simulation["checks"] if each["rule"] == "loop_stability"]
    return {
        "design": worst_outcome([verdicts["design"], *outcomes]),
        "loop_stability": worst_outcome([verdicts["loop_stability"], *loop]),
        "simulation": worst_outcome(outcomes),
    }


def worst_outcome(outcomes: list[str]) -> str:
    return min(outcomes, key=_WORST_FIRST.index)


def scoped(summary: Summary, ledger: Ledger, scope: str) -> tuple[Summary, Ledger]:
    """With `scope` before each subject, so that no figure of a trial can pose as the design's own."""
    renamed = Ledger(_in_scope(ledger, scope))
    return _with_facts(summary, {fact.id: fact for fact in renamed}), renamed


def _in_scope(ledger: Ledger, scope: str) -> Iterator[Fact]:
    for fact in ledger:
        is_shared = isinstance(fact.source, Datasheet | CatalogueRecord) or fact.subject == "policy"
        yield fact if is_shared else replace(fact, subject=f"{scope}: {fact.subject}")


def _with_facts(value: Any, facts: Mapping[str, Fact]) -> Any:
    if isinstance(value, dict):
        is_fact = value.keys() == {"fact"}
        return facts[value["fact"]] if is_fact else {key: _with_facts(each, facts) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_facts(each, facts) for each in value]
    return facts[value.id] if isinstance(value, Fact) else value


def _line(line: BomLine, ledger: Ledger) -> Line:
    part = line.fitted.part
    more = [ledger.add(fact) for name in _MORE_RATINGS if (fact := part.fact(name, "max", "typ"))]
    facts = [fact for fact in (line.value, *line.ratings, line.height, *more) if fact]
    return Line(role=line.role, mpn=line.mpn, names=sorted(part.names), count=line.fitted.count, facts=facts)


def finding_of(check: Check) -> Finding:
    sides = [check.value, check.limit] if check.value and check.limit else []
    return Finding(
        id=check.id,
        rule=check.rule,
        role=check.role,
        outcome=check.outcome,
        title=check.title if sides else check.headline,
        relation=check.shown_relation if sides else "",
        note=check.note if check.outcome != "pass" else "",
        sides=sides,
    )
