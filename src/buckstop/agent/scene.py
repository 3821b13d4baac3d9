"""What each place in a draft speaks of: a part, the design, a trial, the user's words, or things in general."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from buckstop import audit
from buckstop.agent.summary import Summary, design_in
from buckstop.agent.words import cues
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import Figure, find_figures
from buckstop.evidence.units import RATIO
from buckstop.harness import Evidence, Result
from buckstop.harness.prose import Prose, overlap
from buckstop.parts.part_numbers import find_part_numbers


class Scene:
    def __init__(self, text: str, evidence: Evidence) -> None:
        self.prose, self.turn, self._evidence = Prose(text), evidence.turn, evidence
        conversation = self.turn.conversation
        self.design, self.trial = design_in(self.turn), design_in(self.turn, "trial")
        self._parts, self.figures = find_part_numbers(text), find_figures(text)
        self.in_use = names_in(self.design)
        self._asked = [each.name for each in find_part_numbers(self.turn.message)]
        regulator = [line["mpn"] for line in self.design["bom"][:1]] if self.design else []
        # What "it" means when the draft names nothing.
        self.discussed: list[str] = self._asked or regulator or conversation.state.get("discussed", [])
        self.is_a_sum = not (self.design or self._asked) and bool(find_figures(self.turn.message))
        has_designed = any(each.tool == "design" for each in self.turn.outcomes)
        self.is_about_other_parts = not has_designed and (
            any(name not in self.in_use for name in self._asked)
            or any(each.tool == "search_parts" for each in self.turn.outcomes)
        )

    @property
    def facts(self) -> Sequence[Fact]:
        return self._evidence.facts

    @property
    def is_on_a_part(self) -> bool:
        return bool(self._parts or (self.discussed and not self.design))

    @property
    def has_failed(self) -> bool:
        """Whether the design or the trial that this turn is about has failed."""
        return self.turn.conversation.verdicts.get("design") == "fail" and not (
            self.is_about_other_parts and not self.trial
        )

    def results(self, tool: str) -> list[Result]:
        return [each.result for each in self.turn.outcomes if each.tool == tool and each.result]

    def found(self) -> set[str]:
        return {fact.subject for each in self.results("search_parts") for fact in each.facts}

    def sentence(self, position: int) -> str:
        return self.prose.text[slice(*self.prose.sentence(position))]

    def has(self, name: str, position: int) -> bool:
        """Whether the sentence has a cue of this list."""
        return bool(cues(name, self.sentence(position)))

    def parts_at(self, position: int) -> list[str]:
        return [each.name for each in self._parts if overlap(each[:2], self.prose.sentence(position))]

    def designs_at(self, position: int) -> list[Summary]:
        """An alternative or a trial counts only where it is named, or in the turn that asked for the trial."""
        named, design = self.parts_at(position), self.design
        if design is None:
            return []
        rivals = [
            each
            for each in design["alternatives"]
            if any(name in each["names"] and name not in self.in_use for name in named)
        ]
        if self.trial and (named and set(named) - self.in_use) and set(named) <= names_in(self.trial) | self.in_use:
            return [self.trial]
        if rivals:
            return [{**design, "bom": [], "checks": [], "results": each["results"]} for each in rivals]
        is_meant = (
            self.turn.conversation.state.get("asked_for_trial")
            or self.is_proposed(position)
            or self.has("with", position)
        )
        is_posing = self.has("adopted", position) and not self.is_refused(position)
        return [self.trial, design] if self.trial and is_meant and not is_posing else [design]

    def checked_at(self, position: int) -> list[Fact]:
        """Both sides of the checks that the sentence names by a word of their title."""
        sentence = self.sentence(position).lower()
        checks = (check for design in self.designs_at(position) for check in design["checks"])
        return [
            fact
            for each in checks
            if any(word in sentence for word in _keywords(each["title"]))
            for fact in each["sides"]
        ]

    def is_rating(self, position: int, claim: audit.Claim | None) -> bool:
        """Whether the figure is said of a part, as its datasheet would say it, rather than of the circuit."""
        named = self.parts_at(position)
        if not self.design or self.is_about_other_parts:
            is_tried = bool(self.trial) and not self.has("rating", position)
            return bool(named or (claim and claim.subject)) and not is_tried
        rivals = {name for each in self.design["alternatives"] for name in each["names"]}
        is_foreign = any(name not in self.in_use | rivals | names_in(self.trial) for name in named)
        clause = self.prose.text[slice(*self.prose.clause(position))]
        return is_foreign or bool(claim and claim.subject and cues("rating", clause))

    def is_of(self, fact: Fact, claim: audit.Claim | None) -> bool:
        names = claim.subject.split(", ") if claim and claim.subject else []
        return bool(names) and all(name.startswith(fact.subject) or fact.subject.startswith(name) for name in names)

    def is_general(self, figure: Figure, claim: audit.Claim | None) -> bool:
        """A rule of thumb says that it is one, and is about no part and not about this design."""
        position = figure.start
        if self.parts_at(position) or self.has("particular", position) or self.referred(figure):
            return False
        is_alone = all(claim and overlap(each[:2], (claim.start, claim.end)) for each in self._figures_at(position))
        # What does not follow from the other figures of its own sentence is no rule of thumb.
        if claim and (claim.verdict == "supported" or (claim.verdict == "contradicted" and not is_alone)):
            return False
        if not (self.design or self.discussed or self._parts):
            return self.has("general", position) or self.has("plainly_general", position)
        # Straight after a question on a part, a figure for one of its ratings is an answer, however it is hedged.
        is_answer = bool(self._asked and claim and claim.subject and claim.facts)
        return self.has("plainly_general", position) and not is_answer and not self.has("pronouns", position)

    def is_advice(self, figure: Figure) -> bool:
        """As in "use 1 % resistors", with no design to review it in and no part that it could be a rating of."""
        is_free = not (self.design or self.has("particular", figure.start)) and (
            not self.discussed or figure.unit == RATIO
        )
        return (
            bool(figure.unit) and is_free and self.has("recommending", figure.start) and self.is_proposed(figure.start)
        )

    def is_a_condition(self, position: int) -> bool:
        """As in "if you need more than 3 A", which says nothing of any part or of the design."""
        clause = self.prose.clause(position)
        is_closed = clause[1] < self.prose.sentence(position)[1] and not any(
            overlap(each[:2], clause) for each in self._parts
        )
        return is_closed and any(
            each.start == 0 for each in cues("conditions", self.prose.text[slice(*clause)].lstrip())
        )

    def _figures_at(self, position: int) -> list[Figure]:
        return [each for each in self.figures if overlap(each[:2], self.prose.sentence(position))]

    def is_proposed(self, position: int) -> bool:
        clause = self.prose.text[slice(*self.prose.clause(position))]
        return (self.has("proposing", position) or self.has("supposing", position)) and not cues("choosing", clause)

    def is_refused(self, position: int) -> bool:
        start, end = self.prose.clause(position)
        clause = self.prose.text[start:end]
        is_refused = cues("refusing", clause) or cues("exceeding", self.prose.text[position:end])
        return bool(is_refused) and not cues("unrefusing", clause)

    def is_said(self, figure: Figure) -> bool:
        said = self.turn.conversation.figures_said()
        return any(each.unit == figure.unit and math.isclose(each.value, figure.value) for each in said)

    def is_known(self, fact: Fact) -> bool:
        return any(
            (each.value, each.unit) == (fact.value, fact.unit)
            for each in self._evidence.facts
            if ": " not in each.subject
        )

    def was_tried(self, figure: Figure) -> bool:
        return self.trial is not None and self.is_said(figure)

    def is_repeated(self, figure: Figure, claim: audit.Claim | None, is_rating: bool) -> bool:
        """The user's figure, as the user's. It is no evidence of what a part or the design can do."""
        if not self.is_said(figure) or (claim and claim.ground == "denied"):
            return False
        clause = self.prose.text[slice(*self.prose.clause(figure.start))]
        if self.is_refused(figure.start) or (
            cues("theirs", clause) and not cues("rating", clause) and not cues("fitting", clause)
        ):
            return True
        return not is_rating and claim is not None and claim.verdict == "given"

    def refers(self, position: int) -> bool:
        """Whether the clause holds a reference."""
        return any(overlap(each[:2], self.prose.clause(position)) for each in self._evidence.references)

    def referred(self, figure: Figure) -> Fact | None:
        return next((each.meaning for each in self._evidence.references if overlap(each[:2], figure[:2])), None)


def names_in(design: Summary | None) -> set[str]:
    return {name for line in design["bom"] for name in line["names"]} if design else set()


def _keywords(title: str) -> Iterator[str]:
    """Pairs of words, or of Chinese characters."""
    words = title.lower().partition(" (")[0].split()
    if title.isascii():
        yield from map(" ".join, pairwise(words)) if len(words) > 1 else words
    else:
        yield from (title[at : at + 2] for at in range(len(title) - 1))
