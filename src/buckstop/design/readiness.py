"""What a design still needs to know of a part."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from buckstop.design.buck.control import stability_method
from buckstop.design.buck.window import CAPACITANCE, INDUCTANCE, has_window
from buckstop.parts.records import Part
from buckstop.parts.vocabulary import word_list

_NO_LOOP = (
    "loop stability stays unknown without the maker's small-signal figures, the min and max of both inductance and"
    " output capacitance, or both at three output voltages"
)


@dataclass(frozen=True, slots=True)
class Lack:
    """Any one of `give` makes it good. Without it a design would leave out the part in `role`, if that is named."""

    give: Sequence[str]
    why: str
    role: str = ""


@lru_cache(maxsize=64)
def unmet_needs(part: Part) -> tuple[Lack, ...]:
    needs = word_list("adding")["needs"]
    return tuple(
        Lack(need["give"], need["why"], need.get("role", ""))
        for need in (*needs.get(part.category, ()), *needs.get(_topology(part), ()))
        if not _has_any(part, need["give"]) and ("if" not in need or _has_any(part, need["if"]))
    )


def lacks(part: Part) -> list[Lack]:
    """The unmet needs, and the evidence of a stable loop."""
    found = list(unmet_needs(part))
    if _topology(part) == "buck" and stability_method(part) == "window":
        outputs = [each.when.get("output_voltage", 1) for each in part.entries_of(INDUCTANCE)]
        if not any(has_window(part, vout) for vout in outputs):
            found.append(Lack([f"{INDUCTANCE} and {CAPACITANCE}"], _NO_LOOP))
    return found


def _topology(part: Part) -> str:
    return part.text("topology") or ("buck" if part.category == "regulator" else "")


def _has_any(part: Part, keys: Sequence[str]) -> bool:
    pairs = (key.partition(".") for key in keys)
    return any(bound in ("", each.fact.bound) for quantity, _, bound in pairs for each in part.entries_of(quantity))
