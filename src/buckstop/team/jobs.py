"""Design, check and audit as a user's work: run, saved, and opened again on any server."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from buckstop.agent.standing import Standing
from buckstop.audit.claims import Audit
from buckstop.audit.job import audit_and_save
from buckstop.design.answer import Answer
from buckstop.design.design_file import design_yaml
from buckstop.design.request import read_request
from buckstop.design.workbench import Workbench
from buckstop.report.board_draft import draft_text
from buckstop.store.runs import load_answer, load_run, run_id_of, save_run
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.team.steps import Step, add_step, begin, files_of, latest_step
from buckstop.team.uploads import Upload, named_safely, on_disk
from buckstop.team.work import Work, opened, owned

Result = TypeVar("Result")


class Done(NamedTuple, Generic[Result]):
    """`run` holds the facts that `result` names."""

    work: Work
    run: str
    result: Result


def design(caller: Caller, request: str, prefer: str | None = None, revises: str | None = None) -> Done[Answer]:
    """`revises` names a design or a check of the caller's, of which this is the next revision."""
    caller.require("engineer")
    earlier = owned(caller, revises, "design", "check") if revises else None
    with caller.office.bench() as bench:
        answer = bench.design(read_request(request), prefer)
    work = earlier or begin(caller, "design", request, answer.spec.language)
    return _added(caller, work, answer, Step("design", request, answer.run_id, prefer=prefer or "", actor=caller.name))


def check(caller: Caller, files: Sequence[Upload], request: str = "", revises: str | None = None) -> Done[Answer]:
    """The first file is the design file, BOM, netlist or schematic. Any others are a schematic's sheets."""
    caller.require("engineer")
    earlier, files = owned(caller, revises, "design", "check") if revises else None, named_safely(files)
    with caller.office.bench() as bench:
        answer = _checked(bench, files, request)
    work = earlier or begin(caller, "check", files[0].name, answer.spec.language)
    return _added(caller, work, answer, Step("check", request, answer.run_id, actor=caller.name), files)


def revise(caller: Caller, work_id: str, request: str, files: Sequence[Upload] = ()) -> Done[Answer]:
    """The next revision of a design or a check. What is not given anew stays: the files, and the ranking."""
    work = owned(caller, work_id, "design", "check")
    step = latest_step(caller, work)
    if files or (step and step.job == "check"):
        return check(caller, files or files_of(caller, work), request, work.id)
    return design(caller, request, step.prefer or None if step else None, work.id)


def audit(caller: Caller, text: str, request: str = "") -> Done[Audit]:
    caller.require("engineer")
    with caller.office.bench() as bench:
        audited, answer = audit_and_save(bench, text, request)
    work, step = (
        begin(caller, "audit", text, audited.language),
        Step("audit", request, answer["run"], actor=caller.name),
    )
    work = add_step(caller, work, step, audited.status, files=[Upload("text.txt", text.encode())])
    caller.office.keep(step.run, audited)
    return Done(work, step.run, audited)


def saved_answer(caller: Caller, work: Work) -> dict[str, Any] | None:
    """The JSON of the latest step, as it was answered then."""
    step = latest_step(caller, work)
    return load_answer(caller.database, step.run) if step and step.run else None


def design_of(caller: Caller, work_id: str) -> Done[Answer]:
    """The current design of a design, a check or a conversation.

    A saved run holds no plots, so the job is done again. If the catalogue or the policy has changed its answer, the
    same parts are reviewed as things stand, and that becomes a step.
    """
    work = opened(caller, work_id, "design", "check", "conversation")
    step = latest_step(caller, work)
    if step is None or not step.design_run:
        raise NotFound(f"this {work.kind} has no design yet")
    if (answer := caller.office.kept(step.design_run)) is None:
        files = files_of(caller, work) if step.job == "check" else []
        with caller.office.bench(saves=False) as bench:
            answer = _again(bench, work, step, files)
            if answer.run_id != step.design_run:
                written = replace(answer, run_id="").to_json()
                save_run(caller.database, "check", work.title, answer.spec.language, written)
                run = "" if work.kind == "conversation" else answer.run_id
                design = step.design or design_text(answer)
                step = Step(step.job, step.request, run, answer.run_id, design, step.prefer, basis=step.basis)
                work = add_step(caller, work, step, answer.status if run else work.status, answer.status)
        caller.office.keep(answer.run_id, answer)
    return Done(work, answer.run_id, answer)


def audit_of(caller: Caller, work_id: str) -> Done[Audit]:
    """Done again as `design_of` is."""
    work = opened(caller, work_id, "audit")
    if (step := latest_step(caller, work)) is None:
        raise NotFound("this audit was not finished")
    if (audited := caller.office.kept(step.run)) is None:
        text = files_of(caller, work)[0].content.decode()
        with caller.office.bench(saves=False) as bench:
            audited, answer = audit_and_save(bench, text, step.request)
            if answer["run"] != step.run:
                bench.saves = True
                audited, answer = audit_and_save(bench, text, step.request)
                step = Step("audit", step.request, answer["run"])
                work = add_step(caller, work, step, audited.status)
        caller.office.keep(step.run, audited)
    return Done(work, step.run, audited)


def design_text(answer: Answer, files: Sequence[Upload] = ()) -> str:
    """What a sign-off is given for. A board's design file says less than the board, so it names the files' hashes."""
    if answer.board:
        hashes = "".join(
            f"# Read from a file with SHA-256 {hashlib.sha256(each.content).hexdigest()}\n" for each in files
        )
        return draft_text(answer.board) + hashes
    return design_yaml(answer.review.design) if answer.review else ""


def _added(caller: Caller, work: Work, answer: Answer, step: Step, files: Sequence[Upload] = ()) -> Done[Answer]:
    step = replace(step, design_run=answer.run_id, design=design_text(answer, files))
    work = add_step(caller, replace(work, language=answer.spec.language), step, answer.status, answer.status, files)
    caller.office.keep(answer.run_id, answer)
    return Done(work, answer.run_id, answer)


def _checked(bench: Workbench, files: Sequence[Upload], request: str) -> Answer:
    with on_disk(files) as paths:
        return bench.check_file(paths[0], request if request.strip() else None)


def _again(bench: Workbench, work: Work, step: Step, files: Sequence[Upload]) -> Answer:
    if files:
        return _checked(bench, files, step.request)
    answer = _searched_again(bench, work, step)
    if answer and (not step.design or design_text(answer) == step.design):
        return answer
    if not step.design:
        raise NotFound(f"this {work.kind} has no design yet")
    return _checked(bench, [Upload("design.yaml", step.design.encode())], "")


def _searched_again(bench: Workbench, work: Work, step: Step) -> Answer | None:
    if step.job == "design":
        return bench.design(read_request(step.request), step.prefer or None)
    language = load_run(bench.database, step.design_run)[0].language
    answer = Standing.saved(bench.database, work.id, work.owner).answer(bench, "zh" if language == "zh" else "en")
    return answer and replace(answer, run_id=run_id_of(answer.to_json()))
