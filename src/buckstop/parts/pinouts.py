"""The pins of the starter catalogue's regulators, by number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from buckstop.evidence.facts import Datasheet
from buckstop.files import packaged_yaml
from buckstop.parts.records import Part


class Pinout(NamedTuple):
    pins: Mapping[str, str]
    document: Datasheet
    page: int
    is_drawn: bool
    # The pins, by name, that the same page says to ground when they are not used.
    grounded: Sequence[str]


@cache
def _entries() -> Any:
    return packaged_yaml(Path(__file__).with_suffix(".yaml"))


def pinout_of(part: Part) -> Pinout | None:
    """None for a part that a user added: a like name does not make its pins the same."""
    package = part.fact("package")
    if not (package and isinstance(package.source, Datasheet) and part.verified_by.startswith("model-transcribed")):
        return None
    fitting = [
        (len(start), entry)
        for entry in _entries()
        for start in entry["parts"]
        if part.mpn.startswith(start) and package.value in entry.get("packages", [package.value])
    ]
    if not fitting:
        return None
    entry = max(fitting, key=lambda each: each[0])[1]
    pins = dict(pin.split(":") for pin in entry["pins"].split())
    return Pinout(pins, package.source, entry["page"], entry.get("drawing", False), entry.get("grounded", ()))
