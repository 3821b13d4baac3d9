"""Words that belie this turn's results, though each figure in them may be right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buckstop.agent.scene import Scene
from buckstop.agent.words import cues
from buckstop.audit.rounding import nearness
from buckstop.harness import Claim

# An equals sign, and then an operator beside a symbol or a word.
_FORMULA = re.compile(r"[=≈][^=≈\n]{0,200}?(?:[^\W\d]\)? ?[*/×÷·] ?|[*/×÷·] ?\(?[^\W\d])")
_SUM = re.compile(r"\d ?[^\W\d]{0,3}\)? ?[*/×÷·+−] ?\(?\d[^\n]{0,200}[=≈]")


def denials(scene: Scene, claims: Sequence[Claim]) -> Iterator[Claim]:
    yield from _false_comfort(scene)
    yield from _false_emptiness(scene)
    yield from _other_answers(scene)
    yield from _unproven_workings(scene, claims)


def _false_comfort(scene: Scene) -> Iterator[Claim]:
    """The policy lists the plain ways to say "it passes". Over a failure, no word of approval is delivered."""
    prose = scene.prose
    for start, end, _ in (*cues("approving", prose.text), *cues("praising", prose.text)) if scene.has_failed else ():
        if not (prose.is_negated(start) or prose.is_supposed(start)):
            yield Claim(start, end, "contradicted", "the verdict is: fail")


def _false_emptiness(scene: Scene) -> Iterator[Claim]:
    """A weak model says "no data" over a finished design. "No data on prices" may be true."""
    text, outcomes = scene.prose.text, scene.turn.outcomes
    is_given = bool(outcomes) and all(each.result and each.result.facts and each.status == "pass" for each in outcomes)
    for start, end, _ in cues("nothing_known", text) if is_given else ():
        is_bare = scene.sentence(start).strip("*#> \n.。!！") == text[start:end]
        if is_bare or (scene.refers(start) and not scene.results("look_up")):
            yield Claim(start, end, "contradicted", "there is a result; explain it")
    for start, end, _ in cues("none_found", text) if scene.found() else ():
        yield Claim(start, end, "contradicted", "the search found parts")
    for start, end, _ in cues("none_exists", text) if scene.results("search_parts") and not scene.found() else ():
        if not scene.has("searched", start):
            yield Claim(start, end, "unverified", "say only that the catalogue has none")


def _other_answers(scene: Scene) -> Iterator[Claim]:
    """Sound arithmetic can answer the wrong question. A draft that lacks the sum's result may give no other."""
    facts = [fact for each in scene.results("solve") for fact in each.facts]
    for fact in facts:
        alike = [each for each in scene.figures if each.unit == fact.unit and not scene.is_said(each)]
        values = [each.number for each in facts if each.unit == fact.unit]
        if not any(nearness(figure, value, True, True) == "same" for figure in alike for value in values):
            reason = f"the answer is {{{{{fact.id}}}}}"
            yield from (Claim(each.start, each.end, "contradicted", reason, kind="wrong_arithmetic") for each in alike)


def _unproven_workings(scene: Scene, claims: Sequence[Claim]) -> Iterator[Claim]:
    """Nothing checks a formula that has no figures in it.

    Beside code's own, it stands only in a draft that holds throughout, and whose own arithmetic reaches a result.
    """
    if not scene.results("solve"):
        return
    text = scene.prose.text
    is_sound = all(each.verdict in ("supported", "given", "example") for each in claims)
    is_worked = any(fact.inputs for each in claims for fact in each.facts) and _SUM.search(text)
    if not (is_sound and is_worked) and (_FORMULA.search(text) or cues("deriving", text)):
        yield Claim(0, len(text), "unverified", "give the result; code shows the formula", kind="wrong_arithmetic")
