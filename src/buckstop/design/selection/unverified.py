"""Parts that a request names though nobody has verified them, or the team has retired them."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.spec import Spec
from buckstop.parts.catalogue import Catalogue, Listing
from buckstop.parts.records import Part
from buckstop.parts.summaries import is_verified
from buckstop.store.tables import parts

# What a search must know to place a part at all. Of names joined by |, any one will do.
_NEEDED = {
    "regulator": (
        "topology",
        "rectification",
        "input_voltage",
        "output_current",
        "reference_voltage|fixed_output_voltage",
    ),
    "inductor": ("inductance", "saturation_current|rms_current", "dc_resistance"),
    "capacitor": ("capacitance", "rated_voltage", "kind"),
    "mosfet": ("drain_source_voltage", "on_resistance", "gate_charge"),
    "diode": ("kind", "reverse_voltage", "forward_current", "forward_voltage"),
}
_OF_A_BOOST = {"output_current": "current_limit|valley_current_limit"}
_BULK_CAPACITOR = ("esr", "ripple_current")
_RATINGS = ("saturation_current", "rms_current")


def named_listings(catalogue: Catalogue, spec: Spec, category: str) -> list[Listing]:
    """The named parts that `Catalogue.listings` does not offer."""
    ids = [part_id for name in _names(spec) for part_id in _held_back(catalogue, name)]
    found = catalogue.listings_where(parts.c.id.in_(ids), parts.c.category == category) if ids else []
    return [for_screening(each) for each in found]


def for_screening(listing: Listing) -> Listing:
    """A table often gives one current for an inductor. It stands in for the other here; the review says unknown."""
    if listing.verified:
        return listing.verified_only()
    figures = listing.figures
    given = [name for name in _RATINGS if f"{name}.max" in figures or f"{name}.typ" in figures]
    if len(given) != 1:
        return listing
    current = figures.get(f"{given[0]}.max") or figures[f"{given[0]}.typ"]
    return Listing(
        listing.id, listing.mpn, {f"{name}.max": current for name in _RATINGS if name not in given} | figures, False
    )


def too_little_known(catalogue: Catalogue, spec: Spec) -> Iterator[tuple[Part, list[str]]]:
    """Each demanded part that is not verified and lacks what a search needs, with what it lacks."""
    for each in spec.all("use_parts"):
        for part in map(catalogue.part, _held_back(catalogue, str(each.value))[:1] if each.hard else ()):
            needed = _NEEDED.get(part.category, ())
            if part.category == "capacitor" and part.text("kind") not in ("", "ceramic"):
                needed += _BULK_CAPACITOR
            if part.text("topology") == "boost":
                needed = tuple(_OF_A_BOOST.get(each, each) for each in needed)
            if part.text("topology") == "ldo":
                needed = tuple("dropout_voltage" if each == "rectification" else each for each in needed)
            elif part.category == "regulator":
                needed += ("switching_frequency|timing_coefficient|timing_delay|on_time_coefficient",)
            choices = [names.split("|") for names in needed]
            lacking = [names[0] for names in choices if not any(map(part.entries_of, names))]
            if lacking and not is_verified(part) and not _is_outmatched(part, spec):
                yield part, lacking


def _is_outmatched(part: Part, spec: Spec) -> bool:
    """The little that is known of a regulator may already rule it out, and the search then says how."""
    demands = {"input_voltage": spec.required("vin_max"), "output_current": spec.required("iout_max")}
    return any((part.number(quantity, "max") or demand) < demand for quantity, demand in demands.items())


def _names(spec: Spec) -> list[str]:
    return [str(each.value) for each in spec.all("use_parts")]


def _held_back(catalogue: Catalogue, name: str) -> list[int]:
    """Nothing, if a part on offer answers to the name too."""
    found = {part_id: catalogue.part(part_id) for part_id in catalogue.ids_named(name)}
    return [] if any(is_verified(part) and not part.retired for part in found.values()) else list(found)
