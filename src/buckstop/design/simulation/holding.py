"""Holds what was read from a SPICE file against the spec."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from buckstop.circuits.calculators import networks
from buckstop.design.inputs import CONVERTER, Inputs, calculate, constraint_fact
from buckstop.design.rules.finding import Finding, Weight, at_least, at_most
from buckstop.design.simulation.reading import Measured, Reading, Row
from buckstop.design.simulation.traces import Choice, is_output
from buckstop.design.spec import Spec
from buckstop.evidence.terms import Term, by_formula, given, product
from buckstop.evidence.units import RATIO
from buckstop.parts.vocabulary import word_list

# The keys of a spec that each check decides.
_COVERS = {
    "file_setpoint": ("vout", "vout_tolerance"),
    "file_ripple": ("ripple_max",),
    "file_efficiency": ("efficiency_min",),
}
# These say where the converter works, and set no limit on a waveform.
_CONDITIONS = ("vin_min", "vin_max", "vout", "iout_max", "topology", "ambient_min", "ambient_max", "load_step")


def failed_measurements(readings: Sequence[Reading]) -> Iterator[Finding]:
    measured = [each for reading in readings for each in reading.measured]
    failed = list(dict.fromkeys(each.measurement.name for each in measured if each.fact is None))
    if measured:
        yield Finding(not failed, key="spice_measured", words={"names": ", ".join(failed)[:300]})


def held(reading: Reading, inputs: Inputs, choice: Choice) -> list[Finding]:
    figures = [figure for each in reading.measured if (figure := _recognised(each))]
    findings: list[Finding] = []
    for row in _the_one([row for row in reading.rows if row.kind == "transient" and row.unit == "V"], choice):
        findings += _transient(row, inputs)
    loops = [row for row in reading.rows if "phase_margin" in row.facts and row.unit in ("V", "")]
    for row in _the_one(loops, choice):
        figures += [(name, given(fact)) for name, fact in row.facts.items() if name.endswith("_margin")]
    findings += [finding for quantity, term in figures if (finding := _against_limit(quantity, term, inputs))]
    return findings or [Finding(False, "evidence", key="file_usable", words={"names": reading.name})]


def uncovered(spec: Spec, findings: Sequence[Finding]) -> Iterator[Finding]:
    """With no design to review, a limit that the file does not show stays open."""
    covered = {*_CONDITIONS, *(key for finding in findings for key in _COVERS.get(finding.key, ()))}
    for each in spec.constraints:
        if each.key not in covered:
            weight: Weight = "evidence" if each.hard else "note"
            yield Finding(False, weight, constraint_fact(each), key="file_uncovered", words={"words": each.words})


def _the_one(rows: Sequence[Row], choice: Choice) -> list[Row]:
    """All steps of the first trace that was named; else of the output; else of the only loop gain."""
    names = list(dict.fromkeys(row.trace for row in rows))
    if not choice.traces and not (len(names) == 1 and rows[0].kind == "ac"):
        names = [name for name in names if is_output(name)]
        names = names if len(names) == 1 else []
    return [row for row in rows if row.trace in names[:1]]


def _transient(row: Row, inputs: Inputs) -> Iterator[Finding]:
    yield Finding(row.is_settled, "evidence", key="file_settled", words={"names": f"{row.trace} {row.step}".strip()})
    if not row.is_settled:
        return
    terms = {name: given(fact) for name, fact in row.facts.items()}
    yield from filter(None, (_against_limit(name, terms[name], inputs) for name in ("mean", "ripple")))
    limit, mean = inputs.stated("load_step_deviation"), terms["mean"].high
    # A run from cold is no load step. Nor need any other be one, so only a miss counts.
    if limit and abs(row.curves[0][0] - mean) <= limit.high:
        furthest = max(terms["peak"].high - mean, mean - terms["trough"].high)
        ends = {name: terms[name] for name in ("peak", "trough", "mean")}
        moved = by_formula(row.trace, "load_step_deviation", "V", furthest, "max(peak - mean, mean - trough)", **ends)
        if not (finding := at_most(moved, limit, _weight(inputs, "load_step_deviation"))).holds:
            yield replace(finding, key="file_deviation")


def _against_limit(quantity: str, term: Term, inputs: Inputs) -> Finding | None:
    vout, found = inputs.stated("vout"), None
    if quantity == "mean" and vout:
        error = calculate(networks.setpoint_error, vout=vout, low=term, high=term)
        weight = _weight(inputs, "vout_tolerance") if inputs.stated("vout_tolerance") else "stated"
        return replace(at_most(error, inputs.target("vout_tolerance"), weight), key="file_setpoint")
    if quantity == "ripple":
        limit = inputs.stated("ripple_max") or (
            vout and product(CONVERTER, "ripple_max", vout, inputs.policy("ripple_share"))
        )
        found = at_most(term, limit, _weight(inputs, "ripple_max")) if limit else None
    elif quantity == "efficiency" and (limit := inputs.stated("efficiency_min")):
        found = at_least(term, limit, _weight(inputs, "efficiency_min"))
    elif quantity.endswith("_margin"):
        found = at_least(term, inputs.policy(f"{quantity}_min"))
    return found and replace(found, key=f"file_{quantity}")


def _weight(inputs: Inputs, key: str) -> Weight:
    constraint = inputs.spec.get(key)
    return "stated" if constraint and constraint.hard else "advice"


def _recognised(measured: Measured) -> tuple[str, Term] | None:
    """What a `.meas` result is, in that quantity's unit. A complex one is never taken."""
    words, measurement, fact = word_list("spice"), measured.measurement, measured.fact
    if fact is None or measured.phase or measurement.unit:
        return None
    name = measurement.name.lower().replace("_", "")
    quantity = next((quantity for quantity, names in words["measurements"].items() if name in names), None)
    if applied := re.fullmatch(r"(\w+)\((\w\([^()]*\)) ?\)", measurement.expression):
        quantity = words["functions"].get(applied[1].lower()) if is_output(applied[2]) else None
    if quantity is None:
        return None
    unit = {"efficiency": RATIO, "phase_margin": "°", "gain_margin": "dB"}.get(quantity, "V")
    if quantity == "efficiency" and abs(fact.number) > 2:
        return quantity, by_formula(
            fact.subject, quantity, unit, fact.number / 100, "percent / 100", percent=given(fact)
        )
    return quantity, by_formula(fact.subject, quantity, unit, fact.number, "measured", measured=given(fact))
