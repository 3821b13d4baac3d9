"""Finds written-out formulas: chains such as `ΔI = (Vin - Vout) D / (L f) = 7 × 0.42 / 5 ≈ 0.59 A`."""

from __future__ import annotations

from dataclasses import dataclass, field

from buckstop.audit.expressions import Expression, parse
from buckstop.audit.tokens import Token, at

_LONGEST_FIRST_STEP = 60


@dataclass(frozen=True, slots=True)
class Step:
    """What stands between two equals signs; `first` and `last` index the passage's tokens."""

    expression: Expression
    first: int
    last: int
    start: int
    end: int

    @property
    def is_numeric(self) -> bool:
        return all(leaf.figure for leaf in self.expression.leaves())


@dataclass(eq=False, slots=True)
class Formula:
    """`steps` hold arithmetic; `results` are the lone figures that they are said to equal."""

    steps: list[Step]
    results: list[Token] = field(default_factory=list)


def find_formulas(tokens: list[Token]) -> list[Formula]:
    formulas = []
    index = floor = 0
    while index < len(tokens):
        if not _is_sign(tokens, index):
            index += 1
            continue
        chain = _step_before(tokens, index, floor)
        while _is_sign(tokens, index) and (step := _step(tokens, index + 1 + at(tokens, index + 1).has("approx"))):
            chain.append(step)
            index = floor = step.last + 1
        index += 1
        if formula := _formula(chain, tokens):
            formulas.append(formula)
    return formulas


def _is_sign(tokens: list[Token], index: int) -> bool:
    """`L ≥ ... = 7 µH` is a formula too, and so is `5/12 约为 0.42`."""
    token = at(tokens, index)
    if token.has("compares"):
        return at(tokens, index - 1).kind != "figure" and at(tokens, index - 1).text != ")"
    return token.has("equals") or token.text in ("约为", "约等于", "等于")


def _step(tokens: list[Token], first: int) -> Step | None:
    parsed = parse(tokens, first)
    return parsed and Step(parsed[0], first, parsed[1] - 1, tokens[first].start, tokens[parsed[1] - 1].end)


def _step_before(tokens: list[Token], sign: int, floor: int) -> list[Step]:
    for first in range(max(floor, sign - _LONGEST_FIRST_STEP), sign):
        step = _step(tokens, first)
        if step and step.last == sign - 1:
            return [step]
    return []


def _formula(chain: list[Step], tokens: list[Token]) -> Formula | None:
    formula = Formula([])
    for step in chain:
        if step.expression.operands and not (step is chain[-1] and _is_list(step, tokens)):
            formula.steps.append(step)
        elif step.expression.token and step.expression.token.figure and formula.steps:
            formula.results.append(step.expression.token)
    return formula if formula.steps else None


def _is_list(step: Step, tokens: list[Token]) -> bool:
    """`Vin = 12-24 V`, `out = 5 V/3 A` and `Cout = 2 × 22 µF` end in no result, and are not arithmetic."""
    own = tokens[step.first : step.last + 1]
    return step.is_numeric and len(own) <= 5 and any(token.figure and token.figure.unit for token in own)
