"""Whether anyone has vouched for the values under a design."""

from __future__ import annotations

from buckstop.design.circuit import ROLES
from buckstop.design.converter import Converter
from buckstop.design.rules.finding import Finding, rule
from buckstop.design.wording import label
from buckstop.parts.records import Part

# No rule reads these.
_ONLY_DESCRIPTIVE = ("package", "mounting", "qualification", "shielding", "self_resonant_frequency", "endurance")
_NAMED = 12


@rule(*ROLES)
def verified_values(converter: Converter, role: str) -> Finding | None:
    """A verified part is fitted without its listed values, so only one that is not verified brings any."""
    part = converter.inputs.part(role)
    if not part.waiting:
        return None
    names = [label(each, converter.inputs.spec.language) for each in _waiting(part)]
    values = ", ".join(names[:_NAMED] + ["…"] * (len(names) > _NAMED))
    return Finding(False, "evidence", words={"mpn": part.mpn, "values": values})


@rule(*ROLES)
def retired(converter: Converter, role: str) -> Finding | None:
    part = converter.inputs.part(role)
    return Finding(False, "advice", words={"mpn": part.mpn, "reason": part.retired}) if part.retired else None


def _waiting(part: Part) -> list[str]:
    waiting = dict.fromkeys(each.fact.quantity for each in part.waiting)
    return [quantity for quantity in waiting if quantity not in _ONLY_DESCRIPTIVE] or list(waiting)
