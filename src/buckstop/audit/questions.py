"""Works out what a question asks for, from its own figures and the relations that the auditor checks with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from buckstop.audit.asking import without_the_asking
from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Names
from buckstop.audit.reading import Reading, read
from buckstop.audit.reasons import Reasons
from buckstop.audit.relations import Relation, relations
from buckstop.audit.workings import STAND_INS, Derivations, Worked, regulator_facts, topology_of
from buckstop.evidence.facts import Fact, UserWords
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.markup import Prose
from buckstop.language import Language
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.vocabulary import word_list

LONGEST_QUESTION = 1000
_MOST_LOOSE = 3


@dataclass(frozen=True, slots=True)
class Sum:
    """`name`, `method` and the keys of `inputs` are in the user's language."""

    name: str
    fact: Fact
    method: str
    inputs: dict[str, Fact]


@dataclass(frozen=True, slots=True)
class Solution:
    """`unused` are the question's figures that went into no sum."""

    sums: Sequence[Sum]
    unused: Sequence[str]
    ledger: Ledger


def solve(question: str, catalogue: Catalogue, language: Language, subject: str) -> Solution | None:
    """None unless the question names a quantity and holds its inputs. `subject` is that of the facts."""
    if len(question) > LONGEST_QUESTION:
        return None
    text, asked = without_the_asking(Prose(question).text)
    reasons = Reasons(language, Ledger())
    reading = read(text, Names(catalogue), (), "", reasons) if asked else None
    if reading is None or any(each.formula or each.is_denied or _is_negative(each) for each in reading.mentions):
        return None
    given = _Given(reading, subject, {})
    if not any(map(given.best, asked)):
        # A figure that no word names is taken for an input only if there is just one way to do so.
        guesses = (_Given(reading, subject, each) for each in _placings(reading.mentions))
        fitting = [each for each in guesses if each.guessed and each.used(asked).issuperset(each.guessed)]
        fullest = [each for each in fitting if len(each.guessed) == max(len(other.guessed) for other in fitting)]
        if len(fullest) != 1:
            return None
        given = fullest[0]
    used = given.used(asked)
    sums = [_sum(each, given.topology, reasons, subject) for tags in asked for each in given.best(tags)]
    unused = [text[each.start : each.end] for each in reading.mentions if each not in used]
    return Solution(sums, unused, reasons.ledger)


def _placings(mentions: Sequence[Mention]) -> Iterator[dict[Mention, str]]:
    loose = [each for each in mentions if not each.is_sure or each.quantity in ("", *lexicon().vague)]
    loose = [each for each in loose if each.quantity not in ("rail", "capacitance", "loss")]
    named = {each.quantity for each in mentions if each not in loose}
    usual = word_list("claim_quantities")["unnamed_inputs"]
    choices = [["", *(name for name in usual.get(each.unit, "").split() if name not in named)] for each in loose]
    for names in product(*choices) if len(loose) <= _MOST_LOOSE else ():
        yield {mention: name for mention, name in zip(loose, names, strict=True) if name}


def _is_negative(mention: Mention) -> bool:
    return mention.unit != "°C" and any(figure.value < 0 for figure in mention.figures)


@cache
def _asked_units() -> list[tuple[Tags, list[str]]]:
    listed = word_list("claim_quantities")["asked_in"]
    return [(frozenset(tags.split()), units.split()) for tags, units in listed.items()]


class _Given(Derivations):
    """Each figure of the question is an input, in whatever clause it stands."""

    def __init__(self, reading: Reading, subject: str, guessed: Mapping[Mention, str]) -> None:
        super().__init__("")
        self._reading, self.guessed = reading, guessed
        self._names = {each: each.quantity for each in reading.mentions if each.is_sure} | dict(guessed)
        self._facts = {each: list(_facts(each, name, subject)) for each, name in self._names.items()}
        settings = list(reading.settings.values())[-1:]
        self._regulator = settings[0].regulator if settings else ()
        kinds = settings[0].kinds if settings else frozenset()
        self.topology = topology_of(kinds, self.given("vin"), self.given("vout"))

    def given(self, quantity: str) -> list[Worked]:
        names = ("loss", "conduction_loss", "diode_loss") if quantity == "heat" else (quantity,)
        mentions = [each for each, name in self._names.items() if name in names]
        # Two figures for one input leave it in doubt. Those of the input voltage are the ends of its range.
        if len({each.value for each in mentions}) > 1 and quantity != "vin":
            return []
        facts = [fact for each in mentions for fact in self._facts[each]] or regulator_facts(quantity, self._regulator)
        if not facts and quantity in STAND_INS:
            return self.given(STAND_INS[quantity])
        return [Worked(quantity, fact.number, fact) for fact in facts]

    def used(self, asked: Sequence[Tags]) -> set[Mention]:
        inputs = [fact for tags in asked for each in self.best(tags) for fact in _inputs(each).values()]
        return {mention for mention, facts in self._facts.items() if any(a is b for a in facts for b in inputs)}

    def best(self, tags: Tags) -> list[Worked]:
        """By the convention that uses most of the figures, and at each end of a range."""
        for unit in next((units for needed, units in _asked_units() if needed <= tags), ()):
            self.wanted = lexicon().quantity(unit, tags)[0]
            self.forget()
            if self.wanted not in relations() or self.given(self.wanted):
                continue
            if results := [each for each in self.results(self.wanted) if self._applies(each)]:
                first = max(results, key=lambda each: len(_inputs(each)))
                alike = (each for each in results if _relations(each) == _relations(first))
                ends = sorted({each.value: each for each in alike}.values(), key=lambda each: each.value)
                return ends[-1:] if "max" in tags else ends[:1] if "min" in tags and unit not in "HF" else ends
        return []

    def _applies(self, worked: Worked) -> bool:
        is_meant = all(not each.needs or each.needs & self._reading.tags for each in _relations(worked))
        is_possible = all(step.value < 1 for step in worked.steps() if step.quantity in ("duty", "efficiency"))
        # R1 is the upper resistor in one datasheet and the lower in the next.
        is_plain = _inputs(worked).keys().isdisjoint(("r1", "r2")) and worked.quantity not in ("r1", "r2")
        return (
            is_meant
            and is_possible
            and is_plain
            and any(isinstance(fact.source, UserWords) for fact in _inputs(worked).values())
        )


def _facts(mention: Mention, quantity: str, subject: str) -> Iterator[Fact]:
    for figure in mention.figures:
        words = f"{mention.count} × {figure.text}" if mention.count > 1 else figure.text
        yield Fact(
            subject,
            quantity,
            figure.value * mention.count,
            figure.unit or lexicon().units.get(quantity, ""),
            UserWords(words),
        )


def _relations(worked: Worked) -> list[Relation]:
    return [step.origin for step in worked.steps() if isinstance(step.origin, Relation)]


def _inputs(worked: Worked) -> dict[str, Fact]:
    return {step.quantity: step.origin for step in worked.steps() if isinstance(step.origin, Fact)}


def _sum(worked: Worked, topology: str, reasons: Reasons, subject: str) -> Sum:
    steps = _relations(worked)
    notes = [reasons.say(f"by_{each.convention}") for each in steps if each.convention != "definition"]
    notes = [reasons.name(topology)] * any("any" not in each.topologies for each in steps) + notes
    method = reasons.say("comma").join(dict.fromkeys((steps[0].formula, *notes)))
    fact = worked.recorded(reasons.ledger, subject=subject)
    inputs = {reasons.name(name): reasons.ledger.add(each) for name, each in _inputs(worked).items()}
    return Sum(reasons.name(worked.quantity), fact, method, inputs)
