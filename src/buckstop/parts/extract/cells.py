"""The figures and the unit that one cell prints."""

from __future__ import annotations

import re
from dataclasses import dataclass

from buckstop.errors import BuckstopError
from buckstop.evidence.units import unit_scale
from buckstop.parts.extract.wording import without_footnotes
from buckstop.parts.pdf.page import Text

_NUMBER = r"[-+±]? ?(?:\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+)"
_UNIT = r"[pnµumkKM]?(?:V|A|Ω|Hz|H|F|W|s)|% ?|° ?C(?:/W)?"
_FIGURE = rf"[<>≤≥]? ?(?P<first>{_NUMBER}) ?(?P<unit>{_UNIT})?"
_TO = r"to|~|至|到|≤ ?\w+ ?≤"
_SECOND = rf"(?P<second>{_NUMBER}) ?(?P<last_unit>{_UNIT})?"
_SHAPES = {
    "lone": rf"(?:\d ?[x×] ?(?=\d))?{_FIGURE}",
    "range": rf"{_FIGURE} ?(?:{_TO}|\.\.\.|…|(?<=[\d ])-(?= ?\d)) ?{_SECOND}",
    "open": rf"{_FIGURE} ?(?:{_TO}) ?[+(]*[A-Z].*",
    "pair": rf"{_FIGURE} ?/ ?{_SECOND}",
    "toleranced": rf"{_FIGURE} ?± ?(?P<second>\d+) ?%",
}
_PATTERNS = {shape: re.compile(pattern) for shape, pattern in _SHAPES.items()}
_REMARK = re.compile(r" \((DC|AC|[<≤]? ?\d+ ?[nµm]?s)\)$")
_COUNT = re.compile(r"(\d) ?[x×] ?\d")
_BOUND_IN_UNIT = re.compile(r" ?\((min|max)\)", re.IGNORECASE)
_SPELLINGS = (
    (r"(?i)^(?:cycles?|周期)$", "cycles"),
    (r"^([^(]+)\)$", r"\1"),
    (r"^%V\w+$", "%"),
    (r"^[o°º] ?C", "°C"),
    (r"(?i)(?<=[VA])\(?(?:dc|r\.?m\.?s\.?|olts?|mps?)\)?$", ""),
    (r"(?i)(?:mhos?|℧)$", "A/V"),
    (r"(?i)ohms?$", "Ω"),
    (r"(?i)sec$", "s"),
    (r"^u", "µ"),
    (r"^K(?!/)", "k"),
    (r"(?i)hz$", "Hz"),
    (r"(?<=µ)f$", "F"),
)


@dataclass(frozen=True, slots=True)
class Cell:
    """`figures` are as printed. A `range` or a `pair` has two; an `open` range ends at another pin's voltage."""

    text: Text
    shape: str
    figures: tuple[str, ...]
    unit: str
    count: int = 1
    remark: str = ""


def read_cell(text: Text) -> Cell | None:
    written = without_footnotes(text.text).replace("—", "-")
    remark = _REMARK.search(written)
    written = written[: remark.start()] if remark else written
    for shape, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(written):
            found = match.groupdict()
            figures = tuple(figure.replace(" ", "") for figure in (found["first"], found.get("second")) if figure)
            units = {unit.replace(" ", "") for unit in (found["unit"], found.get("last_unit")) if unit}
            count = _COUNT.match(written)
            cell = Cell(
                text, shape, figures, "".join(units), int(count[1]) if count else 1, remark[1] if remark else ""
            )
            return cell if len(units) < 2 else None
    return None


def bare(figure: str) -> str:
    return figure.lstrip("+±").replace(",", "")


def bound_in_unit(unit: str) -> str:
    match = _BOUND_IN_UNIT.search(unit)
    return match[1].lower() if match else ""


def unit_readings(printed: str) -> dict[str, str]:
    """Each base unit that a printed unit may be, with its plain spelling. "mS" may be time or conductance."""
    unit = _BOUND_IN_UNIT.sub("", without_footnotes(printed)).replace(" ", "")
    for pattern, plain in _SPELLINGS:
        unit = re.sub(pattern, plain, unit)
    if unit == "cycles":
        return {"": ""}
    spellings = [unit[:-1] + "s", unit[:-1] + "A/V"] if unit.endswith("S") else [unit] if unit else []
    try:
        return {unit_scale(spelling)[1]: spelling for spelling in spellings}
    except BuckstopError:
        return {}


def has_foreign_prefix(text: Text) -> bool:
    """Whether an m is set in another font than its unit: a Symbol font under another name prints it as µ."""
    pairs = (text.boxes[match.start() : match.end()] for match in re.finditer(r"(?<![A-Za-z])m[AVHFs]\b", text.text))
    return any(abs(prefix.height - base.height) > 0.04 * base.height for prefix, base in pairs)
