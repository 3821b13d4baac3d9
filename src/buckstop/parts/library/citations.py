"""What the library holds of the documents that facts cite. A citation links by hash, and by nothing else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from buckstop.evidence.facts import Datasheet, Fact
from buckstop.parts.library.library import Library
from buckstop.parts.library.names import documents_naming
from buckstop.parts.naming import same_maker
from buckstop.store.documents import Document


@dataclass(frozen=True)
class CitedSheet:
    """`held` is the very file that is cited. `others` are other sheets of the part, which never stand in for it."""

    source: Datasheet
    pages: dict[int, list[Fact]]
    held: Document | None
    others: Sequence[Document]

    def to_json(self) -> dict[str, Any]:
        others = [
            {"document": each.name, "sha256": each.sha256, "maker": each.maker, "revision": each.revision}
            for each in self.others
        ]
        cited = {"document": self.source.document, "revision": self.source.revision, "sha256": self.source.sha256}
        return cited | {"in_library": self.held is not None, "other_revisions": others}


def cited_sheets(library: Library, facts: Iterable[Fact]) -> list[CitedSheet]:
    by_hash: dict[str, list[tuple[Datasheet, Fact]]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact.source, Datasheet):
            by_hash[fact.source.sha256].append((fact.source, fact))
    sheets = []
    for sha256, cited in by_hash.items():
        held = library.document(sha256)
        pages: dict[int, list[Fact]] = defaultdict(list)
        for source, fact in sorted(cited, key=lambda pair: pair[0].page):
            # A person may have typed a page that the sheet does not have.
            if held is None or (held.format == "pdf" and 1 <= source.page <= held.pages):
                pages[source.page].append(fact)
        others = _others(library, sha256, {fact.subject for _, fact in cited}, held.maker if held else "")
        sheets.append(CitedSheet(cited[0][0], dict(pages), held, others))
    return sheets


def _others(library: Library, sha256: str, subjects: Iterable[str], maker: str) -> list[Document]:
    found = (documents_naming(library.store, subject) for subject in subjects)
    hashes = {each for named in found if named.own for each in named.hashes} - {sha256}
    return [each for each in library.store.listed(hashes) if each.kind == "datasheet" and same_maker(each.maker, maker)]
