"""What every simulation of a design has in common: a deck at one corner, and results beside the calculated ones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from buckstop.circuits.ngspice import Run
from buckstop.design.inputs import CONVERTER, Axis
from buckstop.design.rules.finding import Finding
from buckstop.evidence.terms import Corner, Term, pinned, simulated


@dataclass(frozen=True, slots=True)
class Pair:
    """`gap` is set where the two must agree."""

    name: str
    calculated: Term | None
    simulated: Term
    gap: Term | None = None


@dataclass(frozen=True, slots=True)
class Trial:
    """`judge` gets the run only if every measurement gave a number."""

    name: str
    deck: str
    judge: Callable[[Run], Iterable[Pair | Finding]]


def measured(quantity: str, unit: str, value: float, method: str, figures: Mapping[str, Term], corner: Corner) -> Term:
    inputs = {name: pinned(term, corner) for name, term in figures.items()}
    return simulated(CONVERTER, quantity, unit, value, method, inputs)


def whole(corner: Corner) -> dict[int, int]:
    """With the first option on each axis that it leaves open, so that any term pinned to it is one number."""
    return {int(axis): corner.get(axis, 0) for axis in Axis}
