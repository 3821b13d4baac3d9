"""The page of one piece of work, whatever its kind, and its sign-off."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from buckstop.agent.edits import KEYS, as_typed
from buckstop.design.spec import FLAGS, LISTS, PREFERENCES, REQUIRED, TOPOLOGIES
from buckstop.report.audit_page import audit_document, marked_text
from buckstop.report.order_document import order_document
from buckstop.team import conversations, jobs, orders, sign_off
from buckstop.team.accounts import listed_users
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.team.steps import files_of, steps_of
from buckstop.team.work import Work, may_decide, opened
from buckstop.web.dependencies import Who
from buckstop.web.pages.answers import paragraphs
from buckstop.web.pages.fields import Text
from buckstop.web.pages.rendering import acted, page
from buckstop.web.pages.reports import design_report

router = APIRouter()
View = tuple[str, dict[str, Any]]
_CHOICES = {"topology": TOPOLOGIES, "prefer": PREFERENCES} | dict.fromkeys(FLAGS, ("yes", "no"))


@router.get("/work/{work}")
def work_page(request: Request, caller: Who, work: str) -> Response:
    found = opened(caller, work)
    template, context = _VIEWS[found.kind](caller, found)
    rights = {
        "may_change": found.owner in caller.owners and caller.user.has("engineer"),
        "may_decide": may_decide(caller, found),
    }
    return page(request, caller, template, **{"work": found} | rights | context)


@router.post("/work/{work}/sign-off/request")
def sign_off_request_form(request: Request, caller: Who, work: str, reviewer: Text = "") -> Response:
    return acted(request, lambda _: f"/work/{sign_off.ask_for_sign_off(caller, work, reviewer).id}#sign_off")


@router.post("/work/{work}/sign-off")
def sign_off_form(request: Request, caller: Who, work: str, design_hash: Text, note: Text = "") -> Response:
    def sign(_: object) -> str:
        sign_off.sign(caller, work, design_hash, note)
        return f"/work/{work}#sign_off"

    return acted(request, sign)


@router.post("/work/{work}/faults")
def fault_form(
    request: Request, caller: Who, work: str, design_hash: Text, fault: Text = "", rule: Text = ""
) -> Response:
    def report(_: object) -> str:
        sign_off.report_fault(caller, work, design_hash, fault, rule)
        return f"/work/{work}#sign_off"

    return acted(request, report)


def _design(caller: Caller, work: Work) -> dict[str, Any]:
    """Opening a design may review it afresh, so the work is taken as it is afterwards."""
    done = None
    with suppress(NotFound):
        done = jobs.design_of(caller, work.id)
    if done is None:
        return {"report": None, "answer": None, "run": "", "sign_offs": sign_off.sign_offs_of(caller, work.id)}
    return {
        "work": done.work,
        "run": done.run,
        "answer": done.result,
        "report": design_report(caller, done),
        "sign_offs": sign_off.sign_offs_of(caller, work.id),
        "may_sign": sign_off.may_sign(caller, work),
        "reviewers": [
            each.name for each in listed_users(caller.database) if each.has("reviewer") and each != caller.user
        ],
    }


def _conversation(caller: Caller, work: Work) -> View:
    spec, design = conversations.requirements_of(caller, work.id), _design(caller, work)
    stated = [each for each in spec.constraints if each.key not in REQUIRED]
    return "conversation.html", design | {
        "turns": [(each.step, each.reply, paragraphs(each.reply)) for each in conversations.turns_of(caller, work.id)],
        "approvals": conversations.approvals_of(caller, work.id),
        "rows": [*((key, spec.get(key)) for key in REQUIRED), *((each.key, each) for each in stated)],
        "facts": {(each.key, each.value): fact for each, fact in design["answer"].constraints}
        if design["answer"]
        else {},
        "unused": [key for key in KEYS if key in LISTS or not (key in REQUIRED or spec.get(key))],
        "required": REQUIRED,
        "choices": _CHOICES,
        "as_typed": as_typed,
    }


def _revised(caller: Caller, work: Work) -> View:
    design = _design(caller, work)
    work = design.get("work", work)
    return "revisions.html", design | {"steps": steps_of(caller, work), "files": files_of(caller, work)}


def _audit(caller: Caller, work: Work) -> View:
    work, run, audited = jobs.audit_of(caller, work.id)
    marks, rest = marked_text(audited)
    wanted = steps_of(caller, work)[0].request
    return "audit.html", {
        "work": work,
        "run": run,
        "report": audit_document(audited),
        "marks": marks,
        "rest": rest,
        "wanted": wanted,
    }


def _order(caller: Caller, work: Work) -> View:
    work, run, report = orders.order_of(caller, work.id)
    return "order.html", {"work": work, "run": run, "report": order_document(report), "items": report.items}


_VIEWS: dict[str, Callable[[Caller, Work], View]] = {
    "conversation": _conversation,
    "design": _revised,
    "check": _revised,
    "audit": _audit,
    "order": _order,
}
