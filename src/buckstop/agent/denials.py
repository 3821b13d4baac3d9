"""Words that belie this turn's results, though each figure in them may be right."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.agent.scene import Scene
from buckstop.agent.words import cues
from buckstop.audit.rounding import nearness
from buckstop.harness import Claim


def denials(scene: Scene) -> Iterator[Claim]:
    yield from _false_comfort(scene)
    yield from _false_emptiness(scene)
    yield from _other_answers(scene)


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


def _other_answers(scene: Scene) -> Iterator[Claim]:
    """Sound arithmetic can answer the wrong question. A draft that lacks the sum's result may give no other."""
    facts = [fact for each in scene.results("solve") for fact in each.facts]
    for fact in facts:
        alike = [each for each in scene.figures if each.unit == fact.unit and not scene.is_said(each)]
        values = [each.number for each in facts if each.unit == fact.unit]
        if not any(nearness(figure, value, True, True) == "same" for figure in alike for value in values):
            reason = f"the answer is {{{{{fact.id}}}}}"
            yield from (Claim(each.start, each.end, "contradicted", reason, kind="wrong_arithmetic") for each in alike)
