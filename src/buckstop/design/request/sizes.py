"""What a figure is about, where its unit and size say so better than any label."""

from __future__ import annotations

from buckstop.design.request.amounts import Amount
from buckstop.design.request.lexicon import lexicon

_BY_UNIT = {"m²": "area", "money": "cost"}
_HIGHEST_MAINS = 400
_LOWEST_RAIL = 0.5
_LOWEST_EFFICIENCY = 0.7
_SWITCHING = (2e4, 1e7)
_THICKEST_BOARD = 0.0024


def topic_by_size(amount: Amount) -> str:
    if amount.unit == "m" and amount.topic in ("", "height"):
        return _length(amount)
    if amount.unit == "°C" and amount.topic in ("", "ambient"):
        return _temperature(amount)
    if amount.topic:
        return amount.topic
    if amount.unit == "V" and amount.value < _LOWEST_RAIL and _is_near(amount, "sinks", 6):
        is_a_diodes = any("diode" in token.text or "二极管" in token.text for token in amount.near(6))
        return "other" if is_a_diodes or (amount.side, amount.evidence) == ("input", "side") else "deviation"
    is_alone = not any(token.kind == "word" for token in amount.near(6))
    if amount.unit == "ratio" and amount.bound == "above" and amount.value >= _LOWEST_EFFICIENCY and is_alone:
        return "efficiency"
    if amount.unit == "Hz":
        return _frequency(amount)
    if not amount.side and [amount.unit, *amount.values] in lexicon().signals:
        return "foreign_signal"
    if amount.unit == "Ω" and any(token.text in ("load", "负载") for token in amount.near(3)):
        return "resistance"
    return _BY_UNIT.get(amount.unit, "")


def _is_near(amount: Amount, mark: str, reach: int) -> bool:
    return any(token.marks(mark) for token in amount.near(reach))


def _length(amount: Amount) -> str:
    is_thickness = any(cue.marks("thick") for cue in amount.cues) or (not amount.topic and _is_near(amount, "board", 3))
    if is_thickness and not amount.bound and amount.value <= _THICKEST_BOARD:
        return "foreign_length"
    if _is_near(amount, "sideways", 6) and not _is_near(amount, "parts", 6):
        return "other"
    return "height" if amount.bound in ("max", "below") and _is_near(amount, "parts", 8) else amount.topic


def _temperature(amount: Amount) -> str:
    """A temperature is the air's, unless it is a limit on a part: "keep the chip below 100 °C"."""
    is_part = amount.bound == "below" and _is_near(amount, "heated", 8) and not _is_near(amount, "working", 8)
    return "other" if is_part else "ambient"


def _frequency(amount: Amount) -> str:
    if all(_SWITCHING[0] <= value <= _SWITCHING[1] for value in amount.values):
        return "frequency"
    return "" if _HIGHEST_MAINS < amount.value < _SWITCHING[1] else "foreign_frequency"
