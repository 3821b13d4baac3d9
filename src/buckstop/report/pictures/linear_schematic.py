"""Where the parts around a linear regulator stand on the sheet."""

from __future__ import annotations

from buckstop.report.pictures.sheet import PIN_INSET, Sheet

_WIDTH, _BOTTOM, _ADJUST = 5.0, -2.0, -3.2


def draw_linear(sheet: Sheet) -> None:
    sheet.box((0, _BOTTOM), (_WIDTH, 0.8), "regulator")
    sheet.text((PIN_INSET, 0), "IN")
    sheet.text((_WIDTH - PIN_INSET, 0), "OUT", "right")
    x = sheet.input_side(-sheet.column)
    sheet.wire((0, 0), (x, 0))
    middle, x = _WIDTH / 2, _WIDTH + 1.2
    is_adjustable = sheet.shows("feedback_top", "feedback_bottom")
    sheet.text((middle, _BOTTOM + 0.3), "ADJ" if is_adjustable else "GND", "center")
    if is_adjustable:
        sheet.wire((middle, _BOTTOM), (middle, _ADJUST), (x, _ADJUST))
        sheet.divider("feedback", x, _ADJUST)
        x += sheet.column
    else:
        sheet.ground((middle, _BOTTOM))
    if sheet.shows("output_capacitor"):
        sheet.dot((x, 0))
        sheet.to_ground("output_capacitor", (x, 0))
        x += sheet.column
    sheet.wire((_WIDTH, 0), (x, 0))
    sheet.text((x + 0.2, 0), "VOUT")
