"""The jobs that the faces ask for, each saved as a run so that `buckstop why` opens its numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from buckstop.design.answer import Answer, check_json
from buckstop.design.checks import Check
from buckstop.design.circuit import Design
from buckstop.design.inputs import Inputs
from buckstop.design.request import read_request
from buckstop.design.review import Status
from buckstop.design.simulation.holding import failed_measurements, held, uncovered
from buckstop.design.simulation.reading import Reader, Reading
from buckstop.design.simulation.simulator import Simulated, simulate
from buckstop.design.simulation.traces import Choice
from buckstop.design.simulation.verdict import checks_of, extended, status_of_checks
from buckstop.design.spec import Spec
from buckstop.design.wording import phrase
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.language import Language
from buckstop.store.runs import save_run


@dataclass(frozen=True)
class Readout:
    """What was read from SPICE files, and how it stands against a request if one was given."""

    status: Status
    language: Language
    readings: Sequence[Reading]
    checks: Sequence[Check]
    notes: Sequence[str]
    ledger: Ledger
    run_id: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "run": self.run_id,
            "read": [_reading_json(reading) for reading in self.readings],
            "checks": [check_json(check) for check in self.checks],
            "reasons": [check.message for check in self.checks if check.outcome in ("fail", "unknown")],
            "notes": list(self.notes),
            "facts": [fact.to_json() for fact in self.ledger],
        }


def simulate_design(bench: Workbench, answer: Answer, name: str, time_limit: float, with_traces: bool) -> Simulated:
    simulated = simulate(answer, time_limit, with_traces)
    run_id = save_run(bench.database, "simulate", name, answer.spec.language, simulated.to_json())
    return replace(simulated, answer=replace(simulated.answer, run_id=run_id))


def read_files(bench: Workbench, paths: Sequence[Path], choice: Choice, request: str | None = None) -> Readout:
    spec, ledger = Spec() if request is None else read_request(request), Ledger()
    if doubts := [question.text for question in spec.questions if not question.lacking]:
        raise BuckstopError(" ".join(doubts))
    if request is not None and not spec.constraints:
        raise BuckstopError("the request states nothing to hold the results against")
    readings = _readings(paths, ledger, choice, spec.language)
    findings, notes = list(failed_measurements(readings)), [note for each in readings for note in each.notes]
    if request is not None:
        inputs = Inputs(Design(spec, {}), bench.policy)
        findings += [finding for reading in readings for finding in held(reading, inputs, choice)]
        findings += uncovered(spec, findings.copy())
        notes.append(phrase("spice_own_point", spec.language))
    checks = checks_of(findings, ledger, spec.language)
    readout = Readout(status_of_checks(checks), spec.language, readings, checks, notes, ledger)
    names = ", ".join(path.name for path in paths)
    return replace(readout, run_id=save_run(bench.database, "simulate", names, spec.language, readout.to_json()))


def check_with_files(bench: Workbench, answer: Answer, paths: Sequence[Path], choice: Choice) -> Answer:
    """A finished review, with the results in the user's own SPICE files held against its spec."""
    if answer.review is None:
        return answer
    language, inputs = answer.spec.language, answer.review.worked.inputs
    readings = _readings(paths, answer.ledger, choice, language)
    findings = [*failed_measurements(readings), *(each for file in readings for each in held(file, inputs, choice))]
    notes = [*(note for reading in readings for note in reading.notes), phrase("spice_own_point", language)]
    answer = extended(answer, checks_of(findings, answer.ledger, language), {}, notes)
    names = ", ".join(path.name for path in paths)
    return replace(answer, run_id=save_run(bench.database, "check", names, language, answer.to_json()))


def _readings(paths: Sequence[Path], ledger: Ledger, choice: Choice, language: Language) -> list[Reading]:
    """A log that came in with its raw file is not read a second time."""
    reader, readings = Reader(ledger, choice, language), dict[Path, Reading]()
    for path in sorted(dict.fromkeys(paths), key=lambda path: path.suffix == ".log"):
        if not any(other.with_suffix(".log") == path and each.measured for other, each in readings.items()):
            readings[path] = reader.read(path)
    return list(readings.values())


def _reading_json(reading: Reading) -> dict[str, Any]:
    traces = [
        {"trace": row.trace, "step": row.step, "analysis": row.kind, "unit": row.unit, **_values(row.facts)}
        | ({"window": row.window, "settled": row.is_settled} if row.window else {})
        for row in reading.rows
    ]
    measurements = [
        {"name": each.measurement.name, "step": each.step, "expression": each.measurement.expression, "value": None}
        | _values({name: fact for name, fact in (("value", each.fact), ("phase", each.phase)) if fact})
        for each in reading.measured
    ]
    file = {"file": reading.name, "sha256": reading.sha256, "simulator": reading.simulator}
    return file | {"traces": traces, "measurements": measurements}


def _values(facts: Mapping[str, Fact]) -> dict[str, Any]:
    return {name: fact.value for name, fact in facts.items()} | {
        "facts": {name: fact.id for name, fact in facts.items()}
    }
