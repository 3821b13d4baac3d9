"""Checks that only a netlist allows: what each pin sees, and which way round the parts are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from buckstop.design.boards.board import words
from buckstop.design.boards.nets import Nets
from buckstop.design.boards.section import Section
from buckstop.design.boards.tracing import named_pins
from buckstop.design.boards.wiring import terminal, wiring
from buckstop.design.rules.finding import Finding, at_most
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Term, by_formula, given
from buckstop.parts.records import Part

Rails = Mapping[str, Term]


def pin_findings(section: Section, nets: Nets, rails: Rails) -> Iterator[Finding]:
    """`rails` holds the highest voltage of each net that has a known one."""
    part, nodes, seen = section.part, section.nodes, set()
    for pin, function in named_pins(section.regulator):
        net, subject = nets.net(pin.net), f"{section.regulator.name} {pin.name}"
        # The review itself holds the input against its range, and an enable divider against its pin.
        is_reviewed = (function, net) == ("input", nodes["input"]) or (
            net == nodes["lockout"] and "enable_top" in section.parts
        )
        is_reviewed |= function == "enable" and "enable_pullup" in section.parts and net != nodes["ground"]
        if (function, net) in seen or is_reviewed:
            continue
        seen.add((function, net))
        if function == "enable" and (fault := _enable_fault(section, nets, net)):
            yield Finding(False, key=fault, role=subject)
        if function == "switch":
            voltage, conductance = rails.get(nodes.get("output" if section.kind == "boost" else "input", "")), None
        else:
            voltage, conductance = _driven(subject, net, section, nets, rails)
        if voltage and (finding := _against_rating(part, function, voltage, conductance)):
            yield replace(finding, key="pin_rating", role=subject)
    yield from _diode_direction(section, nets)


def _enable_fault(section: Section, nets: Nets, net: str) -> str:
    advised = section.part.text("enable_connection")
    if advised and net == section.nodes["input" if advised == "ground" else "ground"]:
        return "held_off"
    return "enable_floats" if advised == "input" and len(nets.on(net)) < 2 else ""


def _driven(subject: str, net: str, section: Section, nets: Nets, rails: Rails) -> tuple[Term | None, Term | None]:
    """A net's voltage with no current into the pin, and the conductance behind it. Only resistors to rails count."""
    if net in rails or net == section.nodes["ground"]:
        return rails.get(net), None
    ends = [(each.item.fitted.value, other) for each, other in nets.across(net, "resistor")]
    others = [each for each in nets.loads(net) if each.item.category not in ("resistor", "regulator", "chip")]
    is_plain = all(
        value and value.number and (other in rails or other == section.nodes["ground"]) for value, other in ends
    )
    if others or not is_plain or not any(other in rails for _, other in ends):
        return None, None
    ohms = {f"r{number}": given(value) for number, (value, _) in enumerate(ends, 1) if value}
    volts = {f"v{number}": rails[other] for number, (_, other) in enumerate(ends, 1) if other in rails}
    sum_text = " + ".join(f"1 / {name}" for name in ohms)
    conductance = by_formula(
        subject, "conductance", "A/V", sum(1 / each.high for each in ohms.values()), sum_text, **ohms
    )
    current = sum(each.high / ohms[f"r{name[1:]}"].high for name, each in volts.items())
    formula = f"({' + '.join(f'{name} / r{name[1:]}' for name in volts)}) / ({sum_text})"
    return by_formula(subject, "pin_voltage", "V", current / conductance.high, formula, **volts, **ohms), conductance


def _against_rating(part: Part, function: str, voltage: Term, conductance: Term | None) -> Finding | None:
    clamp, most = part.fact("enable_clamp_voltage", "typ"), part.fact("enable_clamp_current", "max")
    if function == "enable" and clamp and most and conductance and voltage.high > clamp.number:
        amps = (voltage.high - clamp.number) * conductance.high
        terms = {"voltage": voltage, "clamp": given(clamp), "conductance": conductance}
        current = by_formula(voltage.subject, "clamp_current", "A", amps, "(voltage - clamp) * conductance", **terms)
        return at_most(current, given(most))
    rating = _rating(part, words("pins")[function][0] or "")
    return at_most(voltage, given(rating)) if rating else None


def _rating(part: Part, quantity: str) -> Fact | None:
    """The lowest upper limit, since the higher ones hold only for nanoseconds."""
    limits = [each.fact for each in part.entries_of(quantity) if each.fact.bound in ("max", "abs_max")]
    return min(limits, key=lambda fact: fact.number, default=None)


def _diode_direction(section: Section, nets: Nets) -> Iterator[Finding]:
    if "diode" not in section.parts or "diode" not in (wired := wiring(section.kind)):
        return
    name = section.parts["diode"].designators[0]
    diode = next(each.component for each in nets.on(section.nodes["switch"]) if each.component.designator == name)
    cathodes = {nets.net(pin.net) for pin in diode.pins if terminal(pin.name) == "cathode"}
    if cathodes:
        yield Finding(section.nodes[wired["diode"][0]] in cathodes, key="diode_direction", role=name)
