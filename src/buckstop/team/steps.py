"""The steps of a piece of work: a design's revisions, or a conversation's turns. They are only ever added."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, select, update

from buckstop.harness.prose import one_line
from buckstop.store import tables
from buckstop.store.tables import sign_offs, work_files, work_steps
from buckstop.team.office import Caller
from buckstop.team.order_work import LONGEST_TITLE
from buckstop.team.times import now, zoned
from buckstop.team.uploads import Upload
from buckstop.team.work import Kind, Work, note


@dataclass(frozen=True, slots=True)
class Step:
    """`run` is the step's answer. `design` is the design file after it, and `design_run` that design's review.

    A step with no `actor` is the server's own: the same job, done again after the catalogue or the rules changed.
    """

    job: Literal["design", "check", "audit", "ask"]
    request: str
    run: str
    design_run: str = ""
    design: str = ""
    prefer: str = ""
    actor: str = ""
    # Of a conversation: the digest of the requirements and parts from which `design` was made.
    basis: str = ""
    number: int = 0
    created: datetime = field(default_factory=now)


def new_id() -> str:
    return secrets.token_hex(6)


def begin(caller: Caller, kind: Kind, title: str, language: str, work_id: str = "") -> Work:
    row = {"id": work_id or new_id(), "kind": kind, "owner": caller.name, "title": one_line(title, LONGEST_TITLE)}
    empty = {"status": "incomplete", "steps": 0, "design_hash": "", "design_status": "", "sign_off": "none"}
    work = Work(**zoned(row | empty | {"language": language, "created": now(), "updated": now()}))
    with caller.database.writing() as connection:
        connection.execute(insert(tables.work), asdict(work))
    return work


def add_step(
    caller: Caller, work: Work, step: Step, status: str, design_status: str = "", files: Sequence[Upload] = ()
) -> Work:
    """Another design, or another verdict on the same one, voids a sign-off for good."""
    design_hash = hashlib.sha256(step.design.encode()).hexdigest() if step.design else ""
    with caller.database.writing() as connection:
        before = held(connection, work.id)
        if not step.actor and before.steps != work.steps:
            # The server's own step repeats what it read, and must not undo a revision that has come since.
            return work
        after = replace(before, steps=before.steps + 1, status=status, language=work.language, updated=step.created)
        after = replace(after, design_hash=design_hash, design_status=design_status if step.design else "")
        if (after.design_hash, after.design_status) != (before.design_hash, before.design_status):
            after = _changed(connection, caller, after)
        connection.execute(update(tables.work).filter_by(id=work.id).values(asdict(after)))
        connection.execute(insert(work_steps), asdict(step) | {"work": work.id, "number": after.steps})
        for position, file in enumerate(files):
            place = {"work": work.id, "step": after.steps, "position": position}
            connection.execute(insert(work_files), place | file._asdict())
        if work.kind not in ("conversation", "order"):
            note(connection, caller, after, "answer", outcome=status, run=step.run, design_hash=design_hash)
    return after


def held(connection: Connection, work_id: str) -> Work:
    """The work as it stands. No other transaction can change it until this one ends."""
    query = select(tables.work).filter_by(id=work_id).with_for_update()
    return Work(**zoned(connection.execute(query).mappings().one()))


def steps_of(caller: Caller, work: Work, *, first: int = 1) -> list[Step]:
    columns = work_steps.c
    query = select(*(columns[name] for name in Step.__slots__)).filter_by(work=work.id)
    query = query.where(columns.number.between(first, work.steps)).order_by(columns.number)
    with caller.database.reading() as connection:
        return [Step(**zoned(row)) for row in connection.execute(query).mappings()]


def latest_step(caller: Caller, work: Work) -> Step | None:
    return next(iter(steps_of(caller, work, first=work.steps)), None)


def files_of(caller: Caller, work: Work) -> list[Upload]:
    """Those of the latest step that had any."""
    columns = work_files.c
    latest = select(columns.step).filter_by(work=work.id).where(columns.step <= work.steps)
    step = latest.order_by(columns.step.desc()).limit(1).correlate(None).scalar_subquery()
    query = select(columns.name, columns.content).where(columns.work == work.id, columns.step == step)
    with caller.database.reading() as connection:
        return [Upload(*row) for row in connection.execute(query.order_by(columns.position))]


def _changed(connection: Connection, caller: Caller, work: Work) -> Work:
    if work.sign_off == "signed":
        connection.execute(update(sign_offs).filter_by(work=work.id, outcome="signed").values(void=True))
        note(connection, caller, work, "sign_off", outcome="void", design_hash=work.design_hash)
        return replace(work, sign_off="void")
    if work.sign_off == "faulted" or (work.sign_off == "waiting" and not work.design_hash):
        return replace(work, sign_off="none")
    return work
