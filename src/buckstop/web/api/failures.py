"""Failure cases, and the team's rules that come of them."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field, StrictBool

from buckstop.team.failures import cases, promotion
from buckstop.team.failures.digest import digest
from buckstop.team.failures.regression import regress
from buckstop.web.api import answers
from buckstop.web.api.answers import passed
from buckstop.web.api.bodies import Body, Name, Note
from buckstop.web.dependencies import Who
from buckstop.web.responses import json_response

router = APIRouter(tags=["Failures"])


class Conclusion(Body):
    conclusion: Note


class Promotion(Body):
    rule: Note = Field(description="As YAML.", examples=["{name: only-e24, reason: Our stores, series: E24}"])
    on: StrictBool = Field(False, description="Without it, the rule is only replayed.")
    note: Note = Field("", description="Needed if the rule blocks a design that is signed off.")


class Withdrawal(Body):
    rule: Name = Field(description="Its name or id.")
    note: Note = ""


@router.get("/failures", response_model=answers.Answer)
def list_failures(
    caller: Who,
    origin: str = "",
    rule: str = "",
    only_open: Annotated[bool, Query(alias="open")] = False,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Response:
    """The cases of work that you may see, newest first."""
    return passed(cases=list(map(cases.in_brief, cases.listed(caller, origin, rule, only_open, limit))))


@router.get("/failures/digest", response_model=answers.Answer)
def failure_digest(caller: Who, days: Annotated[int, Query(ge=1, le=3650)] = 7) -> Response:
    """The whole team's cases, counted by kind and cause."""
    return json_response(digest(caller, days))


@router.get("/failures/{case}", response_model=answers.Answer)
def show_failure(caller: Who, case: int) -> Response:
    """A gate's case holds the model's rejected words."""
    return passed(case=cases.in_full(caller, case))


@router.post("/failures/{case}/conclusions", response_model=answers.Answer)
def conclude(caller: Who, case: int, body: Conclusion) -> Response:
    """Record what caused a case, and what follows."""
    cases.conclude(caller, case, body.conclusion)
    return passed(case=cases.in_full(caller, case))


@router.post("/failures/{case}/promotion", response_model=answers.Answer)
def promote(caller: Who, case: int, body: Promotion) -> Response:
    """Replay a rule over the saved designs, and switch it on."""
    return json_response(promotion.promote(caller, case, body.rule, "the rule", switch_on=body.on, note=body.note))


@router.get("/rules", response_model=answers.Answer)
def team_rules(caller: Who) -> Response:
    """The team's rules in force, and every change to them."""
    return json_response(promotion.rule_book(caller))


@router.post("/rules/withdrawal", response_model=answers.Answer)
def withdraw(caller: Who, body: Withdrawal) -> Response:
    """Switch a rule off. Its history stays."""
    return json_response(promotion.withdraw(caller, body.rule, body.note))


@router.post("/rules/regression", response_model=answers.Answer)
def regression(caller: Who) -> Response:
    """Put each promoted case to the product again."""
    return json_response(regress(caller))
