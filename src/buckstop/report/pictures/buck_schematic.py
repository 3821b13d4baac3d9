"""Where a buck's parts stand on the sheet. The power path runs left to right along y = 0."""

from __future__ import annotations

from buckstop.design.regulator import INJECTION_NETWORK, required_roles
from buckstop.design.review import Review
from buckstop.report.phrases import say
from buckstop.report.pictures.sheet import Sheet

_COLUMN = 2.5
_UPPER, _SIGNAL, _BOTTOM, _TOP = 1.6, -3.2, -4.2, 2.3
_PIN_INSET = 0.15
_GROUNDED_PINS = {"vcc_capacitor": "VCC", "soft_start_capacitor": "SS", "timing_resistor": "RT"}


def buck_schematic(review: Review) -> Sheet:
    sheet, parts = Sheet(review), review.design.parts
    regulator = parts.get("regulator")
    shown = {*parts, *(required_roles(regulator.part) if regulator else ())}
    _input_side(sheet, shown, regulator.part.text("enable_connection") if regulator else "")
    width = _lower_pins(sheet, shown)
    sheet.box((0, _BOTTOM), (width, _TOP), "regulator")
    _output_side(sheet, shown, width)
    if shown & set(INJECTION_NETWORK):
        _injection(sheet, width + 2)
    return sheet


def _input_side(sheet: Sheet, shown: set[str], enable: str) -> None:
    sheet.text((_PIN_INSET, 0), "VIN")
    x = -_COLUMN
    if "drive_capacitor" in shown:
        sheet.text((_PIN_INSET, _UPPER), "VC")
        sheet.part("drive_capacitor", (0, _UPPER), (x, _UPPER))
        sheet.wire((x, _UPPER), (x, 0))
        sheet.dot((x, 0))
    if _enable(sheet, shown, enable, x):
        x -= _COLUMN
    for role in ("input_bypass_capacitor", "input_capacitor"):
        if role in shown or role == "input_capacitor":
            sheet.dot((x, 0))
            sheet.to_ground(role, (x, 0))
            x -= _COLUMN
    sheet.wire((0, 0), (x + 1.5, 0))
    sheet.text((x + 1.3, 0), "VIN", "right")


def _enable(sheet: Sheet, shown: set[str], connection: str, x: float) -> bool:
    """Returns whether it took the column at `x`."""
    has_divider = bool(shown & {"enable_top", "enable_bottom"})
    if not (has_divider or connection):
        return False
    sheet.text((_PIN_INSET, _SIGNAL), "EN")
    if has_divider:
        sheet.wire((0, _SIGNAL), (x, _SIGNAL))
        sheet.part("enable_top", (x, 0), (x, _SIGNAL))
        sheet.to_ground("enable_bottom", (x, _SIGNAL))
        sheet.dot((x, 0))
        sheet.dot((x, _SIGNAL))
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


def _lower_pins(sheet: Sheet, shown: set[str]) -> float:
    """Returns the width that the regulator needs for them."""
    x, label_y = 1.0, _BOTTOM + 0.3
    for role, pin in _GROUNDED_PINS.items():
        if role in shown:
            sheet.text((x, label_y), pin, "center")
            sheet.to_ground(role, (x, _BOTTOM), 2.4)
            x += _COLUMN
    width = max(x + 1, 4.5)
    if any(role.startswith("compensation") for role in shown):
        node = _BOTTOM - 0.6
        sheet.text((x, label_y), "COMP", "center")
        sheet.wire((x, _BOTTOM), (x, node))
        sheet.part("compensation_resistor", (x, node), (x, node - 1.8))
        sheet.to_ground("compensation_capacitor", (x, node - 1.8), 1.5)
        if "compensation_parallel_capacitor" in shown:
            sheet.dot((x, node))
            sheet.wire((x, node), (x + _COLUMN, node))
            sheet.to_ground("compensation_parallel_capacitor", (x + _COLUMN, node), 1.8)
            x += 1.5
        x += _COLUMN + 0.5
        width = x + 1
    sheet.text((width - 1, label_y), "GND", "center")
    sheet.ground((width - 1, _BOTTOM))
    return width


def _output_side(sheet: Sheet, shown: set[str], edge: float) -> None:
    switch, output = edge + 2.2, edge + 6.6
    sheet.text((edge - _PIN_INSET, 0), "SW", "right")
    sheet.wire((edge, 0), (switch + 1, 0))
    if "bootstrap_capacitor" in shown:
        sheet.text((edge - _PIN_INSET, _UPPER), "BOOT", "right")
        sheet.part("bootstrap_capacitor", (edge, _UPPER), (switch, _UPPER))
        sheet.wire((switch, _UPPER), (switch, 0))
        sheet.dot((switch, 0))
    if "diode" in shown:
        sheet.dot((switch, 0))
        sheet.to_ground("diode", (switch, 0))
    sheet.part("inductor", (switch + 1, 0), (output - 1, 0))
    sheet.dot((output, 0))
    sheet.to_ground("output_capacitor", (output, 0))
    end = _feedback(sheet, shown, edge, output + _COLUMN + 0.5) + 1.5
    sheet.wire((output - 1, 0), (end, 0))
    sheet.text((end + 0.2, 0), "VOUT")


def _feedback(sheet: Sheet, shown: set[str], edge: float, x: float) -> float:
    """Returns the last column that it took."""
    sheet.text((edge - _PIN_INSET, _SIGNAL), "FB", "right")
    sheet.wire((edge, _SIGNAL), (x, _SIGNAL))
    sheet.dot((x, 0))
    if not shown & {"feedback_top", "feedback_bottom"}:
        sheet.wire((x, _SIGNAL), (x, 0))
        return x
    sheet.part("feedback_top", (x, 0), (x, _SIGNAL))
    sheet.dot((x, _SIGNAL))
    sheet.to_ground("feedback_bottom", (x, _SIGNAL))
    if "feedforward_capacitor" in shown:
        sheet.wire((x, _SIGNAL), (x + _COLUMN, _SIGNAL))
        x += _COLUMN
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
