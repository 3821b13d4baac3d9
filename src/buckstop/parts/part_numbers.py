"""Finds the tokens in a text that are shaped like part numbers. Shape says nothing of whether a part exists."""

from __future__ import annotations

import re
from typing import NamedTuple

from buckstop.evidence.figures import LABELS, find_figures
from buckstop.evidence.plain_text import PlainText

_TOKEN = re.compile(r"[A-Za-z\d]+(?:(?:[-_#/]|\.(?=\d)|,(?=\d{3}\b|L[A-Z]\b))[A-Za-z\d]+)*", re.A)
_WORD_AFTER = re.compile(r"-[a-z]{4,}\Z")  # TPS5430-based
_STEM = re.compile(r"[A-Za-z]{2,}-?\d{2,}", re.A)
_NOT_PARTS = re.compile(
    # Packages, standards and interfaces, then designators, E-series, dielectrics, cell counts and labels.
    r"(?:SO[TDPN]?|SOIC|TO|DO|SC|[A-Z]{0,2}(?:[QD]FN|SSOP|QFP|BGA|DIP|SON|CSP)|[EHM]SOP|SM[ABC]|D2PAK"
    r"|AEC-?Q?|CISPR|IEC|ISO|EN|UL|GB/?T?|MIL-STD|IPC|JESD|IEEE|FCC|IP|MSL|RS|USB|PD|QC|DDR|FR|AWG|RJ|SHA|UTF|REV"
    r"|V?(?:IN|OUT)|IOUT|[AD]C)-?\d{1,5}(?:[-.]\d+)*[A-Z]?"
    r"|([CRLDUQJFEV]|TP|FB|SW|LED)\d{1,3}-\1\d{1,3}|[CRLDUQJFEV]\d{1,3}|[A-Z]*\d+(?:\.\d+){2,}"
    r"|(?:US?ART|SPI|GPIO|CAN|ADC|PWM|COM|TIM|LED|NET)\d{1,2}|[XYZ]\d[A-Z]|C0G|NP0|I2[CS]|\d+S\d+P|\d+(?:ST|ND|RD|TH)|[A-Z]\d-\d+",
    re.A | re.I,
)
# Real parts whose names fit the patterns above.
_LOOKALIKES = re.compile(r"IPC\d+N|SC\d{3}|ISO[1-7]\d{3}[A-Z]|EN[2-6]\d{3}(?!\d)|RS\d[A-Z]", re.A)


class PartNumber(NamedTuple):
    """`start` and `end` count code points in the text as given; `name` is in plain capitals."""

    start: int
    end: int
    name: str


def find_part_numbers(text: str) -> list[PartNumber]:
    plain = PlainText(text)
    found = []
    for match in _TOKEN.finditer(plain.text):
        start = match.start()
        # A slash parts two names (TPS5430/TPS5450), but not a name from its suffix (LM2596S/NOPB).
        token = _WORD_AFTER.sub("", match[0])
        pieces = token.split("/")
        for piece in pieces if all(_STEM.match(piece) for piece in pieces) else [token]:
            if is_part_number(piece):
                found.append(PartNumber(*plain.span(start, start + len(piece)), piece.upper()))
            start += len(piece) + 1
    return found


def is_part_number(token: str) -> bool:
    digits, letters = sum(map(str.isdigit, token)), sum(map(str.isalpha, token))
    if not digits or not letters or not 4 <= len(token) <= 40:
        return False
    if _NOT_PARTS.fullmatch(token) and not _LOOKALIKES.match(token):
        return False
    # In lower case only the plainest shape counts, or "2-layer" and "rev3" would.
    if not token.isupper() and not (digits >= 2 and re.match(r"[A-Za-z]{2,5}\d|\d[Nn]\d{3}", token)):
        return False
    return not _is_figures(token) and not re.fullmatch(r"\d+-[A-Z]+|[A-Z]+-\d", token)


def _is_figures(token: str) -> bool:
    """Such as 5V/3A or DC24V."""
    rest = token
    for figure in reversed(find_figures(token)):
        rest = f"{rest[: figure.start]} {rest[figure.end :]}"
    return all(word in LABELS for word in re.findall(r"[a-z\d]+", rest.lower()))
