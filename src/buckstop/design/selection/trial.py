"""A proposed design, whole or in part, under the rules of the review."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from buckstop.design.circuit import Design
from buckstop.design.converter import Converter
from buckstop.design.inputs import Inputs
from buckstop.design.policy import Policy
from buckstop.design.rules import evaluate, rules_under
from buckstop.design.rules.finding import Finding
from buckstop.design.topologies import worked_out

# These say nothing of one design against another: they are the same for all.
_BEYOND_ANY_DESIGN = ("undecided",)
# The real board is seldom as good as the maker's, so a junction nearer its limit than this is a last resort.
_COOL_MARGIN = 0.1


@dataclass(frozen=True)
class Trial:
    worked: Converter
    findings: list[Finding]

    @classmethod
    def of(cls, design: Design, policy: Policy, keys: Iterable[str] | None = None) -> Trial:
        """With no `keys`, under every rule."""
        rules = rules_under(policy)
        cautious, plain = worked_out(Inputs(design, policy)), worked_out(Inputs(design, policy, cautious=False))
        return cls(cautious, list(evaluate(cautious, plain, (rules[key] for key in keys or rules))))

    @property
    def design(self) -> Design:
        return self.worked.inputs.design

    @cached_property
    def rejections(self) -> list[Finding]:
        """A review only warns of a hard constraint that is missed through an estimate; a search does not offer it."""
        ripple = self.design.spec.get("ripple_max")
        # Skipped pulses leave the ripple unbounded.
        needs_every_pulse = ripple is not None and ripple.hard
        return [
            each
            for each in self.findings
            if each.outcome == "fail"
            or (each.holds is False and (each.weight == "stated" or (each.key == "min_on_time" and needs_every_pulse)))
        ]

    @cached_property
    def concerns(self) -> list[Finding]:
        """What is unknown, and the warnings that a better design would not have."""
        return [
            each
            for each in self.findings
            if not each.holds
            and each.weight != "note"
            and each.key not in _BEYOND_ANY_DESIGN
            and not _lacks_price(each)
        ]

    @cached_property
    def demerits(self) -> tuple[int, ...]:
        unknown = sum(each.outcome == "unknown" for each in self.concerns)
        shaky = sum(each.by_estimate and each.weight == "rating" for each in self.concerns)
        saturates_in_a_short = any(each.key == "inductor_in_short" and not each.holds for each in self.findings)
        runs_hot = any(
            each.key in ("junction_temperature", "mosfet_temperature") and (each.margin or 1) < _COOL_MARGIN
            for each in self.findings
        )
        return len(self.rejections), bool(unknown), shaky, len(self.concerns), saturates_in_a_short + 2 * runs_hot


def _lacks_price(finding: Finding) -> bool:
    return finding.missing is not None and finding.missing.quantity == "price"
