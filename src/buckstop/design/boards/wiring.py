"""Which nodes each role joins, and what a regulator's pins are for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from buckstop.design.boards.board import words
from buckstop.design.circuit import ROLES
from buckstop.files import packaged_yaml
from buckstop.parts.records import Part
from buckstop.parts.traits import spaced


@cache
def _table() -> Any:
    return packaged_yaml(Path(__file__).with_name("wiring.yaml"))


def wiring(kind: str, mpn: str = "") -> dict[str, tuple[str, ...]]:
    """`kind` is a regulator's topology as the catalogue gives it."""
    joined = _table()["any"] | _table().get(kind, {}) | _table().get(mpn, {})
    return {role: tuple(joined[role]) for role in ROLES if role in joined}


@lru_cache(maxsize=4096)
def _meanings(name: str) -> tuple[str, ...]:
    """A pin may have two names, as RT/CLK, and a number, as VIN2. The first name that is known counts."""
    for piece in (name, *re.split(r"[/_]", name)):
        plain = re.sub(r"\d+$", "", spaced(piece).strip()).strip()
        if found := [
            key for key, (_, names) in words("pins").items() if plain in (spaced(each).strip() for each in names)
        ]:
            return tuple(found)
    return ()


def pin_functions(names: Iterable[str], regulator: Part) -> dict[str, str]:
    """name: function, for all pins of one regulator, since makers use some names for different things."""
    found = {name: meanings[0] for name in names if (meanings := _meanings(name[:40]))}
    present, kind = set(found.values()), regulator.text("topology")
    meant = {}
    if "input" not in present:
        meant["vcc" if "vcc" in present else "vdd"] = "input"
    if "switch" not in present and kind != "ldo" and (kind or {"feedback", "ground", "enable"} <= present):
        meant["output"] = "switch"
    if not regulator.fact("drive_capacitance"):
        meant["drive"] = "comp"
    if present <= {"input", "output", "feedback", "ground"} and len(present) == 3 and kind == "ldo":
        # One pin serves as ground on a fixed part, and as the adjust pin on the others.
        is_fixed = bool(regulator.fact("fixed_output_voltage"))
        meant |= {"feedback": "ground"} if is_fixed else {"ground": "feedback"}
    return {name: meant.get(function, function) for name, function in found.items()}


def terminal(name: str) -> str:
    """What a diode's or a MOSFET's pin is, by its name."""
    return next((key for key, names in words("terminals").items() if name.lower() in names), "")
