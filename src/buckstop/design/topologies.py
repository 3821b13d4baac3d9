"""Which class works a design out."""

from __future__ import annotations

from buckstop.design.boost import Boost
from buckstop.design.buck import Buck
from buckstop.design.controller import Controller
from buckstop.design.converter import Converter
from buckstop.design.inputs import Inputs
from buckstop.design.linear import Linear
from buckstop.design.regulator import REGULATOR

CONTROLLER = "buck_controller"
# By a regulator's `topology` in the catalogue: the topology of the designs that it serves, and their class.
KINDS: dict[str, tuple[str, type[Converter]]] = {
    "buck": ("buck", Buck),
    "boost": ("boost", Boost),
    "ldo": ("ldo", Linear),
    CONTROLLER: ("buck", Controller),
}
SUPPORTED = tuple(dict.fromkeys(topology for topology, _ in KINDS.values()))


def topology_served(kind: str) -> str:
    return KINDS[kind][0] if kind in KINDS else kind


def worked_out(inputs: Inputs) -> Converter:
    """A regulator that is unknown, or made for another topology, is judged as the plain kind of the design's own."""
    topology = inputs.design.topology
    kind = inputs.part(REGULATOR).text("topology") if inputs.has(REGULATOR) else ""
    return KINDS[kind if kind in KINDS and topology_served(kind) == topology else topology][1](inputs)
