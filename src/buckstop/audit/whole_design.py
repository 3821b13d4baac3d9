"""Where a text describes a whole converter, builds the design from it and runs the design rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from buckstop.audit.claims import Ruling
from buckstop.audit.judge import Judge
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.reading import Reading
from buckstop.audit.reasons import Reasons
from buckstop.audit.subjects import identity
from buckstop.audit.workings import TEXT
from buckstop.design.checks import Check
from buckstop.design.design_file import read_design
from buckstop.design.designer import check_design
from buckstop.design.policy import Policy
from buckstop.design.spec import REQUIRED
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact, ToolResult
from buckstop.parts.catalogue import Catalogue

# (role, field of a design file) for each quantity. An empty role is the one that the text gives the figure.
_FIELDS = {
    "inductance": ("inductor", "value"),
    "isat": ("inductor", "isat"),
    "heat_current": ("inductor", "irms"),
    "dcr": ("inductor", "dcr"),
    "cout": ("output_capacitor", "value"),
    "cin": ("input_capacitor", "value"),
    "esr": ("output_capacitor", "esr"),
    "vf": ("diode", "vf"),
    "r_top": ("feedback_top", "value"),
    "r_bottom": ("feedback_bottom", "value"),
    "rated_voltage": ("", "voltage"),
}
_GENEROUS_RATING, _USUAL_BOTTOM = 4, 1e4
_KINDS = ("polymer", "tantalum", "electrolytic", "ceramic")
# The rules that a text can break, and the figures at which a failure is laid, likeliest first. The other rules are
# about what prose leaves out, or have been checked figure by figure.
_LAID_AT = {
    "inductor_saturation": ("isat", "inductance"),
    "inductor_rms": ("heat_current", "inductance"),
    "capacitor_voltage": ("rated_voltage",),
    "diode_voltage": ("rated_voltage",),
    "loop_stability": ("cout", "inductance"),
    "output_ripple": ("cout", "inductance"),
    "current_limit": ("inductance", "iout"),
    "junction_temperature": ("iout", "ambient"),
    "dropout": ("vin", "vout"),
    "min_on_time": ("vin", "vout"),
}


def review_text(reading: Reading, judge: Judge, catalogue: Catalogue, policy: Policy, reasons: Reasons) -> list[Check]:
    """The checks of the design, if the text holds one. A failure contradicts the choice that causes it."""
    regulators = {identity(named): named for _, named, _ in reading.parts if named.category == "regulator"}
    offered = [named for named in regulators.values() if judge.is_put_forward(named)]
    if len(offered) != 1 or not offered[0].parts or identity(offered[0]) in judge.faulted:
        return []
    chosen = dict(_choices(reading, judge))
    parts = _parts(offered[0], reading, chosen)
    if not (judge.needs.keys() >= set(REQUIRED) and {"inductor", "output_capacitor"} <= parts.keys()):
        return []
    # The loop cannot be worked out with no rating. A generous one loses least to bias, and is not itself judged.
    is_rated = "voltage" in parts["output_capacitor"]
    parts["output_capacitor"].setdefault("voltage", repr(_GENEROUS_RATING * judge.needs["vout"].number))
    vref = offered[0].parts[0].number("reference_voltage", "typ")
    if vref and not {"feedback_top", "feedback_bottom"} <= parts.keys():
        top = _USUAL_BOTTOM * (judge.needs["vout"].number / vref - 1)
        parts |= {"feedback_top": {"value": repr(top)}, "feedback_bottom": {"value": repr(_USUAL_BOTTOM)}}
    spec = {key: repr(fact.number) for key, fact in judge.needs.items()}
    try:
        design = read_design({"spec": spec, "parts": parts, "language": reasons.language}, TEXT, catalogue)
    except BuckstopError:
        # A value that no real part has makes no design; the figure has had its own verdict.
        return []
    review = check_design(design, policy).review
    checks = [check for check in review.checks if check.rule in _LAID_AT] if review else []
    checks = [
        each for each in checks if is_rated or (each.rule, each.role) != ("capacitor_voltage", "output_capacitor")
    ]
    for check in checks:
        if check.outcome == "fail" and not check.by_estimate:
            _lay(check, chosen, reading, judge, reasons)
    return checks


def _choices(reading: Reading, judge: Judge) -> Iterator[tuple[tuple[str, str], Mention]]:
    """The last value that is chosen for each field. A least or a calculated value is not yet a choice."""
    for mention in reading.mentions:
        is_chosen = judge.rulings[mention].verdict == "given" or mention.quantity == "rated_voltage" or mention.subjects
        if mention.quantity in _FIELDS and is_chosen and not (mention.is_range or mention.bound in ("min", "above")):
            role, field = _FIELDS[mention.quantity]
            role = role or (f"{mention.side}_capacitor" if mention.role == "capacitor" else mention.role)
            is_bulk = mention.unit != "F" or mention.value >= 1e-6
            if role in ("inductor", "diode") or (is_bulk and role.startswith(("input", "output", "feedback"))):
                yield (role, field), mention


def _parts(regulator: Named, reading: Reading, chosen: Mapping[tuple[str, str], Mention]) -> dict[str, dict[str, Any]]:
    parts: dict[str, dict[str, Any]] = {"regulator": {"mpn": regulator.parts[0].mpn}}
    for (role, field), mention in chosen.items():
        fields = parts.setdefault(role, {})
        fields[field] = repr(mention.value)
        if mention.unit == "F":
            tags = reading.settings[mention.passage].tags
            kinds = [kind for kind in _KINDS if kind in mention.cues] or [kind for kind in _KINDS if kind in tags]
            fields |= {"count": str(mention.count), "kind": kinds[0] if kinds else ""}
            # Capacitors of two sorts in parallel are more than a design file can hold.
            if sum(each.quantity == mention.quantity and each.value >= 1e-6 for each in mention.neighbours) > 1:
                del parts[role]
    for _, named, _ in reading.parts:
        if named.parts and named.category in ("inductor", "diode"):
            parts[named.category] = {"mpn": named.parts[0].mpn}
    return {
        role: fields for role, fields in parts.items() if role in ("regulator", "diode") or {"mpn", "value"} & {*fields}
    }


def _lay(
    check: Check, chosen: Mapping[tuple[str, str], Mention], reading: Reading, judge: Judge, reasons: Reasons
) -> None:
    rated = [mention for (role, _), mention in chosen.items() if role == check.role]
    others = [each for each in (*chosen.values(), *reading.mentions) if each.quantity != "rated_voltage"]
    suspects = [each for quantity in _LAID_AT[check.rule] for each in (*rated, *others) if each.quantity == quantity]
    choices = [each for each in suspects if judge.rulings[each].verdict == "given"]
    if not suspects or any(judge.rulings[each].verdict == "contradicted" for each in suspects):
        return
    sides = [(name, fact) for name, fact in (("value", check.value), ("limit", check.limit)) if fact]
    facts = [Fact(TEXT, fact.quantity, fact.value, fact.unit, ToolResult(check.id, name)) for name, fact in sides]
    # A figure that is true of its part is not made false by the design around it.
    ruling = reasons.rule(
        "contradicted" if choices else "unverified", "breaks_rule", facts, id=check.id, message=check.message
    )
    mention = (choices or suspects)[0]
    judge.rulings[mention] = Ruling(ruling.verdict, ruling.reason, (*ruling.facts, *judge.rulings[mention].facts))
