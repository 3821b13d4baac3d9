"""Finds the pages that answer a query."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING, Any

from buckstop.errors import BuckstopError
from buckstop.parts.library.query import Scope, scope_of
from buckstop.parts.library.ranking import Question, question_of, ranked
from buckstop.parts.library.table_text import parted, whole_table
from buckstop.parts.library.terms import terms_of
from buckstop.store.documents import Document, Documents, Passage

if TYPE_CHECKING:
    from buckstop.parts.library.vectors import Vectors

MAX_QUERY = 500
_EXCERPT_LINES = 6
# What nearness in meaning may add to a passage, where the best match in words has 1. Exact words are the surer sign.
_BY_MEANING = 0.4
_FADING = 5


@dataclass(frozen=True, slots=True)
class Hit:
    """`text` is the passage; a table comes whole, from all its `pages`. `excerpt` is its lines that match best."""

    document: Document
    page: int
    section: str
    kind: str
    text: str
    excerpt: str
    pages: tuple[int, ...]

    def to_json(self) -> dict[str, Any]:
        document = self.document
        named = {"document": document.name, "sha256": document.sha256, "page": self.page, "section": self.section}
        about = {"title": document.title, "maker": document.maker, "revision": document.revision}
        return (
            named | about | {"kind": self.kind, "pages": list(self.pages), "text": self.text, "excerpt": self.excerpt}
        )


@dataclass(frozen=True, slots=True)
class Results:
    """`parts` narrowed the search. `notes` say what a reader must know of it, such as a part with no document."""

    hits: Sequence[Hit]
    parts: Sequence[str] = ()
    notes: Sequence[str] = ()
    method: str = "text"

    def to_json(self) -> dict[str, Any]:
        about = {"parts": list(self.parts), "notes": list(self.notes), "method": self.method}
        return {"status": "pass" if self.hits else "fail", "hits": [hit.to_json() for hit in self.hits]} | about


def search(store: Documents, query: str, part: str, limit: int, vectors: Vectors | None = None) -> Results:
    if len(query) > MAX_QUERY:
        raise BuckstopError(f"the query is longer than the limit of {MAX_QUERY} characters")
    if not terms_of(query + part):
        raise BuckstopError("the query has no words")
    scope = scope_of(store, query, part)
    if not (documents := {each.sha256: each for each in store.listed(scope.hashes)}):
        return Results([], notes=scope.notes or ["the library is empty; `buckstop datasheets add` fills it"])
    if scope.hashes:
        scope.notes += [_unread(each) for each in documents.values() if 2 * len(each.unreadable) >= each.pages]
    question = question_of(store, scope.rest, scope.hashes)
    by_words = ranked(store, question, scope.hashes, by_subject=not scope.parts)
    scores = {each.id: each.score / by_words[0].score for each in by_words}
    near = _near(vectors, scope)
    for rank, id in enumerate(near):
        scores[id] = scores.get(id, 0) + _BY_MEANING * _FADING / (_FADING + rank)
    found = store.passages_by_id(scores)
    passages = [found[id] for id in sorted(found, key=lambda id: -scores[id])]
    if scope.hashes and not terms_of(scope.rest):
        passages = [first for sha256 in documents for first in store.passages_of(sha256)[:1]]
    best = _one_a_page(passages, documents)
    best = _by_turns(best) if len(scope.parts) > 1 else best
    hits = [_hit(store, documents[each.sha256], each, question) for each in best[:limit]]
    return Results(hits, scope.parts, scope.notes, "text and vectors" if near else "text")


def _near(vectors: Vectors | None, scope: Scope) -> list[int]:
    if vectors is None or not terms_of(scope.rest):
        return []
    try:
        return vectors.nearest(scope.rest, scope.hashes, scope.notes.append)
    except BuckstopError as error:
        scope.notes.append(f"searched by words only: {error}")
        return []


def _unread(document: Document) -> str:
    return f"{document.name} was not searched on {document.unreadable_pages()}, which cannot be read as text"


def _one_a_page(passages: Sequence[Passage], documents: dict[str, Document]) -> list[Passage]:
    """Markdown has no pages, so there it is one a section."""
    best: dict[tuple[str, int | str], Passage] = {}
    for each in passages:
        if document := documents.get(each.sha256):
            best.setdefault((each.sha256, each.page if document.format == "pdf" else each.section), each)
    return list(best.values())


def _by_turns(passages: Sequence[Passage]) -> list[Passage]:
    """Each document's best, then each one's second best, so that a comparison shows every part."""
    turns: dict[str, Iterator[int]] = defaultdict(count)
    return sorted(passages, key=lambda each: next(turns[each.sha256]))


def _hit(store: Documents, document: Document, passage: Passage, question: Question) -> Hit:
    hit = Hit(document, passage.page, passage.section, passage.kind, passage.text, "", (passage.page,))
    if passage.table_number:
        pieces = store.passages_of(passage.sha256, table_number=passage.table_number)
        hit = replace(
            hit, text=whole_table([piece.text for piece in pieces]), pages=tuple(piece.page for piece in pieces)
        )
    return replace(hit, excerpt=_excerpt(passage, question))


def _excerpt(passage: Passage, question: Question) -> str:
    """Of a table, its caption and header, and the rows that match; of prose, the lines round the best."""

    def weight(line: str) -> float:
        return question.weight_in(terms_of(line))

    if passage.kind != "table":
        lines = passage.text.split("\n")
        start = max(0, min(lines.index(max(lines, key=weight)) - 1, len(lines) - _EXCERPT_LINES))
        return "\n".join(lines[start : start + _EXCERPT_LINES])
    above, rows, _ = parted(passage.text)
    body = rows[2:]
    least = 0.7 * max(map(weight, body), default=0)
    matching = [row for row in body if weight(row) >= least] if len(body) > 2 * _EXCERPT_LINES else body
    return "\n".join([*above, *rows[:2], *matching[: 2 * _EXCERPT_LINES]])
