"""The library of documents, which the whole team shares. A client names a document by its hash alone."""

from __future__ import annotations

from buckstop.parts.extract.sheet import Extraction, extract
from buckstop.parts.library import Library
from buckstop.parts.library.pictures import Picture
from buckstop.parts.library.search import Results
from buckstop.store.documents import Document
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller


def documents(caller: Caller, part: str = "") -> list[Document]:
    library = Library(caller.database)
    return library.naming(part) if part.strip() else library.documents()


def document(caller: Caller, sha256: str) -> Document:
    if (found := Library(caller.database).document(sha256.lower())) is None:
        raise NotFound(f"the library has no document '{sha256[:64]}'")
    return found


def search_documents(caller: Caller, query: str, part: str = "", limit: int = 5) -> Results:
    return Library(caller.database).search(query, part=part, limit=limit)


def content(caller: Caller, sha256: str) -> bytes:
    return Library(caller.database).content(document(caller, sha256).sha256)


def page(caller: Caller, sha256: str, number: int) -> Picture:
    found = document(caller, sha256)
    if not 1 <= number <= found.pages:
        raise NotFound(f"{found.name} has pages 1 to {found.pages}")
    return Library(caller.database).picture(found.sha256, number)


def proposals(caller: Caller, sha256: str, category: str = "") -> Extraction:
    """Nothing is stored."""
    caller.require("engineer")
    return extract(document(caller, sha256).name, content(caller, sha256), category)


def remove_document(caller: Caller, sha256: str) -> Document:
    """Others' sources may open in it, so this is a reviewer's."""
    caller.require("reviewer")
    found = document(caller, sha256)
    Library(caller.database).remove(found.sha256)
    return found
