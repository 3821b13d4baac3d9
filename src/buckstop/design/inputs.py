"""Everything that a review may draw on, as terms: the user's words, the parts' values and policy."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from buckstop.circuits.calculators import CALCULATORS
from buckstop.circuits.calculators.registry import Number
from buckstop.design.circuit import Design, Fitted
from buckstop.design.policy import Policy, policy_entries
from buckstop.design.spec import NUMBERS, Constraint
from buckstop.evidence.facts import Bound, Calculation, Fact, ToolResult, UserWords
from buckstop.evidence.terms import Term, by_formula, computed, given, product
from buckstop.parts.records import Part

CONVERTER = "converter"
REQUEST = "request"


class Axis(IntEnum):
    """What varies from corner to corner. One corner has one value of each, so correlated figures stay together."""

    INPUT = 0
    LOAD = 1
    FREQUENCY = 2
    INDUCTANCE = 3
    CAPACITANCE = 4
    ESR = 5
    SWITCH = 6
    RAMP = 7


FULL_LOAD = {int(Axis.LOAD): 0}


class Missing(Exception):
    """A role that is not fitted, or a value that nothing gives. The check that needs it is `unknown`."""

    def __init__(self, role: str, quantity: str = "", is_listed: bool = False) -> None:
        self.role = role
        self.quantity = quantity
        self.is_listed = is_listed


def calculate(
    function: Callable[..., Number], subject: str = CONVERTER, quantity: str = "", /, **inputs: Term | None
) -> Term:
    """Run a calculator on terms. An input of None is left at the calculator's default."""
    calculator = CALCULATORS[function.__name__]
    present = {name: term for name, term in inputs.items() if term is not None}
    value = function(**{name: term.value for name, term in present.items()})
    # A calculator that is indifferent to its unit takes that of its first input.
    unit = present["nominal"].unit if "nominal" in present else calculator.unit
    return computed(
        subject,
        quantity or calculator.name,
        unit,
        value,
        present,
        lambda ids, symbols: Calculation(calculator.formula_over(symbols), ids, symbols, calculator.name),
    )


def constraint_fact(constraint: Constraint) -> Fact:
    return Fact(
        REQUEST, constraint.key, constraint.value, constraint.unit, UserWords(constraint.words, constraint.place)
    )


def constraint_term(constraint: Constraint) -> Term:
    """A figure that was worked out from the user's words is a calculation on them."""
    if constraint.derived:
        return constraint.derived
    if not constraint.formula:
        return given(constraint_fact(constraint))
    operands = {
        each.symbol: given(Fact(REQUEST, each.symbol, each.value, each.unit, UserWords(each.words, constraint.place)))
        for each in constraint.operands
    }
    return by_formula(REQUEST, constraint.key, constraint.unit, float(constraint.value), constraint.formula, **operands)


class Inputs:
    """With `cautious` off, every estimate stands at its plain value, to see whether a miss rests on one."""

    def __init__(self, design: Design, policy: Policy, cautious: bool = True) -> None:
        self.design = design
        self.spec = design.spec
        self.cautious = cautious
        self._policy = policy
        self._policy_terms: dict[str, Term] = {}
        self._stated = {each.key: constraint_term(each) for each in design.spec.constraints if each.key in NUMBERS}

    def has(self, role: str) -> bool:
        return role in self.design.parts

    def fitted(self, role: str) -> Fitted:
        if not self.has(role):
            raise Missing(role)
        return self.design.parts[role]

    def part(self, role: str) -> Part:
        return self.fitted(role).part

    def find(self, role: str, quantity: str, *bounds: Bound) -> Term | None:
        fact = self.part(role).fact(quantity, *bounds) if self.has(role) else None
        return given(fact) if fact else None

    def need(self, role: str, quantity: str, *bounds: Bound) -> Term:
        part = self.part(role)
        fact = part.fact(quantity, *bounds)
        if fact is None:
            raise Missing(role, quantity, any(each.fact.quantity == quantity for each in part.set_aside))
        return given(fact)

    def limit(self, role: str, quantity: str, bound: Bound, estimate: str) -> Term:
        """The published limit, or else the typical value times a named estimate."""
        return self.find(role, quantity, bound) or product(
            self.part(role).mpn or role, quantity, self.need(role, quantity, "typ"), self.policy(estimate)
        )

    def is_users_own(self, role: str, quantity: str) -> bool:
        fact = self.part(role).fact(quantity)
        return fact is not None and isinstance(fact.source, UserWords)

    def count(self, role: str) -> Term | None:
        """None for a single part, which is every calculator's default."""
        fitted = self.fitted(role)
        if fitted.count == 1:
            return None
        chosen = Fact(role, "count", float(fitted.count), "", ToolResult("part search", "number in parallel"))
        return given(fitted.count_fact or chosen)

    def stated(self, key: str) -> Term | None:
        return self._stated.get(key)

    def required(self, key: str) -> Term:
        return self._stated[key]

    def target(self, key: str) -> Term:
        return self.stated(key) or self.policy(key)

    def policy(self, name: str) -> Term:
        if name not in self._policy_terms:
            fact = self._policy.fact(name, self.spec.language)
            plain = None if self.cautious else policy_entries()[name].get("plain")
            self._policy_terms[name] = given(fact if plain is None else replace(fact, value=float(plain)))
        return self._policy_terms[name]
