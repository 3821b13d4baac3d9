"""Which of a board's converters the request describes, and the voltages that each one works between."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from buckstop.design.boards.partial import with_stand_ins
from buckstop.design.boards.section import Section
from buckstop.design.circuit import Design
from buckstop.design.inputs import Inputs, Missing, constraint_term
from buckstop.design.policy import Policy
from buckstop.design.spec import NUMBERS, Constraint, Spec
from buckstop.design.topologies import SUPPORTED, topology_served, worked_out
from buckstop.design.wording import phrase
from buckstop.evidence.terms import Term

_INPUT = ("vin_min", "vin_max", "vin_surge")
_SAME_RAIL = 0.1


def topology_of(section: Section) -> str:
    return topology_served(section.kind)


def output_of(section: Section, policy: Policy) -> Term | None:
    """What the board itself sets, by a fixed part or by a divider that was not guessed from the request."""
    parts = {role: fitted for role, fitted in section.parts.items() if not fitted.assumed}
    parts["regulator"] = section.regulator.fitted
    if topology_of(section) not in SUPPORTED:
        return None
    design = with_stand_ins(Design(Spec(), parts, topology_of(section)))
    try:
        output = worked_out(Inputs(design, policy)).regulator.setpoint
    except Missing:
        return None
    return output if NUMBERS["vout"][1] <= output.high <= NUMBERS["vout"][2] else None


def described(outputs: dict[Section, Term | None], spec: Spec) -> Section:
    """The one that the request names, or else the one whose output it states, or else the likeliest main converter."""
    named = set(re.findall(r"[A-Z]+\d+", spec.text.upper())) | {
        str(each.value).upper() for each in spec.all("use_parts")
    }
    vout = spec.number("vout")

    def doubt(section: Section) -> tuple[bool, ...]:
        output = outputs[section]
        is_near = bool(vout and output and math.isclose(output.high, vout, rel_tol=_SAME_RAIL))
        return (
            named.isdisjoint((*section.regulator.designators, *section.part.names)),
            not is_near,
            bool(vout and output),
            section.kind == "ldo",
            not section.regulator.fitted.catalogued,
            _feeder(section, list(outputs)) is not None,
        )

    return min(outputs, key=doubt)


def specs_of(main: Section, outputs: dict[Section, Term | None], spec: Spec) -> dict[Section, Spec]:
    """The request's input is the board's, unless it is what another converter gives the one described."""
    sections, language = list(outputs), spec.language
    stated_input = [each for each in spec.constraints if each.key in _INPUT]
    source, passed = main, {main}
    while (feeder := _feeder(source, sections)) and feeder not in passed and (given := outputs[feeder]):
        if any(math.isclose(given.high, float(each.value), rel_tol=_SAME_RAIL) for each in stated_input):
            break
        source = feeder
        passed.add(feeder)

    def derived(key: str, section: Section) -> list[Constraint]:
        term, words = outputs[section], phrase("set_by", language, regulator=section.regulator.name)
        return [Constraint(key, term.high, words, derived=term)] if term else []

    specs = {}
    for section in sections:
        own = [each for each in spec.constraints if each.key not in _INPUT] if section is main else []
        if stated_input and (section is source or (section.nodes and section.nodes["input"] == source.nodes["input"])):
            own = [each for each in spec.constraints if each in own or each in stated_input]
        elif feeder := _feeder(section, sections):
            own += [*derived("vin_min", feeder), *derived("vin_max", feeder)]
        if not any(each.key == "vout" for each in own):
            own += derived("vout", section)
        specs[section] = replace(spec, constraints=tuple(own))
    return specs


def rails_of(specs: dict[Section, Spec], outputs: dict[Section, Term | None]) -> dict[str, Term]:
    """The highest steady voltage of each net that has a known one."""
    rails = {}
    for section, spec in specs.items():
        if section.nodes and topology_of(section) in ("buck", "boost", "ldo"):
            for node, key in (("input", "vin_max"), ("output", "vout")):
                if (stated := spec.get(key)) and node in section.nodes:
                    rails[section.nodes[node]] = constraint_term(stated)
    return rails | {each.nodes["output"]: term for each, term in outputs.items() if term and "output" in each.nodes}


def _feeder(section: Section, sections: Sequence[Section]) -> Section | None:
    fed = section.nodes.get("input")
    return next((each for each in sections if fed and each is not section and each.nodes.get("output") == fed), None)
