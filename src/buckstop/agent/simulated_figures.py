"""Holds the figures of a draft against what a simulator gave."""

from __future__ import annotations

import re

from buckstop.agent.scene import Scene
from buckstop.agent.spice_tools import SPICE
from buckstop.agent.words import cues
from buckstop.audit.rounding import nearness
from buckstop.evidence.facts import Fact, Simulation
from buckstop.evidence.figures import Figure
from buckstop.harness import Claim

_TRACE = re.compile(r"\b[VI]\([^()\s]{1,40}\)", re.I)


def is_said_to_be_simulated(scene: Scene, figure: Figure) -> bool:
    before = scene.prose.text[scene.prose.sentence(figure.start)[0] : figure.start]
    words = cues("origins", before)[-1:] or cues("origins", scene.prose.text[slice(*scene.prose.clause(figure.start))])
    return any(each.meaning == "simulated" for each in words[:1])


def simulated_claim(scene: Scene, figure: Figure) -> Claim | None:
    """Supported, if a simulator gave this value for the measure and the trace that the draft names before it."""
    is_fresh = any(each.tool in ("simulate", "read_spice") for each in scene.turn.outcomes)
    if not (is_fresh or is_said_to_be_simulated(scene, figure)) or scene.prose.is_negated(figure.start):
        return None
    before = scene.prose.text[scene.prose.sentence(figure.start)[0] : figure.start]
    clause = scene.prose.text[slice(*scene.prose.clause(figure.start))]
    named = cues("measures", before)[-1:] or cues("measures", clause)[:1]
    measures = " ".join(each.meaning for each in named).split()
    traces = [each.casefold() for each in _TRACE.findall(before)[-1:]]

    def is_meant(fact: Fact) -> bool:
        subject, name = fact.subject.removeprefix(f"{SPICE}: ").casefold(), fact.quantity
        is_named = name in measures or name.casefold() in re.findall(r"\w+", clause.casefold(), re.A)
        return is_named and (traces in ([], [subject]) or not _TRACE.match(subject))

    for fact in scene.facts:
        is_simulated = fact.subject.startswith(f"{SPICE}: ") and isinstance(fact.source, Simulation)
        is_comparable = is_simulated and fact.unit == figure.unit and isinstance(fact.value, float)
        if is_comparable and is_meant(fact) and nearness(figure, fact.number, False, True) == "same":
            return Claim(figure.start, figure.end, "supported", facts=[fact])
    return None
