"""Runs a reviewed design's decks, and sets the results beside the calculated ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from buckstop.circuits.ngspice import Ngspice, Run
from buckstop.design.answer import Answer
from buckstop.design.checks import Check
from buckstop.design.inputs import CONVERTER, Missing
from buckstop.design.review import Result, Review
from buckstop.design.rules.finding import Finding
from buckstop.design.simulation.closed_loop import ClosedLoop
from buckstop.design.simulation.open_loop import open_loop_trials
from buckstop.design.simulation.trials import Pair, Trial
from buckstop.design.simulation.verdict import checks_of, extended
from buckstop.design.switching import Switcher
from buckstop.design.wording import check_wording, phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Recorder


@dataclass(frozen=True, slots=True)
class Comparison:
    """`gap` is set where the two must agree."""

    name: str
    deck: str
    calculated: Fact | None
    simulated: Result
    gap: Fact | None


@dataclass(frozen=True)
class Simulated:
    """`answer` is the review with `checks` and the simulated results added. `runs` are by their decks' names."""

    answer: Answer
    checks: Sequence[Check] = ()
    comparisons: Sequence[Comparison] = ()
    runs: Mapping[str, Run] = field(default_factory=dict)

    @property
    def oscillates(self) -> bool | None:
        """None if no load step was judged."""
        return next((check.outcome != "pass" for check in self.checks if check.key == "spice_settles"), None)

    def to_json(self) -> dict[str, Any]:
        compared = [_comparison_json(each) for each in self.comparisons]
        return self.answer.to_json() | {"oscillates": self.oscillates, "comparisons": compared}


def simulate(answer: Answer, time_limit: float, with_traces: bool = False) -> Simulated:
    review, ledger, language = answer.review, answer.ledger, answer.spec.language
    if review is None:
        return Simulated(answer)
    if not isinstance(review.worked, Switcher):
        raise BuckstopError("a linear regulator has no switching stage to simulate; `buckstop check` reviews it")
    ngspice = Ngspice(time_limit)
    trials, findings, notes = _planned(review.worked)
    runs = ngspice.run_all({trial.name: trial.deck for trial in trials}, with_traces)
    judged = [
        (each.name, found) for each in trials if not runs[each.name].missing for found in each.judge(runs[each.name])
    ]
    findings += [_excused(found, review) for _, found in judged if isinstance(found, Finding)]
    pairs = [(deck, found) for deck, found in judged if isinstance(found, Pair)]
    comparisons = list(_worst_of_each(pairs, Recorder(ledger)))
    checks = checks_of([*findings, *_completeness(runs)], ledger, language)
    results = {f"spice_{each.name}": each.simulated for each in comparisons}
    return Simulated(
        extended(answer, checks, results, [phrase(note, language) for note in notes]), checks, comparisons, runs
    )


def _planned(worked: Switcher) -> tuple[list[Trial], list[Finding], list[str]]:
    """With a finding for what a missing part keeps from being simulated, and the phrase for what cannot be."""
    try:
        trials = open_loop_trials(worked)
    except Missing as missing:
        return [], [Finding(None, missing=missing, key="spice_agrees")], []
    try:
        loop = ClosedLoop(worked)
        return trials + loop.trials(), [], [] if loop.is_brief.all() else ["spice_slow_corners"]
    except Missing as missing:
        if missing.role == CONVERTER:
            return trials, [], [f"no_{missing.quantity}"]
        return trials, [Finding(None, missing=missing, key="spice_settles")], []


def _excused(finding: Finding, review: Review) -> Finding:
    """The decks hold the cautious estimates. A miss that the review lays to those alone stays a warning."""
    rule = check_wording(finding.key, "en").rule
    own = [check for check in review.checks if check.rule == rule != "consistency" and check.outcome != "pass"]
    is_estimated = any(check.by_estimate for check in own) and all(check.outcome == "warn" for check in own)
    return replace(finding, by_estimate=True) if is_estimated and finding.holds is False else finding


def _completeness(runs: Mapping[str, Run]) -> Iterator[Finding]:
    if late := [name for name, run in runs.items() if run.timed_out]:
        yield Finding(False, key="spice_in_time", words={"names": ", ".join(late)})
    lacking = [
        f"{name} ({run.fault or ', '.join(run.missing)})"
        for name, run in runs.items()
        if run.missing and name not in late
    ]
    if lacking or (runs and not late):
        yield Finding(not lacking, key="spice_measured", words={"names": "; ".join(lacking)})


def _worst_of_each(pairs: Sequence[tuple[str, Pair]], recorder: Recorder) -> Iterator[Comparison]:
    for name in dict.fromkeys(pair.name for _, pair in pairs):
        deck, pair = max((each for each in pairs if each[1].name == name), key=lambda each: each[1].simulated.high)
        found = Result(recorder.fact(pair.simulated), recorder.conditions(pair.simulated))
        calculated, gap = (term and recorder.fact(term) for term in (pair.calculated, pair.gap))
        yield Comparison(name, deck, calculated, found, gap)


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    sides = {"calculated": comparison.calculated, "simulated": comparison.simulated.fact, "gap": comparison.gap}
    return {
        "result": comparison.name,
        "deck": comparison.deck,
        **{name: fact.value if fact else None for name, fact in sides.items()},
        "unit": comparison.simulated.fact.unit,
        "facts": {name: fact.id for name, fact in sides.items() if fact},
    }
