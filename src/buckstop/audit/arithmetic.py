"""Judges a result: recomputed from the text's own inputs, and step by step where a formula is written out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from buckstop.audit.claims import Ruling, Verdict
from buckstop.audit.expressions import Expression, dimension_of
from buckstop.audit.formulas import Formula, Step
from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.mentions import Mention, written_scale
from buckstop.audit.probes import is_unheard_of, quantity_of
from buckstop.audit.reasons import Reasons
from buckstop.audit.relations import DIVIDER, Relation
from buckstop.audit.rounding import Nearness, nearness
from buckstop.audit.tokens import Token
from buckstop.audit.workings import TEXT, Worked, Workings, symbol_key
from buckstop.evidence.facts import Calculation, Fact
from buckstop.evidence.figures import Figure
from buckstop.evidence.units import format_quantity

# A standard resistor may lie this far from the exact value.
_DIVIDER_SLACK = 0.08
_SUMS = ("output_ripple", "input_ripple", "iin")
_STEP_SLACK = 0.03


@dataclass(frozen=True, slots=True)
class Arithmetic:
    """`tags` are those of the whole text. `used` gathers the mentions that a recomputation took as inputs."""

    reasons: Reasons
    text: str
    tags: Tags
    used: set[Mention]

    def recomputed(self, mention: Mention, narrow: Workings, wide: Workings) -> Ruling | None:
        """None if the text does not hold the inputs."""
        results = _at_its_bound(mention, narrow.results(mention.quantity))
        results = [each for each in results if mention.quantity != "efficiency" or each.value < 0.999]
        vouching = [each for each in results if all(self._holds(step.needs) for step in _relations(each))]
        matches = [_first(vouching, figure, mention, "same") for figure in mention.figures]
        if vouching and _overlooks_a_figure(mention, matches[0] or vouching[0]):
            return self._worded("unverified", "by_other_inputs", mention, matches[0] or vouching[0])
        if all(matches) and matches[0]:
            return self._worded("supported", "recomputed", mention, matches[0])
        others = [*results, *wide.results(mention.quantity)]
        if other := _first(others, mention.figures[-1], mention, "same"):
            return self._worded("unverified", "by_other_inputs", mention, other)
        if not vouching:
            return None
        refuting = [each for each in vouching if all(self._holds(step.refutes) for step in _relations(each))]
        # Leaving out a term makes a result too low, never too high.
        if mention.quantity in _SUMS and mention.value < 0.7 * min(each.value for each in vouching):
            refuting = vouching
        close = _first(results, mention.figures[-1], mention, "close")
        if close or not refuting or not mention.is_sure or _is_within(mention, results):
            return self._worded("unverified", "not_reproduced", mention, close or vouching[0])
        return self._worded("contradicted", "recomputes_to", mention, refuting[0])

    def of_formula(self, mention: Mention, narrow: Workings, wide: Workings) -> Ruling:
        """The arithmetic must hold, and so must the formula."""
        assert mention.formula
        physics = self.recomputed(mention, narrow, wide)
        numeric = [step for step in mention.formula.steps if step.is_numeric]
        step = numeric[0] if numeric else mention.formula.steps[0]
        value = step.expression.value(lambda token: _symbol_value(token, narrow))
        if value is None or (not numeric and physics and physics.verdict != "unverified"):
            return physics or self.reasons.rule("unverified", "no_inputs")
        written = self._written(mention, step, value)
        if written.verdict == "contradicted" and not numeric:
            return physics or Ruling("unverified", written.reason, written.facts)
        if physics and physics.verdict == "supported":
            return physics
        if written.verdict != "supported":
            return (
                physics
                if physics and physics.verdict == "contradicted" and written.verdict == "unverified"
                else written
            )
        if physics and (physics.verdict == "contradicted" or _rests_on_error(step, wide)):
            # A figure that the formula brings in, such as a derating factor, may be a convention of its own.
            is_wrong = physics.verdict == "contradicted" and not _has_own_factor(step, mention, physics)
            reason = self.reasons.say("formula_wrong", details=physics.reason)
            return Ruling("contradicted" if is_wrong else "unverified", reason, physics.facts)
        if not physics and _is_odd_formula(mention, narrow):
            return self.reasons.rule("contradicted" if mention.is_sure else "unverified", "unheard_of")
        if doubt := _doubt(mention, step.expression):
            return self.reasons.rule("unverified", doubt)
        return written

    def wrong_steps(self, formula: Formula) -> Iterator[tuple[Step, Ruling]]:
        """Each step of numbers that does not equal the first, or that leads to no result."""
        numeric = [(step, step.expression.value()) for step in formula.steps if step.is_numeric]
        # "D = 2/3" ends in arithmetic with no figure to hold against it.
        if not formula.results and len(numeric) == 1 and numeric[0][0] is formula.steps[-1]:
            yield numeric[0][0], self.reasons.rule("unverified", "no_source")
        for step, value in numeric[1:]:
            first = numeric[0][1]
            if first and value is not None and not _is_scaled(value / first, _STEP_SLACK):
                yield (
                    step,
                    self.reasons.rule("contradicted", "step_differs", value=f"{value:.4g}", before=f"{first:.4g}"),
                )

    def _written(self, mention: Mention, step: Step, value: float) -> Ruling:
        figure, expression = mention.figures[-1], step.expression
        bare = [leaf.figure for leaf in expression.leaves() if leaf.figure and not leaf.figure.written_unit]
        # With units left off the operands, the result may be in the unit that it is written in: 10 × 5.25 = 52.5 kΩ.
        is_plain = bool(bare) and not any(
            leaf.figure and written_scale(leaf.figure) != 1 and leaf.figure.unit != "ratio"
            for leaf in expression.leaves()
        )
        readings = [
            value,
            *([value * written_scale(figure)] * (is_plain and all(1e-3 < abs(each.value) < 1e4 for each in bare))),
        ]
        near = {nearness(figure, each, mention.has("approx"), True): each for each in reversed(readings)}
        nearest = near.get(
            "same",
            min(readings, key=lambda each: abs(math.log(abs(each / figure.value))) if each and figure.value else 0),
        )
        formula = self.text[step.start : step.end]
        fact = Fact(TEXT, mention.quantity or "result", nearest, mention.unit, Calculation(formula, (), ()))
        shown = {"formula": formula, "value": format_quantity(nearest, mention.unit)}
        # 0.6 × 30 may be 18 mV, if the 30 was in mΩ, and may be a slip of the prefix.
        is_guess = nearest != value and mention.unit in ("V", "A", "W")
        if "same" in near and not is_guess:
            return self.reasons.rule("supported", "adds_up", [fact], **shown)
        is_prefix_left_off = (
            is_plain
            and (len(bare) > 2 or mention.unit == "Ω")
            and value != 0
            and _is_scaled(figure.value / value, 0.01)
        )
        is_unsure = (
            "close" in near
            or "same" in near
            or is_prefix_left_off
            or mention.is_range
            or mention.bound in ("below", "above")
        )
        return self.reasons.rule("unverified" if is_unsure else "contradicted", "comes_to", [fact], **shown)

    def _holds(self, tags: frozenset[str]) -> bool:
        return not tags or not tags.isdisjoint(self.tags)

    def _worded(self, verdict: Verdict, key: str, mention: Mention, worked: Worked) -> Ruling:
        reasons, relation = self.reasons, worked.origin
        assert isinstance(relation, Relation)
        stated = {step.quantity: step for step in worked.steps() if not step.inputs}
        self.used.update(step.origin for step in stated.values() if isinstance(step.origin, Mention))
        fact = worked.recorded(reasons.ledger, mention.unit)
        inputs = reasons.say("comma").join(
            f"{reasons.name(name)} {format_quantity(step.value, lexicon().units[name])}"
            for name, step in stated.items()
        )
        conventions = dict.fromkeys(each.convention for each in _relations(worked))
        convention = next((each for each in conventions if each not in ("definition", "duty")), relation.convention)
        blanks = {"quantity": reasons.name(mention.quantity), "value": reasons.value(fact), "inputs": inputs}
        details = reasons.say("worked", convention=reasons.say(f"by_{convention}"), **blanks)
        return Ruling(verdict, reasons.say(key, details=details), (fact,))


def _relations(worked: Worked) -> list[Relation]:
    return [step.origin for step in worked.steps() if isinstance(step.origin, Relation)]


def _first(results: list[Worked], figure: Figure, mention: Mention, wanted: Nearness) -> Worked | None:
    return next((each for each in results if nearness(figure, each.value, mention.has("approx"), True) == wanted), None)


def _overlooks_a_figure(mention: Mention, worked: Worked) -> bool:
    """Whether an unplaced figure or a resistor, earlier in the sentence, may be meant to replace an older input."""
    stated = [step.origin for step in worked.steps() if isinstance(step.origin, Mention)]
    unused = [each for each in mention.neighbours if each.first < mention.first and each not in stated]
    unplaced = {each.unit for each in unused if each.quantity in ("", "resistance", *DIVIDER[:4])}
    return any(each.unit in unplaced and each.passage is not mention.passage for each in stated)


def _at_its_bound(mention: Mention, results: list[Worked]) -> list[Worked]:
    """Over an input range, a "maximum" is the highest value that each convention gives."""
    bound = (
        {"duty": "max", "on_time": "min", "off_time": "min"}[mention.quantity] if mention.names_limit else mention.bound
    )
    if bound not in ("max", "min") or mention.quantity in lexicon().chosen or mention.is_range:
        return results
    ordered = sorted(results, key=lambda each: each.value, reverse=bound == "min")
    kept = {
        tuple((id(step.origin) if step.quantity != "vin" else 0) for step in each.steps()): each for each in ordered
    }
    return [each for each in results if any(each is other for other in kept.values())]


def _is_within(mention: Mention, results: list[Worked]) -> bool:
    """A loose statement that the result bears out, or a divider of standard values."""
    values, stated = [each.value for each in results], mention.value
    if mention.is_range:
        return any(mention.figures[0].value * 0.9 <= value <= stated * 1.1 for value in values)
    if mention.quantity in DIVIDER:
        return any(abs(stated / value - 1) < _DIVIDER_SLACK for value in values)
    if mention.quantity == "esr":
        return stated < max(values)
    is_ceiling = mention.bound == "below" or (mention.bound == "max" and mention.quantity.endswith("ripple"))
    is_floor = mention.bound == "above" or (mention.bound == "min" and mention.quantity in lexicon().chosen)
    return (is_ceiling and stated > min(values)) or (is_floor and 2 * max(values) > stated > min(values))


def _is_scaled(ratio: float, slack: float) -> bool:
    """Whether two values differ only by a prefix: a power of a thousand."""
    return ratio > 0 and abs(ratio / 1000 ** round(math.log(ratio, 1000)) - 1) <= slack


def _symbol_value(token: Token, workings: Workings) -> float | None:
    values = workings.given(symbol_key(token.text)) or workings.values(quantity_of(token))
    return values[0].value if values else None


def _rests_on_error(step: Step, wide: Workings) -> bool:
    values = {leaf.figure.value for leaf in step.expression.leaves() if leaf.figure}
    return any(math.isclose(wrong, value) for wrong in wide.wrong_values() for value in values)


def _has_own_factor(step: Step, mention: Mention, physics: Ruling) -> bool:
    ratio = mention.value / (physics.facts[0].number or 1)
    factors = [
        leaf.figure.value for leaf in step.expression.leaves() if leaf.figure and leaf.figure.unit in ("", "ratio")
    ]
    is_factor = any(
        0.69 < each < 1.51 and each != 1 and min(abs(ratio * each - 1), abs(ratio / each - 1)) < 0.02
        for each in factors
    )
    return is_factor or 0.87 < ratio < 1.15


def _is_odd_formula(mention: Mention, workings: Workings) -> bool:
    assert mention.formula
    topologies = (workings.topology,) if workings.is_topology_known else ("buck", "boost")
    steps = filter(_is_pure, mention.formula.steps)
    return any(is_unheard_of(step.expression, mention.quantity, topologies) for step in steps)


def _is_pure(step: Step) -> bool:
    """Symbols and small constants, with no value put in."""
    figures = [leaf.figure for leaf in step.expression.leaves() if leaf.figure]
    return not step.is_numeric and all(abs(figure.value) in (1, 2, 4, 8) for figure in figures)


def _doubt(mention: Mention, expression: Expression) -> str:
    """Why arithmetic that holds may still not give what it is said to give."""
    dimension, stated = expression.dimension(), dimension_of(mention.unit)
    if dimension and stated and dimension != stated:
        return "wrong_unit"
    said = {
        unit
        for tag, unit in lexicon().dimensions.items()
        if tag in mention.cues and tag not in ("inductor", "capacitor")
    }
    if said and mention.unit and mention.unit not in said and mention.quantity in ("", *lexicon().vague):
        return "wrong_unit"
    is_impossible = mention.value < 0 and mention.unit in ("Ω", "H", "F", "W", "Hz", "s")
    return "impossible" if is_impossible or (mention.quantity in ("duty", "efficiency") and mention.value > 1) else ""
