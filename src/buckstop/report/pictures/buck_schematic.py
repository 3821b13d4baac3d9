"""Where a buck's parts stand on the sheet."""

from __future__ import annotations

from buckstop.design.regulator import INJECTION_NETWORK
from buckstop.report.phrases import say
from buckstop.report.pictures.sheet import PIN_INSET, Sheet

_UPPER, _SIGNAL, _BOTTOM, _TOP = 1.6, -3.2, -4.2, 2.3
_GROUNDED_PINS = {"vcc_capacitor": "VCC", "soft_start_capacitor": "SS", "timing_resistor": "RT"}


def draw_buck(sheet: Sheet) -> None:
    regulator = sheet.design.parts.get("regulator")
    _input_side(sheet, regulator.part.text("enable_connection") if regulator else "")
    width = _lower_pins(sheet)
    sheet.box((0, _BOTTOM), (width, _TOP), "regulator")
    _output_side(sheet, width)
    if sheet.shows(*INJECTION_NETWORK):
        _injection(sheet, width + 2)


def _input_side(sheet: Sheet, enable: str) -> None:
    sheet.text((PIN_INSET, 0), "VIN")
    x = -sheet.column
    if sheet.shows("drive_capacitor"):
        sheet.text((PIN_INSET, _UPPER), "VC")
        sheet.part("drive_capacitor", (0, _UPPER), (x, _UPPER))
        sheet.wire((x, _UPPER), (x, 0))
        sheet.dot((x, 0))
    if _enable(sheet, enable, x):
        x -= sheet.column
    sheet.wire((0, 0), (sheet.input_side(x), 0))


def _enable(sheet: Sheet, connection: str, x: float) -> bool:
    """Returns whether it took the column at `x`."""
    has_divider = sheet.shows("enable_top", "enable_bottom")
    if not (has_divider or connection):
        return False
    sheet.text((PIN_INSET, _SIGNAL), "EN")
    if has_divider:
        sheet.wire((0, _SIGNAL), (x, _SIGNAL))
        sheet.divider("enable", x, _SIGNAL)
        return True
    sheet.wire((0, _SIGNAL), (-0.6, _SIGNAL))
    if connection == "input":
        sheet.wire((-0.6, _SIGNAL), (-0.6, 0))
        sheet.dot((-0.6, 0))
    elif connection == "ground":
        sheet.ground((-0.6, _SIGNAL))
    else:
        sheet.text((-0.75, _SIGNAL), say("left_open", sheet.language), "right")
    return False


def _lower_pins(sheet: Sheet) -> float:
    """Returns the width that the regulator needs for them."""
    x, label_y = 1.0, _BOTTOM + 0.3
    for role, pin in _GROUNDED_PINS.items():
        if sheet.shows(role):
            sheet.text((x, label_y), pin, "center")
            sheet.to_ground(role, (x, _BOTTOM), 2.4)
            x += sheet.column
    width = max(x + 1, 4.5)
    if sheet.shows("compensation_resistor", "compensation_capacitor", "compensation_parallel_capacitor"):
        node = _BOTTOM - 0.6
        sheet.text((x, label_y), "COMP", "center")
        sheet.wire((x, _BOTTOM), (x, node))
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
    sheet.ground((width - 1, _BOTTOM))
    return width


def _output_side(sheet: Sheet, edge: float) -> None:
    switch, output = edge + 2.2, edge + 6.6
    sheet.text((edge - PIN_INSET, 0), "SW", "right")
    sheet.wire((edge, 0), (switch + 1, 0))
    if sheet.shows("bootstrap_capacitor"):
        sheet.text((edge - PIN_INSET, _UPPER), "BOOT", "right")
        sheet.part("bootstrap_capacitor", (edge, _UPPER), (switch, _UPPER))
        sheet.wire((switch, _UPPER), (switch, 0))
        sheet.dot((switch, 0))
    if sheet.shows("diode"):
        sheet.dot((switch, 0))
        sheet.to_ground("diode", (switch, 0))
    sheet.part("inductor", (switch + 1, 0), (output - 1, 0))
    sheet.dot((output, 0))
    sheet.to_ground("output_capacitor", (output, 0))
    end = _feedback(sheet, edge, output + sheet.column + 0.5) + 1.5
    sheet.wire((output - 1, 0), (end, 0))
    sheet.text((end + 0.2, 0), "VOUT")


def _feedback(sheet: Sheet, edge: float, x: float) -> float:
    """Returns the last column that it took."""
    sheet.text((edge - PIN_INSET, _SIGNAL), "FB", "right")
    sheet.wire((edge, _SIGNAL), (x, _SIGNAL))
    sheet.dot((x, 0))
    if not sheet.shows("feedback_top", "feedback_bottom"):
        sheet.wire((x, _SIGNAL), (x, 0))
        return x
    sheet.divider("feedback", x, _SIGNAL)
    if sheet.shows("feedforward_capacitor"):
        sheet.wire((x, _SIGNAL), (x + sheet.column, _SIGNAL))
        x += sheet.column
        sheet.dot((x, 0))
        sheet.part("feedforward_capacitor", (x, 0), (x, _SIGNAL))
    return x


def _injection(sheet: Sheet, x: float) -> None:
    """Joined by net names, since its three wires would cross the power path."""
    y, node = _SIGNAL - 2.6, x + 2.2
    sheet.text((x - 0.2, y), "SW", "right")
    sheet.part("injection_resistor", (x, y), (node, y))
    sheet.dot((node, y))
    sheet.part("injection_capacitor", (node, y), (node + 2.2, y))
    sheet.text((node + 2.4, y), "VOUT")
    sheet.part("injection_coupling_capacitor", (node, y), (node, y - 2))
    sheet.text((node, y - 2.3), "FB", "center")
