"""What a team's rule can ask of a design."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from buckstop.circuits.e_series import is_standard
from buckstop.design.circuit import roles_of
from buckstop.design.converter import Converter
from buckstop.design.rules import RULES
from buckstop.design.rules.finding import Finding, Weight, at_least, at_most, tightest
from buckstop.design.wording import check_wording
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.terms import Term, given
from buckstop.evidence.units import parse_quantity
from buckstop.parts.catalogue import Catalogue
from buckstop.plugins.figures import scaled

Saved = Mapping[str, Any]
# Shunts are made in values of their own.
_RESISTORS = tuple(role for role in roles_of("resistor") if role != "sense_resistor")
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Ban:
    """A family's name bans all its variants."""

    mpn: str

    def finding(self, converter: Converter, weight: Weight, _: Assumption) -> Finding | None:
        parts = converter.inputs.design.parts.values()
        return Finding(all(self.mpn not in {*each.part.names, each.ordered_as.upper()} for each in parts), weight)

    def is_broken_in(self, saved: Saved, catalogue: Catalogue) -> bool:
        def names(line: Saved) -> set[str]:
            own = catalogue.named(line["part"])[:1] if line["part"] else []
            return {line["mpn"].upper(), line["part"].upper(), *(name for part in own for name in part.names)}

        return any(self.mpn in names(line) for line in saved["bom"])


@dataclass(frozen=True, slots=True)
class Bound:
    """It does not apply to a kind of converter that has no such result."""

    result: str
    at_least: str
    at_most: str

    def finding(self, converter: Converter, weight: Weight, source: Assumption) -> Finding | None:
        if (work_out := converter.results().get(self.result)) is None:
            return None
        value = work_out()
        low, high = (
            None if limit is None else given(Fact("policy", "limit", limit, value.unit, source))
            for limit in self._limits(value.unit)
        )
        return tightest(low and at_least(value, low, weight), high and at_most(value, high, weight))

    def is_broken_in(self, saved: Saved, _: Catalogue) -> bool:
        if (result := saved["results"].get(self.result)) is None:
            return False
        (low, high), value = self._limits(result["unit"]), result["value"]
        slack = abs(value) * _ROUNDING
        return (low is not None and value + slack < low) or (high is not None and value - slack > high)

    def _limits(self, unit: str) -> Iterator[float | None]:
        return (parse_quantity(each, unit) if each else None for each in (self.at_least, self.at_most))


@dataclass(frozen=True, slots=True)
class Margin:
    """Every check under one of Buckstop's rules must leave this share of its limit unused."""

    rule: str
    share: float

    def finding(self, converter: Converter, weight: Weight, source: Assumption) -> Finding | None:
        rules = (each for key, each in RULES.items() if check_wording(key, "en").rule == self.rule)
        nearest = tightest(*(each for rule in rules for each in rule.findings(converter) if _has_margin(each)))
        if nearest is None:
            return None
        assert isinstance(nearest.value, Term) and isinstance(nearest.limit, Term)
        is_upper = nearest.relation == "≤"
        factor = 1 - self.share if is_upper == (nearest.limit.high > 0) else 1 + self.share
        return (at_most if is_upper else at_least)(nearest.value, scaled(nearest.limit, factor, source), weight)

    def is_broken_in(self, saved: Saved, _: Catalogue) -> bool:
        margins = (each["margin"] for each in saved["checks"] if each["rule"] == self.rule)
        return any(each is not None and each < self.share - _ROUNDING for each in margins)


@dataclass(frozen=True, slots=True)
class Series:
    names: tuple[str, ...]

    def finding(self, converter: Converter, weight: Weight, _: Assumption) -> Finding | None:
        parts = converter.inputs.design.parts
        values = [value for role in _RESISTORS if role in parts and (value := parts[role].value)]
        outside = next((each for each in values if self._lacks(each.number)), None)
        return Finding(outside is None, weight, outside) if values else None

    def is_broken_in(self, saved: Saved, _: Catalogue) -> bool:
        return any(line["role"] in _RESISTORS and self._lacks(line["value"]) for line in saved["bom"])

    def _lacks(self, ohms: float | None) -> bool:
        return not (not ohms or is_standard(ohms, *self.names))


def _has_margin(finding: Finding) -> bool:
    return finding.margin is not None and isinstance(finding.limit, Term) and finding.limit.high != 0
