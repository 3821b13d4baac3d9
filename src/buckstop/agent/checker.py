"""The auditor as the harness's claim checker, with what only a conversation knows: its design, and who said what."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from buckstop import audit
from buckstop.agent.denials import denials
from buckstop.agent.figure_judge import FigureJudge
from buckstop.agent.makers import maker_claims
from buckstop.agent.part_judge import part_claim
from buckstop.agent.plugin_claims import with_plugin_facts
from buckstop.agent.rankings import ranking_claims
from buckstop.agent.requirements import Requirements
from buckstop.agent.scene import Scene
from buckstop.agent.words import cues
from buckstop.audit.names import Names
from buckstop.design.spec import Spec
from buckstop.design.workbench import Workbench
from buckstop.harness import Claim, Evidence
from buckstop.harness.attributes import attribute_claims
from buckstop.harness.prose import overlap
from buckstop.harness.scopes import Scopes

_LIST_MARK = re.compile(r"^[ \t#*>]*\(?\d{1,2}[.)、](?!\d)", re.M)
# A fact as the prompt lists it. A weak model copies these, and garbles their labels as it goes.
_FACT_LINE = re.compile(r"(?:[A-Z][A-Z\d-]{3,40} {1,2}· [A-Za-z]{2}|calculation: )[^=\n]{1,60}=")


class PowerChecker:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._plugin_tools = bench, {each.name for each in bench.plugins.tools}

    def __call__(self, text: str, evidence: Evidence, /) -> Iterator[Claim]:
        scene = Scene(text, evidence)
        claims = list(with_plugin_facts(self._claims(scene), text, evidence, self._plugin_tools))
        yield from claims
        yield from self._reply(scene)
        yield from maker_claims(scene, Names(self._bench.catalogue))
        yield from denials(scene, claims)
        yield from ranking_claims(scene, claims)
        for line in _FACT_LINE.finditer(text):
            yield Claim(*line.span(), "unverified", "this copies a line of a result; say it in your own words")

    def _reply(self, scene: Scene) -> Iterator[Claim]:
        """A bare yes repeats the user's question as a statement, and a bare no denies it."""
        turn, text = scene.turn, scene.prose.text
        opening = text[: scene.prose.clause(0)[1]].strip("*#> \n,.!;:，。！；：—-")
        reply = next((each for each in cues("replies", opening) if each.end - each.start == len(opening)), None)
        if reply is None:
            return
        asked = Scene(re.sub("[?？吗]", ".", turn.message), Evidence(scene.facts, (), turn))
        claims = [each for each in self._claims(asked) if each.verdict != "supported" or each.facts]
        if reply.meaning == "yes":
            doubts = [each for each in claims if each.verdict == "contradicted"]
            doubts += [
                each for each in claims if each.verdict == "unverified" and asked.is_on_a_part and not each.facts
            ]
            doubts += attribute_claims(Scopes(asked.prose.text, Evidence(scene.facts, (), turn)))
            reasons = [each.reason for each in doubts] + ["the verdict is: fail"] * scene.has_failed
        else:
            is_true = (
                claims and all(each.verdict == "supported" for each in claims) and not cues("refusing", turn.message)
            )
            reasons = ["the facts agree with what the user asked"] * bool(is_true and asked.is_on_a_part)
        if reasons:
            yield Claim(0, text.index(opening) + len(opening), "contradicted", reasons[0])

    def _claims(self, scene: Scene) -> Iterator[Claim]:
        text, turn = scene.prose.text, scene.turn
        # A question about some other part is answered from its datasheet, whatever the design needs.
        spec = Spec() if scene.is_about_other_parts else Requirements.of(turn.conversation.state).spec(turn.language)
        spec = replace(spec, text=" ".join(scene.discussed))
        audited = self._audited(text, spec, turn.message if scene.is_a_sum else "")
        judge = FigureJudge(scene, audited)
        for claim in audited.claims:
            if claim.kind == "part":
                yield part_claim(scene, claim)
            elif claim.kind != "figure":
                yield judge.as_audited(claim)
        marks = [each.span() for each in _LIST_MARK.finditer(text)]
        taken = marks + [(each.start, each.end) for each in audited.claims if each.kind != "figure"]
        figures = [each for each in scene.figures if not any(overlap(each[:2], span) for span in taken)]
        yield from map(judge.judged, figures)
        # The auditor reads some figures that the plain reader does not, as in a table whose heading has the unit.
        for claim in audited.claims:
            if claim.kind == "figure" and not any(overlap((claim.start, claim.end), each[:2]) for each in figures):
                yield judge.as_audited(claim)

    def _audited(self, text: str, spec: Spec, premises: str) -> audit.Audit:
        """A question's own figures are the inputs of its answer, so the auditor reads the two as one."""
        lead = premises and f"{premises}\n\n"
        whole = audit.audit(lead + text, self._bench.catalogue, spec, policy=self._bench.policy)
        own = (each for each in whole.claims if each.start >= len(lead))
        return replace(
            whole, claims=[replace(each, start=each.start - len(lead), end=each.end - len(lead)) for each in own]
        )
