"""What to read before laying out a design: the regulator's own sections, and the guides that fit."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from buckstop.parts.library.headings import role_of
from buckstop.parts.library.library import Library
from buckstop.parts.library.outline import SEPARATOR, role_in
from buckstop.parts.library.query import meanings_of
from buckstop.parts.library.terms import terms_of
from buckstop.store.documents import Document, Passage

_MOST_GUIDES = 6


@dataclass(frozen=True)
class Advice:
    """A section, or a whole guide. `topics` are the headings in it."""

    document: Document
    role: str
    title: str
    passages: Sequence[Passage]

    @property
    def pages(self) -> tuple[int, int]:
        return self.passages[0].page, self.passages[-1].page

    @property
    def topics(self) -> list[str]:
        titles = (each.section.rpartition(SEPARATOR)[2] for each in self.passages)
        return [title for title in dict.fromkeys(titles) if title not in ("", self.title)]


def sections_of(library: Library, document: Document) -> Iterator[Advice]:
    """The application and layout sections of a datasheet, each from its outermost heading."""
    found: dict[tuple[str, str], list[Passage]] = {}
    for passage in library.passages(document.sha256):
        role = role_in(passage.section)
        # The first page has a typical application too, as a sketch.
        if role in ("application", "layout") and passage.kind != "aside" and passage.page > 1:
            title = next(each for each in passage.section.split(SEPARATOR) if role_of(each) == role)
            found.setdefault((role, title), []).append(passage)
    return (Advice(document, role, title, passages) for (role, title), passages in found.items())


def guides_for(library: Library, names: Collection[str], topology: str) -> list[Advice]:
    """Those that name the regulator, then those that have the topology in their title or in a heading."""
    naming = {sha256 for _, sha256, _ in library.store.names([name.upper() for name in names])}
    guides = sorted(
        (each for each in library.documents() if each.kind == "guide"), key=lambda g: g.sha256 not in naming
    )
    found = []
    for guide in guides:
        passages = library.passages(guide.sha256)
        titles = {guide.title, guide.name, *(each.section for each in passages)}
        if passages and (guide.sha256 in naming or any(_is_about(title, topology) for title in titles)):
            found.append(Advice(guide, "guide", guide.title or guide.name, passages))
    return found[:_MOST_GUIDES]


def _is_about(title: str, topology: str) -> bool:
    """In either language, and not as part of a longer name: a buck-boost is no buck."""
    return any(each.weight == 1 and terms_of(topology) in each.phrases for each in meanings_of(title[:300]))
