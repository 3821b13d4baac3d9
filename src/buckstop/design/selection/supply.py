"""Ranks designs by price or lead time, of which a catalogue seldom knows all."""

from __future__ import annotations

import math
from collections import Counter
from statistics import median

from buckstop.design.circuit import ROLES, Design
from buckstop.design.regulator import REGULATOR
from buckstop.design.spec import Spec
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.shortlist import with_offers
from buckstop.parts.summaries import price_key

_CATEGORIES = (REGULATOR, "inductor", "capacitor", "diode", "mosfet")
_POWER_PARTS = ("inductor", "high_side_mosfet", "low_side_mosfet", "diode", "input_capacitor", "output_capacitor")
_LEAD_TIME = "lead_time.typ"


class Supply:
    """Prices count in one currency: the request's, or else the commonest among verified parts."""

    def __init__(self, catalogue: Catalogue, spec: Spec) -> None:
        self._figures = {
            category: [each.figures for each in with_offers(catalogue, category)] for category in _CATEGORIES
        }
        prefix = price_key("")
        keys = Counter(key for each in self._all_figures() for key in each if key.startswith(prefix))
        commonest = max(keys, key=keys.__getitem__, default="").removeprefix(prefix)
        asked = str(spec.value("currency") or "")
        self.currency = asked if asked and price_key(asked) in keys else commonest

    def key(self, prefer: str) -> str | None:
        """The figure of a listing that this preference minimises, if it is price or lead time."""
        return {"cost": price_key(self.currency), "lead-time": _LEAD_TIME}.get(prefer)

    def knows(self, prefer: str) -> bool:
        key = self.key(prefer)
        return key is None or any(key in each for each in self._all_figures())

    def cost(self, design: Design) -> float:
        """For ranking only: a power part with no price counts as a middling one, and a small part as nothing."""
        total = 0.0
        for role, fitted in design.parts.items():
            if price := fitted.part.price(self.currency):
                total += price.number * fitted.count
            elif known := self._known(fitted.part.category, price_key(self.currency)):
                total += math.inf if role == REGULATOR else median(known) * fitted.count * (role in _POWER_PARTS)
        return total

    def lead_time(self, design: Design) -> list[float]:
        """Longest first, so that a part that all designs share does not hide the next."""
        times = {role: fitted.part.number("lead_time", "typ") for role, fitted in design.parts.items()}
        unknown = [math.inf] if times[REGULATOR] is None and self._known(REGULATOR, _LEAD_TIME) else []
        known = sorted((each for each in times.values() if each is not None), reverse=True)
        return [*unknown, *known, *[0.0] * len(ROLES)][: len(ROLES)]

    def unknown_in(self, design: Design, prefer: str) -> list[str]:
        """The parts of which the preference knows nothing."""
        parts = (fitted.part for _, fitted in design.in_order())
        lacking = (
            part for part in parts if not (part.price(self.currency) if prefer == "cost" else part.fact("lead_time"))
        )
        return list(dict.fromkeys(part.mpn for part in lacking)) if self.key(prefer) else []

    def _known(self, category: str, key: str) -> list[float]:
        return [each[key] for each in self._figures.get(category, ()) if key in each]

    def _all_figures(self) -> list[dict[str, float]]:
        return [each for figures in self._figures.values() for each in figures]
