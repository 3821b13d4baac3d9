"""Words that rank a named part, such as "cheaper", need a fact of that kind beside them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from buckstop.agent.scene import Scene
from buckstop.agent.words import cues
from buckstop.harness import Claim
from buckstop.harness.prose import overlap


def ranking_claims(scene: Scene, claims: Sequence[Claim]) -> Iterator[Claim]:
    for start, end, quantities in cues("rankings", scene.prose.text):
        if not scene.parts_at(start) or scene.is_a_condition(start):
            continue
        beside = (each for each in claims if overlap((each.start, each.end), scene.prose.sentence(start)))
        cited = {fact.quantity for each in beside if each.verdict == "supported" for fact in each.facts}
        if cited.isdisjoint(quantities.split()):
            yield Claim(start, end, "unverified", "no fact ranks the part so; give the figure, or leave it out")
