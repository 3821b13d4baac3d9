"""Saved runs, each with its facts, and the failure cases that they gave."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import insert, select

from buckstop.errors import BuckstopError
from buckstop.store.database import Database
from buckstop.store.tables import facts, failure_cases, runs

LAST = "last"


@dataclass(frozen=True, slots=True)
class FailureCase:
    """One rejection: which rule, in what situation, on which figures."""

    origin: str
    rule: str
    situation: Mapping[str, Any]
    figures: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Run:
    run_id: str
    created: datetime
    command: str
    request: str
    language: str
    status: str


def run_id_of(answer: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(answer).encode()).hexdigest()[:12]


def save_run(
    database: Database,
    command: str,
    request: str,
    language: str,
    answer: Mapping[str, Any],
    failures: Sequence[FailureCase] = (),
) -> str:
    """Save an answer whose `facts` are its ledger, and return the run's id. The same answer gets the same id."""
    run_id = run_id_of(answer)
    stamp = {"run_id": run_id, "created": datetime.now(UTC)}
    details = {"command": command, "request": request, "language": language, "status": answer["status"]}
    without_facts = {key: value for key, value in answer.items() if key != "facts"}
    with database.writing() as connection:
        known = connection.execute(select(runs.c.number).where(runs.c.run_id == run_id).limit(1)).first()
        connection.execute(insert(runs), {**stamp, **details, "answer": without_facts})
        if answer["facts"] and not known:
            rows = [{"run_id": run_id, "position": place, "record": fact} for place, fact in enumerate(answer["facts"])]
            connection.execute(insert(facts), rows)
        if failures:
            connection.execute(insert(failure_cases), [{**stamp, **asdict(case)} for case in failures])
    return run_id


def recent_runs(database: Database, limit: int, run_id: str = LAST) -> list[Run]:
    """Newest first; only those with `run_id`, if one is given."""
    query = select(*(runs.c[name] for name in Run.__slots__)).order_by(runs.c.number.desc()).limit(limit)
    if run_id != LAST:
        query = query.where(runs.c.run_id == run_id)
    with database.reading() as connection:
        return [
            Run(**{**row, "created": row.created.replace(tzinfo=UTC)}) for row in connection.execute(query).mappings()
        ]


def load_run(database: Database, run_id: str) -> tuple[Run, list[dict[str, Any]]]:
    """A run and its facts. `last` names the newest."""
    found = recent_runs(database, 1, run_id.strip().lower())
    if not found:
        raise BuckstopError(f"there is no saved run '{run_id[:40]}'; `buckstop runs` lists them")
    query = select(facts.c.record).where(facts.c.run_id == found[0].run_id).order_by(facts.c.position)
    with database.reading() as connection:
        return found[0], list(connection.execute(query).scalars())


def load_answer(database: Database, run_id: str) -> dict[str, Any]:
    """The object that the run's command printed."""
    with database.reading() as connection:
        answer = connection.execute(select(runs.c.answer).where(runs.c.run_id == run_id).limit(1)).scalar_one()
    return {**answer, "run": run_id, "facts": load_run(database, run_id)[1]}


def load_results(database: Database, run_id: str) -> dict[str, str]:
    """The id of the fact behind each named result of a run."""
    with database.reading() as connection:
        answer = connection.execute(select(runs.c.answer).where(runs.c.run_id == run_id).limit(1)).scalar_one()
    return {name: result["fact"] for name, result in answer.get("results", {}).items()}
