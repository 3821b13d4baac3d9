"""Finds each converter in a netlist, and its parts' roles, from what is connected to what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from buckstop.design.boards.board import Component, Pin
from buckstop.design.boards.items import Item, short_list
from buckstop.design.boards.nets import Nets, Placed, is_ground
from buckstop.design.boards.section import Section, is_ceramic, merged, names_of
from buckstop.design.boards.wiring import pin_functions, wiring
from buckstop.design.circuit import BANKS, ROLES, Fitted
from buckstop.errors import BuckstopError
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder, by_formula, given
from buckstop.parts.pinouts import pinout_of
from buckstop.parts.records import Entry, Part

MAX_CONVERTERS = 64
# Ceramics of this much carry the input's ripple current, whatever bulk stands beside them.
_CARRIES_RIPPLE = 4e-6
# Capacitors beside a bank that add less than this share change none of its figures enough to matter.
_NEGLIGIBLE = 0.1
_BOOT_RESISTOR = 50
_RAILS = ("input", "output", "ground", "switch", "source")


def trace(items: Sequence[Item], nets: Nets, ledger: Ledger) -> list[Section]:
    sections = []
    for item in items:
        if item.listed.is_fitted and item.category in ("regulator", "chip"):
            sections += [found for each in item.components if (found := _section(item.some([each]), nets))]
    if len(sections) > MAX_CONVERTERS:
        raise BuckstopError(f"the netlist is past the limit of {MAX_CONVERTERS} regulators")
    for section in sections:
        _Tracer(section, nets, ledger).fill()
    return sections


def named_pins(regulator: Item) -> Iterator[tuple[Pin, str]]:
    """Each pin that has a known function. A symbol with no names for its pins is read by the datasheet's numbers."""
    pins, part = regulator.components[0].pins, regulator.fitted.part
    if not pin_functions((pin.name for pin in pins), part) and (pinout := pinout_of(part)):
        pins = tuple(replace(pin, name=pinout.pins.get(pin.number, "")) for pin in pins)
    functions = pin_functions((pin.name for pin in pins), part)
    return ((pin, functions[pin.name]) for pin in pins if pin.name in functions)


def _section(regulator: Item, nets: Nets) -> Section | None:
    nodes: dict[str, str] = {}
    pins = list(named_pins(regulator))
    for pin, function in pins:
        nodes.setdefault(function, nets.net(pin.net))
    if "input" not in nodes:
        return None
    switches = {nets.net(pin.net) for pin, function in pins if function == "switch"}
    kind = _switcher(nodes, switches, regulator.fitted.part, nets)
    if not kind and regulator.category == "regulator":
        kind = regulator.fitted.part.text("topology") or ("ldo" if "output" in nodes else "")
    if not kind:
        return None
    if "ground" not in nodes:
        ends = [
            other for _, other in nets.across(nodes.get("feedback", ""), "resistor") if other != nodes.get("output")
        ]
        ends += [other for _, other in nets.across(nodes["input"], "capacitor")]
        nodes["ground"] = next(filter(is_ground, ends), ends[-1] if ends else "")
    nodes["lockout"] = nodes.get("uvlo") or nodes.get("enable", "")
    regulator = replace(regulator, category="regulator")
    return Section(regulator, kind, nodes)


def _switcher(nodes: dict[str, str], switches: set[str], regulator: Part, nets: Nets) -> str:
    """The topology, from where the inductor goes. It sets the rails in `nodes`."""
    switch = nodes.get("switch", "")
    far = next((other for _, other in nets.across(switch, "inductor")), None)
    if far is None:
        # With no inductor on it, a pin that was taken for a switch is a linear regulator's output.
        if not regulator.fact("topology") and switch and nets.between(switch, nodes.get("ground", ""), "capacitor"):
            nodes["output"] = nodes.pop("switch")
        return ""
    if far in switches:
        return "buck_boost"
    if is_ground(far) and far != nodes.get("ground"):
        return "inverting"
    if far == nodes["input"] or regulator.text("topology") == "boost":
        nodes["input"] = far
        rectified = [other for _, other in nets.across(switch, "diode") if other not in (far, nodes.get("ground"))]
        if "output" not in nodes and rectified:
            nodes["output"] = max(rectified, key=lambda net: len(nets.on(net, "capacitor")))
        coupled = (other for _, other in nets.across(switch, "capacitor") if other != far)
        return "sepic" if any(nets.on(net, "inductor") for net in coupled) else "boost"
    nodes["output"] = far
    return "buck_controller" if "high_gate" in nodes else "buck"


class _Tracer:
    def __init__(self, section: Section, nets: Nets, ledger: Ledger) -> None:
        self._section = section
        self._nets = nets
        self._ledger = ledger
        self._nodes = section.nodes
        self._wiring = wiring(section.kind, section.part.mpn)

    def fill(self) -> None:
        section = self._section
        section.fill("regulator", section.regulator)
        if section.kind in ("buck_boost", "inverting", "sepic"):
            return
        self._mosfets()
        self._banks()
        self._inner_nodes()
        # With no resistor in series, a feed-forward capacitor hangs on the output itself.
        nodes = self._nodes | {"~lead": self._nodes.get("output", "")}
        for role, ends in self._wiring.items():
            if role not in (*BANKS, *section.parts) and len(ends) == 2:
                self._between(role, *(nodes.get(end, "") for end in ends))
        for group in (("enable_top", "enable_bottom"), tuple(role for role in ROLES if role.startswith("injection_"))):
            # A lone pull-up is no half of a divider, nor a snubber a ripple network.
            is_named = any(each.item.role in group for net in self._nodes.values() for each in self._nets.on(net))
            if not (is_named or all(role in section.parts for role in group)):
                section.parts = {role: part for role, part in section.parts.items() if role not in group}
        # Nor is half of a divider a pull-up.
        if self._nets.between(nodes.get("enable", ""), nodes["ground"], "resistor"):
            section.parts.pop("enable_pullup", None)
        section.is_unsure = self._has_strays()

    def _mosfets(self) -> None:
        nets, nodes = self._nets, self._nodes
        for role, gate, end in (("high_side_mosfet", "high_gate", "input"), ("low_side_mosfet", "low_gate", "source")):
            driven = {nodes.get(gate), *(other for _, other in nets.across(nodes.get(gate, ""), "resistor"))}
            driven -= {nodes.get("switch"), nodes["ground"]}
            found = [each for each in nets.on(nodes.get("switch", ""), "mosfet") if driven & {*nets.of(each.component)}]
            if found:
                rest = [net for net in nets.of(found[0].component) if net not in (*driven, nodes["switch"])]
                nodes[end] = rest[0] if rest else nodes.get(end, "")
                self._section.fill(role, _items(found)[0], "bank" if len(found) > 1 else "")

    def _banks(self) -> None:
        for role in ("input_capacitor", "output_capacitor"):
            rail, ground = (self._nodes.get(end, "") for end in self._wiring[role])
            groups = _items(self._nets.between(rail, ground, "capacitor"))
            if not groups:
                continue
            carriers = [each for each in groups if is_ceramic(each) and each.total >= _CARRIES_RIPPLE]
            named = [each for each in groups if each.role == role]
            bank = (named or (carriers if role == "input_capacitor" else []) or groups)[0]
            rest = [each for each in groups if each is not bank]
            bypasses = [each for each in rest if is_ceramic(each) or each.role == "input_bypass_capacitor"]
            if role == "input_capacitor" and bypasses:
                self._section.fill("input_bypass_capacitor", bypasses[0])
                rest.remove(bypasses[0])
            # Beside a lossy bank, even small ceramics set the ripple.
            matters = sum(each.total for each in rest) > _NEGLIGIBLE * bank.total or any(
                not each.amount or (is_ceramic(each) and not is_ceramic(bank) and each.total >= _CARRIES_RIPPLE)
                for each in rest
            )
            self._section.fill(role, bank, "bank" if matters else "")
            self._section.left_out |= {role: names_of(rest)} if rest else {}

    def _inner_nodes(self) -> None:
        """A net is an inner node if each of that node's parts leads from it to the right place."""
        for inner in {end for ends in self._wiring.values() for end in ends if end.startswith("~")}:
            roles = [role for role, ends in self._wiring.items() if inner in ends]
            outer = [self._nodes.get(next(end for end in self._wiring[role] if end != inner), "") for role in roles]
            # Two parts in series may stand in either order.
            for ends in (outer, outer[::-1]) if len(roles) == 2 else (outer,):
                for _, net in self._nets.across(ends[0], ROLES[roles[0]][0]):
                    found = [
                        self._nets.between(net, end, ROLES[role][0]) for role, end in zip(roles, ends, strict=True)
                    ]
                    if all(found) and net not in self._nodes.values():
                        for role, placed in zip(roles, found, strict=True):
                            self._fill(role, [[each] for each in placed])

    def _between(self, role: str, first: str, second: str) -> None:
        if not (first and second) or first == second:
            return
        nets, category = self._nets, ROLES[role][0]
        if category == "resistor":
            paths = list(nets.chains(first, second))
        else:
            paths = [[each] for each in nets.between(first, second, category)]
        if not paths and role == "bootstrap_capacitor":
            for start, end in ((first, second), (second, first)):
                damped = (net for each, net in nets.across(start, "resistor") if each.item.amount <= _BOOT_RESISTOR)
                paths += [[each] for net in damped for each in nets.between(net, end, category)]
        if paths:
            self._fill(role, paths)

    def _fill(self, role: str, paths: list[list[Placed]]) -> None:
        placed = [each for path in paths for each in path]
        if len(placed) == 1 or ROLES[role][0] != "resistor":
            first = _items(placed)[0]
            self._section.fill(role, first.some(first.components[:1]), "bank" if len(placed) > 1 else "")
        elif all(each.item.amount for each in placed):
            self._section.parts[role] = self._network(paths)

    def _network(self, paths: list[list[Placed]]) -> Fitted:
        """Resistors in series and parallel, as the one that they amount to."""
        placed = [each for path in paths for each in path]
        symbols = {each.component.designator: f"r{number}" for number, each in enumerate(placed, 1)}
        terms = {symbols[name.designator]: given(item.fitted.value) for item, name in placed if item.fitted.value}
        sums = [" + ".join(symbols[each.component.designator] for each in path) for path in paths]
        formula = sums[0] if len(sums) == 1 else f"1 / ({' + '.join(f'1 / ({each})' for each in sums)})"
        ohms = 1 / sum(1 / sum(each.item.amount for each in path) for path in paths)
        term = by_formula(short_list(list(symbols)), "resistance", "Ω", ohms, formula, **terms)
        fact = replace(Recorder(self._ledger).fact(term), bound="typ", id="")
        part = Part("", "", "resistor", [Entry(fact)])
        return Fitted(part, 1, False, (fact,), designators=tuple(symbols))

    def _has_strays(self) -> bool:
        """Whether something that was not understood hangs on a pin whose role is empty, such as a trimmer."""
        section, taken = self._section, self._section.taken
        signals = {
            self._nodes.get(end, "")
            for role, ends in self._wiring.items()
            if role not in section.parts
            and not role.startswith(("enable_", "injection_", "feedforward_", "uvlo_", "short_"))
            for end in ends
            if end not in _RAILS
        }
        rails = {self._nodes.get(each) for each in _RAILS}
        strays = (
            each
            for net in signals - rails
            for each in self._nets.on(net)
            if each.item.category != "probe" and not each.item.role
        )
        is_direct = self._nodes.get("feedback", "") == self._nodes.get("output") and not section.part.fact(
            "fixed_output_voltage"
        )
        return is_direct or any(each.component.designator not in taken for each in strays)


def _items(placed: Sequence[Placed]) -> list[Item]:
    by_item: dict[Item, list[Component]] = {}
    for item, component in placed:
        by_item.setdefault(item, []).append(component)
    return merged(item.some(components) for item, components in by_item.items())
