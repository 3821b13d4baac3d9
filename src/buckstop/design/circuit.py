"""A design: a spec, and parts in roles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from buckstop.design.spec import Spec
from buckstop.evidence.facts import Fact
from buckstop.parts.records import Part

# role: (category, designator letter), in the order of a BOM.
ROLES: dict[str, tuple[str, str]] = {
    "regulator": ("regulator", "U"),
    "inductor": ("inductor", "L"),
    "high_side_mosfet": ("mosfet", "Q"),
    "low_side_mosfet": ("mosfet", "Q"),
    "sense_resistor": ("resistor", "R"),
    "diode": ("diode", "D"),
    "input_capacitor": ("capacitor", "C"),
    "output_capacitor": ("capacitor", "C"),
    "input_bypass_capacitor": ("capacitor", "C"),
    "bootstrap_capacitor": ("capacitor", "C"),
    "bootstrap_diode": ("diode", "D"),
    "vcc_capacitor": ("capacitor", "C"),
    "vdd_capacitor": ("capacitor", "C"),
    "drive_capacitor": ("capacitor", "C"),
    "soft_start_capacitor": ("capacitor", "C"),
    "feedback_top": ("resistor", "R"),
    "feedback_bottom": ("resistor", "R"),
    "feedforward_capacitor": ("capacitor", "C"),
    "feedforward_resistor": ("resistor", "R"),
    "timing_resistor": ("resistor", "R"),
    "limit_resistor": ("resistor", "R"),
    "compensation_resistor": ("resistor", "R"),
    "compensation_capacitor": ("capacitor", "C"),
    "compensation_parallel_capacitor": ("capacitor", "C"),
    "injection_resistor": ("resistor", "R"),
    "injection_capacitor": ("capacitor", "C"),
    "injection_coupling_capacitor": ("capacitor", "C"),
    "enable_top": ("resistor", "R"),
    "enable_bottom": ("resistor", "R"),
    "uvlo_capacitor": ("capacitor", "C"),
    "enable_pullup": ("resistor", "R"),
    "ramp_resistor": ("resistor", "R"),
    "ramp_capacitor": ("capacitor", "C"),
    "limit_capacitor": ("capacitor", "C"),
    "short_circuit_resistor": ("resistor", "R"),
    "restart_capacitor": ("capacitor", "C"),
}
# The quantity that a BOM's `value` column holds.
MAIN_QUANTITY = {"inductor": "inductance", "capacitor": "capacitance", "resistor": "resistance"}
# A datasheet gives these for its own test board, so the user's figure replaces it.
OF_THE_BOARD = ("thermal_resistance_ja",)
# Only these may be several parts in parallel.
BANKS = ("input_capacitor", "output_capacitor", "input_bypass_capacitor")


def roles_of(category: str) -> tuple[str, ...]:
    return tuple(role for role, (own, _) in ROLES.items() if own == category)


@dataclass(frozen=True, slots=True)
class Fitted:
    """A part in a role. `part` holds the catalogue's values first, then what the user stated."""

    part: Part
    count: int = 1
    catalogued: bool = True
    stated: tuple[Fact, ...] = ()
    # What the user wrote: the count, an order code, or a family's name in place of a variant.
    count_fact: Fact | None = None
    ordered_as: str = ""
    family_named: str = ""
    similar_names: tuple[str, ...] = ()
    # On a real board: its own designators, and whether the "role" is a guess, or the "bank" only part of what is there.
    designators: tuple[str, ...] = ()
    assumed: str = ""

    @property
    def value(self) -> Fact | None:
        return self.part.fact(MAIN_QUANTITY.get(self.part.category, ""), "typ")


@dataclass(frozen=True, slots=True)
class Design:
    spec: Spec
    parts: Mapping[str, Fitted]
    topology: str = "buck"

    def in_order(self) -> list[tuple[str, Fitted]]:
        return [(role, self.parts[role]) for role in ROLES if role in self.parts]

    def designators(self) -> dict[str, list[str]]:
        used: dict[str, int] = {}
        named = {}
        for role, fitted in self.in_order():
            letter = ROLES[role][1]
            first = used.get(letter, 0) + 1
            used[letter] = first + fitted.count - 1
            named[role] = [*fitted.designators] or [f"{letter}{at}" for at in range(first, first + fitted.count)]
        return named
