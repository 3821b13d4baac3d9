"""Where a boost's parts stand on the sheet."""

from __future__ import annotations

from buckstop.parts.records import Part
from buckstop.report.pictures.pins import BOTTOM, enable_pin, feedback_pin, lower_pins
from buckstop.report.pictures.sheet import Sheet

_TOP, _SUPPLY, _SWITCH = -1.9, 0.7, 3.6
_GROUNDED_PINS = {"vcc_capacitor": "VCC", "soft_start_capacitor": "SS", "limit_resistor": "ILIM"}


def draw_boost(sheet: Sheet) -> None:
    fitted = sheet.design.parts.get("regulator")
    regulator = fitted.part if fitted else None
    x = -sheet.column
    if enable_pin(sheet, _enable_connection(sheet, regulator), x):
        x -= sheet.column
    sheet.wire((_SUPPLY, 0), (sheet.input_side(x), 0))
    _top_pin(sheet, _SUPPLY, "VIN")
    sheet.part("inductor", (_SUPPLY, 0), (_SWITCH, 0))
    _top_pin(sheet, _SWITCH, "SW")
    # An off-time resistor senses the switch node; any other timing resistor goes to ground.
    senses_switch = bool(regulator and regulator.fact("timing_delay"))
    node = _switch_node(sheet, {"bootstrap_capacitor": "BOOT"} | ({"timing_resistor": "FSW"} if senses_switch else {}))
    is_synchronous = bool(regulator and regulator.text("rectification") == "synchronous")
    grounded = _GROUNDED_PINS | ({} if senses_switch else {"timing_resistor": "FREQ"})
    edge = max(lower_pins(sheet, grounded), node + (3.6 if is_synchronous else 1.4))
    sheet.box((0, BOTTOM), (edge, _TOP), "regulator")
    _output_side(sheet, node, edge, is_synchronous)


def _enable_connection(sheet: Sheet, regulator: Part | None) -> str:
    """A pin that is rated below the regulator's input may still be tied to a low one."""
    if regulator is None or regulator.text("enable_connection") != "divider":
        return regulator.text("enable_connection") if regulator else ""
    stands_input = sheet.design.spec.required("vin_max") < (regulator.number("enable_pin_voltage", "abs_max") or 0)
    return "input" if stands_input else ""


def _top_pin(sheet: Sheet, x: float, name: str) -> None:
    sheet.text((x, _TOP - 0.3), name, "center")
    sheet.wire((x, 0), (x, _TOP))
    sheet.dot((x, 0))


def _switch_node(sheet: Sheet, pins: dict[str, str]) -> float:
    """The parts from the switch node to pins of their own. Returns where the node ends."""
    x = _SWITCH
    for role in filter(sheet.shows, pins):
        step = 1.2 if x == _SWITCH else sheet.column
        sheet.wire((x, 0), (x + step, 0))
        if x != _SWITCH:
            sheet.dot((x, 0))
        x += step
        sheet.text((x, _TOP - 0.3), pins[role], "center")
        sheet.part(role, (x, 0), (x, _TOP))
    return x


def _output_side(sheet: Sheet, node: float, edge: float, is_synchronous: bool) -> None:
    start = node + 2.4
    if is_synchronous:
        _top_pin(sheet, edge - 0.8, "VOUT")
    if sheet.shows("diode") or not is_synchronous:
        sheet.part("diode", (node, 0), (start, 0))
    else:
        start = edge - 0.8
    output = max(start + 0.6, edge + 1.2)
    sheet.dot((output, 0))
    sheet.to_ground("output_capacitor", (output, 0))
    end = feedback_pin(sheet, edge, output + sheet.column + 0.5) + 1.5
    sheet.wire((start, 0), (end, 0))
    sheet.text((end + 0.2, 0), "VOUT")
