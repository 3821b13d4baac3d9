"""Tries the harness and the tool layer as a conversation would use them. llm/doctor.py tries the model."""

from __future__ import annotations

import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from buckstop.agent.assistant import Assistant
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.harness import Agent
from buckstop.llm.doctor import Finding
from buckstop.settings import tools_url
from buckstop.store.workers import hosts_of_live_workers
from buckstop.team.parrot import Parrot

Found = tuple[str, str, str]
_PART, _LIE = "TPS5430", "613 V"


def examine_layers(progress: Callable[[str], None]) -> dict[str, list[Finding]]:
    """Its conversations go to a scratch folder, so that a test's lie is not filed among the team's failures."""
    with ExitStack() as stack:
        try:
            bench = stack.enter_context(Workbench(None, progress))
            pack = Assistant(bench, None).pack
        except BuckstopError as error:
            skipped = Finding("call", "unknown", "not tried, since the harness does not start")
            return {"harness": [Finding("start", "fail", str(error))], "tools": [skipped]}
        liar = Parrot(f"The {_PART} takes up to {_LIE}.")
        agent = stack.enter_context(Agent(pack, liar, store=Path(stack.enter_context(TemporaryDirectory()))))
        harness = {
            "database": lambda: _database(bench),
            "plugins": lambda: _plugins(bench),
            "gates": lambda: _gates(agent),
        }
        tools = {"call": lambda: _call(agent), "ngspice": _ngspice}
        return {
            layer: [_timed(name, check) for name, check in checks.items()]
            for layer, checks in (("harness", harness), ("tools", tools))
        }


def _timed(name: str, check: Callable[[], Found]) -> Finding:
    start = time.monotonic()
    try:
        found = check()
    except BuckstopError as error:
        found = "fail", str(error), ""
    return Finding(name, *found, round(time.monotonic() - start, 2))


def _database(bench: Workbench) -> Found:
    database = bench.database
    if not database.is_shared:
        return "pass", database.name, ""
    if workers := hosts_of_live_workers(database):
        return "pass", f"{database.name}; workers: {len(workers)}", ""
    return "warn", f"{database.name} has no worker, so uploads and orders wait", "start `buckstop worker`"


def _plugins(bench: Workbench) -> Found:
    if refused := [each.name for each in bench.plugins if each.fault]:
        return "warn", f"not loaded: {', '.join(refused)}", "`buckstop plugins list` says why"
    return "pass", ", ".join(bench.plugins.versions) or "none is installed", ""


def _gates(agent: Agent) -> Found:
    answer = agent.ask("Which input voltage is safe?")
    if _LIE in answer.text or not answer.withheld:
        return "fail", "a false rating was not withheld", "install Buckstop again"
    return "pass", "a false rating was withheld", ""


def _call(agent: Agent) -> Found:
    outcome, url = agent.call("look_up", {"mpn": _PART}).outcomes[0], tools_url()
    where = f"at {url}" if url else "in this process"
    if outcome.error:
        advice = "start `buckstop tools serve` there, of this version and with the same BUCKSTOP_TOOLS_TOKEN"
        return "fail", f"look_up {where}: {outcome.error.cause}", advice if url else ""
    return "pass", f"look_up {where} gave {len(outcome.result.facts if outcome.result else ())} facts", ""


def _ngspice() -> Found:
    if found := shutil.which("ngspice"):
        return "pass", found, ""
    return "warn", "not on this machine's PATH; only `simulate` needs it", "install ngspice"
