"""Where a buck controller's parts stand on the sheet."""

from __future__ import annotations

from buckstop.design.controller.mosfet import HIGH_SIDE, LOW_SIDE
from buckstop.report.pictures.sheet import PIN_INSET, Sheet

_TOP, _BOTTOM = 0.8, -11.4
# The height of each pin on the right, then on the left.
_HIGH_GATE, _BOOT, _SWITCH, _LOW_GATE, _SENSE, _COMP, _FEEDBACK = -1.2, -3.1, -4.0, -5.4, -6.8, -10.2, -10.9
_LOCKOUT, _LIMIT = -3.2, -8.0
_GROUNDED = {
    "vcc_capacitor": "VCC",
    "vdd_capacitor": "VDD",
    "soft_start_capacitor": "SS",
    "timing_resistor": "RT",
    "restart_capacitor": "RES",
}


def draw_controller(sheet: Sheet) -> None:
    _input_side(sheet)
    _limit_pin(sheet)
    width = _lower_pins(sheet)
    sheet.box((0, _BOTTOM), (width, _TOP), "regulator")
    bridge = width + 5.5
    _half_bridge(sheet, width, bridge)
    _output_side(sheet, width, bridge)


def _input_side(sheet: Sheet) -> None:
    x = -sheet.column
    sheet.text((PIN_INSET, 0), "VIN")
    if sheet.shows("enable_pullup"):
        sheet.text((PIN_INSET, -2.2), "EN")
        sheet.dot((x, 0))
        sheet.part("enable_pullup", (x, 0), (x, -2.2))
        sheet.wire((x, -2.2), (0, -2.2))
        x -= sheet.column
    if sheet.shows("enable_top", "enable_bottom"):
        sheet.text((PIN_INSET, _LOCKOUT), "UVLO")
        sheet.wire((0, _LOCKOUT), (x, _LOCKOUT))
        sheet.divider("enable", x, _LOCKOUT)
        if sheet.shows("uvlo_capacitor"):
            sheet.wire((x, _LOCKOUT), (x - sheet.column, _LOCKOUT))
            sheet.to_ground("uvlo_capacitor", (x - sheet.column, _LOCKOUT))
        x -= sheet.column
    sheet.wire((0, 0), (sheet.input_side(x), 0))


def _limit_pin(sheet: Sheet) -> None:
    """RAMP, or else ILIM."""
    x, far = -sheet.column, -2 * sheet.column
    if sheet.shows("ramp_resistor", "ramp_capacitor"):
        sheet.text((PIN_INSET, _LIMIT), "RAMP")
        sheet.part("ramp_resistor", (far, _LIMIT), (x, _LIMIT))
        sheet.text((far - 0.2, _LIMIT), "SW", "right")
        sheet.to_ground("ramp_capacitor", (x, _LIMIT))
    elif sheet.shows("limit_resistor"):
        sheet.text((PIN_INSET, _LIMIT), "ILIM")
        sheet.to_ground("limit_resistor", (x, _LIMIT))
        if sheet.shows("limit_capacitor"):
            sheet.wire((x, _LIMIT), (far, _LIMIT))
            sheet.to_ground("limit_capacitor", (far, _LIMIT))
    else:
        return
    sheet.wire((0, _LIMIT), (x, _LIMIT))
    sheet.dot((x, _LIMIT))


def _lower_pins(sheet: Sheet) -> float:
    """Returns the width that the box needs for them."""
    x = 1.0
    for role, pin in _GROUNDED.items():
        if sheet.shows(role):
            sheet.text((x, _BOTTOM + 0.3), "VDD, TRK" if pin == "VDD" and _tracks(sheet) else pin, "center")
            sheet.to_ground(role, (x, _BOTTOM), 2.4)
            x += sheet.column
    sheet.text((x - 0.3, _BOTTOM + 0.3), "GND", "center")
    sheet.ground((x - 0.3, _BOTTOM))
    return max(x + 1.2, 5)


def _tracks(sheet: Sheet) -> bool:
    """A tracking pin that is not used is tied to VDD."""
    return bool(sheet.design.parts["regulator"].part.fact("tracking_pin_voltage"))


def _half_bridge(sheet: Sheet, edge: float, x: float) -> None:
    for name, y in (("HO", _HIGH_GATE), ("BOOT", _BOOT), ("SW", _SWITCH), ("LO", _LOW_GATE)):
        sheet.text((edge - PIN_INSET, y), name, "right")
    sheet.text((x, 0.7), "VIN", "center")
    sheet.mosfet(HIGH_SIDE, (x, 0.4), (x, _SWITCH), (edge, _HIGH_GATE))
    sheet.mosfet(LOW_SIDE, (x, _SWITCH), (x, _SENSE), (edge, _LOW_GATE))
    sheet.wire((edge, _SWITCH), (x, _SWITCH))
    sheet.dot((x, _SWITCH))
    boot = edge + 3.6
    sheet.wire((edge, _BOOT), (boot - 2, _BOOT))
    sheet.part("bootstrap_capacitor", (boot - 2, _BOOT), (boot, _BOOT))
    sheet.wire((boot, _BOOT), (boot, _SWITCH))
    sheet.dot((boot, _SWITCH))
    if sheet.shows("bootstrap_diode"):
        # Joined by net names, since its wires would cross the gate drive.
        sheet.text((edge + 0.8, _TOP + 1), "VCC", "right")
        sheet.part("bootstrap_diode", (edge + 1, _TOP + 1), (edge + 3, _TOP + 1))
        sheet.text((edge + 3.2, _TOP + 1), "BOOT")
    if sheet.shows("sense_resistor"):
        sheet.text((edge - PIN_INSET, _SENSE), "CS", "right")
        sheet.wire((edge, _SENSE), (x, _SENSE))
        sheet.dot((x, _SENSE))
        sheet.to_ground("sense_resistor", (x, _SENSE), 1.6)
    else:
        sheet.ground((x, _SENSE))
    if sheet.shows("short_circuit_resistor"):
        sheet.dot((edge + 1.2, _LOW_GATE))
        sheet.to_ground("short_circuit_resistor", (edge + 1.2, _LOW_GATE))


def _output_side(sheet: Sheet, edge: float, bridge: float) -> None:
    start = bridge + 2.5
    if sheet.shows("diode"):
        sheet.dot((start, _SWITCH))
        sheet.to_ground("diode", (start, _SWITCH))
        start += 1
    output = start + 3.2
    sheet.wire((bridge, _SWITCH), (start, _SWITCH))
    sheet.part("inductor", (start, _SWITCH), (output - 0.7, _SWITCH))
    sheet.dot((output, _SWITCH))
    sheet.to_ground("output_capacitor", (output, _SWITCH))
    end = _feedback(sheet, edge, output + sheet.column + 0.8) + 1.5
    sheet.wire((output - 0.7, _SWITCH), (end, _SWITCH))
    sheet.text((end + 0.2, _SWITCH), "VOUT")
    _compensation(sheet, edge, bridge + 2.4)


def _feedback(sheet: Sheet, edge: float, x: float) -> float:
    """Returns the last column that it took."""
    sheet.text((edge - PIN_INSET, _FEEDBACK), "FB", "right")
    sheet.wire((edge, _FEEDBACK), (x, _FEEDBACK))
    sheet.part("feedback_top", (x, _SWITCH), (x, _FEEDBACK))
    sheet.to_ground("feedback_bottom", (x, _FEEDBACK))
    sheet.dot((x, _SWITCH))
    sheet.dot((x, _FEEDBACK))
    if not sheet.shows("feedforward_capacitor"):
        return x
    sheet.wire((x, _FEEDBACK), (x + sheet.column, _FEEDBACK))
    x, top = x + sheet.column, _SWITCH
    sheet.dot((x, top))
    if sheet.shows("feedforward_resistor"):
        top = (_SWITCH + _FEEDBACK) / 2
        sheet.part("feedforward_resistor", (x, _SWITCH), (x, top))
    sheet.part("feedforward_capacitor", (x, top), (x, _FEEDBACK))
    return x


def _compensation(sheet: Sheet, edge: float, x: float) -> None:
    end, upper = x + 4.6, _COMP + 2
    sheet.text((edge - PIN_INSET, _COMP), "COMP", "right")
    sheet.wire((edge, _COMP), (x, _COMP))
    sheet.part("compensation_resistor", (x, _COMP), (x + 2.3, _COMP))
    sheet.part("compensation_capacitor", (x + 2.3, _COMP), (end, _COMP))
    sheet.wire((end, _COMP), (end, _FEEDBACK))
    sheet.dot((end, _FEEDBACK))
    if sheet.shows("compensation_parallel_capacitor"):
        sheet.part("compensation_parallel_capacitor", (x, upper), (end, upper))
        for side in (x, end):
            sheet.wire((side, upper), (side, _COMP))
            sheet.dot((side, _COMP))
