"""Where a text describes a whole converter, builds the design from it and runs the design rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from buckstop.audit.claims import Ruling, Verdict
from buckstop.audit.judge import Judge
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.phrases import clause_of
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
from buckstop.evidence.facts import Assumption, Calculation, Fact, Simulation, UserWords
from buckstop.evidence.ledger import Ledger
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
    "r_sense": ("sense_resistor", "value"),
    "rated_voltage": ("", "voltage"),
}
_SIDES = {"mosfet": ("high_side", "low_side"), "capacitor": ("input", "output")}
_GENEROUS_RATING, _USUAL_BOTTOM, _LINEAR_TOP = 4, 1e4, 120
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
    "switch_voltage": ("vout",),
    "gate_drive": (),
    "mosfet_voltage": (),
    "mosfet_current": (),
}


def review_text(
    reading: Reading, judge: Judge, catalogue: Catalogue, policy: Policy, reasons: Reasons
) -> tuple[list[Check], dict[str, Ruling]]:
    """The checks of the design, if the text holds one, and the ruling on each named part that fails one.

    A failure contradicts the part or the choice that causes it, or else the regulator.
    """
    regulators = {identity(named): named for _, named, _ in reading.parts if named.category == "regulator"}
    offered = [named for named in regulators.values() if judge.is_put_forward(named)]
    if len(offered) != 1 or not offered[0].parts or identity(offered[0]) in judge.faulted:
        return [], {}
    chosen = dict(_choices(reading, judge))
    placed = _placed(reading, judge, offered[0])
    parts = _parts(placed, reading, chosen)
    regulator = offered[0].parts[0]
    needed = {"output_capacitor"} if regulator.text("topology") == "ldo" else {"inductor", "output_capacitor"}
    if not (judge.needs.keys() >= set(REQUIRED) and needed <= parts.keys()):
        return [], {}
    # The loop cannot be worked out with no rating. A generous one loses least to bias, and is not itself judged.
    is_rated = bool(parts["output_capacitor"].keys() & {"voltage", "mpn"})
    if not is_rated:
        parts["output_capacitor"]["voltage"] = repr(_GENEROUS_RATING * judge.needs["vout"].number)
    vref = regulator.number("reference_voltage", "typ")
    if vref and not regulator.fact("fixed_output_voltage") and not {"feedback_top", "feedback_bottom"} <= parts.keys():
        divider = (_USUAL_BOTTOM * (judge.needs["vout"].number / vref - 1), _USUAL_BOTTOM)
        # A linear regulator's reference stands across its upper resistor, which also carries its least load.
        divider = (_LINEAR_TOP, _LINEAR_TOP * divider[0] / divider[1]) if len(needed) == 1 else divider
        parts |= {"feedback_top": {"value": repr(divider[0])}, "feedback_bottom": {"value": repr(divider[1])}}
    spec = {key: repr(fact.number) for key, fact in judge.needs.items()}
    frequencies = [
        each for each in reading.mentions if each.quantity == "fsw" and judge.rulings[each].verdict == "given"
    ]
    if frequencies:
        spec.setdefault("fsw", repr(frequencies[-1].value))
    try:
        design = read_design({"spec": spec, "parts": parts, "language": reasons.language}, TEXT, catalogue)
    except BuckstopError:
        # A value that no real part has makes no design; the figure has had its own verdict.
        return [], {}
    answer = check_design(design, policy)
    checks = [
        _adopted(check, answer.ledger, reasons.ledger)
        for check in (answer.review.checks if answer.review else ())
        if check.rule in _LAID_AT
        and (is_rated or (check.rule, check.role) != ("capacitor_voltage", "output_capacitor"))
    ]
    failed = [check for check in checks if check.outcome == "fail" and not check.by_estimate]
    breaches: dict[str, Ruling] = {}
    for check in failed:
        is_of_named_part = check.role in placed and check.role != "regulator"
        if is_of_named_part or not _lay(check, chosen, reading, judge, reasons):
            culprit = identity(placed.get(check.role, offered[0]))
            breaches.setdefault(culprit, _breach(check, "contradicted", reasons))
    return checks, breaches


def _adopted(check: Check, source: Ledger, ledger: Ledger) -> Check:
    """The check with its facts in the audit's ledger, where what came from the text is an assumption."""

    @cache
    def adopt(name: str) -> Fact:
        fact = source[name]
        origin = fact.source
        if isinstance(origin, UserWords):
            return ledger.add(replace(fact, subject=TEXT, source=Assumption(TEXT, origin.quote)))
        if isinstance(origin, Calculation | Simulation):
            fact = replace(fact, subject=TEXT, source=replace(origin, inputs=tuple(adopt(i).id for i in origin.inputs)))
        return ledger.add(fact)

    value, limit, margin = (fact and adopt(fact.id) for fact in (check.value, check.limit, check.margin))
    corner = {name: adopt(fact.id) for name, fact in check.corner.items()}
    return replace(check, value=value, limit=limit, margin=margin, corner=corner, replacement=None)


def _choices(reading: Reading, judge: Judge) -> Iterator[tuple[tuple[str, str], Mention]]:
    """The last value that is chosen for each field. A least or a calculated value is not yet a choice."""
    for mention in reading.mentions:
        is_chosen = judge.rulings[mention].verdict == "given" or mention.quantity == "rated_voltage" or mention.subjects
        if mention.quantity in _FIELDS and is_chosen and not (mention.is_range or mention.bound in ("min", "above")):
            role, field = _FIELDS[mention.quantity]
            role = role or (f"{mention.side}_capacitor" if mention.role == "capacitor" else mention.role)
            is_bulk = mention.unit != "F" or mention.value >= 1e-6
            if role in ("inductor", "diode", "sense_resistor") or (
                is_bulk and role.startswith(("input", "output", "feedback"))
            ):
                yield (role, field), mention


def _parts(
    placed: Mapping[str, Named], reading: Reading, chosen: Mapping[tuple[str, str], Mention]
) -> dict[str, dict[str, Any]]:
    parts: dict[str, dict[str, Any]] = {}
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
    for role, named in placed.items():
        parts[role] = {"mpn": named.parts[0].mpn, "count": parts.get(role, {}).get("count", "")}
    return {role: fields for role, fields in parts.items() if role == "diode" or {"mpn", "value"} & {*fields}}


def _placed(reading: Reading, judge: Judge, regulator: Named) -> dict[str, Named]:
    """The catalogued parts by role. A MOSFET's or a capacitor's side is the nearest word for one."""
    placed = {"regulator": regulator}
    is_controller = regulator.parts[0].text("topology").endswith("_controller")
    for token, named, passage in reading.parts:
        if not named.parts or judge.is_ruled_out(named):
            continue
        if named.category in ("inductor", "diode"):
            placed[named.category] = named
        sides = _SIDES.get(named.category, ()) if is_controller or named.category != "mosfet" else ()
        clause = clause_of(passage.tokens, passage.tokens.index(token))
        words = sorted(clause, key=lambda each: abs(each.start - token.start)) + passage.lead
        word = next((each for each in words if each.has(*sides, "both")), None)
        is_for_both = not word and named.category == "mosfet" and judge.is_put_forward(named)
        for side in sides:
            if is_for_both or (word and word.has(side, "both")):
                placed[f"{side}_{named.category}"] = named
    return placed


def _lay(
    check: Check, chosen: Mapping[tuple[str, str], Mention], reading: Reading, judge: Judge, reasons: Reasons
) -> bool:
    """Whether the failure now stands at a figure of the text."""
    rated = [mention for (role, _), mention in chosen.items() if role == check.role]
    others = [each for each in (*chosen.values(), *reading.mentions) if each.quantity != "rated_voltage"]
    suspects = [each for quantity in _LAID_AT[check.rule] for each in (*rated, *others) if each.quantity == quantity]
    if not suspects or any(judge.rulings[each].verdict == "contradicted" for each in suspects):
        return bool(suspects)
    # A figure that is true of its part is not made false by the design around it.
    choices = [each for each in suspects if judge.rulings[each].verdict == "given"]
    ruling = _breach(check, "contradicted" if choices else "unverified", reasons)
    mention = (choices or suspects)[0]
    judge.rulings[mention] = replace(ruling, facts=(*ruling.facts, *judge.rulings[mention].facts))
    return True


def _breach(check: Check, verdict: Verdict, reasons: Reasons) -> Ruling:
    facts = filter(None, (check.value, check.limit))
    return reasons.rule(verdict, "breaks_rule", facts, id=check.id, message=check.message)
