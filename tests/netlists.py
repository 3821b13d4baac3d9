"""Small KiCad netlists for tests, written as {designator: (value, {pin name: net})}."""

TPS5430 = {
    "U1": (
        "TPS5430DDA",
        {"BOOT": "boot", "VSENSE": "fb", "EN": "unconnected-1", "GND": "GND", "VIN": "in", "PH": "sw"},
    ),
    "L1": ("SRP1265A-150M", ("sw", "out")),
    "D1": ("SS54", {"K": "sw", "A": "GND"}),
    "C1": ("10uF 50V X7R", ("in", "GND")),
    "C2": ("10uF 50V X7R", ("GND", "in")),
    "C3": ("220uF 16V polymer ESR 40mΩ", ("out", "GND")),
    "C4": ("10nF/50V", ("boot", "sw")),
    "R1": ("10k 1%", ("out", "fb")),
    "R2": ("3k24 1%", ("fb", "GND")),
}


def netlist(parts, folder, **changes):
    """A change of None takes the part away. Pins given as a tuple have no names."""
    parts = {name: part for name, part in {**parts, **changes}.items() if part}
    nets = {}
    for name, (_, pins) in parts.items():
        named = pins.items() if isinstance(pins, dict) else (("", net) for net in pins)
        for number, (function, net) in enumerate(named, 1):
            nets.setdefault(net, []).append(f'(node (ref "{name}") (pin "{number}") (pinfunction "{function}"))')
    components = " ".join(f'(comp (ref "{name}") (value "{value}"))' for name, (value, _) in parts.items())
    joined = " ".join(f'(net (code "1") (name "{net}") {" ".join(nodes)})' for net, nodes in nets.items())
    path = folder / "board.net"
    path.write_text(f'(export (version "E") (components {components}) (nets {joined}))', encoding="utf-8")
    return path


def roles(answer, converter="U1"):
    parts = answer["board"]["parts"]
    found = {}
    for line in (line for line in parts if line["role"] and line["converter"] == converter):
        found.setdefault(line["role"], []).extend(line["designators"])
    return {role: " ".join(names) for role, names in found.items()}


def checks(answer, key, outcome=None):
    return [each for each in answer["checks"] if each["check"] == key and outcome in (None, each["outcome"])]
