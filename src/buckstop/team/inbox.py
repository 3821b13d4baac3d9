"""What waits for the caller."""

from __future__ import annotations

from dataclasses import dataclass

from sqlalchemy import select

from buckstop.orders.saving import load_record
from buckstop.orders.verdicts import Item, items
from buckstop.store import tables
from buckstop.store.conversations import Action, open_actions
from buckstop.store.tables import actions, orders
from buckstop.team.office import Caller
from buckstop.team.order_work import follow_orders
from buckstop.team.sign_off import may_sign
from buckstop.team.work import Work, found, may_decide

_WORK = tables.work.c


@dataclass(frozen=True, slots=True)
class Inbox:
    """`faults` are the caller's own designs in which a reviewer has reported one."""

    approvals: list[tuple[Work, Action]]
    orders: list[tuple[Work, list[Item]]]
    sign_offs: list[Work]
    faults: list[Work]

    def __len__(self) -> int:
        return len(self.approvals) + len(self.orders) + len(self.sign_offs) + len(self.faults)


def inbox(caller: Caller) -> Inbox:
    database = caller.database
    follow_orders(database)
    asking = select(actions.c.conversation).where(actions.c.state.in_(("waiting", "started")))
    talks = found(caller, _WORK.kind == "conversation", _WORK.id.in_(asking))
    escalated = found(caller, _WORK.id.in_(select(orders.c.id).where(orders.c.waiting > 0)))
    return Inbox(
        [(each, action) for each in talks if may_decide(caller, each) for action in open_actions(database, each.id)],
        [(each, items(load_record(database, each.id))) for each in escalated if may_decide(caller, each)],
        [each for each in found(caller, _WORK.sign_off == "waiting") if may_sign(caller, each)],
        found(caller, _WORK.sign_off == "faulted", _WORK.owner.in_(caller.owners)),
    )
