"""Design, check, audit and ask."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import Field

from buckstop.design.answer import spec_answer
from buckstop.design.request import read_request
from buckstop.team import conversations, jobs
from buckstop.web.api import answers
from buckstop.web.api.answers import STREAMED, plain_or_streamed, saved
from buckstop.web.api.bodies import Body, Name, Note, Text
from buckstop.web.dependencies import Who, uploads
from buckstop.web.responses import Progress, json_response

router = APIRouter(tags=["Jobs"])


class SpecRequest(Body):
    request: Text = Field(description="In English or Chinese.", examples=["12 V to 3.3 V at 2 A"])


class DesignRequest(SpecRequest):
    prefer: Literal["size", "efficiency", "cost", "lead-time"] | None = None
    revises: Name | None = Field(None, description="A design or check of yours, of which this is the next revision.")


class AuditRequest(Body):
    text: Text = Field(examples=["The TPS5430 takes up to 60 V."])
    request: Text | None = Field(None, description="What the text was meant to meet.")


class Message(Body):
    message: Text = Field(examples=["What is the input range of the TPS5430?"])
    conversation: Name | None = Field(None, description="From an earlier answer. Without it, a new one starts.")


class Edit(Body):
    key: Name = Field(examples=["ripple_max"])
    value: Note = Field(description="With its unit. Empty drops the requirement.", examples=["30 mV"])
    hard: bool = True
    was: Note = Field("", description="The entry that is meant, for a key that may have several.")


class Edits(Body):
    edits: list[Edit] = Field(min_length=1, max_length=100)


@router.post("/spec", response_model=answers.Answer)
def spec(_: Who, body: SpecRequest) -> Response:
    """How a request is read. Nothing is designed or saved."""
    return json_response(spec_answer(read_request(body.request)))


@router.post("/design", response_model=answers.Design)
def design(caller: Who, body: DesignRequest) -> Response:
    """Design a converter from real parts. The HTTP status is 200 whatever the verdict."""
    done = jobs.design(caller, body.request, body.prefer, body.revises)
    return json_response(saved(done, done.result.to_json()))


@router.post("/check", response_model=answers.Design)
def check(
    caller: Who, files: list[UploadFile], request: Annotated[Text, Form()] = "", revises: Annotated[Name, Form()] = ""
) -> Response:
    """Review a design file, a BOM, or a KiCad netlist or schematic. Further files are the schematic's sheets."""
    done = jobs.check(caller, uploads(files), request, revises)
    return json_response(saved(done, done.result.to_json()))


@router.post("/audit", response_model=answers.Audit)
def audit(caller: Who, body: AuditRequest) -> Response:
    """Check each figure and part number in a text."""
    done = jobs.audit(caller, body.text, body.request or "")
    return json_response(saved(done, jobs.saved_answer(caller, done.work) or {}))


@router.post("/ask", response_model=answers.Reply, responses=STREAMED)
def ask(caller: Who, request: Request, body: Message) -> Response:
    """One turn with the power agent. With `Accept: text/event-stream`, progress comes first."""
    conversations.continued(caller, body.conversation)

    def turn(progress: Progress) -> dict[str, Any]:
        done = conversations.say(caller, body.message, body.conversation, progress)
        return saved(done, done.result)

    return plain_or_streamed(request, turn)


@router.put("/work/{work}/requirements", response_model=answers.Reply)
def edit_requirements(caller: Who, work: str, body: Edits) -> Response:
    """Set or drop a conversation's requirements with no model, and design again."""
    done = conversations.call(caller, work, "constrain", body.model_dump())
    return json_response(saved(done, done.result))
