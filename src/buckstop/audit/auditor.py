"""The pipeline from a text to its claims."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from buckstop.audit.claims import Audit, Claim, Ruling
from buckstop.audit.established import Established
from buckstop.audit.judge import Judge
from buckstop.audit.names import Named, Names
from buckstop.audit.operands import judge_operands
from buckstop.audit.part_claims import PartJudge
from buckstop.audit.passages import with_passages
from buckstop.audit.reading import Reading, read
from buckstop.audit.reasons import Reasons
from buckstop.audit.subjects import identity
from buckstop.audit.whole_design import review_text
from buckstop.design.policy import Policy
from buckstop.design.review import record_constraints
from buckstop.design.spec import NUMBERS, REQUIRED, Spec
from buckstop.errors import BuckstopError
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.markup import Prose
from buckstop.language import Language
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.library import Library
from buckstop.parts.part_numbers import find_part_numbers

LONGEST_TEXT = 2_000_000


class _Judged(NamedTuple):
    start: int
    end: int
    kind: str
    ruling: Ruling
    subjects: tuple[Named, ...] = ()
    quantity: str = ""


def audit(
    text: str,
    catalogue: Catalogue,
    request: Spec | None = None,
    ledger: Ledger | None = None,
    *,
    policy: Policy | None = None,
    library: Library | None = None,
) -> Audit:
    """Every figure, part number and statement of kind in `text`, each with a verdict.

    The current facts of `ledger`, such as a design's results, count as sources. The audit adds those that it cites.
    With a `library`, a claim about a part that is shelved there but not catalogued points to its likely passage.
    """
    if len(text) > LONGEST_TEXT:
        raise BuckstopError(f"the text has {len(text):,} characters; the most is {LONGEST_TEXT:,}")
    request, prose = request or Spec(), Prose(text)
    reasons = Reasons(_language(text), Ledger() if ledger is None else ledger)
    established = Established(reasons)
    doubts = [question for question in request.questions if not question.lacking]
    # What was read of a request that is both doubtful and incomplete may be misread.
    doubted = set() if all(map(request.get, REQUIRED)) else {key for question in doubts for key in question.keys}
    asked = {
        each.key: fact
        for each, fact in record_constraints(request, reasons.ledger)
        if each.key in NUMBERS and each.key not in doubted
    }
    avoided = {each.value for each in request.all("avoid_parts")}
    requested = [part.name for part in find_part_numbers(request.text) if part.name not in avoided]
    reading = read(prose.text, Names(catalogue), requested, str(request.value("topology") or ""), reasons)
    judge = Judge(reading, prose.text, asked, established, reasons)
    judge.run()
    checks, breaches = review_text(reading, judge, catalogue, policy or Policy(), reasons)
    judged = [*_figures(reading, judge), *_parts(reading, judge, PartJudge(catalogue, judge.needs, reasons), breaches)]
    operands = judge_operands(reading, judge.rulings, asked, reasons)
    judged += [_Judged(token.start, token.end, "figure", ruling) for token, ruling in operands]
    claims = list(_claims(judged, prose, text))
    claims = with_passages(claims, library, reasons) if library else claims
    return Audit(text, reasons.language, claims, reasons.ledger, checks, [question.text for question in doubts])


def _language(text: str) -> Language:
    sample = text[:5000]
    return "zh" if len(re.findall("[一-鿿]", sample)) * 20 > len(sample) else "en"


def _figures(reading: Reading, judge: Judge) -> Iterator[_Judged]:
    for mention in reading.mentions:
        subjects = mention.subjects if mention.stance != "operating" else ()
        yield _Judged(mention.start, mention.end, "figure", judge.rulings[mention], subjects, mention.quantity)
    for formula, _ in reading.formulas:
        for step, ruling in judge.arithmetic.wrong_steps(formula):
            yield _Judged(step.start, step.end, "step", ruling)
    for token, quantity, subjects, ruling in reading.statements:
        yield _Judged(token.start, token.end, "statement", ruling, subjects, quantity)


def _parts(reading: Reading, judge: Judge, parts: PartJudge, breaches: dict[str, Ruling]) -> Iterator[_Judged]:
    for token, named, passage in reading.parts:
        name = identity(named)
        ruling = parts.judge(named, passage, judge.is_put_forward(named), judge.faulted.get(name, ()))
        ruling = breaches.get(name, ruling) if ruling.verdict == "supported" else ruling
        yield _Judged(token.start, token.end, "part", ruling, (named,))


def _claims(judged: list[_Judged], prose: Prose, text: str) -> Iterator[Claim]:
    """In order. A wrong step of a formula stands for the figures inside it."""
    reached = 0
    for each in sorted(judged, key=lambda each: (each.start, each.kind != "step")):
        start, end = prose.span(each.start, each.end)
        if end > reached:
            start, reached = max(start, reached), end
            subject, ruling = ", ".join(named.name for named in each.subjects), each.ruling
            quantity = "" if each.quantity.startswith("other") else each.quantity.lstrip("=")
            judgement = (ruling.verdict, ruling.reason, ruling.facts)
            yield Claim(start, end, text[start:end], each.kind, *judgement, subject, quantity, ground=ruling.ground)
