"""What a rule would have done to the designs that were saved before it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, func, select

from buckstop.design.team_rules.kinds import Bound
from buckstop.design.team_rules.reading import TeamRule
from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.store import tables
from buckstop.store.tables import failure_cases, runs, work_steps
from buckstop.team.office import Caller
from buckstop.team.work import visible_to

MOST_REPLAYED = 5000
OUTCOMES = ("caught", "blocked_wrongly", "blocked", "failed_anyway")
_RUNS_NAMED, _RUNS_AT_ONCE = 20, 100


def replay(caller: Caller, rule: TeamRule) -> dict[str, Any]:
    """A design is `caught` if a reviewer faulted it, and `blocked_wrongly` if one has signed it off."""
    broken: dict[str, list[dict[str, str]]] = {name: [] for name in OUTCOMES}
    count, results = 0, set[str]()
    with caller.office.bench() as bench, caller.database.reading() as connection:
        faulted = set(connection.scalars(select(failure_cases.c.run_id).filter_by(origin="review")))
        steps = select(work_steps.c.design_run).join(tables.work, tables.work.c.id == work_steps.c.work)
        latest = work_steps.c.number == tables.work.c.steps
        signed = set(connection.scalars(steps.where(latest, tables.work.c.sign_off == "signed")))
        readable = set(connection.scalars(steps.where(visible_to(caller))))
        for run, request, saved in _reviews(connection) if rule.asks else ():
            count, results = count + 1, results | saved["results"].keys()
            if rule.asks and rule.asks.is_broken_in(saved, bench.catalogue):
                unjudged = "failed_anyway" if saved["status"] == "fail" else "blocked"
                outcome = "blocked_wrongly" if run in signed else "caught" if run in faulted else unjudged
                broken[outcome].append({"run": run, "request": request} if caller.is_alone or run in readable else {})
    if isinstance(rule.asks, Bound) and rule.asks.result not in results:
        name = rule.asks.result
        raise BuckstopError(f"no saved design has the result '{name[:40]}'{suggestion(name, results)}")
    found = {name: {"count": len(each), "runs": [*filter(None, each)][:_RUNS_NAMED]} for name, each in broken.items()}
    return {"replayed": count, **found}


def _reviews(connection: Connection) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The newest, each once."""
    newest = func.max(runs.c.number)
    query = select(newest).where(runs.c.command.in_(("design", "check"))).group_by(runs.c.run_id)
    numbers = connection.scalars(query.order_by(newest.desc()).limit(MOST_REPLAYED)).all()
    for start in range(0, len(numbers), _RUNS_AT_ONCE):
        batch = select(runs).where(runs.c.number.in_(numbers[start : start + _RUNS_AT_ONCE]))
        for row in connection.execute(batch.order_by(runs.c.number.desc())).all():
            # Only an answer that came to a review lists what was not checked.
            if row.answer.get("not_checked"):
                yield row.run_id, row.request, row.answer
