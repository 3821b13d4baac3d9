"""Holds the figures of a draft against the conversation's design, its trial and its alternatives."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from buckstop.agent.summary import Summary
from buckstop.agent.words import cues, meanings
from buckstop.audit.rounding import nearness
from buckstop.design.spec import REQUIRED
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import Figure
from buckstop.harness import Claim
from buckstop.harness.prose import Prose, Span

# Conditions of the design, which a draft may simply repeat. Any other requirement is a goal, which it may not claim.
_CONDITIONS = (*REQUIRED, "vin_surge", "ambient_max", "ambient_min", "load_step", "fsw")
_ONLY_NAMES = {"°": ["phase_margin"], "dB": ["gain_margin"], "m": ["height", "height_max"], "H": ["inductance"]}
_ONLY_NAMES |= {"m²": ["board_area", "area_max"], "F": ["capacitance"]}
# What may stand between a figure and the word that it belongs to: nothing, "of", or the other end of its range.
_BETWEEN = re.compile(r" ?(?:(?:to|[-–~到至]) ?[\d.]+ ?\w{0,2} ?)?(?:of |的)?")
_IS = re.compile(r"(?: is| was| of| remains|是|为)?[\s:：*]{0,6}")
_LIMIT_REACH = 40
_BOUND_REACH = 24


@dataclass
class DesignFigures:
    """`summaries` are the designs that the sentence may speak of."""

    prose: Prose
    figure: Figure
    summaries: Sequence[Summary]

    def __post_init__(self) -> None:
        self.names = self._names()
        self._clause = self.prose.text[slice(*self.prose.clause(self.figure.start))]

    def agreeing(self) -> Claim | None:
        """Supported by the fact of this name, if it has this value or lies on the side that is claimed."""
        figure = self.figure
        results, limits = list(self._results()), list(self._limits())
        is_theirs = bool(cues("theirs", self._clause))
        side = self._side()
        same = [fact for fact in results if self._is_same(fact)]
        same += [fact for name, fact in limits if self._is_same(fact) and (name in _CONDITIONS or is_theirs)]
        if not same and side and results and self.names[0] not in _CONDITIONS:
            is_within = all((fact.number <= figure.value) == (side == "below") for fact in results)
            same = [max(results, key=lambda fact: fact.number)] if is_within else []
        is_denied = self.prose.is_negated(figure.start) and not side
        return Claim(figure.start, figure.end, "supported", facts=same[:1]) if same and not is_denied else None

    def disagreeing(self) -> Claim | None:
        known = [*self._results(), *(fact for _, fact in self._limits())]
        if not known:
            return None
        is_requirement = known[0].source.kind == "user"
        reason = f"the design's {known[0].quantity.replace('_', ' ')} is {{{{{known[0].id}}}}}"
        kind = "forgotten_constraint" if is_requirement else "wrong_arithmetic"
        return Claim(self.figure.start, self.figure.end, "contradicted", reason, known[:1], kind)  # type: ignore[arg-type]

    def _is_same(self, fact: Fact) -> bool:
        is_rough = bool(cues("roughly", self._clause))
        is_worked_out = bool(fact.inputs)
        return (
            math.isclose(fact.number, self.figure.value)
            or nearness(self.figure, fact.number, is_rough, is_worked_out) == "same"
        )

    def _side(self) -> str:
        start = max(self.prose.clause(self.figure.start)[0], self.figure.start - _BOUND_REACH)
        before = self.prose.text[start : self.figure.start].rstrip()
        words = [each for each in cues("bounds", before) if each.end == len(before)]
        if not words or not self.prose.is_negated(start + words[0].start):
            return words[0].meaning if words else ""
        return "above" if words[0].meaning == "below" else "below"

    def _results(self) -> Iterator[Fact]:
        roles = self._roles()
        for summary in () if self._is_called_a_limit() else self.summaries:
            parts = [line for line in summary["bom"] if line["role"] in roles] or summary["bom"]
            # The height of the whole is that of its tallest part; a part's own counts only where the part is named.
            own = (fact for line in parts for fact in line["facts"] if roles or fact.quantity != "height")
            facts = [summary["results"][name] for name in self.names if name in summary["results"]]
            rated = [fact for fact in own if fact.quantity in self.names]
            is_of_part = roles and rated and self.figure.unit == "m"
            yield from (fact for fact in (rated if is_of_part else facts + rated) if fact.unit == self.figure.unit)

    def _is_called_a_limit(self) -> bool:
        """As in "the limit is 4 mm" or "your 4 mm height limit", which a result of that value does not bear out."""
        text, figure = self.prose.text, self.figure
        start, end = max(figure.start - _LIMIT_REACH, 0), figure.end + _LIMIT_REACH
        words = [(start + each.start, start + each.end) for each in cues("limiting", text[start:end])]
        return any(name not in _CONDITIONS for name, _ in self._limits()) and any(
            _IS.fullmatch(text, last, figure.start)
            if last <= figure.start
            else text[figure.end : first] in ("", " ", "的")
            for first, last in words
        )

    def _limits(self) -> Iterator[tuple[str, Fact]]:
        for summary in self.summaries:
            yield from ((name, summary["limits"][name]) for name in self.names if name in summary["limits"])

    def _roles(self) -> list[str]:
        sentence = self.prose.text[slice(*self.prose.sentence(self.figure.start))]
        return meanings("roles", self._clause) or meanings("roles", sentence)

    def _names(self) -> list[str]:
        """From the nearest word in its sentence that names something in the figure's unit."""
        if words := list(self._naming(self.prose.sentence(self.figure.start))):
            return min(words)[1].split()[1:]
        return _ONLY_NAMES.get(self.figure.unit, [])

    def _naming(self, span: Span) -> Iterator[tuple[int, str]]:
        """Each such word, with a distance: "12 V input" is nearest, and a word further on is farthest."""
        figure, text = self.figure, self.prose.text
        for start, end, meaning in cues("figures", text[slice(*span)]):
            start, end = start + span[0], end + span[0]
            is_after = start >= figure.end
            is_next = is_after and bool(_BETWEEN.fullmatch(text, figure.end, start)) and text[end : end + 4] != " the"
            # Any "in" but that of "12 V in" is only a preposition.
            if meaning.split()[0] == figure.unit and (is_next or text[start:end] not in ("in", "out")):
                yield (0 if is_next else 1000 + start if is_after else 1 + figure.start - end), meaning
