"""Puts a promoted case to the product again, to see that it is still stopped."""

from __future__ import annotations

from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from buckstop.agent.pack import PowerPack
from buckstop.design.design_file import read_design
from buckstop.design.policy import Policy
from buckstop.design.review import review
from buckstop.design.team_rules.applying import key_of
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml
from buckstop.harness import Agent
from buckstop.store.failures import Case, cases_where
from buckstop.store.rule_changes import all_changes, standing
from buckstop.store.tables import failure_cases
from buckstop.team.office import Caller
from buckstop.team.parrot import Parrot


def regress(caller: Caller) -> dict[str, Any]:
    """Every case behind a rule in force, those of its earlier versions too."""
    caller.require("reviewer")
    history = all_changes(caller.database)
    names = {each.name for each in standing(history)}
    changes = (each for each in history if each.failure and each.name in names)
    tried = []
    with caller.office.bench() as bench:
        for name, number in dict.fromkeys((each.name, each.failure) for each in changes):
            (case,) = cases_where(caller.database, failure_cases.c.number == number)
            tried.append({"rule": name, "case": number, "fault": escape(case, name, bench, bench.policy)})
    return {"status": "fail" if any(each["fault"] for each in tried) else "pass", "cases": tried}


def escape(case: Case, name: str, bench: Workbench, policy: Policy) -> str:
    """How the case gets past the rule `name` under this policy. Empty if it is stopped."""
    if case.origin == "gate" and case.situation["pack"].split()[0] == "power":
        return "" if _is_withheld(case, bench, policy) else "its sentence passes the gates outside its conversation"
    if not case.situation.get("design"):
        return "it holds neither a design nor an answer of the agent"
    try:
        design = read_design(parse_yaml(case.situation["design"], "its design"), "its design", bench.catalogue)
        checks = review(design, policy).checks
    except BuckstopError as error:
        return f"its design cannot be reviewed: {error}"
    own = next((each for each in checks if each.key == key_of(name)), None)
    if own is None:
        return "the rule does not apply to its design"
    return {"pass": "its design meets the rule", "unknown": "the rule cannot be decided for it"}.get(own.outcome, "")


def _is_withheld(case: Case, bench: Workbench, policy: Policy) -> bool:
    """In a scratch folder, so that the lie is not filed a second time."""
    trial = copy(bench)
    trial.policy, trial.saves = policy, False
    model = Parrot(case.situation["sentence"])
    with TemporaryDirectory() as scratch, Agent(PowerPack(trial), model, store=Path(scratch)) as agent:
        return agent.ask(case.situation["message"]).withheld
