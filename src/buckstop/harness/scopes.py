"""Which facts a place in a draft speaks of: by subject, by day and by attribute."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache

from buckstop.evidence.facts import Fact
from buckstop.harness.claims import Evidence
from buckstop.harness.dates import find_moments
from buckstop.harness.prose import Prose, overlap, within
from buckstop.harness.vocabulary import Mention, Words, word_file

_CAPITALISED = re.compile(r"(?:\b([a-z]+) )?\b([A-Z][a-z]+(?: [A-Z][a-z]+)*)(?= ?([a-z]+|'s)?)", re.A)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Scopes:
    def __init__(self, text: str, evidence: Evidence) -> None:
        turn = evidence.turn
        self.prose, self.policy = Prose(text), turn.pack.policy
        # What the user or a model supplied is no evidence of how things are.
        self.facts = [fact for fact in evidence.facts if fact.source.kind not in ("user", "assumption")]
        self.moments = find_moments(text, turn.now)
        self.names = self.policy.name_words.find(text)
        self.subjects = turn.pack.subjects(text, evidence)
        self._days = [Mention(each.start, each.end, each.day) for each in self.moments if each.day]
        self._known = {fact.subject.casefold() for fact in self.facts} | set(map(str.casefold, self.policy.subjects))
        self._known_subjects = [each for each in self.subjects if each.meaning.casefold() in self._known]
        asked = {each.meaning.casefold() for each in turn.pack.subjects(turn.message, evidence)}
        self._asked_subjects = asked & self._known or asked
        self._asked_days = {each.day for each in find_moments(turn.message, turn.now) if each.day}

    def is_particular(self, position: int) -> bool:
        """Whether the sentence names a subject or a day."""
        sentence = self.prose.sentence(position)
        return bool(within(self.subjects, sentence) or within(self._days, sentence))

    def groups(self, position: int, quantities: Sequence[str]) -> list[list[Fact]]:
        """The facts of these quantities, for each subject and day that the place speaks of. A claim must fit each."""
        named = self.prose.governing(self.subjects, position, carry=False)
        named = named or self.prose.governing(self._known_subjects, position)
        facts = [fact for fact in self.facts if fact.quantity in quantities]
        subjects = [{name.casefold()} for name in named] or [self._asked_subjects]
        days = [{day} for day in self.prose.governing(self._days, position)] or [self._asked_days]
        return [[fact for fact in facts if _is_of(fact, names, when)] for names in subjects for when in days]


def _is_of(fact: Fact, subjects: set[str], days: set[date]) -> bool:
    day = _DAY.search(fact.conditions)
    is_then = not day or not days or day[0] in map(str, days)
    return is_then and (not subjects or fact.subject.casefold() in subjects)


def find_subjects(text: str, evidence: Evidence) -> list[Mention[str]]:
    """The facts' subjects, the policy's other names for them, and names that only their capital gives away."""
    policy = evidence.turn.pack.policy
    names = {fact.subject: fact.subject for fact in evidence.facts if fact.source.kind not in ("user", "assumption")}
    names |= {word: name for name, words in policy.subjects.items() for word in (name, *words)}
    known = _subject_words(tuple(names.items())).find(text)
    taken = [each[:2] for each in (*known, *policy.name_words.find(text), *policy.value_words.find(text))]
    taken += [(each.start, each.end) for each in find_moments(text, evidence.turn.now)]
    measures = {word for fact in evidence.facts for word in fact.quantity.split("_")}
    others = (each for each in _capitalised(text) if not measures.issuperset(each.meaning.lower().split()))
    others = (each for each in others if not any(overlap(each[:2], span) for span in taken))
    return sorted({*known, *others})


@lru_cache(maxsize=16)
def _subject_words(names: tuple[tuple[str, str], ...]) -> Words[str]:
    return Words(names)


def _capitalised(text: str) -> Iterator[Mention[str]]:
    cues = word_file("cues")
    for match in _CAPITALISED.finditer(text.replace("’", "'")):
        before, name, after = match.groups()
        first, _, rest = name.partition(" ")
        if rest and first.lower() in cues["before_names"]:
            yield Mention(match.end(2) - len(rest), match.end(2), rest)
        elif (before in cues["before_names"] or after in cues["after_names"]) and name.lower() not in cues["not_names"]:
            yield Mention(*match.span(2), name)
