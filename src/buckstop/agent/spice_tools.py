"""The tools that run the conversation's design in ngspice, and that read the user's own SPICE results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from buckstop.agent import plain_form
from buckstop.agent.design_tools import current_design
from buckstop.agent.plain_form import Pieces
from buckstop.agent.summary import finding_of, scoped, summary_of
from buckstop.agent.trials import rebuilt
from buckstop.agent.words import say
from buckstop.design.designer import check_design
from buckstop.design.simulation.jobs import Readout, read_files
from buckstop.design.simulation.simulator import simulate
from buckstop.design.simulation.traces import Choice
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.language import Language
from buckstop.report import phrases

# Before the subject of each fact, so that no simulated figure can pose as a calculated one.
SPICE = "SPICE"
_SECONDS = 300
_MOST_LINES = 12
# In quotes, or with no spaces. Chinese has none around a name, so a bare one is ASCII.
_FILE = re.compile(r"[\"“'`]([^\"”'`\n]{1,300}\.(?:raw|log))[\"”'`]|([\w~./\\:-]{1,300}\.(?:raw|log))\b", re.I | re.A)


def spice_files_in(message: str) -> list[str]:
    return list(dict.fromkeys(quoted or bare for quoted, bare in _FILE.findall(message)))


def without_spice_files(message: str) -> str:
    """A file's name may look like a part number or a voltage."""
    return _FILE.sub(" ", message)


class SpiceTools:
    def __init__(self, bench: Workbench, reads_files: bool) -> None:
        self._bench, self._reads_files = bench, reads_files

    def declared(self) -> list[Tool]:
        described = (
            (self.simulate, "Runs the design in ngspice.", "a design.", "a linear regulator."),
            (self.read_spice, "Measures a .raw or .log file.", "the user named it.", "other files."),
        )
        return [
            tool(purpose=what, preconditions=needs, avoid=avoid, timeout=_SECONDS + 30)(run)
            for run, what, needs, avoid in described
        ]

    def simulate(self, context: Context) -> Result:
        (design, spec), language = current_design(context), context.language
        if not design["bom"]:
            raise ToolError("no_design", say("no_design", language))
        try:
            simulated = simulate(check_design(rebuilt(self._bench, design, spec), self._bench.policy), _SECONDS)
        except BuckstopError as error:
            raise ToolError("not_simulated", str(error), "Tell the user.") from error
        summary = summary_of(simulated.answer)
        summary["results"] = {each.name: each.simulated.fact for each in simulated.comparisons}
        summary["checks"] = list(map(finding_of, simulated.checks))
        summary, ledger = scoped(summary, simulated.answer.ledger, SPICE)
        lines = [plain_form.verdict(summary, language, "simulated"), *map(plain_form.remark, summary["reasons"])]
        lines.append(plain_form.results(summary["results"], summary["results"], language))
        lines += [*plain_form.open_findings(summary, language), [phrases.say("spice_model", language)]]
        return Result(
            list(summary["results"].values()),
            summary["status"],
            "\n".join(f"Check {each['outcome']}: {each['title']}" for each in summary["checks"]),
            cited=plain_form.with_legend(plain_form.joined(lines), language),
            show=True,
            ledger=ledger,
            state={"simulation": {**summary, "bom": [], "limits": {}}},
        )

    def read_spice(
        self,
        context: Context,
        file: Annotated[str, Argument("The file", "buck.raw")],
        trace: Annotated[str, Argument("Only this trace", "V(out)", origin="free")] = "",
    ) -> Result:
        if not self._reads_files:
            return Result(status="incomplete", note=say("no_files", "en"), text=say("no_files", context.language))
        if not any(file in spice_files_in(said) for said in context.said):
            raise ToolError("bad_arguments", "the user named no such .raw or .log file", "Ask the user for its name.")
        return self.measured(Path(file).expanduser(), trace, context.language)

    def measured(self, file: Path, trace: str, language: Language) -> Result:
        try:
            readout = read_files(self._bench, [file], Choice([trace] if trace else ()))
        except BuckstopError as error:
            raise ToolError("unreadable", str(error), "Tell the user.") from error
        ledger = Ledger(replace(fact, subject=f"{SPICE}: {fact.subject}") for fact in readout.ledger)
        rows = list(_rows(readout, ledger))
        lines: list[Pieces] = [
            [f"- {name}{say('colon', language)}", *plain_form.named(facts, language)]
            for name, facts in rows[:_MOST_LINES]
        ]
        remarks = [*readout.notes, *(each.message for each in readout.checks if each.outcome != "pass")]
        remarks += [say("more_traces", language, count=len(rows) - len(lines), run=readout.run_id)] * (
            len(rows) > len(lines)
        )
        head = phrases.say(
            "spice_file", language, file=readout.readings[0].name, simulator=readout.readings[0].simulator
        )
        pieces = plain_form.joined([[head], *lines, *([each] for each in remarks)])
        facts = [each for each in pieces if isinstance(each, Fact)]
        return Result(facts, readout.status, "\n".join(remarks), cited=pieces, show=True, ledger=ledger)


def _rows(readout: Readout, ledger: Ledger) -> Iterator[tuple[str, list[tuple[str, Fact]]]]:
    for reading in readout.readings:
        for row in reading.rows:
            yield f"{row.trace} {row.step}".strip(), [(name, ledger[fact.id]) for name, fact in row.facts.items()]
        for each in reading.measured:
            if each.fact:
                yield f".meas {each.step}".strip(), [(each.measurement.name, ledger[each.fact.id])]
