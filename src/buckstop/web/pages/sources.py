"""Where a number came from. Each is a page of its own, which the script shows in a drawer."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request, Response

from buckstop.evidence.facts import Calculation, Datasheet, Simulation
from buckstop.report.audit_page import marked_text
from buckstop.report.sources import revision_remark
from buckstop.team import jobs
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.team.sources import page_of, source_of
from buckstop.web.dependencies import Who
from buckstop.web.pages.rendering import page
from buckstop.web.pages.words import language_for

router = APIRouter()


@router.get("/work/{work}/source/{run}/{fact}")
def source_page(request: Request, caller: Who, work: str, run: str, fact: str) -> Response:
    return page(request, caller, "source.html", mark=None, **_traced(request, caller, work, run, fact))


@router.get("/work/{work}/claims/{number}")
def claim_page(request: Request, caller: Who, work: str, number: int) -> Response:
    """An audit's reason for one mark, and the first source that it names."""
    _, run, audited = jobs.audit_of(caller, work)
    if not 1 <= number <= len(audited.claims):
        raise NotFound(f"this audit has no claim {number}")
    facts, mark = audited.claims[number - 1].facts, marked_text(audited)[0][number - 1]
    traced = _traced(request, caller, work, run, facts[0].id) if facts else {"fact": None, "work_id": work, "run": run}
    return page(request, caller, "source.html", mark=mark, **traced)


def _traced(request: Request, caller: Caller, work: str, run: str, name: str) -> dict[str, Any]:
    traced = source_of(caller, work, run, name)
    fact, source = traced.fact, traced.fact.source
    symbols = source.symbols if isinstance(source, Calculation | Simulation) else ()
    sheet = traced.sheets[0] if isinstance(source, Datasheet) else None
    return {
        "work_id": work,
        "run": run,
        "fact": fact,
        "inputs": [(symbol, traced.ledger[each]) for symbol, each in zip(symbols, fact.inputs, strict=False)],
        "assumptions": [traced.ledger[each] for each in fact.rests_on if each != fact.id],
        "picture": page_of(caller, work, run, fact.id) if sheet and sheet.held and sheet.pages else None,
        "remark": revision_remark(sheet, language_for(request)) if sheet and sheet.others else "",
    }
