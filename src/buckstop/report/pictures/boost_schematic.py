"""Where a boost's parts stand on the sheet."""

from __future__ import annotations

from buckstop.design.boards.wiring import wiring
from buckstop.design.boost.regulator import enable_tie
from buckstop.report.pictures.pins import BOTTOM, enable_pin, feedback_pin, lower_pins
from buckstop.report.pictures.sheet import Sheet

_TOP, _SUPPLY, _SWITCH = -1.9, 0.7, 3.6
_GROUNDED_PINS = {"vcc_capacitor": "VCC", "soft_start_capacitor": "SS", "limit_resistor": "ILIM"}


def draw_boost(sheet: Sheet) -> None:
    fitted = sheet.design.parts.get("regulator")
    regulator = fitted.part if fitted else None
    x = -sheet.column
    if enable_pin(sheet, enable_tie(regulator, sheet.design.spec) if regulator else "", x):
        x -= sheet.column
    sheet.wire((_SUPPLY, 0), (sheet.input_side(x), 0))
    _top_pin(sheet, _SUPPLY, "VIN")
    sheet.part("inductor", (_SUPPLY, 0), (_SWITCH, 0))
    _top_pin(sheet, _SWITCH, "SW")
    senses_switch = "switch" in wiring("boost", regulator.mpn if regulator else "")["timing_resistor"]
    node = _switch_node(sheet, {"bootstrap_capacitor": "BOOT"} | ({"timing_resistor": "FSW"} if senses_switch else {}))
    is_synchronous = bool(regulator and regulator.text("rectification") == "synchronous")
    grounded = _GROUNDED_PINS | ({} if senses_switch else {"timing_resistor": "FREQ"})
    edge = max(lower_pins(sheet, grounded), node + (3.6 if is_synchronous else 1.4))
    sheet.box((0, BOTTOM), (edge, _TOP), "regulator")
    _output_side(sheet, node, edge, is_synchronous)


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
