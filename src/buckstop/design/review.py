"""The one review that every design goes through, whoever made it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from buckstop.design.checks import Check, recorded_check
from buckstop.design.circuit import Design, Fitted
from buckstop.design.converter import Converter
from buckstop.design.inputs import Inputs, Missing, constraint_fact, constraint_term
from buckstop.design.policy import Policy
from buckstop.design.rules import evaluate, rules_under
from buckstop.design.rules.finding import Finding
from buckstop.design.spec import NUMBERS, Constraint, Spec
from buckstop.design.topologies import worked_out
from buckstop.design.wording import phrase, phrases
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder

Status = Literal["pass", "fail", "incomplete", "ask"]

_RATINGS = (
    "rated_voltage",
    "reverse_voltage",
    "drain_source_voltage",
    "forward_current",
    "saturation_current",
    "tolerance",
    "dielectric",
    "package",
)


@dataclass(frozen=True, slots=True)
class Result:
    fact: Fact
    corner: Mapping[str, Fact]


@dataclass(frozen=True, slots=True)
class BomLine:
    """`mpn` is the number to order; it is empty for a part that the user gave only by its values."""

    role: str
    designators: Sequence[str]
    fitted: Fitted
    mpn: str
    value: Fact | None
    height: Fact | None
    ratings: Sequence[Fact]


@dataclass(frozen=True)
class Review:
    """Every fact here is in `ledger`. `worked` is the design over all corners, for plots and decks."""

    design: Design
    status: Status
    bom: Sequence[BomLine]
    results: Mapping[str, Result]
    checks: Sequence[Check]
    assumptions: Sequence[Fact]
    not_checked: Sequence[str]
    ledger: Ledger
    worked: Converter
    policy: Policy


def review(design: Design, policy: Policy, ledger: Ledger | None = None) -> Review:
    ledger = Ledger() if ledger is None else ledger
    recorder, language = Recorder(ledger), design.spec.language
    record_constraints(design.spec, ledger)
    cautious, plain = worked_out(Inputs(design, policy)), worked_out(Inputs(design, policy, cautious=False))
    findings = list(evaluate(cautious, plain, rules_under(policy).values()))
    bom = list(_bom(design, ledger))
    results = dict(recorded_results(cautious, recorder))
    checks = sorted((recorded_check(finding, recorder, ledger, language) for finding in findings), key=Check.order)
    assumptions = [fact for fact in ledger if isinstance(fact.source, Assumption) and ledger.is_current(fact.id)]
    unloaded = [phrase("plugin_not_loaded", language, plugin=name) for name in policy.refused_plugins]
    not_checked = [*unloaded, *phrases(language)[cautious.not_checked]]
    return Review(design, status_of(findings), bom, results, checks, assumptions, not_checked, ledger, cautious, policy)


def status_of(findings: Sequence[Finding]) -> Status:
    outcomes = {finding.outcome for finding in findings}
    return "fail" if "fail" in outcomes else "incomplete" if "unknown" in outcomes else "pass"


def record_constraints(spec: Spec, ledger: Ledger) -> list[tuple[Constraint, Fact]]:
    recorder = Recorder(ledger)
    return [
        (each, recorder.fact(constraint_term(each)) if each.key in NUMBERS else ledger.add(constraint_fact(each)))
        for each in spec.constraints
    ]


def recorded_results(worked: Converter, recorder: Recorder, names: Sequence[str] = ()) -> Iterator[tuple[str, Result]]:
    """All of them, or those that are named. One that the design's data does not allow is left out."""
    results = worked.results()
    for name in [name for name in names or results if name in results]:
        try:
            term = results[name]()
        except Missing:
            continue
        yield name, Result(recorder.fact(term), recorder.conditions(term))


def _bom(design: Design, ledger: Ledger) -> Iterator[BomLine]:
    designators = design.designators()
    for role, fitted in design.in_order():
        part = fitted.part
        value, height = (fact and ledger.add(fact) for fact in (fitted.value, part.fact("height", "max")))
        ratings = [ledger.add(fact) for quantity in _RATINGS if (fact := part.fact(quantity, "max", "typ", None))]
        yield BomLine(role, designators[role], fitted, fitted.ordered_as or part.order_number, value, height, ratings)
