"""The pins that switching regulators have in common, on a box whose left edge is at x = 0."""

from __future__ import annotations

from buckstop.report.phrases import say
from buckstop.report.pictures.sheet import PIN_INSET, Sheet

SIGNAL, BOTTOM = -3.2, -4.2


def enable_pin(sheet: Sheet, connection: str, x: float) -> bool:
    """Returns whether it took the column at `x`."""
    has_divider = sheet.shows("enable_top", "enable_bottom")
    if not (has_divider or connection):
        return False
    sheet.text((PIN_INSET, SIGNAL), "EN")
    if has_divider:
        sheet.wire((0, SIGNAL), (x, SIGNAL))
        sheet.divider("enable", x, SIGNAL)
        return True
    sheet.wire((0, SIGNAL), (-0.6, SIGNAL))
    if connection == "input":
        sheet.wire((-0.6, SIGNAL), (-0.6, 0))
        sheet.dot((-0.6, 0))
    elif connection == "ground":
        sheet.ground((-0.6, SIGNAL))
    else:
        sheet.text((-0.75, SIGNAL), say("left_open", sheet.language), "right")
    return False


def lower_pins(sheet: Sheet, grounded: dict[str, str]) -> float:
    """`grounded` names the pin of each role that goes to ground. Returns the width that the box needs."""
    x, label_y = 1.0, BOTTOM + 0.3
    for role, pin in grounded.items():
        if sheet.shows(role):
            sheet.text((x, label_y), pin, "center")
            sheet.to_ground(role, (x, BOTTOM), 2.4)
            x += sheet.column
    width = max(x + 1, 4.5)
    if sheet.shows("compensation_resistor", "compensation_capacitor", "compensation_parallel_capacitor"):
        node = BOTTOM - 0.6
        sheet.text((x, label_y), "COMP", "center")
        sheet.wire((x, BOTTOM), (x, node))
        sheet.part("compensation_resistor", (x, node), (x, node - 1.8))
        sheet.to_ground("compensation_capacitor", (x, node - 1.8), 1.5)
        if sheet.shows("compensation_parallel_capacitor"):
            sheet.dot((x, node))
            sheet.wire((x, node), (x + sheet.column, node))
            sheet.to_ground("compensation_parallel_capacitor", (x + sheet.column, node), 1.8)
            x += 1.5
        x += sheet.column + 0.5
        width = x + 1
    sheet.text((width - 1, label_y), "GND", "center")
    sheet.ground((width - 1, BOTTOM))
    return width


def feedback_pin(sheet: Sheet, edge: float, x: float) -> float:
    """Returns the last column that it took."""
    sheet.text((edge - PIN_INSET, SIGNAL), "FB", "right")
    sheet.wire((edge, SIGNAL), (x, SIGNAL))
    sheet.dot((x, 0))
    if not sheet.shows("feedback_top", "feedback_bottom"):
        sheet.wire((x, SIGNAL), (x, 0))
        return x
    sheet.divider("feedback", x, SIGNAL)
    if sheet.shows("feedforward_capacitor"):
        sheet.wire((x, SIGNAL), (x + sheet.column, SIGNAL))
        x += sheet.column
        sheet.dot((x, 0))
        sheet.part("feedforward_capacitor", (x, 0), (x, SIGNAL))
    return x
