"""History: what was done, its sources, its files, its trail, and who may see it."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Response

from buckstop.design.answer import spec_answer
from buckstop.team import conversations, jobs, sign_off, sources, steps
from buckstop.team import work as works
from buckstop.web.api import answers
from buckstop.web.api.answers import FILE, PICTURE, passed, saved
from buckstop.web.api.bodies import Name
from buckstop.web.dependencies import Who
from buckstop.web.responses import file_response, json_response, picture_response

router = APIRouter(prefix="/work", tags=["Work"])
_STEP_FIELDS = ("number", "created", "actor", "job", "request", "run", "design_run")


@router.get("", response_model=answers.History)
def history(
    caller: Who,
    kind: works.Kind | None = None,
    words: Annotated[Name, Query(description="Looked for in the titles.")] = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """Your work and what is shared with you, newest first."""
    return passed(work=works.history(caller, kind, words, limit, offset))


@router.get("/{work}", response_model=answers.Work)
def show_work(caller: Who, work: str) -> Response:
    """With its steps, readers and sign-offs, and the latest answer as it was given."""
    found = works.opened(caller, work)
    taken = [{name: getattr(step, name) for name in _STEP_FIELDS} for step in steps.steps_of(caller, found)]
    people = {"readers": works.readers(caller, work), "sign_offs": sign_off.sign_offs_of(caller, work)}
    return json_response(asdict(found) | people | {"steps": taken, "answer": jobs.saved_answer(caller, found)})


@router.get("/{work}/design", response_model=answers.Design)
def current_design(caller: Who, work: str) -> Response:
    """Of a design, a check or a conversation."""
    done = jobs.design_of(caller, work)
    return json_response(saved(done, done.result.to_json()))


@router.get("/{work}/turns", response_model=answers.Answer)
def turns(caller: Who, work: str) -> Response:
    """A conversation's messages and answers, its requirements as they stand, and what waits for approval."""
    exchanges = [
        {"by": step.actor, "created": step.created, "message": step.request, "reply": reply}
        for step, reply in conversations.turns_of(caller, work)
    ]
    required, waiting = conversations.requirements_of(caller, work), conversations.approvals_of(caller, work)
    return passed(turns=exchanges, requirements=spec_answer(required), approvals=waiting)


@router.get("/{work}/runs/{run}/facts/{fact}", response_model=answers.Sourced)
def source(caller: Who, work: str, run: str, fact: str) -> Response:
    """Where a number came from. `fact` is an id such as C12, or a result's name such as output_ripple."""
    return json_response(sources.source_of(caller, work, run, fact).to_json())


@router.get("/{work}/runs/{run}/facts/{fact}/page", response_class=Response, responses=PICTURE)
def source_page(caller: Who, work: str, run: str, fact: str) -> Response:
    """The datasheet page that a fact cites, with its value marked."""
    return picture_response(sources.page_of(caller, work, run, fact).png)


@router.get("/{work}/files", response_model=answers.Answer)
def files(caller: Who, work: str) -> Response:
    """What `--out` would write."""
    return passed(files=[{"name": name, "bytes": len(each)} for name, each in sources.downloads(caller, work).items()])


@router.get("/{work}/files/{name:path}", response_class=Response, responses=FILE)
def download(caller: Who, work: str, name: str) -> Response:
    """Such as report.html, bom.csv, design.yaml or stage.cir."""
    return file_response(name, sources.download(caller, work, name))


@router.get("/{work}/trail", response_model=answers.Answer)
def trail(caller: Who, work: str, limit: Annotated[int, Query(ge=1, le=5000)] = 500) -> Response:
    """The newest events of the audit trail, in order, without the model's drafts."""
    return passed(events=works.trail(caller, work, limit))


@router.put("/{work}/readers/{reader}", response_model=answers.Answer)
def share(caller: Who, work: str, reader: str) -> Response:
    """Let a user, @reviewers or @everyone read it."""
    works.share(caller, work, reader)
    return passed(readers=works.readers(caller, work))


@router.delete("/{work}/readers/{reader}", response_model=answers.Answer)
def unshare(caller: Who, work: str, reader: str) -> Response:
    """Take a share back."""
    works.unshare(caller, work, reader)
    return passed(readers=works.readers(caller, work))
