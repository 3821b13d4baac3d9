"""The library's documents."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Response

from buckstop.team import library
from buckstop.web.api import answers
from buckstop.web.api.answers import FILE, PICTURE, passed
from buckstop.web.api.bodies import Name, Note
from buckstop.web.dependencies import Who
from buckstop.web.responses import file_response, json_response, picture_response

router = APIRouter(prefix="/datasheets", tags=["Datasheets"])


@router.get("", response_model=answers.Answer)
def list_datasheets(caller: Who, part: Name = "") -> Response:
    """All documents, or those of one part."""
    return passed(documents=[each.to_json() for each in library.documents(caller, part)])


@router.get("/search", response_model=answers.Answer)
def search_datasheets(
    caller: Who, query: Note, part: Name = "", limit: Annotated[int, Query(ge=1, le=100)] = 5
) -> Response:
    """The pages that answer a question, best first."""
    return json_response(library.search_documents(caller, query, part, limit).to_json())


@router.get("/{sha256}/file", response_class=Response, responses=FILE)
def datasheet_file(caller: Who, sha256: str) -> Response:
    """The file as it was added."""
    return file_response(library.document(caller, sha256).name, library.content(caller, sha256))


@router.get("/{sha256}/pages/{page}", response_class=Response, responses=PICTURE)
def datasheet_page(caller: Who, sha256: str, page: int) -> Response:
    """A page of a PDF, from 1, as a picture."""
    return picture_response(library.page(caller, sha256, page).png)


@router.get("/{sha256}/proposals", response_model=answers.Sourced)
def proposals(caller: Who, sha256: str, category: Name = "") -> Response:
    """The values that the sheet's tables propose. Nothing is stored."""
    return json_response(library.proposals(caller, sha256, category).to_json())


@router.delete("/{sha256}", response_model=answers.Answer)
def remove_datasheet(caller: Who, sha256: str) -> Response:
    """Values that cite it stay in the catalogue."""
    return passed(removed=library.remove_document(caller, sha256).to_json())
