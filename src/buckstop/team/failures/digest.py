"""A period's failure cases, by kind and cause."""

from __future__ import annotations

from collections import Counter, defaultdict
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from buckstop.store.failures import Case, cases_where
from buckstop.store.tables import failure_cases
from buckstop.team.failures.cases import ORIGINS, readable_by
from buckstop.team.office import Caller
from buckstop.team.times import now

_CASES_NAMED = 10


def digest(caller: Caller, days: int = 7) -> dict[str, Any]:
    """The counts are of the whole team. Only cases that the caller may read are named or quoted."""
    since = now() - timedelta(days=days)
    is_recent = failure_cases.c.created >= since - timedelta(days=days)
    with caller.database.reading() as connection:
        readable = set(connection.scalars(select(failure_cases.c.number).where(is_recent, readable_by(caller))))
    groups, before = defaultdict[tuple[str, ...], list[Case]](list), Counter[tuple[str, ...]]()
    for case in cases_where(caller.database, is_recent):
        # A reviewer types the rule's name, so it is a part of the report.
        is_private = case.origin == "review" and case.number not in readable
        key = (case.origin, "reviewer" if is_private else case.rule, case.cause)
        if case.created >= since:
            groups[key].append(case)
        else:
            before[key] += 1
    # What a person had to catch comes first.
    ordered = sorted(groups, key=lambda key: (key[0] != ORIGINS[0], -len(groups[key]), key))
    return {
        "status": "pass",
        "since": since.isoformat(),
        "days": days,
        "count": sum(map(len, groups.values())),
        "before": before.total(),
        "groups": [_group(key, groups[key], before[key], readable) for key in ordered],
    }


def _group(key: tuple[str, ...], cases: list[Case], before: int, readable: set[int]) -> dict[str, Any]:
    named = sorted((each for each in cases if each.number in readable), key=lambda each: each.concluded)
    return {
        **dict(zip(("origin", "rule", "cause"), key, strict=True)),
        "count": len(cases),
        "before": before,
        "open": sum(not each.concluded for each in cases),
        "cases": [each.number for each in named[:_CASES_NAMED]],
        "example": named[0].message if named else "",
    }
