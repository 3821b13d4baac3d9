"""The digest of failures, a case, and the forms that turn one into a rule."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from buckstop.team.failures import cases, promotion
from buckstop.team.failures.digest import digest
from buckstop.team.failures.replay import OUTCOMES
from buckstop.web.dependencies import Who
from buckstop.web.pages.fields import Text
from buckstop.web.pages.rendering import acted, address, page

router = APIRouter()
_PLACE = "the rule"


@router.get("/failures")
def failures_page(request: Request, caller: Who, days: Annotated[int, Query(ge=1, le=3650)] = 7) -> Response:
    is_reviewer = caller.user.has("reviewer")
    found = {"digest": is_reviewer and digest(caller, days), "cases": is_reviewer and cases.listed(caller)}
    return page(request, caller, "failures.html", book=promotion.rule_book(caller), **found)


@router.get("/failures/{case}")
def case_page(request: Request, caller: Who, case: int, rule: str = "") -> Response:
    """With a `rule`, its replay is shown, and only then can it be switched on."""
    shown, replay = cases.in_full(caller, case), rule and promotion.promote(caller, case, rule, _PLACE)["replay"]
    found = {"case": shown, "created": cases.opened(caller, case).created}
    return page(request, caller, "failure.html", rule=rule, replay=replay, outcomes=OUTCOMES, **found)


@router.post("/failures/{case}/conclusions")
def conclusion_form(request: Request, caller: Who, case: int, conclusion: Text = "") -> Response:
    def conclude(_: object) -> str:
        cases.conclude(caller, case, conclusion)
        return f"/failures/{case}"

    return acted(request, conclude)


@router.post("/failures/{case}/replay")
def replay_form(request: Request, caller: Who, case: int, rule: Text = "") -> Response:
    def check(_: object) -> str:
        # Here a fault is shown in the form, which keeps what was typed.
        promotion.vetted(caller, case, rule, _PLACE)
        return address(f"/failures/{case}", rule=rule)

    return acted(request, check)


@router.post("/failures/{case}/promotion")
def promotion_form(request: Request, caller: Who, case: int, rule: Text = "", note: Text = "") -> Response:
    def promote(_: object) -> str:
        promotion.promote(caller, case, rule, _PLACE, switch_on=True, note=note)
        return "/failures"

    return acted(request, promote)


@router.post("/rules/withdrawal")
def withdrawal_form(request: Request, caller: Who, rule: Text = "", note: Text = "") -> Response:
    def withdraw(_: object) -> str:
        promotion.withdraw(caller, rule, note)
        return "/failures"

    return acted(request, withdraw)
