"""What a search needs to know of a part without opening its record."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from buckstop.parts.records import COMMERCIAL, Part

# category: the figure that each screening column holds.
SCREENED: dict[str, dict[str, str]] = {
    "inductor": {"value": "inductance", "current": "saturation_current", "resistance": "dc_resistance"},
    "capacitor": {"value": "capacitance", "voltage": "rated_voltage", "current": "ripple_current", "resistance": "esr"},
    "diode": {"voltage": "reverse_voltage", "current": "forward_current"},
    "resistor": {"value": "resistance", "voltage": "rated_voltage"},
    "mosfet": {"voltage": "drain_source_voltage", "current": "drain_current", "resistance": "on_resistance"},
    "regulator": {"voltage": "input_voltage", "current": "output_current"},
}
IN_PRODUCTION = ("", "active", "in production")
_STEPS_A_DECADE = 6


def is_verified(part: Part) -> bool:
    """Whether a design can stand on its verified values: it has some, and the main figures are among them."""
    main = set(SCREENED.get(part.category, {}).values())
    # Their datasheets do without these, so a table that lists one must not unseat the part.
    if part.text("kind") == "ceramic" or part.text("topology") not in ("", "buck"):
        main -= {"esr", "ripple_current", "output_current"}
    verified = {each.fact.quantity for each in part.entries if not each.fact.is_unverified} - COMMERCIAL
    return bool(verified) and all(quantity in verified for quantity in main if part.entries_of(quantity))


def as_fitted(part: Part) -> Part:
    """What a design sees. An import never changes the review of a verified part, so its listed values stay out."""
    return part.verified_only if is_verified(part) else part


def summary(part: Part) -> dict[str, Any]:
    """The first value of each quantity and bound. `unverified` lists the keys that are only listed or proposed."""
    figures: dict[str, Any] = {"supply_status": part.supply_status, "names": sorted(part.names)}
    unverified = []
    for entry in part.entries:
        fact = entry.fact
        key = f"{fact.quantity}.{fact.bound}" if fact.bound else fact.quantity
        if key not in figures:
            figures[key] = fact.value
            unverified += [key] * entry.needs_verifying
        if fact.quantity == "price":
            figures.setdefault(price_key(fact.unit), fact.value)
    if part.order_codes and part.order_codes[0].listed:
        unverified.append("supply_status")
    # Of a part with nothing verified, the column says as much.
    return figures | {"unverified": unverified} if unverified and is_verified(part) else figures


def price_key(currency: str) -> str:
    return f"price.in_{currency}"


def screening_row(part: Part) -> dict[str, Any]:
    figures, price = summary(part), part.price()
    row: dict[str, Any] = dict.fromkeys(("value", "voltage", "current", "resistance"))
    for column, quantity in SCREENED.get(part.category, {}).items():
        row[column] = _first(figures, quantity, ("typ",) if column == "value" else ("max", "typ"))
    sides = [
        _first(figures, side, ("max", "typ", "min")) or _first(figures, "diameter") for side in ("length", "width")
    ]
    return row | {
        "category": part.category,
        "maker": part.maker,
        "mpn": part.mpn,
        "verified": is_verified(part),
        "retired": bool(part.retired),
        "active": part.supply_status.casefold() in IN_PRODUCTION,
        "kind": figures.get("kind") or figures.get("topology"),
        "value_step": round(_STEPS_A_DECADE * math.log10(row["value"])) if (row["value"] or 0) > 0 else None,
        "height": _first(figures, "height"),
        "area": sides[0] * sides[1] if sides[0] and sides[1] else None,
        "price": price and price.value,
        "currency": price and price.unit,
        "lead_time": figures.get("lead_time.typ"),
        "summary": figures,
    }


def _first(figures: Mapping[str, Any], quantity: str, bounds: tuple[str, ...] = ("max", "typ")) -> float | None:
    return next((figures[key] for bound in bounds if (key := f"{quantity}.{bound}") in figures), None)
