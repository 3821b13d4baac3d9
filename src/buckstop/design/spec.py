"""What the user asked for: each constraint with the words it came from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Value
from buckstop.evidence.units import RATIO, format_quantity
from buckstop.language import Language

if TYPE_CHECKING:
    from buckstop.evidence.terms import Term


REQUIRED = ("vin_min", "vin_max", "vout", "iout_max")
TOPOLOGIES = ("buck", "boost", "buck_boost", "flyback", "ldo", "inverting", "sepic")
PREFERENCES = ("size", "efficiency", "cost", "lead-time")

# key: (unit, lowest, highest). A figure outside its range is a slip of the pen, not a request.
NUMBERS: dict[str, tuple[str, float, float]] = {
    "vin_min": ("V", 0.01, 2000),
    "vin_max": ("V", 0.01, 2000),
    "vin_surge": ("V", 0.01, 10_000),
    "vout": ("V", 0.01, 2000),
    "iout_max": ("A", 1e-6, 1000),
    "ripple_max": ("V", 1e-7, 100),
    "input_ripple_max": ("V", 1e-7, 100),
    "vout_tolerance": (RATIO, 1e-5, 0.5),
    "efficiency_min": (RATIO, 0.01, 1),
    "fsw": ("Hz", 1e3, 1e8),
    "fsw_min": ("Hz", 1e3, 1e8),
    "fsw_max": ("Hz", 1e3, 1e8),
    "height_max": ("m", 1e-5, 0.5),
    "area_max": ("m²", 1e-7, 1),
    "ambient_min": ("°C", -100, 300),
    "ambient_max": ("°C", -100, 300),
    "temperature_rise_max": ("°C", 0.1, 300),
    "load_step": ("A", 1e-6, 1000),
    "load_step_deviation": ("V", 1e-6, 100),
    "cost_max": ("", 1e-4, 1e6),
}
FLAGS = ("synchronous", "external_mosfets", "isolated", "mains")
WORDS = ("topology", "currency", "prefer")
# These may stand several times. `other` is a requirement that no rule decides, such as EMC, in the user's words.
LISTS = ("use_parts", "avoid_parts", "other")


@dataclass(frozen=True, slots=True)
class Operand:
    """A figure of the user's from which a constraint was worked out."""

    symbol: str
    value: float
    unit: str
    words: str


@dataclass(frozen=True, slots=True)
class Constraint:
    """`formula` and `operands` are set when the value is not the figure as written: 36 W at 12 V, 24 V ±10 %."""

    key: str
    value: Value
    words: str
    hard: bool = True
    formula: str = ""
    operands: tuple[Operand, ...] = ()
    place: str = ""
    # Set for a figure that a board itself gives, such as the output that its divider sets.
    derived: Term | None = None

    def __post_init__(self) -> None:
        if self.key in NUMBERS:
            unit, lowest, highest = NUMBERS[self.key]
            if isinstance(self.value, str | bool) or not lowest <= self.value <= highest:
                span = f"{format_quantity(lowest, unit)} to {format_quantity(highest, unit)}"
                raise BuckstopError(f"{self.key} of '{self.words[:60]}' is outside {span}")

    @property
    def unit(self) -> str:
        return NUMBERS[self.key][0] if self.key in NUMBERS else ""


@dataclass(frozen=True, slots=True)
class Question:
    """What must be answered before a design can start. `keys` are the spec keys in doubt."""

    keys: tuple[str, ...]
    text: str
    # True when the values are simply absent, rather than doubtful.
    lacking: bool = False


@dataclass(frozen=True, slots=True)
class Spec:
    """Only what the user stated. Defaults belong to the review, which lists them as assumptions."""

    constraints: tuple[Constraint, ...] = ()
    questions: tuple[Question, ...] = ()
    language: Language = "en"
    text: str = ""

    def get(self, key: str) -> Constraint | None:
        return next(self.all(key), None)

    def all(self, key: str) -> Iterator[Constraint]:
        return (constraint for constraint in self.constraints if constraint.key == key)

    def value(self, key: str) -> Value | None:
        constraint = self.get(key)
        return constraint.value if constraint else None

    def number(self, key: str) -> float | None:
        value = self.value(key)
        return None if value is None else float(value)

    def required(self, key: str) -> float:
        number = self.number(key)
        if number is None:
            raise BuckstopError(f"the spec has no {key}")
        return number

    def values(self) -> dict[str, Any]:
        """The `spec` object of the JSON output."""
        return {
            constraint.key: [each.value for each in self.all(constraint.key)]
            if constraint.key in LISTS
            else constraint.value
            for constraint in self.constraints
        }
