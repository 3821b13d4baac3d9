"""The values that a text has put on the table, and all that can be worked out from them at one place in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product

from buckstop.audit.claims import Ruling
from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.relations import Relation, relations
from buckstop.evidence.facts import Assumption, Calculation, Fact
from buckstop.evidence.ledger import Ledger

TEXT = "text"
# What else may fill an input when the text never names it as such.
STAND_INS = {"cout": "capacitance", "vin": "rail", "iout": "headline_current"}
_LOSSES = ("loss", "diode_loss", "conduction_loss", "low_side_loss", "copper_loss")
_FROM_THE_REGULATOR = ("fsw", "vref", "theta_ja", "rds_on", "rds_low")
_REQUEST = {"vin": ("vin_max", "vin_min"), "vout": ("vout",), "iout": ("iout_max",), "fsw": ("fsw",)}
_REQUEST |= {"ambient": ("ambient_max",), "output_ripple": ("ripple_max",)}
# These bound the work for one figure, so that time stays linear in the text.
_REACH, _DEPTH, _MOST_VALUES, _MOST_CHOICES = 8, 3, 8, 48


@dataclass(frozen=True, slots=True)
class Worked:
    """A value that is stated in the text, is a known fact, or comes from a relation over other such values."""

    quantity: str
    value: float
    origin: Mention | Fact | Relation
    inputs: tuple[Worked, ...] = ()

    def steps(self) -> Iterator[Worked]:
        yield self
        for each in self.inputs:
            yield from each.steps()

    def recorded(self, ledger: Ledger, unit: str = "", subject: str = TEXT) -> Fact:
        origin = self.origin
        if isinstance(origin, Fact):
            return ledger.add(origin)
        if isinstance(origin, Mention):
            return ledger.add(stated_fact(origin, self.value))
        inputs = tuple(each.recorded(ledger, subject=subject).id for each in self.inputs)
        source = Calculation(origin.formula, inputs, tuple(origin.inputs), origin.calculator)
        return ledger.add(Fact(subject, self.quantity, self.value, unit or lexicon().units[self.quantity], source))


def stated_fact(mention: Mention, value: float) -> Fact:
    """Nobody vouches for a figure of the text, so whatever is worked out from it rests on an assumption."""
    quote = " – ".join(figure.text for figure in mention.figures)
    return Fact(TEXT, mention.quantity, value, mention.unit, Assumption(TEXT, quote))


class Stated:
    """The working values of a whole text, by quantity and in order."""

    def __init__(self, mentions: list[Mention], rulings: Mapping[Mention, Ruling], request: Mapping[str, Fact]) -> None:
        self.rulings, self.request = rulings, request
        self._by_quantity: dict[str, list[Mention]] = defaultdict(list)
        for mention in filter(_is_working_value, mentions):
            self._by_quantity[mention.quantity].append(mention)
            if mention.quantity in _LOSSES:
                self._by_quantity["heat"].append(mention)
            if mention.symbol:
                self._by_quantity[symbol_key(mention.symbol)].append(mention)

    def around(self, quantity: str, at: Mention) -> tuple[list[Mention], list[Mention]]:
        """The last few mentions before `at`, latest first, and the next few close after it."""
        listed = self._by_quantity.get(quantity, [])
        place = bisect_left(listed, at.start, key=lambda mention: mention.start)
        after = [
            each
            for each in listed[place : place + _REACH]
            if each.passage.block - at.passage.block <= (0 if place else 2)
        ]
        before = listed[max(place - _REACH, 0) : place][::-1]
        return before, [each for each in after if each is not at and not each.formula and not each.has("result")]

    def is_wrong(self, mention: Mention) -> bool:
        return mention in self.rulings and self.rulings[mention].verdict == "contradicted"


def symbol_key(symbol: str) -> str:
    return f"${symbol.lower().replace('_', '')}"


def _is_working_value(mention: Mention) -> bool:
    words = lexicon()
    if mention.is_denied or (mention.names_limit and mention.stance == "rating"):
        return False
    is_test = mention.is_condition and mention.follows is not None and mention.follows.stance == "rating"
    if is_test and mention.follows and mention.follows.clause == mention.clause and mention.quantity != "fsw":
        return False
    return mention.stance != "rating" or mention.quantity not in words.two_sided or mention.quantity == "fsw"


class Derivations(ABC):
    """All that follows from the given values. `wanted` is never an input to itself."""

    topology: str

    def __init__(self, wanted: str) -> None:
        self.wanted = wanted
        self._values: dict[tuple[str, int], list[Worked]] = {}

    @abstractmethod
    def given(self, quantity: str) -> list[Worked]: ...

    def forget(self) -> None:
        self._values.clear()

    def results(self, quantity: str, depth: int = _DEPTH) -> list[Worked]:
        """What each convention gives."""
        found = []
        for relation in relations().get(quantity, ()):
            if relation.topologies.isdisjoint(("any", self.topology)) or self.wanted in relation.inputs.values():
                continue
            options = []
            for name in relation.inputs.values():
                options.append(self.values(name, depth - 1))
                if not options[-1]:
                    break
            for inputs in islice(product(*options), _MOST_CHOICES):
                value = relation.work(
                    {symbol: each.value for symbol, each in zip(relation.inputs, inputs, strict=True)}
                )
                if value is not None and (value > 0 or quantity in ("tj", "valley")) and _is_consistent(inputs):
                    found.append(Worked(quantity, value, relation, inputs))
        return found

    def values(self, quantity: str, depth: int = _DEPTH) -> list[Worked]:
        if (quantity, depth) not in self._values:
            values = self.given(quantity)
            is_settled = bool(values) and (
                quantity in lexicon().chosen or quantity in lexicon().promised or quantity in ("heat", "esr")
            )
            may_derive = quantity not in lexicon().chosen or quantity in ("iout", "pout")
            if (
                depth > 0
                and may_derive
                and not is_settled
                and quantity not in ("efficiency", "esr", "output_ripple", "tj")
            ):
                values = values + self.results("loss" if quantity == "heat" else quantity, depth)
            distinct = {f"{each.value:.4g}": each for each in reversed(values)}
            self._values[quantity, depth] = [each for each in values if distinct[f"{each.value:.4g}"] is each][
                :_MOST_VALUES
            ]
        return self._values[quantity, depth]


class Workings(Derivations):
    """`is_wide` takes in every recent value, even a wrong one, rather than the ones that plainly apply."""

    def __init__(self, stated: Stated, at: Mention, regulator: tuple[Named, ...], kinds: Tags, is_wide: bool) -> None:
        super().__init__(at.quantity)
        self._stated, self._at, self._regulator, self._is_wide = stated, at, regulator, is_wide
        self._given: dict[str, list[Worked]] = {}
        self.topology = topology_of(kinds, self.given("vin"), self.given("vout"))
        self.is_topology_known = bool(kinds or (self.given("vin") and self.given("vout")))

    def given(self, quantity: str) -> list[Worked]:
        if quantity not in self._given:
            mentions = self._mentions(quantity)
            values = [Worked(quantity, value, each) for each in mentions for value in _values_of(each)]
            is_own = any(each.passage.line == self._at.passage.line for each in mentions)
            if not values or (self._is_wide and not is_own):
                values += self._known(quantity)
            if not values and quantity in STAND_INS:
                values = self.given(STAND_INS[quantity])
            self._given[quantity] = values
        return self._given[quantity]

    def wrong_values(self) -> list[float]:
        """The contradicted figures among the inputs that were looked up."""
        inputs = (each for values in self._given.values() for each in values)
        return [
            each.value for each in inputs if isinstance(each.origin, Mention) and self._stated.is_wrong(each.origin)
        ]

    def _mentions(self, quantity: str) -> list[Mention]:
        at = self._at
        before, after = self._stated.around(quantity, at)
        every = [*before, *after]
        # In a run of values it is the last that is worked out.
        if not (at.has("result", "approx") or at.formula or (at.has("is") and not at.symbol)):
            after = [
                each
                for each in after
                if each.passage is not at.passage or (each.is_condition and not each.has("result"))
            ]
        if at.quantity in lexicon().chosen:
            after = [each for each in after if each.passage is at.passage and (each.is_condition or at.has("result"))]
        before, after = ([each for each in side if not self._stated.is_wrong(each)] for side in (before, after))
        passage, both = at.passage, [*before, *after]
        clause = [each for each in both if each.passage is passage and each.clause == at.clause]
        sentence = [each for each in before if each.passage is passage] or [e for e in after if e.passage is passage]
        if clause or sentence:
            return [each for each in every if each.passage is passage] if self._is_wide else _latest(clause or sentence)
        if passage.column >= 0:
            table = [each for each in both if each.passage.block == passage.block]
            row = [each for each in table if each.passage.line == passage.line]
            if own := row or [each for each in table if each.passage.column == passage.column]:
                return _latest(own)
        if self._is_wide:
            return every
        return _latest(before) or _latest(after)

    def _known(self, quantity: str) -> list[Worked]:
        request = self._stated.request
        facts = [request[key] for key in _REQUEST.get(quantity, ()) if key in request]
        facts = facts or regulator_facts(quantity, self._regulator, self._is_wide)
        return [Worked(quantity, fact.number, fact) for fact in facts]


def regulator_facts(quantity: str, regulator: tuple[Named, ...], any_bound: bool = False) -> list[Fact]:
    """What the one regulator that is spoken of fixes by itself."""
    if quantity not in _FROM_THE_REGULATOR or len(regulator) != 1:
        return []
    key = lexicon().catalogue_keys(quantity, "regulator")[-1 if quantity == "fsw" else 0]
    parts = (part for part in regulator[0].parts if not (quantity == "fsw" and part.entries_of("frequency_range")))
    return [each.fact for part in parts for each in part.entries_of(key) if each.fact.bound == "typ" or any_bound]


def topology_of(kinds: Tags, vin: list[Worked], vout: list[Worked]) -> str:
    """What the text last called the circuit, unless its voltages say otherwise."""
    said = next((tag.partition(":")[2] for tag in sorted(kinds) if tag.startswith("topology:")), "buck")
    if said in ("buck_boost", "flyback") or not vin or not vout:
        return said
    if isinstance(vout[0].origin, Mention) and vout[0].origin.value < 0:
        return "buck_boost"
    return "boost" if vout[0].value > max(each.value for each in vin) else "ldo" if said == "ldo" else "buck"


def _values_of(mention: Mention) -> list[float]:
    return [
        (abs(figure.value) if mention.unit == "V" else figure.value) * count
        for figure in reversed(mention.figures)
        for count in dict.fromkeys((mention.count, 1))
    ]


def _latest(mentions: list[Mention]) -> list[Mention]:
    """The latest of each bound: a lowest, a nominal and a highest input all stand."""
    by_bound: dict[tuple[str, bool, bool], Mention] = {}
    for mention in mentions:
        if mention is mentions[0] or mention.quantity in ("vin", "iout", "fsw", "vref") or mention.in_list:
            is_apart = mention.passage is not mentions[0].passage and mention.is_condition
            if not is_apart:
                by_bound.setdefault(
                    (
                        mention.bound,
                        mention.is_condition,
                        mention.is_range or (mention.in_list and mention is not mentions[0]),
                    ),
                    mention,
                )
    return list(by_bound.values())


def _is_consistent(inputs: tuple[Worked, ...]) -> bool:
    """One calculation has one input voltage, however deep it is used."""
    seen: dict[str, float] = {}
    stated = (step for each in inputs for step in each.steps() if not step.inputs)
    return all(seen.setdefault(step.quantity, step.value) == step.value for step in stated)
