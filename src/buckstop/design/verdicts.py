"""The last step of `check`: from all the checks of a design or a board to its answer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from buckstop.design.answer import Answer, Reason
from buckstop.design.assumed_roles import qualified
from buckstop.design.boards.ratings import number_findings
from buckstop.design.checks import Check, recorded_check
from buckstop.design.policy import Policy
from buckstop.design.replacements import Replacer
from buckstop.design.review import Status
from buckstop.design.rules.finding import Finding
from buckstop.evidence.facts import Assumption
from buckstop.evidence.terms import Recorder
from buckstop.parts.catalogue import Catalogue


def with_advice(answer: Answer, catalogue: Catalogue, policy: Policy) -> Answer:
    """The review of a design file, with what a board's would add."""
    if answer.review is None:
        return answer
    design, ledger, language = answer.review.design, answer.ledger, answer.spec.language
    checks = Replacer(design, catalogue, policy, ledger).offered(list(qualified(answer.review.checks, design, ledger)))
    findings = [each for role, fitted in design.in_order() for each in number_findings(fitted, role, language)]
    if assumed := {fitted.assumed for fitted in design.parts.values()} - {""}:
        findings.append(Finding(False, "evidence", key="roles_known" if "role" in assumed else "banks_whole"))
    checks += [recorded_check(each, Recorder(ledger), ledger, language) for each in findings]
    return concluded(replace(answer, reasons=()), checks)


def concluded(answer: Answer, found: Iterable[Check]) -> Answer:
    """Any reasons that the answer already has are refusals."""
    checks = sorted(found, key=Check.order)
    outcomes = {check.outcome for check in checks}
    status: Status = (
        "fail" if answer.reasons or "fail" in outcomes else "incomplete" if "unknown" in outcomes else "pass"
    )
    reasons = [
        Reason(check.message, tuple(fact for fact in (check.value, check.limit) if fact))
        for check in checks
        if check.outcome in ("fail", "unknown") or check.is_suspect
    ]
    review, board = answer.review, answer.board
    if review:
        known = {fact.id for fact in review.assumptions}
        guessed = [fact for fact in answer.ledger if isinstance(fact.source, Assumption) and fact.id not in known]
        review = replace(review, status=status, checks=checks, assumptions=[*review.assumptions, *guessed])
    board = board and replace(board, checks=checks)
    return replace(answer, status=status, review=review, board=board, reasons=[*answer.reasons, *reasons])
