"""How an answer is sent, and the shapes that OpenAPI gives for it. An answer may have more fields than its shape."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Literal

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

from buckstop.team.jobs import Done
from buckstop.team.work import Kind, SignOffState
from buckstop.web.responses import Progress, event_stream, json_response

Status = Literal["pass", "fail", "ask", "incomplete", "error"]
Responses = dict[int | str, dict[str, Any]]


class _Shape(BaseModel):
    model_config = ConfigDict(extra="allow")


class Answer(_Shape):
    status: Status


class Refusal(_Shape):
    status: Literal["error"]
    message: str


class Source(_Shape):
    kind: str = Field(description="datasheet, calculation, assumption and so on; the other fields depend on it.")


class Fact(_Shape):
    id: str
    subject: str
    quantity: str
    value: float | str | bool = Field(description="In SI base units, °C, or a ratio from 0 to 1.")
    unit: str
    source: Source


class Sourced(Answer):
    facts: list[Fact]


class Saved(Sourced):
    work: str = Field(description="The id under /api/work.")
    run: str = Field(description="Holds the facts: see /api/work/{work}/runs/{run}/facts/{fact}.")


class BomLine(_Shape):
    role: str | None
    mpn: str | None
    count: int


class Result(_Shape):
    value: float
    fact: str


class Check(_Shape):
    id: str
    rule: str
    outcome: Literal["pass", "warn", "fail", "unknown"]
    message: str


class Design(Saved):
    design_hash: str = Field(description="What a sign-off names. Empty if there is no design.")
    spec: dict[str, Any]
    bom: list[BomLine]
    results: dict[str, Result]
    checks: list[Check]


class Claim(_Shape):
    start: int
    end: int
    text: str
    verdict: Literal["supported", "given", "unverified", "unknown_part", "contradicted"]
    reason: str
    facts: list[str]


class Audit(Saved):
    claims: list[Claim]


class Reply(Saved):
    conversation: str
    answer: str
    withheld: bool
    spec: dict[str, Any]


class Work(_Shape):
    id: str
    kind: Kind
    owner: str
    title: str
    status: Status
    updated: datetime
    design_hash: str
    sign_off: SignOffState


class History(Answer):
    work: list[Work]


class Task(Answer):
    id: str
    state: Literal["queued", "running", "done"]
    progress: str
    result: Answer | None = Field(description="Once done: the JSON of the command that does the same.")


REFUSALS: Responses = {
    code: {"model": Refusal, "description": meaning}
    for code, meaning in {
        400: "Bad input, or a host name that the server does not answer to.",
        401: "No valid token or session.",
        403: "The role is too low, the CSRF token is missing, or another site's page is calling.",
        404: "It does not exist, or the caller may not see it.",
        409: "It is no longer as the caller saw it.",
        413: "The body is too large.",
        422: "The request does not fit its schema.",
        429: "Too many failed logins.",
        503: "The database cannot be used.",
    }.items()
}
STREAMED: Responses = {200: {"content": {"text/event-stream": {}}}}
PICTURE: Responses = {200: {"content": {"image/png": {}}}}
FILE: Responses = {200: {"content": {"*/*": {}}}}


def passed(**fields: object) -> Response:
    return json_response({"status": "pass", **fields})


def saved(done: Done[Any], answer: Mapping[str, Any]) -> dict[str, Any]:
    return {**answer, "work": done.work.id, "run": done.run, "design_hash": done.work.design_hash}


def plain_or_streamed(request: Request, job: Callable[[Progress], Mapping[str, Any]]) -> Response:
    if "text/event-stream" in request.headers.get("accept", ""):
        return event_stream(job)
    return json_response(job(lambda _: None))
