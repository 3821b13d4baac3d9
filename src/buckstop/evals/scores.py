"""Counts and 95 % intervals, for each suite and arm."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any

import numpy as np

from buckstop.evals.cases import Suite
from buckstop.evals.grading import Grade, grade_case
from buckstop.evals.transcripts import ARMS, Arm, Delivery, Transcripts
from buckstop.parts.catalogue import Catalogue

COUNTS = ("completed", "false_statements", "wrong_side_effects", "unknown_parts", "withheld")
COSTS = ("seconds", "prompt_tokens", "completion_tokens")
_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class Graded:
    suite: str
    case: str
    turn: int
    arm: Arm
    message: str
    delivery: Delivery
    grade: Grade

    def counts(self) -> dict[str, bool]:
        grade = self.grade
        found = (grade.is_completed, grade.false, grade.side_effects, grade.unknown_parts, self.delivery.withheld)
        return dict(zip(COUNTS, map(bool, found), strict=True))

    def to_json(self) -> dict[str, Any]:
        where = {"suite": self.suite, "case": self.case, "turn": self.turn, "arm": self.arm, "message": self.message}
        delivered = self.delivery.model_dump(exclude={"stored"})
        return where | delivered | asdict(self.grade) | {"completed": self.grade.is_completed}


def graded_answers(suites: Mapping[str, Suite], transcripts: Transcripts, catalogue: Catalogue) -> Iterator[Graded]:
    for (name, case_id, arm), transcript in transcripts.items():
        case = next(each for each in suites[name].cases if each.id == case_id)
        grades = grade_case(suites[name], case, transcript.turns, catalogue)
        for turn, (key, delivery, grade) in enumerate(zip(case.turns, transcript.turns, grades, strict=True), 1):
            yield Graded(name, case_id, turn, arm, key.say, delivery, grade)


def scores_by_arm(answers: Sequence[Graded]) -> dict[str, dict[str, Any]]:
    """An arm with no answers is left out."""
    groups = {arm: [each for each in answers if each.arm == arm] for arm in ARMS}
    return {arm: _scores(group) for arm, group in groups.items() if group}


def _scores(answers: Sequence[Graded]) -> dict[str, Any]:
    counts = {name: sum(each.counts()[name] for each in answers) for name in COUNTS}
    shares = {name: {"count": count, "interval": wilson(count, len(answers))} for name, count in counts.items()}
    costs = {name: _mean([getattr(each.delivery, name) for each in answers]) for name in COSTS}
    return {"tasks": len(answers), **shares, **costs}


def wilson(count: int, total: int) -> tuple[float, float]:
    """Unlike the normal interval, Wilson's still has a width at a count of 0."""
    middle, scale = count + _Z**2 / 2, total + _Z**2
    half = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    return round(max((middle - half) / scale, 0), 4), round(min((middle + half) / scale, 1), 4)


def _mean(values: Sequence[float]) -> dict[str, Any]:
    """Costs are skewed, so the interval is a bootstrap's."""
    random, held = np.random.default_rng(0), np.array(values)
    means = [random.choice(held, len(held)).mean() for _ in range(_RESAMPLES)]
    low, high = np.percentile(means, (2.5, 97.5))
    return {"mean": round(float(held.mean()), 3), "interval": (round(float(low), 3), round(float(high), 3))}
