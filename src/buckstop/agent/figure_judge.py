"""Gives each figure of a draft its verdict, from the auditor's and from what the conversation holds."""

from __future__ import annotations

import math
from dataclasses import replace

from buckstop import audit
from buckstop.agent.design_figures import DesignFigures
from buckstop.agent.number_tools import CALCULATION
from buckstop.agent.scene import Scene
from buckstop.agent.simulated_figures import is_said_to_be_simulated, simulated_claim
from buckstop.agent.words import cues
from buckstop.audit.rounding import nearness
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import Figure
from buckstop.harness import Claim
from buckstop.harness.claims import Kind, Verdict
from buckstop.harness.prose import overlap

_COMPONENT_UNITS = ("H", "F", "Ω")
_BREACHES = ("not_as_requested", "below_need", "above_need", "unfit")
_LARGEST_COUNT = 12
_OPERATORS = "+−×*/·÷^√"


class FigureJudge:
    def __init__(self, scene: Scene, audited: audit.Audit) -> None:
        self._scene, self._audited = scene, audited

    def as_audited(self, claim: audit.Claim) -> Claim:
        is_part_unknown = claim.ground == "of_unknown_part"
        kind: Kind = (
            "forgotten_constraint" if claim.ground in _BREACHES else "invented_part" if is_part_unknown else "no_source"
        )
        kind = "wrong_arithmetic" if claim.kind == "step" or any(fact.inputs for fact in claim.facts) else kind
        return Claim(claim.start, claim.end, claim.verdict, claim.reason, claim.facts, kind, self._audited.ledger)

    def judged(self, figure: Figure) -> Claim:
        scene, span = self._scene, figure[:2]
        claim = next((each for each in self._audited.claims if overlap((each.start, each.end), span)), None)
        own = DesignFigures(scene.prose, figure, scene.designs_at(figure.start))
        is_documented = claim and claim.verdict == "supported" and all(map(_is_from_a_document, claim.facts))
        is_refuted = claim and claim.verdict == "contradicted" and any(map(_is_from_a_document, claim.facts))
        is_rating = scene.is_rating(figure.start, claim)
        if not is_rating and (agreed := self._of_the_circuit(figure, own)):
            return agreed
        if claim and (is_refuted or (is_documented and (is_rating or not own.disagreeing()))):
            is_ruled_out = claim.ground == "beyond_part" and scene.is_said(figure) and scene.is_refused(figure.start)
            return _plain(figure, "given") if is_ruled_out else self._narrowed(claim, figure)
        if scene.is_general(figure, claim):
            return _plain(figure, "given" if scene.is_a_sum and scene.is_said(figure) else "general")
        if scene.design and figure.unit in _COMPONENT_UNITS and not is_rating and scene.is_proposed(figure.start):
            return _plain(figure, "given" if scene.was_tried(figure) else "proposal")
        is_supposed = scene.has("supposing", figure.start)
        is_worked = claim and claim.verdict == "supported" and any(fact.inputs for fact in claim.facts)
        if not (is_rating or is_supposed or (is_worked and self._is_sound(claim))) and (differs := own.disagreeing()):
            return _plain(figure, "given") if scene.is_said(figure) and scene.is_refused(figure.start) else differs
        return self._by_others(figure, claim, is_rating)

    def _of_the_circuit(self, figure: Figure, own: DesignFigures) -> Claim | None:
        """What is said to be simulated must have been. Only the conditions are the design's own."""
        agreed = own.agreeing()
        is_a_condition = agreed and not any(fact.inputs for fact in agreed.facts)
        if is_said_to_be_simulated(self._scene, figure) and not is_a_condition:
            refusal = Claim(figure.start, figure.end, "unverified", "no simulation gave this figure")
            return simulated_claim(self._scene, figure) or refusal
        return agreed or simulated_claim(self._scene, figure)

    def _by_others(self, figure: Figure, claim: audit.Claim | None, is_rating: bool) -> Claim:
        """A figure that is neither a datasheet's nor the design's."""
        scene = self._scene
        if claim and claim.verdict == "contradicted":
            return self.as_audited(claim)
        if fact := scene.referred(figure) or self._from_a_tool(figure, claim):
            is_misnamed = is_rating and not (_is_from_a_document(fact) and scene.is_of(fact, claim))
            if not is_misnamed and not (claim and claim.facts and claim.verdict == "unverified" and is_rating):
                return Claim(figure.start, figure.end, "supported", facts=[fact])
        # Sound arithmetic on the draft's own figures proves nothing of a part.
        is_made_up = claim and claim.ground == "adds_up" and is_rating and scene.has("rating", figure.start)
        if claim and claim.verdict == "supported" and claim.ground != "meets_need" and not is_made_up:
            return self._narrowed(claim, figure)
        if (
            claim
            and claim.ground == "no_inputs"
            and not (is_rating or scene.design)
            and (facts := self._worked_before(figure))
        ):
            return Claim(figure.start, figure.end, "supported", facts=facts, ledger=self._audited.ledger)
        return self._without_a_fact(figure, claim, is_rating)

    def _without_a_fact(self, figure: Figure, claim: audit.Claim | None, is_rating: bool) -> Claim:
        """It is delivered only as the user's own, a part of a formula, an example, a proposal or general advice."""
        scene = self._scene
        if scene.is_repeated(figure, claim, is_rating):
            return _plain(figure, "given")
        if claim and claim.ground == "operand" and (not scene.design or scene.has("supposing", figure.start)):
            return _plain(figure, "supported")
        if claim and claim.ground == "premise" and not is_rating:
            if self._is_an_input(figure) or (scene.has("supposing", figure.start) and not scene.parts_at(figure.start)):
                return _plain(figure, "example")
            if figure.unit in _COMPONENT_UNITS and scene.is_proposed(figure.start):
                return _plain(figure, "proposal")
        if (
            not figure.unit
            and (claim is None or not claim.quantity)
            and (self._is_a_count(figure) or self._is_a_term(figure))
        ):
            return _plain(figure, "supported")
        if scene.is_a_condition(figure.start):
            return _plain(figure, "example")
        if scene.is_advice(figure) and not is_rating:
            return _plain(figure, "given" if scene.is_said(figure) else "general")
        reason = claim.reason if claim and claim.verdict == "unverified" else "no fact gives this figure"
        if claim is None:
            return Claim(figure.start, figure.end, "unverified", reason)
        return replace(self.as_audited(claim), start=figure.start, end=figure.end, verdict="unverified", reason=reason)

    def _narrowed(self, claim: audit.Claim, figure: Figure) -> Claim:
        """Each end of a range gets its own citation."""
        whole = self.as_audited(claim)
        own = [fact for fact in claim.facts if isinstance(fact.value, float) and _agrees(figure, fact)]
        is_last = figure.end >= claim.end
        return replace(whole, start=figure.start, end=figure.end, facts=own[:1] or (claim.facts if is_last else ()))

    def _is_sound(self, claim: audit.Claim | None) -> bool:
        """Whether a recomputation rests on the design's own figures, rather than on any that the draft brought."""
        ledger = self._audited.ledger
        guesses = [ledger[name] for fact in claim.facts for name in fact.rests_on] if claim else []
        return claim is not None and claim.ground == "recomputed" and all(map(self._scene.is_known, guesses))

    def _worked_before(self, figure: Figure) -> list[Fact]:
        earlier = (each for each in self._audited.claims if each.end <= figure.start and each.verdict == "supported")
        results = (
            fact
            for each in earlier
            for fact in each.facts
            if fact.source.kind == "calculation" and fact.unit == figure.unit
        )
        return [fact for fact in results if _agrees(figure, fact)][-1:]

    def _is_an_input(self, figure: Figure) -> bool:
        """Of a calculation that the draft shows, and that holds."""
        ledger = self._audited.ledger
        worked = (fact for claim in self._audited.claims if claim.verdict == "supported" for fact in claim.facts)
        inputs = (ledger[name] for fact in worked for name in fact.rests_on)
        is_free = not self._scene.design or self._scene.has("supposing", figure.start)
        return is_free and any(
            isinstance(each.value, float) and math.isclose(each.value, figure.value) for each in inputs
        )

    def _from_a_tool(self, figure: Figure, claim: audit.Claim | None) -> Fact | None:
        """A calculator's result, or a side of one of the design's checks where the sentence names that check."""
        scene = self._scene
        results = (fact for each in scene.turn.outcomes if each.result for fact in each.result.facts)
        facts = [fact for fact in results if fact.subject.startswith(CALCULATION)] + scene.checked_at(figure.start)
        return next((fact for fact in facts if fact.unit == figure.unit and _agrees(figure, fact)), None)

    def _is_a_term(self, figure: Figure) -> bool:
        """Of a formula: any in one whose result holds, and a small constant in any other."""
        text, sentence = self._scene.prose.text, self._scene.prose.sentence(figure.start)
        beside = text[: figure.start].rstrip("( ")[-1:] + text[figure.end :].lstrip(") ")[:1]
        claims = (each for each in self._audited.claims if overlap((each.start, each.end), sentence))
        holds = any(each.verdict == "supported" and each.start > figure.start for each in claims)
        return any(char in _OPERATORS for char in beside) and (
            holds or (figure.value.is_integer() and figure.value <= _LARGEST_COUNT)
        )

    def _is_a_count(self, figure: Figure) -> bool:
        """Such as "2 capacitors", or the 8 of a formula: small, whole, and not what the clause ends in."""
        text = self._scene.prose.text
        is_small = figure.value.is_integer() and 0 <= figure.value <= _LARGEST_COUNT
        after = text[figure.end : self._scene.prose.sentence(figure.start)[1]]
        is_rated = bool(cues("figures", text[self._scene.prose.clause(figure.start)[0] : figure.start]))
        return is_small and any(char.isalpha() for char in after[:6]) and not (is_rated and after[:1] in ",.，。")


def _plain(figure: Figure, verdict: Verdict) -> Claim:
    return Claim(figure.start, figure.end, verdict)


def _is_from_a_document(fact: Fact) -> bool:
    return fact.source.kind in ("datasheet", "catalogue")


def _agrees(figure: Figure, fact: Fact) -> bool:
    return isinstance(fact.value, float) and nearness(figure, fact.value, False, bool(fact.inputs)) == "same"
