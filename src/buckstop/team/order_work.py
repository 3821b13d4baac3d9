"""Gives each order a row among the work, and keeps it up to date. Workers and the command line know of no such row."""

from __future__ import annotations

from sqlalchemy import insert, or_, select, update

from buckstop.harness.prose import one_line
from buckstop.language import language_of
from buckstop.orders.verdicts import STATUSES
from buckstop.store.database import Database
from buckstop.store.tables import orders, tasks, work
from buckstop.team.accounts import LOCAL
from buckstop.team.times import now

LONGEST_TITLE = 160
_NO_DESIGN = {"steps": 0, "design_hash": "", "design_status": "", "sign_off": "none"}


def follow_orders(database: Database) -> None:
    """An order is its submitter's. One from the command line is the admins'."""
    changed = ((orders.c.verdict == verdict) & (work.c.status != status) for verdict, status in STATUSES.items())
    query = select(orders.c.id, orders.c.created, orders.c.goal, orders.c.verdict, tasks.c.owner, work.c.kind)
    query = query.outerjoin(work, work.c.id == orders.c.id).outerjoin(tasks, tasks.c.id == orders.c.id)
    query = query.select_from(orders).where(or_(work.c.id.is_(None), *changed))
    with database.reading() as connection:
        if connection.execute(query.limit(1)).first() is None:
            return
    with database.writing() as connection:
        for row in connection.execute(query).all():
            status = STATUSES[row.verdict]
            if row.kind:
                connection.execute(update(work).filter_by(id=row.id).values(status=status, updated=now()))
            else:
                named = {"id": row.id, "kind": "order", "owner": row.owner or LOCAL.name, "status": status}
                told = {"title": one_line(row.goal, LONGEST_TITLE), "language": language_of(row.goal)}
                times = {"created": row.created, "updated": row.created}
                connection.execute(insert(work), named | told | times | _NO_DESIGN)
