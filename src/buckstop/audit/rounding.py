"""How near a written figure must be to a value."""

from __future__ import annotations

import re
from typing import Literal

from buckstop.evidence.figures import Figure

# `close` is too far to vouch for and too near to call wrong.
Nearness = Literal["same", "close", "far"]
# Each pair is (plain, after a word such as "about").
_PRINTED = (1e-9, 0.02)
_CALCULATED = (0.01, 0.025)
# Rounding explains only so much: "1 V" is no way to write 1.25 V.
_MOST_ROUNDING = (0.03, 0.06)
_CLOSE = (0.06, 0.15)


def nearness(figure: Figure, value: float, is_approximate: bool, is_calculated: bool = False) -> Nearness:
    error, size = abs(figure.value - value), abs(value)
    half_step = figure.step * 0.500001
    zeros = re.match(r"\D*[1-9]\d*?(0+)(?![\d.])", figure.text)
    if zeros and is_approximate:
        half_step *= 10 ** len(zeros[1])
    slack = (_CALCULATED if is_calculated else _PRINTED)[is_approximate]
    is_rounded = error <= half_step
    if error <= slack * size or (is_rounded and error <= _MOST_ROUNDING[is_approximate or is_calculated] * size):
        return "same"
    is_loose = is_approximate or is_calculated
    if error <= _CLOSE[is_approximate] * size and (is_rounded or is_loose):
        return "close"
    return "close" if is_rounded and is_loose else "far"
