"""What was read from a board's file, and what was made of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from buckstop.design.checks import Check
from buckstop.design.circuit import Design
from buckstop.design.review import Result
from buckstop.evidence.facts import Fact


@dataclass(frozen=True, slots=True)
class Line:
    """Like parts with one role, or with none. `converter` is the designator of their regulator."""

    designators: Sequence[str]
    category: str
    text: str
    mpn: str
    footprint: str
    is_fitted: bool
    is_catalogued: bool
    value: Fact | None
    ratings: Sequence[Fact]
    role: str = ""
    converter: str = ""
    is_assumed: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            "role": self.role,
            "mpn": self.mpn,
            "count": len(self.designators),
            "value": self.value.value if self.value else None,
            "height": next((fact.value for fact in self.ratings if fact.quantity == "height"), None),
            "designators": list(self.designators),
            "category": self.category,
            "text": self.text,
            "footprint": self.footprint,
            "fitted": self.is_fitted,
            "catalogued": self.is_catalogued,
            "converter": self.converter,
            "assumed": self.is_assumed,
            "ratings": {fact.quantity: fact.value for fact in self.ratings},
            "facts": [fact.id for fact in (self.value, *self.ratings) if fact],
        }


@dataclass(frozen=True, slots=True)
class Found:
    """A converter on the board. The request describes the one that `is_reviewed`."""

    designator: str
    mpn: str
    topology: str
    output: Fact | None
    input_net: str
    output_net: str
    is_reviewed: bool

    def to_json(self) -> dict[str, Any]:
        return {
            "designator": self.designator,
            "mpn": self.mpn,
            "topology": self.topology,
            "vout": self.output.value if self.output else None,
            "fact": self.output.id if self.output else None,
            "input_net": self.input_net,
            "output_net": self.output_net,
            "reviewed": self.is_reviewed,
        }


@dataclass(frozen=True)
class Reading:
    """`draft` is the design for the user to complete. `checks` and `results` stand in for a review's, if none ran."""

    name: str
    kind: str
    lines: Sequence[Line]
    converters: Sequence[Found]
    draft: Design
    checks: Sequence[Check]
    results: Mapping[str, Result]

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.name,
            "kind": self.kind,
            "converters": [each.to_json() for each in self.converters],
            "parts": [line.to_json() for line in self.lines],
        }
