"""The catalogue. A part number may hold a slash, so it is never part of a path."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from buckstop.parts.extract.desk import Wanted
from buckstop.parts.records import Part
from buckstop.report.terminal_adding import edited_json
from buckstop.team import parts
from buckstop.web.api import answers
from buckstop.web.api.answers import PICTURE, passed
from buckstop.web.api.bodies import Body, Name, Note
from buckstop.web.dependencies import Who
from buckstop.web.responses import json_response, picture_response

router = APIRouter(prefix="/parts", tags=["Parts"])


class NewPart(Body):
    sha256: Name = Field(description="Of a datasheet in the library. What is left empty is taken from the sheet.")
    mpn: Name = ""
    maker: Name = ""
    category: Name = ""
    variants: list[Name] = Field([], max_length=20)
    values: list[Note] = Field([], max_length=200, description="A reviewer's own readings, as `parts add --value`.")
    note: Note = ""


class OnAPart(Body):
    mpn: Name = Field(examples=["TPS5430"])
    maker: Name = ""
    note: Note = ""


class OnValues(OnAPart):
    values: list[Name] = Field(max_length=2000, description="The ids that /api/parts/values gives.")


@router.get("/search", response_model=answers.Answer)
def search_parts(
    caller: Who,
    query: Annotated[Note, Query(examples=["inductor, 47 µH, Isat over 4.5 A"])],
    sort: Literal["price", "lead-time", "margin"] | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 5,
) -> Response:
    """By category and constraints, in English or Chinese, or by part number."""
    return json_response(parts.search(caller, query, sort or "", limit).to_json())


@router.get("/show", response_model=answers.Sourced)
def show_part(caller: Who, mpn: Annotated[Name, Query(examples=["TPS5430"])], maker: Name = "") -> Response:
    """Every value with its source. `status` is `fail` if the part is not in the catalogue."""
    return json_response(parts.look_up(caller, mpn, maker).to_json())


@router.get("/history", response_model=answers.Answer)
def part_history(caller: Who, mpn: Name, maker: Name = "") -> Response:
    """Who changed a part, when, and from what to what."""
    return passed(history=[each.to_json() for each in parts.history(caller, mpn, maker)])


@router.get("/waiting", response_model=answers.Answer)
def waiting_parts(caller: Who) -> Response:
    """Parts with proposed values that nobody has verified."""
    return passed(parts=list(map(_named, parts.waiting_parts(caller))))


@router.get("/values", response_model=answers.Answer)
def part_values(caller: Who, mpn: Name, maker: Name = "") -> Response:
    """A part's values, each with the id by which it is verified or rejected."""
    part = parts.only(caller, mpn, maker)
    values = [
        each.fact.to_json() | {"id": parts.value_id(each), "waits": each.needs_verifying} for each in part.entries
    ]
    return passed(**_named(part), values=values)


@router.get("/values/{value}/page", response_class=Response, responses=PICTURE)
def value_page(caller: Who, value: str, mpn: Name, maker: Name = "") -> Response:
    """The datasheet page that a value cites, with the value marked."""
    return picture_response(parts.value_page(caller, mpn, maker, value).png)


@router.post("", response_model=answers.Sourced)
def add_part(caller: Who, body: NewPart) -> Response:
    """Add a part from its datasheet. The values are proposals until a reviewer verifies them."""
    wanted = Wanted(body.mpn, body.maker, body.category, body.variants)
    return json_response(edited_json(parts.add_part(caller, body.sha256, wanted, body.values, body.note)))


@router.post("/verify", response_model=answers.Sourced)
def verify_values(caller: Who, body: OnValues) -> Response:
    """Vouch for values that you have held against their pages."""
    return json_response(edited_json(parts.verify(caller, body.mpn, body.maker, body.values, body.note)))


@router.post("/reject", response_model=answers.Sourced)
def reject_values(caller: Who, body: OnValues) -> Response:
    """Take out values that were proposed, added or imported."""
    return json_response(edited_json(parts.reject(caller, body.mpn, body.maker, body.values, body.note)))


@router.post("/retire", response_model=answers.Answer)
def retire_part(caller: Who, body: OnAPart) -> Response:
    """Keep a part out of new designs and searches."""
    return passed(**_named(parts.retire(caller, body.mpn, body.maker, body.note)))


@router.post("/restore", response_model=answers.Answer)
def restore_part(caller: Who, body: OnAPart) -> Response:
    """Bring a retired part back."""
    return passed(**_named(parts.retire(caller, body.mpn, body.maker, body.note, undo=True)))


def _named(part: Part) -> dict[str, Any]:
    waiting = sum(each.needs_verifying for each in part.entries)
    return {name: getattr(part, name) for name in ("mpn", "maker", "category", "retired")} | {"waiting": waiting}
