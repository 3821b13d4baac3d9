"""Whether a text is about electronics. A host does other work too, and that is none of Buckstop's business."""

from __future__ import annotations

import re
from collections.abc import Callable

from buckstop.evidence.figures import Figure, find_figures
from buckstop.harness.arguments import REFERENCE
from buckstop.harness.prose import tidied
from buckstop.hosts.words import has_cue
from buckstop.parts.part_numbers import find_part_numbers

_ELECTRICAL = ("V", "A", "W", "Ω", "H", "F", "Ah", "Wh")
_PHYSICAL = (*_ELECTRICAL, "Hz", "°C", "°", "dB", "m²")
# What code is full of: 1.0F, 0x3A, #1A1A1A, 24H, "step 2a", and 10w for a hundred thousand.
_LIKE_CODE = re.compile(r"[\d.]+ ?[FHfh]|[\d.]+ ?[avw]|\d+A\d+|\d")
_LABEL = re.compile(r"(?:option|step|figure|fig\.|table|section|item|phase|plan|case|方案|步骤|图|表) ?\Z", re.I)


def is_electrical(text: str, is_catalogued: Callable[[str], bool], asked: str = "") -> bool:
    """It holds an electrical quantity or a catalogue part, or a figure or a part's name where power is the subject.

    `asked` is the user's message. `is_catalogued` is called last, since it may open a database.
    """
    text = tidied(text)
    figures, names = find_figures(text), dict.fromkeys(each.name for each in find_part_numbers(text))
    if any(_is_a_quantity(each, text) for each in figures):
        return True
    if not names and not any(each.unit for each in figures):
        return False
    return has_cue("power", text) or _asks_of_power(asked) or any(map(is_catalogued, names))


def is_on_hardware(sentence: str) -> bool:
    """Within an answer that is gated. A table's row counts, since its units may stand in the heading."""
    return bool(
        has_cue("power", sentence)
        or has_cue("hardware", sentence)
        or find_part_numbers(sentence)
        or REFERENCE.search(sentence)
        or sentence.lstrip().startswith("|")
        or any(each.unit in _PHYSICAL and _stands_alone(each, sentence) for each in find_figures(sentence))
        or re.search(r"\d ?(?:mm\b|毫米)", sentence)
        or (re.search(r"[%％]|percent|百分之", sentence) and not has_cue("software", sentence))
    )


def _asks_of_power(message: str) -> bool:
    return has_cue("power", message) or any(_is_a_quantity(each, message) for each in find_figures(message))


def _is_a_quantity(figure: Figure, text: str) -> bool:
    is_label = _LABEL.search(text, max(figure.start - 8, 0), figure.start)
    is_code = _LIKE_CODE.fullmatch(figure.text) or is_label
    return figure.unit in _ELECTRICAL and _stands_alone(figure, text) and not is_code


def _stands_alone(figure: Figure, text: str) -> bool:
    """Not a piece of a hash, an address or a name."""
    before, after = text[max(figure.start - 2, 0) : figure.start], text[figure.end : figure.end + 1]
    return not (re.search(r"[\w#%\\]\Z|[\dA-F]:", before, re.A) or re.match(r"\w", after, re.A))
