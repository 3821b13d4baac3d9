"""The library: searching it, adding to it, and reading a document."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response

from buckstop.errors import BuckstopError
from buckstop.parts.extract.sheet import CATEGORIES
from buckstop.parts.library import Library
from buckstop.parts.search.finder import ORDERS
from buckstop.store.database import DatabaseError
from buckstop.team import library, parts, tasks
from buckstop.web.dependencies import Who, uploads
from buckstop.web.pages.fields import Files
from buckstop.web.pages.found_parts import parts_view
from buckstop.web.pages.rendering import acted, page
from buckstop.web.pages.tasks import followed
from buckstop.web.pages.words import language_for
from buckstop.web.responses import file_response, picture_response

router = APIRouter()
Found = TypeVar("Found")
_PARTS_SHOWN, _PASSAGES_SHOWN, _UPLOADS_SHOWN = 15, 8, 5


@router.get("/library")
def library_page(request: Request, caller: Who, q: str = "", sort: str = "") -> Response:
    context = {"q": q.strip(), "sort": sort, "orders": ORDERS, "documents": library.documents(caller)}
    if not q.strip():
        latest = [each for each in tasks.tasks(caller) if each.kind != "order"][:_UPLOADS_SHOWN]
        return page(request, caller, "library.html", to_verify=parts.waiting_parts(caller), uploads=latest, **context)
    found = _or_its_refusal(lambda: parts_view(parts.search(caller, q, sort, _PARTS_SHOWN), language_for(request)))
    passages = _or_its_refusal(lambda: library.search_documents(caller, q, limit=_PASSAGES_SHOWN))
    return page(request, caller, "library.html", parts=found, passages=passages, **context)


@router.post("/library/documents")
def documents_form(request: Request, caller: Who, files: Files = None) -> Response:
    sent = uploads(files or ())
    return acted(request, lambda progress: followed(caller, tasks.add_documents(caller, sent), progress))


@router.post("/library/tables")
def tables_form(request: Request, caller: Who, files: Files = None) -> Response:
    sent = uploads(files or ())
    return acted(request, lambda progress: followed(caller, tasks.import_parts(caller, sent), progress))


@router.get("/library/documents/{sha256}")
def document_page(
    request: Request, caller: Who, sha256: str, number: Annotated[int, Query(alias="page")] = 1
) -> Response:
    document = library.document(caller, sha256)
    number = max(1, min(number, document.pages))
    passages = Library(caller.database).passages(document.sha256, number if document.format == "pdf" else None)
    shown = {"document": document, "number": number, "passages": passages, "categories": CATEGORIES}
    return page(request, caller, "document.html", **shown)


@router.get("/library/documents/{sha256}/pages/{number}")
def document_picture(caller: Who, sha256: str, number: int) -> Response:
    return picture_response(library.page(caller, sha256, number).png)


@router.get("/library/documents/{sha256}/file")
def document_download(caller: Who, sha256: str) -> Response:
    return file_response(library.document(caller, sha256).name, library.content(caller, sha256))


@router.post("/library/documents/{sha256}/removal")
def removal_form(request: Request, caller: Who, sha256: str) -> Response:
    def remove(_: object) -> str:
        library.remove_document(caller, sha256)
        return "/library"

    return acted(request, remove)


def _or_its_refusal(search: Callable[[], Found]) -> Found | str:
    """One field serves both searches, and words that suit one may mean nothing to the other."""
    try:
        return search()
    except DatabaseError:
        raise
    except BuckstopError as error:
        return str(error)
