"""The L-C values that a maker vouches for at an output voltage."""

from __future__ import annotations

import math

from buckstop.evidence.facts import Bound, Fact
from buckstop.parts.records import Part

INDUCTANCE = "recommended_inductance"
CAPACITANCE = "recommended_output_capacitance"
# One or two output voltages are example circuits, which vouch for nothing but themselves.
_ROWS_OF_A_TABLE = 3
_REACH_BEYOND_THE_TABLE = 1.1


def table_value(regulator: Part, quantity: str, vout: float, *bounds: Bound) -> Fact | None:
    """The maker's figure in the row nearest to `vout`, else one that holds for every output."""
    row = _nearest_row(regulator, vout)
    entries = regulator.entries_of(quantity)
    fitting = [entry for wanted in (row, None) for entry in entries if entry.when.get("output_voltage") == wanted]
    return next((entry.fact for bound in bounds for entry in fitting if entry.fact.bound == bound), None)


def has_window(regulator: Part, vout: float) -> bool:
    rows = _rows(regulator)
    if len(rows) >= _ROWS_OF_A_TABLE:
        within = rows[0] / _REACH_BEYOND_THE_TABLE <= vout <= rows[-1] * _REACH_BEYOND_THE_TABLE
        return within and all(table_value(regulator, each, vout, "min", "typ") for each in (INDUCTANCE, CAPACITANCE))
    ends: tuple[Bound, ...] = ("min", "max")
    return all(table_value(regulator, quantity, vout, end) for quantity in (INDUCTANCE, CAPACITANCE) for end in ends)


def allowed_output_kinds(regulator: Part) -> list[str]:
    """Empty when nothing is known. A current-mode table that names no kind was made with ceramics."""
    kinds = [str(entry.fact.value) for entry in regulator.entries_of("output_capacitor_kind")]
    return kinds or (["ceramic"] if regulator.text("control") == "peak_current_mode" else [])


def _rows(regulator: Part) -> list[float]:
    entries = (*regulator.entries_of(INDUCTANCE), *regulator.entries_of(CAPACITANCE))
    return sorted({entry.when["output_voltage"] for entry in entries if "output_voltage" in entry.when})


def _nearest_row(regulator: Part, vout: float) -> float | None:
    return min(_rows(regulator), key=lambda row: abs(math.log(row / vout)), default=None)
