"""Orders the passages that the index found: BM25 over meanings, and more where they meet in a heading or a row."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from buckstop.parts.library.outline import role_in
from buckstop.parts.library.query import Meaning, asks_for_figure, meanings_of
from buckstop.parts.library.terms import terms_of
from buckstop.store.documents import Documents, Passage
from buckstop.store.full_text import Terms

_CANDIDATES = 500
_USUAL_LENGTH = 150
_SATURATION, _BY_LENGTH = 0.9, 0.4
_SYNONYM = 0.9
# What a meaning adds in the passage's own heading or caption, in a heading above that, and on the best line.
_IN_TITLE, _IN_CHAPTER, _ON_ONE_LINE = 0.9, 0.3, 0.6
_IN_SUBJECT, _LIKELIEST, _OPENING = 1.5, 5, 200
_ASIDE, _WANTED_FIGURE, _OTHER_FIGURE, _SUMMARY = 0.45, 1.4, 0.7, 1.2


class Ranked(NamedTuple):
    id: int
    score: float


@dataclass(frozen=True)
class Question:
    """`weights` has one entry for each meaning: the rarer among the documents searched, the more."""

    meanings: Sequence[Meaning]
    weights: Sequence[float]
    wants_figure: bool

    def weight_in(self, terms: str) -> float:
        line = f" {terms} "
        return sum(weight * _presence(each, line) for each, weight in zip(self.meanings, self.weights, strict=True))


def question_of(store: Documents, text: str, hashes: Collection[str] | None) -> Question:
    meanings = meanings_of(text)
    shares = store.shares((each.phrases for each in meanings), hashes)
    # Below a floor, rarer is not more telling: a word that stands once may stand there by chance.
    weights = [each.weight * math.log(1 + 1 / (share + 0.01)) for each, share in zip(meanings, shares, strict=True)]
    kept = [place for place, share in enumerate(shares) if share]
    return Question([meanings[place] for place in kept], [weights[place] for place in kept], asks_for_figure(text))


def ranked(store: Documents, question: Question, hashes: Collection[str] | None, by_subject: bool) -> list[Ranked]:
    """`by_subject` is for a query that names no part: it then also asks which document is meant."""
    if not question.meanings:
        return []
    phrases = {phrase for each in question.meanings for phrase in each.phrases}
    found = store.matching(phrases, hashes, _CANDIDATES)
    subjects = _subjects(store, question, hashes) if by_subject else {}
    if likeliest := sorted(subjects, key=lambda sha256: -question.weight_in(subjects[sha256]))[:_LIKELIEST]:
        found |= store.matching(phrases, likeliest, _CANDIDATES // 2)
    scored = []
    for id, passage in store.passages_by_id(found).items():
        score = _score(question, found[id], passage)
        if by_subject:
            score *= _fit(question, found[id], subjects.get(passage.sha256, ""))
        scored.append(Ranked(id, score))
    return sorted(scored, key=lambda each: (-each.score, each.id))


def _subjects(store: Documents, question: Question, hashes: Collection[str] | None) -> dict[str, str]:
    """What each document is about, as its title and first words say, if the query has any of that."""
    openings = store.openings(hashes, _OPENING)
    subjects = {each.sha256: terms_of(f"{each.title} {openings.get(each.sha256, '')}") for each in store.listed(hashes)}
    return {sha256: subject for sha256, subject in subjects.items() if question.weight_in(subject)}


def _fit(question: Question, terms: Terms, subject: str) -> float:
    """More for a document about what is asked, and for a passage that, with its document, leaves nothing out."""
    whole = sum(question.weights)
    covered = question.weight_in(f"{subject} | {terms.heading} | {terms.body}".replace("\n", " "))
    return (1 + _IN_SUBJECT * question.weight_in(subject) / whole) * (covered / whole)


def _score(question: Question, terms: Terms, passage: Passage) -> float:
    *chapters, title = terms.heading.split("\n")
    lines, body = terms.body.split("\n"), f" {terms.body} ".replace("\n", " ")
    # A row answers by itself, so a long table is no worse than a short one.
    length = 1 if passage.kind == "table" else max(body.count(" ") / _USUAL_LENGTH, 0.5)
    damping = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * length)
    score = 0.0
    for meaning, weight in zip(question.meanings, question.weights, strict=True):
        in_title, in_chapter = _presence(meaning, f" {title} "), _presence(meaning, f" {' '.join(chapters)} ")
        count = sum(body.count(f" {phrase} ") for phrase in meaning.phrases) + 2 * in_title + in_chapter
        score += weight * (count / (count + damping) + max(_IN_TITLE * in_title, _IN_CHAPTER * in_chapter))
    # A row is read under its table's title.
    context = title if passage.kind == "table" else ""
    score += _ON_ONE_LINE * max(question.weight_in(f"{context} | {line}") for line in [title, *lines])
    return score * _standing(question, passage, is_named=question.weight_in(title) >= max(question.weights))


def _standing(question: Question, passage: Passage, is_named: bool) -> float:
    """Ratings and the first page answer most questions; lists of order codes and notices only those about them."""
    role = role_in(passage.section)
    if passage.kind == "aside" or role in ("aside", "ordering"):
        return 1 if is_named else _ASIDE
    if passage.kind == "figure":
        return _WANTED_FIGURE if question.wants_figure else _OTHER_FIGURE
    return _SUMMARY if passage.page == 1 or (passage.kind == "table" and role == "ratings") else 1


def _presence(meaning: Meaning, line: str) -> float:
    if f" {meaning.typed} " in line:
        return 1
    return (1 if meaning.is_rating else _SYNONYM) * any(f" {phrase} " in line for phrase in meaning.phrases)
