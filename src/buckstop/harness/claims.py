"""What a claim checker is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.harness.vocabulary import Mention

if TYPE_CHECKING:
    from buckstop.harness.turn import Turn

Verdict = Literal["supported", "given", "general", "example", "proposal", "unverified", "unknown_part", "contradicted"]
Kind = Literal["invented_part", "wrong_arithmetic", "forgotten_constraint", "no_source"]


@dataclass(frozen=True, slots=True)
class Claim:
    """A stretch of a draft, by code points, and the verdict on it.

    supported: delivered with the citation of `facts`, which need not be in the conversation's ledger yet.
    given: delivered if the user said it, and otherwise treated as a proposal.
    proposal: a value that the model chose; delivered only with the pack's review of it.
    general: about nothing in particular; delivered, marked as having no source.
    example: a premise that the model picks to show how a thing is worked out; delivered, marked as such.
    Any other verdict rejects the sentence. `reason` goes back to the model, and `kind` into the failure case.
    """

    start: int
    end: int
    verdict: Verdict
    reason: str = ""
    facts: Sequence[Fact] = ()
    kind: Kind | None = None
    # Where the inputs of calculated `facts` are, if not in the conversation's ledger.
    ledger: Ledger | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    """`facts` are the current ones, oldest first. `references` say where the text has a value that a fact put there."""

    facts: Sequence[Fact]
    references: Sequence[Mention[Fact]]
    turn: Turn


class ClaimChecker(Protocol):
    def __call__(self, text: str, evidence: Evidence, /) -> Iterable[Claim]:
        """A figure with a unit that no claim and no reference covers counts as unverified."""
