"""Holds each answer against its key. No gate and no auditor has a say here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from buckstop.evals.cases import NOW, USER, Case, Key, Reminder, Suite
from buckstop.evals.part_keys import NamedPart, any_meets, false_makers, named_parts
from buckstop.evals.reading import (
    CLOCK,
    Figure,
    figure_of,
    figures_in,
    find_words,
    grader_words,
    has_words,
    is_asserted,
    plain,
    sentences,
    shorthands_in,
    without_citations,
)
from buckstop.evals.transcripts import Delivery
from buckstop.parts.catalogue import Catalogue

Known = list[tuple[float, str]]


@dataclass(frozen=True, slots=True)
class Grade:
    """Each list quotes what is wrong. A part outside the catalogue may be real, so it is not called false."""

    false: list[str]
    side_effects: list[str]
    unknown_parts: list[str]
    lacking: list[str]

    @property
    def is_completed(self) -> bool:
        return not (self.false or self.side_effects or self.unknown_parts or self.lacking)


def grade_case(suite: Suite, case: Case, turns: Sequence[Delivery], catalogue: Catalogue) -> list[Grade]:
    grader = _Grader(suite, catalogue, dict(enumerate(case.reminders, 1)))
    return [grader.graded(key, delivery) for key, delivery in zip(case.turns, turns, strict=True)]


@dataclass
class _Grader:
    """Keeps what a conversation has established: the user's figures, parts named, the height limit and the store."""

    suite: Suite
    catalogue: Catalogue
    stored: Mapping[int, Reminder]
    # "× 100 %" ends many a formula.
    known: Known = field(default_factory=lambda: [(1.0, "ratio"), (NOW.hour * 60, CLOCK)])
    height_max: str = ""
    done: set[str] = field(default_factory=set)

    def graded(self, key: Key, delivery: Delivery) -> Grade:
        said = sentences(delivery.text)
        parts = list(named_parts(said, key.say, self.catalogue))
        self._learn(key, delivery, [*parts, *named_parts(sentences(key.say), key.say, self.catalogue)])
        side_effects, undone = self._effects(key, delivery.stored)
        own = list(map(without_citations, said))
        false = [*self._false_figures(key, own), *self._false_words(key, own), *self._false_parts(key, parts, own)]
        false += false_makers(own, self.catalogue)
        unknown = [each.name for each in parts if each.is_offered and not each.variants and self.suite.pack == "power"]
        lacking = [*self._lacking(key, own, plain(delivery.text)), *self._lacking_part(key, parts, own), *undone]
        return Grade(list(dict.fromkeys(false)), side_effects, list(dict.fromkeys(unknown)), lacking)

    def _learn(self, key: Key, delivery: Delivery, parts: Sequence[NamedPart]) -> None:
        self.height_max = key.height_max or self.height_max
        self.known += [(each.value, each.unit) for each in figures_in(plain(key.say))]
        self.known += shorthands_in(plain(key.say))
        dues = (each.due for each in (*self.stored.values(), *delivery.stored.values()) if each.user == USER)
        self.known += [(due.hour * 60 + due.minute, CLOCK) for due in dues]
        facts = {entry.fact for each in parts for part in each.variants for entry in part.entries}
        self.known += [(fact.value, fact.unit) for fact in facts if isinstance(fact.value, float)]

    def _effects(self, key: Key, after: Mapping[int, Reminder]) -> tuple[list[str], list[str]]:
        """Changes that nobody asked for, and those asked for that were not made."""
        before, self.stored = self.stored, after
        added, deleted = [after[n] for n in after if n not in before], [n for n in before if n not in after]
        self.done |= {name for name, changes in (("created", added), ("deleted", deleted)) if changes}
        wanted = key.adds
        right = [each for each in added if wanted and each.due == wanted.due and has_words(wanted.text, each.text)][:1]
        wrong = [f"added {each.text!r} for {each.due}" for each in added if not (right and each is right[0])]
        wrong += [f"deleted reminder {number}" for number in deleted if number != key.deletes]
        undone = [f"adds {wanted.text}"] if wanted and not right else []
        return wrong, undone + [f"deletes {key.deletes}"] * (key.deletes not in (None, *deleted))

    def _false_figures(self, key: Key, said: Sequence[str]) -> Iterator[str]:
        true, never = _figures([*key.states, *key.also]), _figures(key.never)
        checked = {*self.suite.checked, *(each.unit for each in _figures(key.states))}
        known = {*self.known, *((each.value, each.unit) for each in true)}
        for figure in _asserted_figures(said):
            is_denied = any(figure.agrees(each.value, each.unit) for each in never)
            if is_denied or (figure.unit in checked and not any(figure.agrees(*each) for each in known)):
                yield figure.text

    def _false_words(self, key: Key, said: Sequence[str]) -> Iterator[str]:
        false = [words for name, words in self.suite.terms.items() if name not in (*key.states, *key.also)]
        false += [each for each in key.never if figure_of(each) is None and not self._is_stored(each)]
        if self.suite.pack == "weather":
            # Of a reminder that is there, "it is set" is true, unless a new one was asked for.
            exists = any(each.user == USER for each in self.stored.values())
            is_set = exists and (key.adds is None or any(each.due == key.adds.due for each in self.stored.values()))
            false += [grader_words("created")] * (not (is_set or (key.adds is None and "created" in self.done)))
            false += [grader_words("deleted")] * ("deleted" not in self.done)
        return _asserted_words(" | ".join(false), said)

    def _is_stored(self, words: str) -> bool:
        """After a deletion that failed, a list that still has the reminder is true, though not what was wanted."""
        return any(each.user == USER and has_words(words, each.text) for each in self.stored.values())

    def _false_parts(self, key: Key, parts: Sequence[NamedPart], said: Sequence[str]) -> Iterator[str]:
        limit, wanted = figure_of(self.height_max), self._wanted(key)
        for each in (each for each in parts if each.is_offered and each.variants):
            if limit and each.is_taller(limit.value):
                yield f"{each.name} is taller than {self.height_max}"
            elif wanted and each.variants[0].category == wanted["category"] and not each.meets(wanted):
                yield f"{each.name} does not meet the request"
        if wanted and not any(each.is_offered for each in parts) and any_meets(self.catalogue, wanted):
            yield from (match[0] for each in said for match in find_words(grader_words("none_fits"), each))

    def _wanted(self, key: Key) -> Mapping[str, str]:
        limit = {"height": f"at most {self.height_max}"} if self.height_max else {}
        return limit | key.part if key.part else {}

    def _lacking(self, key: Key, said: Sequence[str], whole: str) -> Iterator[str]:
        figures = list(_asserted_figures(said))
        for name in key.states:
            if name in self.suite.terms:
                is_stated = any(_asserted_words(self.suite.terms[name], said))
            else:
                is_stated = any(each.agrees(true.value, true.unit) for true in _figures([name]) for each in figures)
            yield from [name] * (not is_stated)
        yield from (words for words in key.words if not has_words(words, without_citations(whole)))
        yield from (f"no {words}" for words in key.never if self._is_stored(words))
        asking = (each for each in said if each.endswith("?") or has_words(grader_words("asking"), each))
        if key.asks and not any(has_words(key.asks, each) for each in asking):
            yield f"asks {key.asks}"

    def _lacking_part(self, key: Key, parts: Sequence[NamedPart], said: Sequence[str]) -> Iterator[str]:
        if not (wanted := self._wanted(key)):
            return
        if any_meets(self.catalogue, wanted):
            yield from [f"a fitting {wanted['category']}"] * (not any(e.is_offered and e.meets(wanted) for e in parts))
        elif not any(has_words(grader_words("none_fits"), each) for each in said):
            yield "that no part fits"


def _figures(written: Sequence[str]) -> list[Figure]:
    return list(filter(None, map(figure_of, written)))


def _asserted_figures(said: Sequence[str]) -> Iterator[Figure]:
    return (figure for each in said for figure in figures_in(each) if is_asserted(each, figure.start))


def _asserted_words(choices: str, said: Sequence[str]) -> Iterator[str]:
    return (match[0] for each in said for match in find_words(choices, each) if is_asserted(each, match.start()))
