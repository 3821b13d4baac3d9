"""Searches every regulator, and ranks the circuits built around them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from buckstop.design.circuit import Design, Fitted
from buckstop.design.inputs import Missing
from buckstop.design.policy import Policy
from buckstop.design.regulator import REGULATOR, is_timed
from buckstop.design.rules import RULES
from buckstop.design.selection.boost_builder import BoostBuilder
from buckstop.design.selection.buck_builder import BuckBuilder
from buckstop.design.selection.builder import Builder, Stock
from buckstop.design.selection.controller_builder import ControllerBuilder
from buckstop.design.selection.linear_builder import LinearBuilder
from buckstop.design.selection.shelves import Shelves
from buckstop.design.selection.trial import Trial
from buckstop.design.selection.unverified import named_listings
from buckstop.design.spec import Spec
from buckstop.design.topologies import CONTROLLER, topology_served
from buckstop.evidence.facts import Datasheet
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import Part
from buckstop.parts.summaries import as_fitted

# The best design and its alternatives.
OFFERED = 5
# By a regulator's `topology` in the catalogue.
_BUILDERS: dict[str, type[Builder]] = {
    "buck": BuckBuilder,
    "boost": BoostBuilder,
    "ldo": LinearBuilder,
    CONTROLLER: ControllerBuilder,
}
_SCREEN = tuple(key for key, rule in RULES.items() if rule.screen)
_FIXED_FREQUENCY = ("frequency", "frequency_floor", "frequency_ceiling")


@dataclass(frozen=True)
class Entrant:
    """A regulator and how it fared. `trial` is its best design, or else the attempt that came nearest."""

    regulator: Part
    trial: Trial | None
    accepted: bool = False
    lacking_role: str = ""
    passed_screen: bool = True

    @property
    def family(self) -> str:
        return _family(self.regulator)


def _family(regulator: Part) -> str:
    """Regulators that share a datasheet are one choice, not several."""
    sheets = (each.fact.source.sha256 for each in regulator.entries if isinstance(each.fact.source, Datasheet))
    return next(sheets, regulator.family or regulator.mpn)


class Search:
    def __init__(
        self, spec: Spec, catalogue: Catalogue, policy: Policy, prefer: str, with_listed: bool = False
    ) -> None:
        self._with_listed = with_listed
        self._spec = spec
        self._catalogue = catalogue
        self._policy = policy
        self._prefer = prefer

    def first(self, kinds: Sequence[str]) -> Entrant | None:
        """Any design that meets the spec."""
        return next((entrant for kind in kinds for entrant in self._entrants(kind) if entrant.accepted), None)

    def ranked(self, kinds: Sequence[str]) -> list[Entrant]:
        """Each family's best entrant: the accepted ones, best first, then the rest, nearest first.

        The kinds of regulator are tried in turn until one gives a design.
        """
        tried: list[list[Entrant]] = []
        for kind in kinds:
            entrants = sorted(self._entrants(kind), key=self._rank)
            tried.insert(0 if entrants and entrants[0].accepted else len(tried), entrants)
            if entrants and entrants[0].accepted:
                break
        families: dict[str, Entrant] = {}
        for entrant in sorted(chain(*tried), key=lambda each: not each.passed_screen):
            families.setdefault(entrant.family, entrant)
        return list(families.values())

    def _entrants(self, kind: str) -> Iterator[Entrant]:
        screened = [(regulator, self._screen(regulator, kind)) for regulator in self._regulators(kind)]
        yield from (Entrant(part, trial, passed_screen=False) for part, trial in screened if trial.rejections)
        builders = {part: _BUILDERS[kind](part, self._stock) for part, trial in screened if not trial.rejections}
        doubtful = {part for part, builder in builders.items() if builder.leaves_unknown()}
        found_one = False
        leaders: dict[str, Trial] = {}
        # A regulator whose datasheet leaves a required check unknown can only win if no other has a design.
        for regulator in sorted(builders, key=doubtful.__contains__):
            if found_one and regulator in doubtful and not self._is_named(regulator):
                yield Entrant(regulator, None, lacking_role=builders[regulator].lacking_role)
                continue
            family, builder = _family(regulator), builders[regulator]
            builder.rival = None if self._is_named(regulator) else _rival(leaders, family)
            best = builder.build()
            if best and (family not in leaders or best.demerits < leaders[family].demerits):
                leaders[family] = best
            found_one |= best is not None and regulator not in doubtful
            yield Entrant(regulator, best or builder.nearest_miss, best is not None, builder.lacking_role)

    def _regulators(self, kind: str) -> list[Part]:
        offered = (*self._catalogue.listings(REGULATOR), *named_listings(self._catalogue, self._spec, REGULATOR))
        listings = [each for each in offered if each.figures.get("topology") == kind]
        demanded = {str(each.value).upper() for each in self._spec.all("use_parts") if each.hard}
        named = [each for each in listings if not demanded.isdisjoint(each.figures["names"])]
        return [as_fitted(self._catalogue.part(each.id)) for each in named or listings]

    def _is_named(self, regulator: Part) -> bool:
        return not regulator.names.isdisjoint(self._stock.shelves.named_parts)

    def _screen(self, regulator: Part, kind: str) -> Trial:
        keys = _SCREEN if is_timed(regulator) else (*_SCREEN, *_FIXED_FREQUENCY)
        keys += tuple(key for key, rule in self._policy.added_rules.items() if rule.screen)
        return Trial.of(Design(self._spec, {REGULATOR: Fitted(regulator)}, topology_served(kind)), self._policy, keys)

    @cached_property
    def _stock(self) -> Stock:
        return Stock(Shelves(self._catalogue, self._spec, self._policy, self._prefer, self._with_listed))

    def _rank(self, entrant: Entrant) -> tuple[float, ...]:
        trial = entrant.trial
        if trial and entrant.accepted:
            return 0, *trial.demerits, *self._measure(trial), _result(trial, "board_area")
        if trial is None:
            return (2,)
        return (
            1 if entrant.passed_screen else 3,
            len(trial.rejections),
            sum(abs(each.margin or 1) for each in trial.rejections),
        )

    def _measure(self, trial: Trial) -> list[float]:
        """What the preference minimises."""
        if self._prefer == "efficiency":
            return [-_result(trial, "efficiency", unknown=0)]
        if self._prefer == "lead-time":
            return self._stock.shelves.supply.lead_time(trial.design)
        return [self._stock.shelves.supply.cost(trial.design)] if self._prefer == "cost" else []


def _rival(leaders: dict[str, Trial], family: str) -> Trial | None:
    """What a new design must equal to be shown: its family's best, and the last of those on offer."""
    last_offered = sorted(leaders.values(), key=lambda each: each.demerits)[OFFERED - 1 : OFFERED]
    own = [leaders[family]] if family in leaders else []
    return min([*own, *last_offered], key=lambda each: each.demerits, default=None)


def _result(trial: Trial, name: str, unknown: float = math.inf) -> float:
    try:
        return trial.worked.results()[name]().high
    except Missing:
        return unknown
