"""The power pack: what the harness is told of power supplies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from buckstop.agent.checker import PowerChecker
from buckstop.agent.design_tools import DesignTools
from buckstop.agent.edits import constrain
from buckstop.agent.number_tools import NumberTools
from buckstop.agent.part_tools import PartTools
from buckstop.agent.requirements import Requirements
from buckstop.agent.routing import (
    Call,
    asks_for_simulation,
    calls_for,
    has_documents,
    is_another_sum,
    is_solvable,
    likeliest,
)
from buckstop.agent.spice_tools import SpiceTools, spice_files_in, without_spice_files
from buckstop.agent.summary import design_in, verdicts_of, with_simulation, worst_outcome
from buckstop.agent.trials import swap_of
from buckstop.agent.words import cues, meanings, say
from buckstop.design.request.reader import LONGEST_REQUEST
from buckstop.design.wording import value_text
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet, Fact, ToolResult
from buckstop.evidence.figures import find_figures
from buckstop.harness import Claim, Evidence, Mention, Pack, Policy, Result, Tool, Turn
from buckstop.harness.drafts import is_passage
from buckstop.harness.prose import Prose, one_line
from buckstop.harness.results import Outcome
from buckstop.language import Language
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.report.sources import fact_name

_INSTRUCTIONS = (
    "You help an engineer with DC-DC power supplies. Code makes the design and shows its parts list; you explain "
    "it and its trade-offs. Name only parts from the results."
)
_MOST_REVIEWS = 4
_MOST_FILES = 3
_DESIGNING = ("design", "adopt", "lower")


class PowerPack(Pack):
    def __init__(self, bench: Workbench, *, reads_files: bool = False) -> None:
        """Only a user of this machine may have its files read."""
        self._bench, self._designing, self._reads_files = bench, DesignTools(bench), reads_files
        self._added = bench.plugins.tools
        tools, instructions = [*self._declared(), *self._added], "\n".join((_INSTRUCTIONS, *bench.policy.prompt_lines))
        versions = ", ".join((version("buckstop"), *bench.plugins.versions, *bench.policy.team_versions))
        super().__init__("power", instructions, tools, self._policy(), PowerChecker(bench), versions)
        self._reviews: dict[object, Result] = {}

    def _declared(self) -> list[Tool]:
        bench = self._bench
        groups = (self._designing, PartTools(bench), NumberTools(bench), SpiceTools(bench, self._reads_files))
        return [*(each for group in groups for each in group.declared()), constrain]

    def _policy(self) -> Policy:
        return Policy.from_file(Path(__file__).with_name("policy.yaml"))

    def begin(self, turn: Turn) -> None:
        conversation, self._reviews = turn.conversation, {}
        if len(turn.message) > LONGEST_REQUEST:
            raise BuckstopError(
                f"a message has at most {LONGEST_REQUEST:,} characters; `buckstop audit` takes longer texts"
            )
        requirements = Requirements.of(conversation.state)
        # A change is shown beside the old value, which may have been noted in another language.
        for name, line in requirements.lines(turn.language).items():
            if name in conversation.constraints:
                conversation.constraints[name] = conversation.constraints[name]._replace(text=line)
        files, message = spice_files_in(turn.message), without_spice_files(turn.message)
        is_a_sum = not files and is_solvable(message, turn.language, self._bench)
        is_changed = not (files or is_a_sum) and requirements.hear(message)
        conversation.state |= requirements.to_state() | {"trial": None}
        if parts := [each.name for each in find_part_numbers(message)]:
            conversation.state["discussed"] = parts
        elif is_changed:
            conversation.state["discussed"] = []
        self._align(turn)
        if files:
            for file in files[:_MOST_FILES]:
                turn.call("read_spice", {"file": file})
        elif is_a_sum:
            turn.call("solve", {})
        else:
            design: list[Call] = [("design", {})] * is_changed
            for name, arguments in design or calls_for(message, requirements, design_in(turn), self._bench):
                turn.call(name, arguments)
            if asks_for_simulation(message) and (made := design_in(turn)) and made["bom"]:
                turn.call("simulate", {})
        conversation.state["asked_for_trial"] = conversation.state["trial"] is not None

    def after(self, turn: Turn, outcome: Outcome) -> None:
        self._align(turn)
        if outcome.tool == constrain.name and outcome.result:
            turn.call("design", {})

    def offer(self, turn: Turn) -> Iterator[str]:
        """Nothing where code has the whole result: a weak model only goes astray with tools that it does not need."""
        yield from likeliest(self._added, turn.message)
        latest = next((each for each in reversed(turn.outcomes) if each.tool in (*_DESIGNING, "what_if")), None)
        if latest and latest.status == "ask" and Requirements.of(turn.conversation.state).doubts:
            yield "design"
        if latest or any(map(_answers_whole, turn.outcomes)):
            return
        ran, has_design = {each.tool for each in turn.outcomes}, design_in(turn) is not None
        yield "look_up"
        yield from ("search_parts",) * (
            not has_design or bool(cues("searching", turn.message) or cues("trying", turn.message))
        )
        yield from ("check", "explain") * has_design
        yield from ("simulate",) * (has_design and "simulate" not in ran and bool(cues("simulating", turn.message)))
        yield from ("read_spice",) * any(call.tool == "read_spice" for call in turn.conversation.calls)
        yield from ("calculate",) * bool(find_figures(turn.message) or cues("calculating", turn.message))
        yield from ("search_datasheets",) * has_documents(self._bench)
        yield from ("audit",) * ("audit" not in ran and len(find_figures(turn.message)) > 2)

    def fall_back(self, turn: Turn) -> None:
        if turn.outcomes:
            return
        if is_another_sum(turn.message, Requirements.of(turn.conversation.state)):
            turn.say(say("use_calc", turn.language), "incomplete")
        elif design_in(turn):
            turn.call("explain", {"topic": turn.message})
        elif has_documents(self._bench):
            turn.call("search_datasheets", {"query": turn.message})
        else:
            turn.say(say("help", turn.language), "incomplete")

    def review(self, claim: Claim, text: str, turn: Turn) -> Result | None:
        roles = meanings("roles", text[slice(*Prose(text).sentence(claim.start))])
        swap, design = swap_of(self._bench, text[claim.start : claim.end], roles), design_in(turn)
        if swap is None:
            return None
        spec = Requirements.of(turn.conversation.state).spec(turn.language)
        if design is None or spec.questions or (swap.value is not None and not design["bom"]):
            return Result(status="incomplete", text=say("not_reviewed", turn.language, name=swap.name))
        if swap not in self._reviews and len(self._reviews) < _MOST_REVIEWS:
            turn.progress(f"reviewing {swap.name}")
            self._reviews[swap] = self._designing.trial(design, spec, swap)
        return self._reviews.get(swap)

    def subjects(self, text: str, evidence: Evidence) -> Sequence[Mention[str]]:
        return [Mention(*each) for each in find_part_numbers(text)]

    def label(self, fact: Fact, language: Language) -> str:
        return one_line(fact_name(fact, language), 160)

    def value(self, fact: Fact, language: Language) -> str:
        if is_passage(fact) or isinstance(fact.source, ToolResult):
            return super().value(fact, language)
        return one_line(value_text(fact, language), 200)

    def citation(self, fact: Fact, turn: Turn) -> str:
        if not isinstance(fact.source, Datasheet):
            text = super().citation(fact, turn)
        else:
            name = fact.subject if is_passage(fact) else self.label(fact, turn.language)
            text = one_line(f"{fact.id}: {name}, {say('datasheet_page', turn.language, page=fact.source.page)}", 300)
        return f"{text}, {say('unverified', turn.language)}" if fact.is_unverified and not is_passage(fact) else text

    def _align(self, turn: Turn) -> None:
        """Shows each change of a requirement. While a trial is on the table, the worse of the two verdicts holds."""
        conversation = turn.conversation
        requirements = Requirements.of(conversation.state)
        lines, noted = requirements.lines(turn.language), conversation.state.get("noted", {})
        values = requirements.lines("en")
        first = len(turn.notices)
        for name in (*lines, *(name for name in conversation.constraints if name not in lines)):
            if values.get(name) != noted.get(name):
                turn.constrain(name, lines.get(name))
        conversation.state["noted"] = values
        if len(turn.notices) > first:
            turn.notices[first:] = [("\n".join(text for text, _ in turn.notices[first:]), "pass")]
            # The design was made for other requirements, even if no new one can be made yet.
            if not any(each.tool == "design" and each.status != "ask" for each in turn.outcomes):
                conversation.state["design"] = None
                conversation.supersede()
        self._take_verdicts(turn)

    def _take_verdicts(self, turn: Turn) -> None:
        standing = [verdicts_of(each) for each in (design_in(turn), design_in(turn, "trial")) if each]
        conversation, simulation = turn.conversation, design_in(turn, "simulation")
        conversation.verdicts = {
            name: worst_outcome([each[name] for each in standing]) for name in (standing or [{}])[0]
        }
        if simulation and standing:
            conversation.verdicts |= with_simulation(conversation.verdicts, simulation)


def _answers_whole(outcome: Outcome) -> bool:
    return outcome.tool in ("solve", "search_parts", "recall") and outcome.result is not None
