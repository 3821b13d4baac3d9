"""The sources behind a piece of work's numbers, and its files."""

from __future__ import annotations

from dataclasses import replace

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet
from buckstop.orders.outcome import OrderReport
from buckstop.orders.saving import load_record
from buckstop.parts.library import Library
from buckstop.parts.library.citations import cited_sheets
from buckstop.parts.library.pictures import Picture
from buckstop.report.audit_page import PAGE, audit_page
from buckstop.report.folder import folder_files
from buckstop.report.html import html_page
from buckstop.report.order_document import order_document
from buckstop.report.why import Trace, trace
from buckstop.team.errors import NotFound
from buckstop.team.jobs import audit_of, design_of
from buckstop.team.office import Caller
from buckstop.team.steps import latest_step, steps_of
from buckstop.team.work import opened


def source_of(caller: Caller, work_id: str, run: str, fact: str) -> Trace:
    """A fact, by its id or a result's name, with all that lies under it and the sheets that those cite."""
    work = opened(caller, work_id)
    if work.kind == "order":
        ledger = OrderReport(load_record(caller.database, work.id)).ledger
        if run != work.id or fact not in ledger:
            raise NotFound(f"this order has no fact '{fact[:40]}'")
        return Trace(run, work.language, ledger[fact], ledger)
    # Runs with the same answer are shared between users, so a run is reached only through work that names it.
    if not run or all(run not in (step.run, step.design_run) for step in steps_of(caller, work)):
        raise NotFound(f"this {work.kind} has no run '{run[:40]}'")
    try:
        traced = trace(caller.database, run, fact)
    except BuckstopError as error:
        if error.__cause__:
            raise
        raise NotFound(str(error)) from None
    return replace(traced, sheets=cited_sheets(Library(caller.database), traced.facts()))


def page_of(caller: Caller, work_id: str, run: str, fact: str) -> Picture:
    """The datasheet page that a fact cites, with its value marked."""
    traced = source_of(caller, work_id, run, fact)
    source = traced.fact.source
    if not isinstance(source, Datasheet):
        raise NotFound(f"{traced.fact.id} does not come from a datasheet")
    if not any(sheet.held and source.page in sheet.pages for sheet in traced.sheets):
        raise NotFound(f"the library does not hold this page of {source.document}")
    return Library(caller.database).picture(source.sha256, source.page, [traced.fact])


def downloads(caller: Caller, work_id: str) -> dict[str, bytes]:
    """What `--out` would write, by name."""
    work, library = opened(caller, work_id), Library(caller.database)
    step = latest_step(caller, work)
    if work.kind == "audit":
        return {PAGE: audit_page(audit_of(caller, work.id).result, library).encode(errors="replace")}
    if work.kind == "order":
        report = OrderReport(load_record(caller.database, work.id))
        return {"order.html": html_page(order_document(report), "order.html").encode(errors="replace")}
    if step is None or not step.design_run or (work.status == "ask" and work.kind != "conversation"):
        return {}
    work, run, answer = design_of(caller, work.id)
    step = latest_step(caller, work)
    assert step
    key = (run, work.design_hash, *(each.sha256 for each in library.documents()))
    if (files := caller.office.kept(key)) is None:
        files = folder_files(answer, step.design.encode() or None, library, None)
        caller.office.keep(key, files)
    return dict(files)


def download(caller: Caller, work_id: str, name: str) -> bytes:
    files = downloads(caller, work_id)
    if name not in files:
        raise NotFound(f"there is no file '{name[:60]}'; there are: {', '.join(files) or 'none'}")
    return files[name]
