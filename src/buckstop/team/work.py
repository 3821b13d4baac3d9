"""Whose each piece of work is, and who else may see it. Every way to a user's work goes through `opened`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select

from buckstop.errors import BuckstopError
from buckstop.store import tables
from buckstop.store.tables import shares
from buckstop.store.trail import Event, add_events, recent_events
from buckstop.team.accounts import user_name, user_named
from buckstop.team.errors import Forbidden, NotFound
from buckstop.team.office import Caller
from buckstop.team.order_work import follow_orders
from buckstop.team.times import now, zoned

Kind = Literal["design", "check", "audit", "conversation", "order"]
SignOffState = Literal["none", "waiting", "signed", "faulted", "void"]
EVERYONE, REVIEWERS = "@everyone", "@reviewers"
_COLUMNS = tables.work.c


@dataclass(frozen=True, slots=True)
class Work:
    """`status` is that of the latest step. `design_hash` is the SHA-256 of its design file, if it has one."""

    id: str
    kind: Kind
    owner: str
    title: str
    language: Literal["en", "zh"]
    status: str
    created: datetime
    updated: datetime
    steps: int
    design_hash: str
    design_status: str
    sign_off: SignOffState


def visible_to(caller: Caller) -> ColumnElement[bool]:
    readers = [caller.name, EVERYONE, *([REVIEWERS] if caller.user.has("reviewer") else [])]
    shared = select(shares.c.work).where(shares.c.reader.in_(readers))
    return or_(_COLUMNS.owner.in_(caller.owners), _COLUMNS.id.in_(shared))


def found(caller: Caller, *conditions: ColumnElement[bool], limit: int = 200, offset: int = 0) -> list[Work]:
    query = select(tables.work).where(visible_to(caller), *conditions).order_by(_COLUMNS.updated.desc(), _COLUMNS.id)
    with caller.database.reading() as connection:
        return [Work(**zoned(row)) for row in connection.execute(query.limit(limit).offset(offset)).mappings()]


def history(caller: Caller, kind: Kind | None = None, words: str = "", limit: int = 50, offset: int = 0) -> list[Work]:
    """The caller's own work and what is shared with them, newest first. `words` are looked for in the titles."""
    follow_orders(caller.database)
    conditions = [_COLUMNS.title.icontains(word, autoescape=True) for word in words.split()[:20]]
    return found(caller, *conditions, *([_COLUMNS.kind == kind] if kind else []), limit=limit, offset=offset)


def opened(caller: Caller, work_id: str, *kinds: Kind) -> Work:
    """For reading. With `kinds`, it must be of one of them."""
    conditions = (_COLUMNS.id == work_id, *([_COLUMNS.kind.in_(kinds)] if kinds else []))
    matches = found(caller, *conditions)
    if not matches or matches[0].kind == "order":
        follow_orders(caller.database)
        matches = found(caller, *conditions)
    if not matches:
        raise NotFound(f"there is no {' or '.join(kinds) or 'work'} '{work_id[:40]}' that you may see")
    return matches[0]


def owned(caller: Caller, work_id: str, *kinds: Kind) -> Work:
    """For changing."""
    work = opened(caller, work_id, *kinds)
    if work.owner not in caller.owners:
        raise Forbidden(f"only {work.owner} can change this {work.kind}")
    caller.require("engineer")
    return work


def may_decide(caller: Caller, work: Work) -> bool:
    """Approvals are the owner's, and those of the reviewers with whom the work is shared."""
    return caller.user.has("engineer" if work.owner in caller.owners else "reviewer")


def decidable(caller: Caller, work_id: str, *kinds: Kind) -> Work:
    work = opened(caller, work_id, *kinds)
    if not may_decide(caller, work):
        raise Forbidden(f"only the engineer who owns this {work.kind}, or a reviewer, can decide on it")
    return work


def readers(caller: Caller, work_id: str) -> list[str]:
    query = select(shares.c.reader).filter_by(work=opened(caller, work_id).id).order_by(shares.c.reader)
    with caller.database.reading() as connection:
        return list(connection.execute(query).scalars())


def share(caller: Caller, work_id: str, reader: str) -> None:
    """`reader` is a user's name, @reviewers or @everyone."""
    work, reader = owned(caller, work_id), user_name(reader)
    if reader not in (EVERYONE, REVIEWERS) and user_named(caller.database, reader).name == work.owner:
        raise BuckstopError(f"this {work.kind} is {reader}'s own")
    with caller.database.writing() as connection:
        note(connection, caller, work, "share", outcome="shared", reader=reader)
        if not connection.execute(select(shares).filter_by(work=work.id, reader=reader)).first():
            connection.execute(insert(shares), {"work": work.id, "reader": reader})


def unshare(caller: Caller, work_id: str, reader: str) -> None:
    work, reader = opened(caller, work_id), user_name(reader)
    # Not `owned`: an owner who has become a viewer can still take a share back.
    if work.owner not in caller.owners:
        raise Forbidden(f"only {work.owner} can change who sees this {work.kind}")
    with caller.database.writing() as connection:
        if not connection.execute(delete(shares).filter_by(work=work.id, reader=reader)).rowcount:
            raise NotFound(f"this {work.kind} is not shared with {reader[:64]}")
        note(connection, caller, work, "share", outcome="unshared", reader=reader)


def note(connection: Connection, caller: Caller, work: Work, kind: str, **detail: Any) -> None:
    """Adds to the audit trail, and holds the work's row until the transaction ends."""
    connection.execute(tables.work.update().filter_by(id=work.id).values(updated=now()))
    add_events(connection, [Event(now(), work.id, work.steps, caller.name, kind, {}, detail)])


def trail(caller: Caller, work_id: str, limit: int = 500) -> list[Event]:
    """Without the model's own words: what no gate has passed stays on the server, for `buckstop log`."""
    events = recent_events(caller.database, limit, opened(caller, work_id).id)
    return [
        Event(each.created, each.conversation, each.turn, each.actor, each.kind, each.versions, _gated(each))
        for each in events
    ]


def _gated(event: Event) -> dict[str, Any]:
    detail = {key: value for key, value in event.detail.items() if key != "draft"}
    if "faults" in detail:
        detail["faults"] = [{"gate": fault["gate"]} for fault in detail["faults"]]
    if detail.get("by") == "model":
        error = detail.get("error")
        detail |= {"call": "" if error else re.split(r"\W", detail["call"])[0], "cause": None}
        detail["error"] = error and {"code": error["code"]}
    return detail
