"""What an audit hands back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from buckstop.design.answer import check_json
from buckstop.design.checks import Check
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.language import Language

Verdict = Literal["supported", "given", "unverified", "unknown_part", "contradicted"]
WORST_FIRST: tuple[Verdict, ...] = ("contradicted", "unknown_part", "unverified", "given", "supported")


@dataclass(frozen=True, slots=True)
class Ruling:
    """A verdict, why, and the facts behind it. `ground` is the reason's key in reasons.yaml, if it has just one."""

    verdict: Verdict
    reason: str
    facts: tuple[Fact, ...] = ()
    ground: str = ""


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A passage of a document in the library, which nobody has verified."""

    document: str
    sha256: str
    page: int
    text: str


@dataclass(frozen=True, slots=True)
class Claim:
    """`start` and `end` count code points in the text as given. `kind` is figure, part, statement or step."""

    start: int
    end: int
    text: str
    kind: str
    verdict: Verdict
    reason: str
    facts: tuple[Fact, ...] = ()
    subject: str = ""
    quantity: str = ""
    passage: Excerpt | None = None
    ground: str = ""

    def to_json(self) -> dict[str, Any]:
        names = ("start", "end", "text", "kind", "verdict", "reason", "subject", "quantity")
        sources = {"facts": [fact.id for fact in self.facts], "passage": self.passage and asdict(self.passage)}
        return {name: getattr(self, name) for name in names} | sources


@dataclass(frozen=True)
class Audit:
    """`claims` are in the order of the text and do not overlap. Every fact that they cite is in `ledger`.

    `checks` are the design rules' findings, if the text describes a whole converter. `questions` are about
    what could not be read in the request, and so was not checked.
    """

    text: str
    language: Language
    claims: Sequence[Claim]
    ledger: Ledger
    checks: Sequence[Check] = ()
    questions: Sequence[str] = ()

    @property
    def status(self) -> Literal["pass", "fail", "incomplete"]:
        counts = self.counts()
        return (
            "fail"
            if counts["contradicted"]
            else "incomplete"
            if counts["unknown_part"] or counts["unverified"] or self.questions
            else "pass"
        )

    def counts(self) -> dict[Verdict, int]:
        counted = Counter(claim.verdict for claim in self.claims)
        return {verdict: counted[verdict] for verdict in WORST_FIRST}

    def facts(self) -> list[Fact]:
        """The facts that claims and checks cite, and all that went into them."""
        waiting = [fact.id for claim in self.claims for fact in claim.facts]
        waiting += [fact.id for check in self.checks for fact in (check.value, check.limit, check.margin) if fact]
        cited = set(waiting)
        while waiting:
            new = set(self.ledger[waiting.pop()].inputs) - cited
            cited |= new
            waiting += new
        return [fact for fact in self.ledger if fact.id in cited]

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "language": self.language,
            "counts": self.counts(),
            "questions": list(self.questions),
            "claims": [claim.to_json() for claim in self.claims],
            "checks": [check_json(check) for check in self.checks],
            "facts": [fact.to_json() for fact in self.facts()],
        }
