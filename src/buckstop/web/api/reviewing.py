"""What waits for a person: approvals, sign-off and fault reports."""

from __future__ import annotations

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool

from buckstop.team import conversations, sign_off
from buckstop.team.inbox import inbox as inbox_of
from buckstop.web.api import answers
from buckstop.web.api.answers import passed, saved
from buckstop.web.api.bodies import Body, Name, Note
from buckstop.web.dependencies import Who
from buckstop.web.responses import json_response

router = APIRouter(tags=["Review"])


class Approval(Body):
    approve: StrictBool


class SignOffRequest(Body):
    reviewer: Name = Field("", description="Without one, every reviewer is asked.")


class _OnADesign(Body):
    design_hash: Name = Field(description="That of the design which you have read.")


class Signature(_OnADesign):
    note: Note = Field("", description="Needed if a check is open or a fault was reported.")


class Fault(_OnADesign):
    fault: Note
    rule: Name = Field("", description="The rule that should have caught it, if there is one.")


@router.get("/inbox", response_model=answers.Answer)
def inbox(caller: Who) -> Response:
    """Approvals, escalated orders, designs to sign off, and faults reported in yours."""
    found = inbox_of(caller)
    return passed(
        approvals=[{"work": work, "approval": action} for work, action in found.approvals],
        orders=[{"work": work, "waiting": items} for work, items in found.orders],
        sign_offs=found.sign_offs,
        faults=found.faults,
    )


@router.post("/work/{work}/approvals/{approval}", response_model=answers.Reply)
def decide(caller: Who, work: str, approval: str, body: Approval) -> Response:
    """Let a call that waits in a conversation run, or deny it."""
    done = conversations.decide(caller, work, approval, body.approve)
    return json_response(saved(done, done.result))


@router.post("/work/{work}/sign-off-request", response_model=answers.Answer)
def ask_for_sign_off(caller: Who, work: str, body: SignOffRequest | None = None) -> Response:
    """Share a design with reviewers, and put it in their inbox."""
    return passed(work=sign_off.ask_for_sign_off(caller, work, body.reviewer if body else ""))


@router.post("/work/{work}/sign-off", response_model=answers.Answer)
def sign(caller: Who, work: str, body: Signature) -> Response:
    """Sign off one exact design. A change to it voids this."""
    return passed(sign_off=sign_off.sign(caller, work, body.design_hash, body.note))


@router.post("/work/{work}/faults", response_model=answers.Answer)
def report_fault(caller: Who, work: str, body: Fault) -> Response:
    """Report a fault in a design. It becomes a failure case, and voids any sign-off."""
    return passed(sign_off=sign_off.report_fault(caller, work, body.design_hash, body.fault, body.rule))
