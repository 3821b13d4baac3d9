"""Values over a grid of corners that remember where they came from.

A term is computed for every corner at once, and costs no ledger entry. Only the corner that decides something is
written down, with the whole tree of facts that gave it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from buckstop.evidence.facts import Calculation, Fact, Simulation
from buckstop.evidence.ledger import Ledger

Array = NDArray[np.float64]
# The option taken on each axis. Axes count from an array's last dimension, so that NumPy's broadcasting aligns them.
Corner = Mapping[int, int]
SourceOf = Callable[[tuple[str, ...], tuple[str, ...]], Calculation | Simulation]


@dataclass(eq=False, slots=True)
class Term:
    subject: str
    quantity: str
    unit: str
    value: Array

    def __bool__(self) -> Literal[True]:
        """Says to the type checker that `term and ...` is a test for None."""
        return True

    def at(self, corner: Corner) -> float:
        shape = self.value.shape
        index = tuple(corner.get(len(shape) - 1 - place, 0) if size > 1 else 0 for place, size in enumerate(shape))
        return float(self.value[index])

    @property
    def high(self) -> float:
        return float(self.value.max())

    @property
    def low(self) -> float:
        return float(self.value.min())


@dataclass(eq=False, slots=True)
class _Given(Term):
    fact: Fact


@dataclass(eq=False, slots=True)
class _Swept(Term):
    axis: int
    options: Sequence[Term]


@dataclass(eq=False, slots=True)
class _Pinned(Term):
    term: Term
    corner: Corner


@dataclass(eq=False, slots=True)
class _Computed(Term):
    inputs: Mapping[str, Term]
    source_of: SourceOf


def given(fact: Fact) -> Term:
    return _Given(fact.subject, fact.quantity, fact.unit, np.asarray(fact.number, dtype=np.float64), fact)


def swept(axis: int, quantity: str, options: Sequence[Term]) -> Term:
    """One value for each option along `axis`."""
    values = np.broadcast_arrays(np.empty((1,) * (axis + 1)), *(option.value for option in options))[1:]
    return _Swept(options[0].subject, quantity, options[0].unit, np.concatenate(values, -1 - axis), axis, options)


def computed(
    subject: str, quantity: str, unit: str, value: ArrayLike, inputs: Mapping[str, Term], source_of: SourceOf
) -> Term:
    """`source_of` gets the input facts' ids and symbols when a corner is recorded."""
    return _Computed(subject, quantity, unit, np.asarray(value, dtype=np.float64), inputs, source_of)


def by_formula(subject: str, quantity: str, unit: str, value: ArrayLike, formula: str, **inputs: Term) -> Term:
    return computed(subject, quantity, unit, value, inputs, lambda ids, symbols: Calculation(formula, ids, symbols))


def simulated(
    subject: str, quantity: str, unit: str, value: ArrayLike, method: str, inputs: Mapping[str, Term]
) -> Term:
    return computed(subject, quantity, unit, value, inputs, lambda ids, symbols: Simulation(method, ids, symbols))


def product(subject: str, quantity: str, first: Term, *factors: Term, unit: str | None = None) -> Term:
    return _combined(subject, quantity, first.unit if unit is None else unit, (first, *factors), np.multiply, " * ")


def quotient(subject: str, quantity: str, numerator: Term, denominator: Term, unit: str | None = None) -> Term:
    unit = numerator.unit if unit is None else unit
    return _combined(subject, quantity, unit, (numerator, denominator), np.divide, " / ")


def total(subject: str, quantity: str, *terms: Term) -> Term:
    return _combined(subject, quantity, terms[0].unit, terms, np.add, " + ")


def difference(subject: str, quantity: str, first: Term, second: Term) -> Term:
    return _combined(subject, quantity, first.unit, (first, second), np.subtract, " - ")


def greatest(subject: str, quantity: str, *terms: Term) -> Term:
    return _combined(subject, quantity, terms[0].unit, terms, np.maximum, ", ", "max({})")


def _combined(
    subject: str, quantity: str, unit: str, terms: Sequence[Term], operation: np.ufunc, sign: str, form: str = "{}"
) -> Term:
    if len(terms) == 1:
        return terms[0]
    names = [term.quantity for term in terms]
    symbols = [f"{name}_{place + 1}" if names.count(name) > 1 else name for place, name in enumerate(names)]
    formula = form.format(sign.join(symbols))
    value = reduce(operation, (term.value for term in terms))
    inputs = dict(zip(symbols, terms, strict=True))
    return computed(subject, quantity, unit, value, inputs, lambda ids, named: Calculation(formula, ids, named))


def pinned(term: Term, corner: Corner) -> Term:
    """The term with some axes held at one option."""
    value = term.value
    for axis, option in corner.items():
        if axis < value.ndim and value.shape[-1 - axis] > 1:
            value = value.take([option], axis=-1 - axis)
    return _Pinned(term.subject, term.quantity, term.unit, value, term, corner)


def corner_of_least(values: Array) -> Corner:
    index = np.unravel_index(int(values.argmin()), values.shape)
    return {axis: int(option) for axis, option in enumerate(reversed(index)) if values.shape[-1 - axis] > 1}


def highest(term: Term) -> Term:
    return pinned(term, corner_of_least(-term.value))


def lowest(term: Term) -> Term:
    return pinned(term, corner_of_least(term.value))


class Recorder:
    """Writes terms into a ledger. `scope` goes before the subject of results, to tell one design from another."""

    def __init__(self, ledger: Ledger, scope: str = "") -> None:
        self._ledger = ledger
        self._scope = scope
        self._seen: dict[tuple[Term, tuple[int, ...]], tuple[Fact, dict[str, Fact]]] = {}

    def fact(self, term: Term, corner: Corner | None = None) -> Fact:
        return self._record(term, corner or {})[0]

    def conditions(self, term: Term, corner: Corner | None = None) -> dict[str, Fact]:
        """What each swept quantity under the term is at this corner."""
        return self._record(term, corner or {})[1]

    def _record(self, term: Term, corner: Corner) -> tuple[Fact, dict[str, Fact]]:
        options = tuple(corner.get(axis, 0) for axis, size in enumerate(reversed(term.value.shape)) if size > 1)
        if (term, options) not in self._seen:
            self._seen[term, options] = self._write(term, corner)
        return self._seen[term, options]

    def _write(self, term: Term, corner: Corner) -> tuple[Fact, dict[str, Fact]]:
        if isinstance(term, _Given):
            return self._ledger.add(term.fact), {}
        if isinstance(term, _Pinned):
            return self._record(term.term, {**corner, **term.corner})
        if isinstance(term, _Swept):
            fact, _ = self._record(term.options[corner.get(term.axis, 0) if len(term.options) > 1 else 0], corner)
            return fact, {term.quantity: fact}
        assert isinstance(term, _Computed)
        inputs = [self._record(each, corner) for each in term.inputs.values()]
        source = term.source_of(tuple(fact.id for fact, _ in inputs), tuple(term.inputs))
        subject = f"{self._scope}: {term.subject}" if self._scope else term.subject
        fact = self._ledger.add(Fact(subject, term.quantity, term.at(corner), term.unit, source))
        return fact, {name: at for _, conditions in inputs for name, at in conditions.items()}
