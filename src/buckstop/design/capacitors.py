"""A bank of like capacitors: its capacitance and ESR at both ends, and its ripple rating."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise

from buckstop.circuits import dc_bias
from buckstop.circuits.calculators import derating
from buckstop.design.inputs import Inputs, Missing, calculate
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Term, by_formula, given, product, quotient
from buckstop.parts.records import Entry

STABLE_DIELECTRICS = ("C0G", "NP0", "CH")
LARGE_CERAMIC_LENGTH = 3e-3


class Bank:
    def __init__(self, inputs: Inputs, role: str, bias: Term) -> None:
        self._inputs = inputs
        self._role = role
        self._bias = bias
        self._part = inputs.part(role)
        self._count = inputs.count(role)
        self.kind = self._part.text("kind")

    @cached_property
    def nominal(self) -> Term:
        return self._in_parallel("nominal_capacitance", self._each)

    @cached_property
    def biased(self) -> Term:
        retained = self._retained
        return product(self._role, "biased_capacitance", self.nominal, retained) if retained else self.nominal

    @cached_property
    def least(self) -> Term:
        inputs = self._inputs
        change = ageing = None
        if self._is_class_two:
            published = inputs.find(self._role, "temperature_change", "max")
            change, ageing = published or inputs.policy("ceramic_temperature_change"), inputs.policy("ceramic_ageing")
        return calculate(
            derating.effective_capacitance,
            self._role,
            capacitance=self._each,
            count=self._count,
            retained=self._retained,
            tolerance=self._tolerance,
            temperature_change=change,
            ageing=ageing,
        )

    @cached_property
    def most(self) -> Term:
        # An estimated bias loss is a floor, so the top end does not count on it.
        base = self.biased if self._curve else self.nominal
        return calculate(derating.high_end, self._role, "highest_capacitance", nominal=base, tolerance=self._tolerance)

    @cached_property
    def esr_high(self) -> Term:
        inputs = self._inputs
        if self.kind == "ceramic" and not self._part.fact("esr"):
            return self._shared(inputs.policy("ceramic_esr_max"))
        esr = inputs.limit(self._role, "esr", "max", "typical_spread")
        if self.kind == "electrolytic" and not inputs.is_users_own(self._role, "esr"):
            ambient, doubling = inputs.target("ambient_min"), inputs.policy("cold_esr_doubling")
            cold = self._part.entry("esr_cold", "max")
            if cold and cold.when.get("operating_temperature", 20) <= ambient.low < 0:
                esr = given(cold.fact)
            else:
                esr = calculate(derating.cold_esr, self._role, esr=esr, ambient=ambient, doubling=doubling)
        return self._shared(esr)

    @cached_property
    def esr_low(self) -> Term:
        inputs = self._inputs
        if self.kind == "ceramic" and not self._part.fact("esr"):
            return self._shared(inputs.policy("ceramic_esr_min"))
        if least := inputs.find(self._role, "esr", "min"):
            return self._shared(least)
        published = inputs.need(self._role, "esr", "max", "typ")
        if inputs.is_users_own(self._role, "esr"):
            return self._shared(published)
        return self._shared(product(self._role, "lowest_esr", published, inputs.policy("esr_min_share")))

    @cached_property
    def ripple_rating(self) -> Term:
        rating = self._inputs.find(self._role, "ripple_current", "max")
        if rating is None:
            if self.kind != "ceramic":
                raise Missing(self._role, "ripple_current")
            large = (self._part.number("length", "max") or 0) >= LARGE_CERAMIC_LENGTH
            rating = self._inputs.policy("large_ceramic_ripple_current" if large else "ceramic_ripple_current")
        return self._in_parallel("bank_ripple_rating", rating)

    @property
    def _each(self) -> Term:
        return self._inputs.need(self._role, "capacitance", "typ")

    @property
    def _tolerance(self) -> Term:
        return self._inputs.find(self._role, "tolerance", "max") or self._inputs.policy("capacitor_tolerance")

    @property
    def _is_class_two(self) -> bool:
        if not self.kind:
            raise Missing(self._role, "kind")
        return self.kind == "ceramic" and self._part.text("dielectric").upper() not in STABLE_DIELECTRICS

    @property
    def _curve(self) -> list[Entry]:
        return self._part.entries_of("biased_capacitance")

    @cached_property
    def _retained(self) -> Term | None:
        """The share of the nominal capacitance that is left under bias."""
        if not self._is_class_two:
            return None
        if self._curve:
            return quotient(self._role, "retained_capacitance", self._on_curve(), self._each, unit="ratio")
        switch = self._inputs.policy("ceramic_bias")
        if not switch.high:
            return None
        terms = {"bias": self._bias, "rated_voltage": self._inputs.need(self._role, "rated_voltage", "max")}
        length, width, height = (self._inputs.find(self._role, side, "max") for side in ("length", "width", "height"))
        if length and width and height:
            terms |= {
                "capacitance": self._each,
                "volume": product(self._role, "volume", length, width, height, unit="m³"),
            }
            share = dc_bias.retained_by_size(**{name: term.value for name, term in terms.items()})
            formula = dc_bias.BY_SIZE_FORMULA
        else:
            share = dc_bias.retained_by_rating(**{name: term.value for name, term in terms.items()})
            formula = dc_bias.BY_RATING_FORMULA
        powered = f"({formula}) ** estimate"
        return by_formula(
            self._role, "retained_capacitance", "ratio", share**switch.value, powered, **terms, estimate=switch
        )

    def _on_curve(self) -> Term:
        segments = list(pairwise(sorted(self._curve, key=lambda point: point.when["bias_voltage"])))
        below, above = next(
            (ends for ends in segments if ends[1].when["bias_voltage"] >= self._bias.high), segments[-1]
        )
        return calculate(
            derating.capacitance_at_bias,
            self._role,
            bias=self._bias,
            v_below=condition_term(below, "bias_voltage", "V"),
            c_below=given(below.fact),
            v_above=condition_term(above, "bias_voltage", "V"),
            c_above=given(above.fact),
        )

    def _in_parallel(self, quantity: str, each: Term) -> Term:
        return product(self._role, quantity, each, self._count) if self._count else each

    def _shared(self, esr: Term) -> Term:
        return quotient(self._role, "bank_esr", esr, self._count) if self._count else esr


def condition_term(entry: Entry, quantity: str, unit: str) -> Term:
    """A test condition as a fact of its own, from the same place as the value."""
    fact = entry.fact
    return given(Fact(fact.subject, quantity, entry.when[quantity], unit, fact.source, None, f"for {fact.quantity}"))
