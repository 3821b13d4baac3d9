"""Where a buck's parts stand on the sheet."""

from __future__ import annotations

from buckstop.design.regulator import INJECTION_NETWORK
from buckstop.report.pictures.pins import BOTTOM, SIGNAL, enable_pin, feedback_pin, lower_pins
from buckstop.report.pictures.sheet import PIN_INSET, Sheet

_UPPER, _TOP = 1.6, 2.3
_GROUNDED_PINS = {"vcc_capacitor": "VCC", "soft_start_capacitor": "SS", "timing_resistor": "RT"}


def draw_buck(sheet: Sheet) -> None:
    regulator = sheet.design.parts.get("regulator")
    _input_side(sheet, regulator.part.text("enable_connection") if regulator else "")
    width = lower_pins(sheet, _GROUNDED_PINS)
    sheet.box((0, BOTTOM), (width, _TOP), "regulator")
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
    if enable_pin(sheet, enable, x):
        x -= sheet.column
    sheet.wire((0, 0), (sheet.input_side(x), 0))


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
    end = feedback_pin(sheet, edge, output + sheet.column + 0.5) + 1.5
    sheet.wire((output - 1, 0), (end, 0))
    sheet.text((end + 0.2, 0), "VOUT")


def _injection(sheet: Sheet, x: float) -> None:
    """Joined by net names, since its three wires would cross the power path."""
    y, node = SIGNAL - 2.6, x + 2.2
    sheet.text((x - 0.2, y), "SW", "right")
    sheet.part("injection_resistor", (x, y), (node, y))
    sheet.dot((node, y))
    sheet.part("injection_capacitor", (node, y), (node + 2.2, y))
    sheet.text((node + 2.4, y), "VOUT")
    sheet.part("injection_coupling_capacitor", (node, y), (node, y - 2))
    sheet.text((node, y - 2.3), "FB", "center")
