"""A part with its values beside their pages, and the forms that propose, verify and reject values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from buckstop.design.readiness import lacks
from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import Datasheet
from buckstop.language import Language
from buckstop.parts.extract.desk import Edited, Wanted
from buckstop.parts.extract.proposals import REASONS
from buckstop.parts.library.pictures import Picture
from buckstop.parts.records import Entry, Part
from buckstop.parts.summaries import is_verified
from buckstop.report.sources import fact_name
from buckstop.report.terminal_adding import with_choices
from buckstop.team import library, parts
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.web.dependencies import Who
from buckstop.web.pages.fields import Text
from buckstop.web.pages.rendering import Onward, acted, address, page
from buckstop.web.pages.words import language_for, say, translated

router = APIRouter()


@router.get("/library/part")
def part_page(request: Request, caller: Who, mpn: str, maker: str = "") -> Response:
    found = parts.look_up(caller, mpn, maker)
    if (part := found.part) is None:
        raise NotFound(say("part_missing", language_for(request), name=found.name))
    waiting = sorted(part.waiting, key=_page_number)
    shown = next(iter([*waiting, *part.entries]), None)
    cited = {each.fact.source.sha256 for each in part.entries if isinstance(each.fact.source, Datasheet)}
    return page(
        request,
        caller,
        "part.html",
        part=part,
        others=found.others,
        is_verified=is_verified(part),
        to_verify=waiting,
        shown=shown,
        picture=_picture(caller, part, shown) if shown else None,
        lacks=[(list(map(with_choices, each.give)), each.why) for each in lacks(part)],
        sheets=[each for each in library.documents(caller) if each.sha256 in cited]
        or library.documents(caller, part.mpn),
        events=parts.history(caller, part.mpn, part.maker),
        value_id=parts.value_id,
    )


@router.get("/library/part/value")
def value_page(request: Request, caller: Who, mpn: str, value: str, maker: str = "") -> Response:
    part = parts.only(caller, mpn, maker)
    if (entry := next((each for each in part.entries if parts.value_id(each) == value), None)) is None:
        raise NotFound(f"the values of {part.mpn} have changed since you opened it; read them again")
    return page(request, caller, "value.html", part=part, fact=entry.fact, picture=_picture(caller, part, entry))


@router.post("/library/parts")
def part_form(
    request: Request,
    caller: Who,
    sha256: Text,
    mpn: Text = "",
    maker: Text = "",
    category: Text = "",
    variants: Text = "",
    values: Text = "",
) -> Response:
    wanted = Wanted(mpn.strip(), maker.strip(), category, re.findall(r"[^\s,，、]+", variants))
    return acted(request, lambda _: _onward(request, "added", parts.add_part(caller, sha256, wanted, _lines(values))))


@router.post("/library/part/values")
def values_form(request: Request, caller: Who, mpn: Text, sha256: Text, values: Text, maker: Text = "") -> Response:
    stated = _lines(values)
    return acted(request, lambda _: _onward(request, "added", parts.add_values(caller, mpn, maker, sha256, stated)))


@router.post("/library/part/verification")
def verification_form(
    request: Request,
    caller: Who,
    mpn: Text,
    decision: Annotated[Literal["verified", "rejected"], Form()],
    values: Annotated[list[str] | None, Form()] = None,
    maker: Text = "",
    note: Text = "",
) -> Response:
    decide = parts.verify if decision == "verified" else parts.reject
    return acted(request, lambda _: _onward(request, decision, decide(caller, mpn, maker, values or (), note)))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _page_number(entry: Entry) -> int:
    return entry.fact.source.page if isinstance(entry.fact.source, Datasheet) else 0


def _picture(caller: Caller, part: Part, entry: Entry) -> Picture | None:
    with suppress(NotFound):
        return parts.value_page(caller, part.mpn, part.maker, parts.value_id(entry))
    return None


def _onward(request: Request, done: str, edited: Edited) -> Onward:
    part, language = edited.part, language_for(request)
    notices = [say(f"adding_{done}", language, count=len(edited.entries)), *_remarks(edited, language)]
    return Onward(
        address("/library/part", mpn=part.mpn, maker=part.maker), [translated(each, language) for each in notices]
    )


def _remarks(edited: Edited, language: Language) -> Iterator[str]:
    """What the sheet has that did not go into the part."""
    if edited.agreeing:
        yield say("adding_agreeing", language, count=edited.agreeing)
    for each in edited.left_out:
        names = say("comma", language).join(label(quantity, language) for quantity in each.quantities)
        yield say("adding_left_out", language, names=names, option=each.option, choices=", ".join(each.choices))
    if edited.differing:
        yield say("adding_differing", language)
        yield from (
            f"– {fact_name(each.fact, language)} {value_text(each.fact, language)}" for each in edited.differing
        )
    if edited.doubts:
        yield say("adding_doubts", language)
    for doubt in edited.doubts:
        place = say("page", language, page=doubt.page)
        yield f"– {place} · {doubt.row} · {doubt.printed} · {translated(REASONS[doubt.cause], language)}"
