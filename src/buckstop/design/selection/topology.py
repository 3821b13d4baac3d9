"""Which kinds of regulator a search tries for a spec, and in which order."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.answer import Reason
from buckstop.design.circuit import Design
from buckstop.design.regulator import REGULATOR
from buckstop.design.spec import Spec
from buckstop.design.topologies import CONTROLLER, KINDS, SUPPORTED, topology_served
from buckstop.design.wording import label, phrase
from buckstop.parts.catalogue import Catalogue

_STEPS_UP = ("boost",)


def unsupported(spec: Spec, topology: str) -> Iterator[Reason]:
    for flag in ("isolated", "mains"):
        if spec.value(flag):
            yield Reason(phrase(f"unsupported_{flag}", spec.language))
    if topology and topology not in SUPPORTED:
        yield _not_yet(topology, spec)


def kinds_to_try(spec: Spec, catalogue: Catalogue) -> list[str] | Reason:
    """A later kind is tried only if the earlier ones give no design. A Reason says why there is none to try."""
    vout, language = spec.required("vout"), spec.language
    steps_up = vout > spec.required("vin_max")
    if not steps_up and vout >= spec.required("vin_min"):
        return Reason(phrase("needs_buck_boost", language))
    asked = spec.get("topology")
    demanded = _named_kinds(spec, catalogue, hard=True)
    if foreign := [kind for kind in demanded if kind not in KINDS]:
        return _not_yet(foreign[0], spec)
    kinds = demanded or list(KINDS)
    if asked and asked.hard:
        kinds = [kind for kind in kinds if topology_served(kind) == asked.value]
        if not kinds:
            names = {
                "made_for": label(topology_served(demanded[0]), language),
                "asked": label(str(asked.value), language),
            }
            return Reason(phrase("part_for_another_topology", language, **names))
    possible = [kind for kind in kinds if (topology_served(kind) in _STEPS_UP) == steps_up]
    if not possible:
        key = "cannot_step_up" if steps_up else "cannot_step_down"
        return Reason(phrase(key, language, topology=label(topology_served(kinds[0]), language)))
    wished = spec.value("external_mosfets") or CONTROLLER in _named_kinds(spec, catalogue, hard=False)
    return sorted(
        possible,
        key=lambda kind: (not (wished and kind == CONTROLLER), asked is None or topology_served(kind) != asked.value),
    )


def why_chosen(spec: Spec, topology: str, kinds: list[str]) -> list[str]:
    """Nothing, if the user named it."""
    if spec.value("topology") == topology:
        return []
    by_part = len(kinds) == 1 and topology not in _STEPS_UP
    return [
        phrase(
            "chosen_by_part" if by_part else f"chose_{topology}", spec.language, topology=label(topology, spec.language)
        )
    ]


def why_a_controller(design: Design, kinds: list[str]) -> list[str]:
    """Nothing, unless it is one for want of any other."""
    is_last_resort = design.parts[REGULATOR].part.text("topology") == CONTROLLER != kinds[0]
    return [phrase("chose_controller", design.spec.language)] if is_last_resort else []


def _named_kinds(spec: Spec, catalogue: Catalogue, hard: bool) -> list[str]:
    named = [part for each in spec.all("use_parts") if each.hard == hard for part in catalogue.named(str(each.value))]
    kinds = (part.text("topology") for part in named if part.category == REGULATOR)
    return [kind for kind in dict.fromkeys(kinds) if kind]


def _not_yet(topology: str, spec: Spec) -> Reason:
    supported = ", ".join(label(each, spec.language) for each in SUPPORTED)
    return Reason(
        phrase("unsupported_topology", spec.language, topology=label(topology, spec.language), supported=supported)
    )
