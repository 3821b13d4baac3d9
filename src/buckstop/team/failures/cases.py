"""Who may read which failure case, and conclude on it."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, or_, select, sql, true

from buckstop.errors import BuckstopError
from buckstop.store import tables
from buckstop.store.failures import IS_CONCLUDED, Case, add_conclusion, cases_where, conclusions_on
from buckstop.store.rule_changes import all_changes
from buckstop.store.tables import failure_cases, work_steps
from buckstop.team.errors import NotFound
from buckstop.team.office import Caller
from buckstop.team.work import visible_to

ORIGINS = ("review", "check", "gate", "order")
LONGEST_CONCLUSION = 4000
_LARGEST_NUMBER = 2**31 - 1


def readable_by(caller: Caller) -> ColumnElement[bool]:
    """A case quotes its work, so on a team's server it is no more open than that work. The command line reads all."""
    caller.require("reviewer")
    if caller.is_alone:
        return true()
    works = select(tables.work.c.id).where(visible_to(caller))
    runs = select(work_steps.c.design_run).where(work_steps.c.work.in_(works))
    # Two users' work can give the same run, so a reviewer's report goes by the work that it names.
    is_report, run = failure_cases.c.origin == "review", failure_cases.c.run_id
    reported = failure_cases.c.situation["work"].as_string()
    return sql.case((is_report, reported.in_(works)), else_=or_(run.in_(works), run.in_(runs)))


def listed(caller: Caller, origin: str = "", rule: str = "", only_open: bool = False, limit: int = 50) -> list[Case]:
    if origin and origin not in ORIGINS:
        raise BuckstopError(f"there is no origin '{origin[:40]}'; use one of {', '.join(ORIGINS)}")
    wanted = [failure_cases.c[name] == value for name, value in (("origin", origin), ("rule", rule)) if value]
    return cases_where(caller.database, readable_by(caller), *wanted, *[~IS_CONCLUDED] * only_open, limit=limit)


def opened(caller: Caller, number: int) -> Case:
    readable = readable_by(caller)
    if 0 < number <= _LARGEST_NUMBER and (
        found := cases_where(caller.database, readable, failure_cases.c.number == number)
    ):
        return found[0]
    raise NotFound(f"there is no failure case {number} that you may see")


def conclude(caller: Caller, number: int, text: str) -> None:
    """An earlier conclusion stays beside the new one."""
    case = opened(caller, number)
    if not 0 < len(text.strip()) <= LONGEST_CONCLUSION:
        raise BuckstopError(f"a conclusion has 1 to {LONGEST_CONCLUSION:,} characters")
    add_conclusion(caller.database, case.number, caller.name, text.strip())


def in_brief(case: Case) -> dict[str, Any]:
    about = {name: getattr(case, name) for name in ("number", "origin", "rule", "cause", "message", "concluded")}
    return about | {"created": case.created.isoformat(), "run": case.run_id}


def in_full(caller: Caller, number: int) -> dict[str, Any]:
    case = opened(caller, number)
    conclusions = [
        asdict(each) | {"created": each.created.isoformat()} for each in conclusions_on(caller.database, number)
    ]
    promoted = [f"{each.name} v{each.version}" for each in all_changes(caller.database) if each.failure == number]
    details = {"situation": case.situation, "figures": case.figures}
    return in_brief(case) | details | {"conclusions": conclusions, "promoted_to": promoted}
