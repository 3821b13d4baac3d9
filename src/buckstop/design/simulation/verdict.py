"""Adds what a simulation found to a finished review."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from buckstop.design.answer import Answer, Reason
from buckstop.design.checks import Check, recorded_check
from buckstop.design.review import Result, Status
from buckstop.design.rules.finding import Finding
from buckstop.evidence.facts import Assumption
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder
from buckstop.language import Language


def checks_of(findings: Iterable[Finding], ledger: Ledger, language: Language) -> list[Check]:
    """Of several findings that say the same of different corners or steps, the worst stands for all."""
    worst: dict[tuple[str, str], Finding] = {}
    for finding in sorted(findings, key=lambda each: (bool(each.holds), each.margin or 0)):
        worst.setdefault((finding.key, finding.words.get("words", "")), finding)
    checks = (recorded_check(finding, Recorder(ledger), ledger, language) for finding in worst.values())
    return sorted(checks, key=Check.order)


def status_of_checks(checks: Sequence[Check]) -> Status:
    outcomes = {check.outcome for check in checks}
    return "fail" if "fail" in outcomes else "incomplete" if "unknown" in outcomes else "pass"


def extended(answer: Answer, added: Sequence[Check], results: Mapping[str, Result], notes: Sequence[str]) -> Answer:
    review, ledger = answer.review, answer.ledger
    assert review is not None
    statuses = (answer.status, status_of_checks(added))
    status = min(statuses, key=("fail", "incomplete", "pass").index)
    reasons = [
        Reason(check.message, tuple(fact for fact in (check.value, check.limit) if fact))
        for check in added
        if check.outcome in ("fail", "unknown")
    ]
    review = replace(
        review,
        status=status,
        checks=sorted([*review.checks, *added], key=Check.order),
        results={**review.results, **results},
        assumptions=[fact for fact in ledger if isinstance(fact.source, Assumption) and ledger.is_current(fact.id)],
    )
    return replace(
        answer, status=status, review=review, reasons=[*answer.reasons, *reasons], notes=[*answer.notes, *notes]
    )
