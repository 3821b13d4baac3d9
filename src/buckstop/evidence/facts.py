"""Facts and their sources: the one currency of every answer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Literal, final

Bound = Literal["min", "typ", "max", "abs_min", "abs_max"]
Value = float | str | bool
# proposed: read from a page by a program. listed: taken from an imported table. verified: held against its document.
Standing = Literal["proposed", "listed", "verified"]


@dataclass(frozen=True, slots=True)
class Datasheet:
    """A place in a maker's PDF. `printed` and `printed_unit` are the value as it stands there."""

    kind: ClassVar[str] = "datasheet"
    document: str
    revision: str
    sha256: str
    page: int
    table: str
    row: str = ""
    column: str = ""
    printed: str = ""
    printed_unit: str = ""
    reading: str = "text"
    standing: Standing = "verified"


@dataclass(frozen=True, slots=True)
class CatalogueRecord:
    """A line of a maker's or distributor's data file."""

    kind: ClassVar[str] = "catalogue"
    document: str
    sha256: str
    row: str
    column: str = ""
    printed: str = ""
    printed_unit: str = ""
    reading: str = "text"
    standing: Standing = "verified"


@dataclass(frozen=True, slots=True)
class UserWords:
    """What the user typed; `place` names the field when it came from a file."""

    kind: ClassVar[str] = "user"
    quote: str
    place: str = ""


@dataclass(frozen=True, slots=True)
class Calculation:
    """A formula and the facts that went in; `symbols` gives each input's name in the formula."""

    kind: ClassVar[str] = "calculation"
    formula: str
    inputs: tuple[str, ...]
    symbols: tuple[str, ...]
    calculator: str = ""


@dataclass(frozen=True, slots=True)
class Simulation:
    kind: ClassVar[str] = "simulation"
    method: str
    inputs: tuple[str, ...]
    symbols: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ToolResult:
    kind: ClassVar[str] = "tool"
    tool: str
    call: str


@dataclass(frozen=True, slots=True)
class Assumption:
    """A value with no source. `name` says which default, estimate or margin it is."""

    kind: ClassVar[str] = "assumption"
    name: str
    reason: str


Source = Datasheet | CatalogueRecord | UserWords | Calculation | Simulation | ToolResult | Assumption
_SOURCES: dict[str, type[Source]] = {
    source.kind: source
    for source in (Datasheet, CatalogueRecord, UserWords, Calculation, Simulation, ToolResult, Assumption)
}


@final
@dataclass(frozen=True, slots=True)
class Fact:
    """One value and where it came from. Numbers are in SI base units, °C, or a `ratio` from 0 to 1.

    The ledger fills in `id`, `revision` and `rests_on`, the ids of the assumptions under a result.
    """

    subject: str
    quantity: str
    value: Value
    unit: str
    source: Source
    bound: Bound | None = None
    conditions: str = ""
    id: str = ""
    revision: int = 0
    rests_on: tuple[str, ...] = ()

    @property
    def number(self) -> float:
        if isinstance(self.value, str | bool):
            raise TypeError(f"{self.subject} {self.quantity} is not a number")
        return self.value

    @property
    def is_unverified(self) -> bool:
        """A document's value that nobody has yet held against the datasheet."""
        return isinstance(self.source, Datasheet | CatalogueRecord) and self.source.standing != "verified"

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.source.inputs if isinstance(self.source, Calculation | Simulation) else ()

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "subject": self.subject,
            "quantity": self.quantity,
            "bound": self.bound,
            "value": self.value,
            "unit": self.unit,
            "conditions": self.conditions,
            "revision": self.revision,
            "rests_on": list(self.rests_on),
            "source": {"kind": self.source.kind}
            | {field.name: _listed(getattr(self.source, field.name)) for field in fields(self.source)},
        }

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Fact:
        details = {name: _frozen(value) for name, value in record["source"].items()}
        source = _SOURCES[details.pop("kind")](**details)
        return cls(**{**record, "source": source, "rests_on": tuple(record["rests_on"])})


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
