"""The passive parts that a spec allows, as columns of figures to screen in bulk."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.e_series import nearest_standard
from buckstop.design.circuit import Fitted
from buckstop.design.policy import Policy
from buckstop.design.selection.supply import Supply
from buckstop.design.selection.unverified import for_screening, named_listings
from buckstop.design.spec import Spec
from buckstop.evidence.terms import Array
from buckstop.parts.catalogue import Catalogue, Listing
from buckstop.parts.records import Part
from buckstop.parts.shortlist import Duty, shortlist, verified_for
from buckstop.parts.summaries import as_fitted

Mask = NDArray[np.bool_]
PASSIVES = ("inductor", "capacitor", "diode")
# Pads and clearance cost area too, so that many tiny parts do not beat two sensible ones.
_PLACEMENT_AREA = 8e-6
_UNKNOWN_AREA = 1e-3
_UNKNOWN_BURDEN = 20
_TIE_BREAK = 0.1


class NoPart(Exception):
    """Nothing on the shelf suits this role."""

    def __init__(self, role: str) -> None:
        self.role = role


class Shelf:
    def __init__(self, catalogue: Catalogue, listings: Sequence[Listing], spec: Spec, burden_key: str | None) -> None:
        self._catalogue = catalogue
        self._listings = listings
        self._spec = spec
        self._burden_key = burden_key
        self._columns: dict[tuple[str, ...], Array] = {}
        self._masks: dict[tuple[str, ...], Mask] = {}

    def __len__(self) -> int:
        return len(self._listings)

    def column(self, *keys: str, default: float = np.nan) -> Array:
        """For each part, the first of these figures that it has. A comparison with a missing one is false."""
        if keys not in self._columns:
            figures = (listing.figures for listing in self._listings)
            found = [next((each[key] for key in keys if key in each), np.nan) for each in figures]
            self._columns[keys] = np.array(found, dtype=np.float64)
        values = self._columns[keys]
        return values if np.isnan(default) else np.where(np.isnan(values), default, values)

    def limit(self, quantity: str, factor: float) -> Array:
        """The published maximum, or else the typical value times an estimate."""
        most = self.column(f"{quantity}.max")
        return np.where(np.isnan(most), self.column(f"{quantity}.typ") * factor, most)

    def has(self, key: str, words: Sequence[str]) -> Mask:
        asked = (key, *words)
        if asked not in self._masks:
            self._masks[asked] = np.array([each.figures.get(key) in words for each in self._listings], dtype=bool)
        return self._masks[asked]

    @cached_property
    def wanted(self) -> Mask:
        return self._named("use_parts")

    @cached_property
    def unwanted(self) -> Mask:
        """Parts to take only if nothing else will do: a wish to avoid them, a lid, their maker's word, or no proof."""
        too_tall = ~(self.column("height.max") <= (self._spec.number("height_max") or np.inf))
        unverified = np.array([not each.verified for each in self._listings], dtype=bool)
        ending = ~self.has("supply_status", ("", "active"))
        return np.asarray(self._named("avoid_parts") | ending | too_tall | unverified)

    @cached_property
    def area(self) -> Array:
        sides = (
            self.column(f"{side}.max", f"{side}.typ", f"{side}.min", "diameter.max") for side in ("length", "width")
        )
        # A leaded part also takes the other side of the board.
        both_sides = np.where(self.has("mounting", ("through_hole",)), 2, 1)
        return np.asarray(np.nan_to_num(next(sides) * next(sides), nan=_UNKNOWN_AREA) * both_sides + _PLACEMENT_AREA)

    def burden(self, count: Array | float = 1) -> Array:
        """What the preference minimises. Area decides where price or lead time is unknown or equal."""
        area = self.area * count
        key = self._burden_key
        if key is None or np.isnan(self.column(key)).all():
            return area
        # Beyond what any bank of known parts comes to.
        figure = self.column(key, default=_UNKNOWN_BURDEN * (np.nanmax(self.column(key)) or 1))
        return figure * (count if key.startswith("price") else 1) + area * _TIE_BREAK

    def fitted(self, index: int, count: int = 1) -> Fitted:
        return Fitted(as_fitted(self._catalogue.part(self._listings[index].id)), count)

    def _named(self, key: str) -> Mask:
        names = {str(each.value).upper() for each in self._spec.all(key)}
        return np.array([not names.isdisjoint(listing.figures["names"]) for listing in self._listings], dtype=bool)


class Shelves:
    """Holds no part that breaks a hard limit of height or temperature, or that the user has ruled out.

    A part that is not verified is there only if the request names it, or `with_listed`.
    """

    def __init__(self, catalogue: Catalogue, spec: Spec, policy: Policy, prefer: str, with_listed: bool) -> None:
        self.supply = Supply(catalogue, spec)
        self._with_listed = with_listed
        self.catalogue = catalogue
        self.policy = policy
        self.spec = spec
        self.prefer = prefer
        self.ambient = policy["ambient_max"] if (stated := spec.number("ambient_max")) is None else stated
        self.coldest = policy["ambient_min"] if (stated := spec.number("ambient_min")) is None else stated
        self.named_parts = {str(each.value).upper() for each in spec.all("use_parts")}
        self._banned = {str(each.value).upper() for each in spec.all("avoid_parts") if each.hard} | policy.banned
        lid = spec.get("height_max")
        self._lid = float(lid.value) * (1 + 1e-9) if lid and lid.hard else None
        self.inductors, self.capacitors, self.diodes = map(self._shelf, PASSIVES)

    @cached_property
    def mosfets(self) -> Shelf:
        return self._shelf("mosfet")

    @cached_property
    def resistors(self) -> Shelf:
        """Those catalogued one by one, such as shunts."""
        return self._shelf("resistor")

    def standard(self, ohms: float) -> float:
        """The nearest value of the E-series that the team allows."""
        return float(nearest_standard(ohms, *self.policy.resistor_series))

    def stocked(self, resistor: Part) -> Part:
        """A resistor of a numbering scheme, with any price that the catalogue holds for it."""
        part_id = self._stored_resistors.get(resistor.mpn)
        return as_fitted(self.catalogue.part(part_id)) if part_id else resistor

    @cached_property
    def _stored_resistors(self) -> dict[str, int]:
        return self.catalogue.verified_ids("resistor")

    def _shelf(self, category: str) -> Shelf:
        catalogue, spec = self.catalogue, self.spec
        vout, low, high = (spec.required(key) for key in ("vout", "vin_min", "vin_max"))
        # In a boost the diode blocks the output, and the inductor carries the input current.
        current = spec.required("iout_max") * max(1, vout / low)
        coldest = self.coldest if self.coldest < self.policy["ambient_min"] else None
        duty = Duty(max(high, vout), vout, current, self._lid, self.ambient, coldest)
        is_passive = category in PASSIVES
        found = [
            *(
                verified_for(catalogue, category, duty, self.prefer, self.named_parts)
                if is_passive
                else catalogue.listings(category)
            )
        ]
        found += named_listings(catalogue, spec, category)
        if self._with_listed and is_passive:
            found += map(for_screening, shortlist(catalogue, category, duty, self.prefer))
        listings = [each for each in {listing.id: listing for listing in found}.values() if self._allows(each)]
        return Shelf(catalogue, listings, spec, self.supply.key(self.prefer))

    def _allows(self, listing: Listing) -> bool:
        figures = listing.figures
        low, high = (
            figures.get(f"operating_temperature.{end}", figures.get(f"junction_temperature.{end}", unknown))
            for end, unknown in (("min", self.policy["ambient_min"]), ("max", np.inf))
        )
        fits = self._lid is None or figures.get("height.max", np.inf) <= self._lid
        return bool(fits and low <= self.coldest and high >= self.ambient and self._banned.isdisjoint(figures["names"]))


def ranked(allowed: Mask, *demerits: Array | Mask) -> NDArray[np.intp]:
    """The flat indexes of what is allowed, best first. An earlier demerit outweighs all later ones."""
    where = np.flatnonzero(allowed)
    keys = [np.broadcast_to(demerit, allowed.shape).ravel()[where] for demerit in reversed(demerits)]
    return where[np.lexsort(keys)]


def excess(value: Array, limit: Array | float) -> Array:
    """How far a value is over an aim, in steps of 10 %, so that near ties go to the next demerit."""
    return np.asarray(np.ceil(np.maximum(0, np.nan_to_num(value / limit, nan=10) - 1) * 10))
