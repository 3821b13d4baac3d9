"""The three gates that every draft passes: tool first, a source for every claim, and consistency."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import find_figures
from buckstop.harness.attributes import attribute_claims
from buckstop.harness.claims import Claim, Evidence, Kind
from buckstop.harness.drafts import Draft, Fault
from buckstop.harness.loose_figures import loose_figures
from buckstop.harness.origins import stands_in
from buckstop.harness.policy import Statement
from buckstop.harness.prose import Span, one_line, overlap, within
from buckstop.harness.results import Result
from buckstop.harness.scopes import Scopes
from buckstop.harness.turn import Turn
from buckstop.harness.vocabulary import listed, say
from buckstop.store.runs import FailureCase

MAX_DRAFT = 20_000
_CUTS = 3
_FAULTS_FILED = 20
_LINK = re.compile(r"(?:[a-z]{2,9}://|www\.)[^\s<>()\[\]\"”]*[\w/]|\]\([^)\s]{1,500}\)", re.I)
# The prompt's own scaffolding, which a small model hands back as its answer.
_ECHO = re.compile(
    r"</?tool_response>|\bFailed +\(\w+\):|(?:Already run|The user said before|You answered|was not delivered):"
    r"|(?m:^[^\n]{0,8}\{\{[A-Z]\d{1,9}\}\} [^\n=]{1,80} · [^\n=]{1,80}=)"
)
_ECHOED_LINE = re.compile(r"^[-* ]*(?:Verdict on \w+|Status|Constraint|Check (?:warn|fail|unknown)): ", re.M)
# A Cyrillic or Greek letter that passes for a Latin one, inside a Latin word.
_LOOK_ALIKE = re.compile("[A-Za-z][\u0400-\u052fοινυ]|[\u0400-\u052fοινυ][A-Za-z]")
_SPELLED_OUT = re.compile(r"(?<![A-Za-z\d'’])[A-Za-z]([ ._·-]{1,2})(?:[A-Za-z\d]\1){2,40}[A-Za-z\d](?![A-Za-z\d])")


@dataclass
class Review:
    """`text` has the citations in it, and may be delivered only if there are no faults."""

    draft: Draft
    faults: list[Fault] = field(default_factory=list)
    text: str = ""
    facts: list[Fact] = field(default_factory=list)
    proposals: list[Result] = field(default_factory=list)
    # Each citation or mark, and its place in the draft.
    notes: list[tuple[int, str]] = field(default_factory=list)

    def excerpt(self, fault: Fault) -> str:
        return one_line(self.draft.text[fault.start : fault.end], 120)


def review(written: str, turn: Turn) -> Review:
    """Runs the gates, logs the decision, and files each fault as a failure case."""
    found = _reviewed(written, turn)
    first = found.faults[:_FAULTS_FILED]
    faults = [{"gate": each.gate, "excerpt": found.excerpt(each), "reason": each.reason} for each in first]
    turn.log("gate", outcome="fail" if faults else "pass", faults=faults)
    for fault, figures in zip(first, faults, strict=True):
        sentence = one_line(found.draft.text[slice(*found.draft.prose.sentence(fault.start))], 500)
        situation = {"pack": turn.pack.name, "message": one_line(turn.message, 500), "sentence": sentence}
        turn.file_failure(FailureCase("gate", fault.kind, situation | turn.pack.versions, figures))
    return found


def is_an_echo(written: str) -> bool:
    return _ECHO.search(written) is not None


def salvage(rejected: Review, turn: Turn) -> Review | None:
    """What is left without the faulty sentences. That is checked afresh, since a cut can change what words refer to."""
    for _ in range(_CUTS):
        rest = rejected.draft.without(rejected.faults)
        if not any(char.isalnum() for char in rest):
            break
        rejected = _reviewed(rest, turn)
        if not rejected.faults:
            return rejected
    return None


def _reviewed(written: str, turn: Turn) -> Review:
    draft = Draft(written[: MAX_DRAFT + 1], turn)
    everything = (0, max(len(draft.text), 1))
    if len(written) > MAX_DRAFT or not draft.text:
        return Review(draft, [Fault(*everything, "source", f"an answer has 1 to {MAX_DRAFT} characters")])
    if is_an_echo(written):
        return Review(
            draft, [Fault(*everything, "source", "this repeats the prompt; answer the user in your own words")]
        )
    try:
        return _Gates(draft, turn).passed()
    except Exception as error:
        return Review(draft, [Fault(*everything, "source", f"the check failed ({type(error).__name__})")])


class _Gates:
    def __init__(self, draft: Draft, turn: Turn) -> None:
        self.draft, self.turn, self.conversation = draft, turn, turn.conversation
        self.evidence = Evidence(turn.conversation.current(turn.now), draft.references, turn)
        self.scopes = Scopes(draft.text, self.evidence)
        self.figures = find_figures(draft.text)
        self.review = Review(draft)
        self.notes = self.review.notes

    def passed(self) -> Review:
        claims = [*attribute_claims(self.scopes), *self.turn.pack.checker(self.draft.text, self.evidence)]
        for reference in self.draft.references:
            self._cite(reference.end, reference.meaning)
        # Proposals are reviewed first, since a statement must agree with their verdicts too.
        faults = [fault for claim in claims if (fault := self._judged(claim))]
        faults += [
            *self.draft.faults,
            *self._statements(),
            *self._disowning(),
            *self._unplaced(claims),
            *self._disguises(),
        ]
        faults = [fault for fault in faults if not self.turn.pack.excuses(fault, self.draft, self.turn)]
        self.review.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.start)
        self.review.text = "" if faults else self.draft.rendered(self.notes)
        return self.review

    def _cite(self, place: int, fact: Fact) -> None:
        self.review.facts.append(fact)
        self.notes.append((place, self.turn.pack.citation(fact, self.turn)))

    def _judged(self, claim: Claim) -> Fault | None:
        span, language = (claim.start, claim.end), self.turn.language
        is_reference = any(start <= claim.start and claim.end <= end for start, end, _ in self.draft.references)
        if claim.verdict in ("supported", "general", "example", "given") and is_reference:
            return None
        if claim.verdict == "supported":
            for fact in claim.facts:
                if not any(overlap(span, each[:2]) and each.meaning == fact for each in self.draft.references):
                    self._cite(claim.end, self.conversation.adopt(fact, claim.ledger))
        elif claim.verdict == "general":
            self.notes.append((claim.end, say("general", language)))
        elif claim.verdict == "example":
            self.notes.append((claim.end, say("example", language)))
        elif claim.verdict == "proposal" or (claim.verdict == "given" and not self._was_said(span)):
            result = self.turn.pack.review(claim, self.draft.text, self.turn)
            if result is None:
                return Fault(*span, "source", "the user did not give this value, and no tool has checked it")
            self.review.proposals.append(self.conversation.adopt_result(result))
            self.review.facts += self.review.proposals[-1].facts
            self.notes.append((claim.end, say("proposal", language)))
        elif claim.verdict != "given":
            kind: Kind = claim.kind or ("invented_part" if claim.verdict == "unknown_part" else "no_source")
            return Fault(*span, "consistency" if claim.verdict == "contradicted" else "source", claim.reason, kind)
        return None

    def _was_said(self, span: Span) -> bool:
        said = [entry.text for entry in self.conversation.said]
        if any(stands_in(self.draft.text[slice(*span)], text) for text in said):
            return True
        figures = [each for each in self.figures if overlap(span, each[:2])]
        known = self.conversation.figures_said()
        return bool(figures) and all(
            any(each.unit == other.unit and math.isclose(each.value, other.value) for other in known)
            for each in figures
        )

    def _unplaced(self, claims: list[Claim]) -> Iterator[Fault]:
        """Figures that the checker passed over, and references that the model has glued digits or a sign to."""
        references = self.draft.references
        covered = [(each.start, each.end) for each in claims] + [each[:2] for each in self.scopes.subjects]
        covered += [(each.start, each.end) for each in self.scopes.moments]
        for figure in self.figures:
            span = figure[:2]
            if touched := [each for each in references if overlap(span, each[:2])]:
                if figure.start < touched[0].start - (figure.sign == "±") or figure.end > touched[0].end:
                    yield Fault(*span, "source", "a reference must stand alone, with no digit, sign or unit added")
            elif figure.unit and not any(overlap(span, each) for each in covered):
                yield Fault(*span, "source", "this figure has no source")

    def _disguises(self) -> Iterator[Fault]:
        known = [*(entry.text for entry in self.conversation.said), *(str(fact.value) for fact in self.evidence.facts)]
        for link in _LINK.finditer(self.draft.text):
            if not any(link[0].strip("]()") in text for text in known):
                yield Fault(*link.span(), "source", "no tool and no user gave this link")
        for line in _ECHOED_LINE.finditer(self.draft.text):
            yield Fault(*line.span(), "source", "this poses as a line of a result; say it in your own words")
        for letters in _LOOK_ALIKE.finditer(self.draft.text):
            yield Fault(*letters.span(), "source", "a word mixes alphabets")
        for letters in _SPELLED_OUT.finditer(self.draft.text):
            if not any(letters[0] in text for text in known):
                yield Fault(*letters.span(), "source", "a word is spelled out letter by letter")
        multiples = (
            each[:2] for each in listed("multiples").find(self.draft.text) if self.scopes.is_particular(each.start)
        )
        for start, end in (*loose_figures(self.draft.text), *multiples):
            sentence = self.draft.prose.sentence(start)
            if (
                self.scopes.is_particular(start)
                or self.conversation.calls
                or not self.draft.prose.cues(sentence, "general")
            ):
                yield Fault(start, end, "source", "a figure in loose words cannot be checked; give the fact's own")
            else:
                self.notes.append((end, say("general", self.turn.language)))

    def _disowning(self) -> Iterator[Fault]:
        """A weak model says "I have not checked" beside the result of the check."""
        for start, end, _ in listed("disowning").find(self.draft.text) if self.turn.outcomes else ():
            yield Fault(start, end, "consistency", "a tool has run; say what came of it")

    def _statements(self) -> Iterator[Fault]:
        prose, policy = self.draft.prose, self.turn.pack.policy
        for start, end, name in policy.statement_words.find(self.draft.text):
            if prose.is_negated(start) or prose.is_supposed(start):
                continue
            statement = policy.statements[name]
            ran = {call.tool for call in self.conversation.calls if self._is_fresh(call.expires)}
            if statement.needs and not ran.intersection(statement.needs):
                yield Fault(start, end, "tool_first", f"call {' or '.join(statement.needs)} before saying this")
            if statement.receipt and not self._has_receipt(statement, prose.sentence(start)):
                yield Fault(start, end, "consistency", f"there is no receipt from {' or '.join(statement.receipt)}")
            outcome = self.conversation.verdicts.get(statement.verdict, "not checked")
            reviewed = [each.verdicts.get(statement.verdict, outcome) for each in self.review.proposals]
            for verdict in (outcome, *reviewed) if statement.verdict else ():
                if verdict not in statement.outcomes:
                    yield Fault(start, end, "consistency", f"the verdict on {statement.verdict} is: {verdict}")

    def _is_fresh(self, expires: float | None) -> bool:
        return expires is None or self.turn.now.timestamp() <= expires

    def _has_receipt(self, statement: Statement, sentence: Span) -> bool:
        """A sentence that names its record needs that record's receipt; any other, this turn's latest try."""
        named = {each.meaning for each in within(self.scopes.subjects, sentence)}
        named |= {each.meaning.subject for each in within(self.draft.references, sentence)}
        calls = [call for call in self.conversation.calls if call.is_receipt and call.tool in statement.receipt]
        received = {
            self.conversation.ledger[name].subject for call in calls for name in call.shown if name in call.facts
        }
        # Records of one kind share a name up to their number.
        kinds = {re.sub(r"\d+", "", subject) for subject in received}
        records = {subject for subject in named if re.sub(r"\d+", "", subject) in kinds}
        tries = [each for each in self.turn.outcomes if each.tool in statement.receipt]
        return records <= received if records else bool(tries) and tries[-1].is_receipt
