"""What the rest of Buckstop calls."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.files import suggestion
from buckstop.parts.library.names import documents_naming
from buckstop.parts.library.search import Results, search
from buckstop.parts.library.vectors import configured_vectors
from buckstop.store.database import Database
from buckstop.store.documents import Document, DocumentKind, Documents, Passage

if TYPE_CHECKING:
    from buckstop.parts.library.pictures import Picture

_SHORTEST_HASH = 6


class Library:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.store = Documents(database)

    def add(self, name: str, content: bytes, kind: DocumentKind | None = None) -> Document:
        """Index one PDF or Markdown file in this process, unless it is known. `intake.add_files` takes many."""
        from buckstop.parts.library.reading import read_document

        if known := self.document(hashlib.sha256(content).hexdigest()):
            return known
        contents = read_document(name, content, kind)
        self.store.save(contents, content)
        return contents.document

    def remove(self, sha256: str) -> None:
        self.store.remove(sha256)

    def documents(self) -> list[Document]:
        return self.store.listed()

    def document(self, sha256: str) -> Document | None:
        return next(iter(self.store.listed([sha256])), None)

    def content(self, sha256: str) -> bytes:
        if (content := self.store.content(sha256)) is None:
            raise BuckstopError(f"the library has no document {sha256[:12]}; `buckstop datasheets add` adds one")
        return content

    def naming(self, part_number: str) -> list[Document]:
        """The documents about a part, given by number or order code; if there are none, those that mention it."""
        return self.store.listed(documents_naming(self.store, part_number).hashes)

    def find(self, reference: str) -> Document:
        """The one document that a person means by a file name, a part number or the start of a hash."""
        documents, wanted = self.documents(), reference.strip().lower()
        found = (
            [each for each in documents if len(wanted) >= _SHORTEST_HASH and each.sha256.startswith(wanted)]
            or [each for each in documents if each.name.lower() == wanted]
            or self.naming(wanted)
            or [each for each in documents if each.name.lower().rpartition(".")[0] == wanted]
        )
        if not found:
            close = (
                suggestion(reference, (each.name for each in documents)) or "; `buckstop datasheets list` shows them"
            )
            raise BuckstopError(f"the library has no document '{reference[:60]}'{close}")
        if len(found) > 1:
            choices = ", ".join(f"{each.sha256[:8]} ({each.name} {each.revision}".strip() + ")" for each in found[:6])
            raise BuckstopError(f"'{reference[:60]}' may mean {choices}; give the start of the hash")
        return found[0]

    def passages(self, sha256: str, page: int | None = None) -> list[Passage]:
        return self.store.passages_of(sha256) if page is None else self.store.passages_of(sha256, page=page)

    def search(self, query: str, *, part: str = "", limit: int = 5, offline: bool = False) -> Results:
        """The best passage of each of the best pages. `part`, or a part number in the query, narrows the search.

        Unless `offline`, a configured embedding model adds what is near in meaning.
        """
        return search(self.store, query, part, limit, None if offline else configured_vectors(self.database))

    def embed(self, progress: Callable[[str], None]) -> int:
        """Brings the vectors up to date with the configured model, and says how many passages that took."""
        if (vectors := configured_vectors(self.database)) is None:
            raise BuckstopError("no embedding model is set; give BUCKSTOP_EMBEDDING_URL and BUCKSTOP_EMBEDDING_MODEL")
        return vectors.update(progress)

    def write_picture(self, sha256: str, page: int, facts: Sequence[Fact] = (), path: Path | None = None) -> Picture:
        """To `path`, or to the data folder under a name that its contents decide."""
        picture = self.picture(sha256, page, facts)
        name = f"{sha256[:8]}-p{page}-{hashlib.sha256(picture.png).hexdigest()[:6]}.png"
        path = path or self.database.folder / "pages" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture.png)
        return replace(picture, path=path)

    def picture(self, sha256: str, page: int, facts: Sequence[Fact] = (), width: int = 1200) -> Picture:
        """A page of a PDF as a PNG, with the values of those facts marked that cite this very page."""
        from buckstop.parts.library.pictures import draw

        content, document = self.content(sha256), self.store.listed([sha256])[0]
        if document.format != "pdf":
            raise BuckstopError(f"{document.name} is not a PDF, so it has no page to draw")
        return draw(document, content, page, facts, width)
