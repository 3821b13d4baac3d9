"""A reviewer's word on one exact design."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, select, update

from buckstop.errors import BuckstopError
from buckstop.store import tables
from buckstop.store.runs import FailureCase, load_answer
from buckstop.store.tables import failure_cases, sign_offs
from buckstop.team.accounts import user_named
from buckstop.team.errors import Conflict, Forbidden
from buckstop.team.jobs import design_of
from buckstop.team.office import Caller
from buckstop.team.steps import held, latest_step
from buckstop.team.times import now, zoned
from buckstop.team.work import REVIEWERS, Kind, SignOffState, Work, note, opened, owned, share

_KINDS: tuple[Kind, ...] = ("design", "check", "conversation")


@dataclass(frozen=True, slots=True)
class SignOff:
    """`void` is set, for good, once the design changes or a fault is reported in it."""

    reviewer: str
    outcome: Literal["signed", "faulted"]
    design_hash: str
    note: str
    created: datetime
    void: bool = False


def sign_offs_of(caller: Caller, work_id: str) -> list[SignOff]:
    """Oldest first."""
    query = select(*(sign_offs.c[name] for name in SignOff.__slots__)).filter_by(work=opened(caller, work_id).id)
    with caller.database.reading() as connection:
        return [SignOff(**zoned(row)) for row in connection.execute(query.order_by(sign_offs.c.number)).mappings()]


def ask_for_sign_off(caller: Caller, work_id: str, reviewer: str = "") -> Work:
    """Shares the work with that reviewer, or with all, and puts it in their inbox."""
    work = owned(caller, work_id, *_KINDS)
    _need_design(work)
    if work.sign_off == "signed":
        raise Conflict("this design is signed off already")
    if reviewer and not user_named(caller.database, reviewer).has("reviewer"):
        raise BuckstopError(f"{reviewer} is not a reviewer")
    if not caller.is_alone:
        share(caller, work.id, reviewer or REVIEWERS)
    with caller.database.writing() as connection:
        work = _unchanged(connection, work, work.design_hash)
        return _moved(connection, caller, work, "signed" if work.sign_off == "signed" else "waiting")


def may_sign(caller: Caller, work: Work) -> bool:
    return caller.is_alone or (caller.user.has("reviewer") and work.owner != caller.name)


def sign(caller: Caller, work_id: str, design_hash: str, remark: str = "") -> SignOff:
    """`design_hash` is that of the design which the reviewer has read."""
    work = opened(caller, work_id, *_KINDS)
    caller.require("reviewer")
    if not may_sign(caller, work):
        raise Forbidden("a design is signed off by a reviewer other than its owner")
    _need_design(work)
    # The catalogue may have been corrected since the design was last reviewed.
    work = design_of(caller, work.id).work
    with caller.database.writing() as connection:
        work = _unchanged(connection, work, design_hash)
        if work.design_status == "fail":
            raise Conflict("this design fails a check, so it cannot be signed off")
        if (work.design_status != "pass" or work.sign_off == "faulted") and not remark.strip():
            raise BuckstopError("this design has open checks or a reported fault; say in a note why it can be signed")
        return _given(connection, caller, work, SignOff(caller.name, "signed", work.design_hash, remark, now()))


def report_fault(caller: Caller, work_id: str, design_hash: str, fault: str, rule: str = "") -> SignOff:
    """Files a failure case, under the `rule` that should have caught the fault if the reviewer names one."""
    work = opened(caller, work_id, *_KINDS)
    caller.require("reviewer")
    _need_design(work)
    if not fault.strip():
        raise BuckstopError("say what the fault is")
    step = latest_step(caller, work)
    assert step
    answer = load_answer(caller.database, step.design_run)
    situation = {"spec": answer["spec"], "parts": {line["role"]: line["mpn"] for line in answer["bom"]}}
    situation |= {"by": caller.name, "work": work.id, "design_hash": work.design_hash, "status": work.design_status}
    case = FailureCase("review", rule.strip() or "reviewer", situation | {"design": step.design}, {"message": fault})
    with caller.database.writing() as connection:
        work = _unchanged(connection, work, design_hash)
        connection.execute(update(sign_offs).filter_by(work=work.id, outcome="signed").values(void=True))
        connection.execute(insert(failure_cases), asdict(case) | {"run_id": step.design_run, "created": now()})
        return _given(connection, caller, work, SignOff(caller.name, "faulted", work.design_hash, fault, now()))


def _need_design(work: Work) -> None:
    if not work.design_hash:
        raise Conflict(f"this {work.kind} has no design to sign off")


def _unchanged(connection: Connection, work: Work, design_hash: str) -> Work:
    current = held(connection, work.id)
    if {current.design_hash, work.design_hash} != {design_hash.strip().lower()}:
        raise Conflict("the design has changed since you opened it; read it again")
    return current


def _given(connection: Connection, caller: Caller, work: Work, given: SignOff) -> SignOff:
    connection.execute(insert(sign_offs), asdict(given) | {"work": work.id})
    _moved(connection, caller, work, given.outcome, given.note)
    return given


def _moved(connection: Connection, caller: Caller, work: Work, state: SignOffState, remark: str = "") -> Work:
    connection.execute(update(tables.work).filter_by(id=work.id).values(sign_off=state))
    note(connection, caller, work, "sign_off", outcome=state, design_hash=work.design_hash, note=remark)
    return replace(work, sign_off=state)
