"""A design as a netlist in KiCad's S-expression format, version E."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from buckstop.design.boards.board import PART_FIELD, SPEC_FIELD, words
from buckstop.design.boards.wiring import pin_functions, wiring
from buckstop.design.boost.regulator import enable_tie
from buckstop.design.circuit import BANKS, ROLES, Design, Fitted
from buckstop.design.design_file import part_fields
from buckstop.design.spec_file import exact_text, spec_fields
from buckstop.design.topologies import topology_served
from buckstop.files import packaged_yaml
from buckstop.parts.pinouts import pinout_of
from buckstop.parts.records import Part
from buckstop.report.phrases import one_line, say

NETLIST_MARK = '(tool "Buckstop")'
_NET_NAMES = {"input": "VIN", "output": "VOUT", "ground": "GND", "switch": "SW", "feedback": "FB", "lockout": "EN"}
# Numbered as in KiCad's own symbols and footprints. A MOSFET's pins differ by package, so they go by letter.
_TERMINALS = {"diode": (("1", "K"), ("2", "A")), "mosfet": (("D", "D"), ("S", "S"), ("G", "G"))}
_TWO_ENDS = (("1", ""), ("2", ""))
_SAME_NODE = {"pad": "ground", "sense": "source", "sense_ground": "ground"}
# role: the two nodes that are one where it is not fitted
_SHORTED_WITHOUT = {"sense_resistor": ("source", "ground"), "feedforward_resistor": ("~lead", "output")}

# A pin's number, name and node. One with no node is left open.
Pins = list[tuple[str, str, str]]


def netlist_text(design: Design) -> str:
    designators, wired = design.designators(), _wiring(design)
    components: list[str] = []
    nodes: dict[str, list[str]] = {}
    for role, fitted in design.in_order():
        pins = _regulator_pins(design, wired) if role == "regulator" else _part_pins(role, wired)
        for designator in designators[role] if role in BANKS else designators[role][:1]:
            components.append(_component(designator, role, fitted, design))
            for number, name, node in pins:
                net = _NET_NAMES.get(node, node.lstrip("~").upper()) or f"unconnected-({designator}-Pad{number})"
                function = f" (pinfunction {_quoted(name)})" if name else ""
                nodes.setdefault(net, []).append(
                    f"(node (ref {_quoted(designator)}) (pin {_quoted(number)}){function})"
                )
    nets = [
        "\n      ".join((f'(net (code "{code}") (name {_quoted(net)})', *joined)) + ")"
        for code, (net, joined) in enumerate(nodes.items(), 1)
    ]
    comments = (f'(comment (number "{at}") (value {_quoted(text)}))' for at, text in enumerate(left_to_map(design), 1))
    sheet = "\n        ".join(('(sheet (number "1") (name "/") (tstamps "/")\n      (title_block', *comments)) + "))"
    sections = {"design": ['(source "design.yaml")', NETLIST_MARK, sheet], "components": components, "nets": nets}
    body = ("\n    ".join((f"({name}", *lines)) + ")" for name, lines in sections.items())
    return "\n  ".join(('(export (version "E")', *body)) + ")\n"


def left_to_map(design: Design) -> Iterator[str]:
    """What the user must settle in KiCad."""
    language, designators = design.spec.language, design.designators()
    regulator = design.parts.get("regulator")
    pinout = pinout_of(regulator.part) if regulator else None
    if pinout:
        place = {"document": pinout.document.revision or pinout.document.document, "page": pinout.page}
        yield say("netlist_pins", language, name=designators["regulator"][0], **place)
    pins = _regulator_pins(design, _wiring(design)) if regulator else []
    if left_open := [name for _, name, node in pins if not node and name != "NC"]:
        yield say("netlist_open", language, names=", ".join(left_open))
    by_name = [role for role in design.parts if ROLES[role][0] == "mosfet" or (role == "regulator" and not pinout)]
    bare = [role for role, fitted in design.in_order() if not _footprint(fitted.part)]
    for key, roles in (("netlist_by_name", by_name), ("netlist_no_footprint", bare)):
        if roles:
            yield say(key, language, names=", ".join(name for role in roles for name in designators[role]))


def _wiring(design: Design) -> dict[str, tuple[str, ...]]:
    regulator = design.parts["regulator"].part if "regulator" in design.parts else Part("", "", "regulator", ())
    kind = regulator.text("topology")
    wired = wiring(kind if topology_served(kind) == design.topology else design.topology, regulator.mpn)
    joined = {node: other for role, (node, other) in _SHORTED_WITHOUT.items() if role not in design.parts}
    return {role: tuple(joined.get(end, end) for end in ends) for role, ends in wired.items() if role in design.parts}


def _part_pins(role: str, wired: Mapping[str, tuple[str, ...]]) -> Pins:
    terminals = _TERMINALS.get(ROLES[role][0], _TWO_ENDS)
    return [(*terminal, node) for terminal, node in zip(terminals, wired.get(role, ("", "", "")), strict=False)]


def _regulator_pins(design: Design, wired: Mapping[str, tuple[str, ...]]) -> Pins:
    part = design.parts["regulator"].part
    used = {end for ends in wired.values() for end in ends} | {"input", "output", "ground"}
    if pinout := pinout_of(part):
        pins = pinout.pins
    else:
        needed = used | {"enable"} | {"switch"} if design.topology != "ldo" else used
        needed -= {"output"} if design.topology == "buck" or "diode" in design.parts else set()
        pins = {
            name: name
            for function, (_, names) in words("pins").items()
            if function in needed
            for name in [names[0].upper()]
        }
    functions = pin_functions(pins.values(), part)
    nodes = {function: function for function in used} | {
        pin: node if node in used else "ground" for pin, node in _SAME_NODE.items()
    }
    if "lockout" in used:
        nodes["uvlo" if "uvlo" in functions.values() else "enable"] = "lockout"
    tie = enable_tie(part, design.spec) if design.topology == "boost" else part.text("enable_connection")
    if tie in ("input", "ground"):
        nodes.setdefault("enable", tie)
    if "vdd" in used:
        nodes.setdefault("tracking", "vdd")
    if part.fact("fixed_output_voltage"):
        nodes.setdefault("feedback", "output")
    spare = dict.fromkeys(pinout.grounded if pinout else (), "ground")
    return [(number, name, nodes.get(functions.get(name, ""), spare.get(name, ""))) for number, name in pins.items()]


def _component(designator: str, role: str, fitted: Fitted, design: Design) -> str:
    own = {key: value for key, value in part_fields(fitted).items() if key not in ("count", "designators")}
    fields = {"MPN": own.get("mpn", ""), "Manufacturer": fitted.part.maker, "Role": role}
    if fitted.stated or not fitted.catalogued:
        fields[PART_FIELD] = json.dumps(own, ensure_ascii=False)
    if role == next(iter(design.in_order()))[0]:
        spec = {"language": design.spec.language, "spec": spec_fields(design.spec)}
        fields[SPEC_FIELD] = json.dumps(spec, ensure_ascii=False)
    value = exact_text(fitted.value.number, fitted.value.unit).replace(" ", "") if fitted.value else fitted.part.mpn
    listed = (f"(field (name {_quoted(name)}) {_quoted(text)})" for name, text in fields.items() if text)
    lines = (
        f"(comp (ref {_quoted(designator)})",
        f"(value {_quoted(value or role)})",
        *(f"(footprint {_quoted(name)})" for name in [_footprint(fitted.part)] if name),
        "\n        ".join(("(fields", *listed)) + ")",
        '(sheetpath (names "/") (tstamps "/"))',
        f'(tstamps "{uuid5(NAMESPACE_OID, designator)}"))',
    )
    return "\n      ".join(lines)


@cache
def _footprints() -> Any:
    return packaged_yaml(Path(__file__).with_name("footprints.yaml"))


def _footprint(part: Part) -> str:
    known: dict[str, str] = _footprints().get(part.category, {})
    if part.category == "regulator" and not pinout_of(part):
        return ""
    by_number = (name for start, name in known.items() if part.category == "inductor" and part.mpn.startswith(start))
    return known.get(part.text("package")) or next(by_number, "")


def _quoted(text: str) -> str:
    return '"' + one_line(text).replace("\\", "\\\\").replace('"', '\\"') + '"'
