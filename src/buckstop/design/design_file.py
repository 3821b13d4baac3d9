"""Reads and writes design files, in YAML or JSON."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import yaml

from buckstop.design.circuit import BANKS, MAIN_QUANTITY, OF_THE_BOARD, ROLES, Design, Fitted
from buckstop.design.spec import REQUIRED, Spec
from buckstop.design.spec_file import TOP_LEVEL, exact_text, is_blank, keyed, read_spec, scalar, spec_fields
from buckstop.design.topologies import topology_served
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Bound, Fact, UserWords
from buckstop.evidence.units import RATIO, format_quantity, parse_quantity
from buckstop.files import suggestion
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import Entry, Part
from buckstop.parts.summaries import as_fitted, is_verified
from buckstop.parts.vocabulary import quantities

MAX_COUNT = 100
_ASSUMED = ("role", "bank")
_IGNORED = ("designator", "ref", "note", "notes", "maker", "manufacturer")
_BOUNDS: tuple[Bound, ...] = ("min", "typ", "max", "abs_min", "abs_max")
# The short names of the contract: (quantity, bound), by category.
_SHORT_NAMES: dict[str, dict[str, tuple[str, Bound]]] = {
    "inductor": {
        "isat": ("saturation_current", "max"),
        "irms": ("rms_current", "max"),
        "dcr": ("dc_resistance", "max"),
        "voltage": ("rated_voltage", "max"),
    },
    "capacitor": {"voltage": ("rated_voltage", "max"), "irms": ("ripple_current", "max"), "esr": ("esr", "max")},
    "diode": {
        "voltage": ("reverse_voltage", "max"),
        "current": ("forward_current", "max"),
        "vf": ("forward_voltage", "max"),
    },
    "resistor": {"voltage": ("rated_voltage", "max"), "power": ("power_rating", "max")},
    "mosfet": {
        "voltage": ("drain_source_voltage", "max"),
        "current": ("drain_current", "max"),
        "vgs_max": ("gate_source_voltage", "max"),
        "rds_on": ("on_resistance", "max"),
        "rds_on_vgs": ("on_resistance_gate_voltage", "typ"),
        "qg": ("gate_charge", "typ"),
        "qgs": ("gate_source_charge", "typ"),
        "qgd": ("gate_drain_charge", "typ"),
        "qoss": ("output_charge", "typ"),
        "qrr": ("reverse_recovery_charge", "typ"),
        "vf": ("forward_voltage", "max"),
    },
    "regulator": {},
}
# A lone figure for one of these is a limit; for any other quantity it is typical.
_LIMITS = (
    *("height", "length", "width", "diameter", "tolerance", "output_current"),
    *("junction_temperature", "operating_temperature", "temperature_change"),
    *(quantity for names in _SHORT_NAMES.values() for quantity, bound in names.values() if bound == "max"),
)
_KINDS = {
    "capacitor": {"ceramic": "ceramic", "mlcc": "ceramic", "polymer": "polymer", "tantalum": "tantalum"}
    | dict.fromkeys(("electrolytic", "aluminium", "aluminum", "电解"), "electrolytic")
    | {"陶瓷": "ceramic", "聚合物": "polymer", "固态": "polymer", "钽": "tantalum"},
    "diode": {"schottky": "schottky", "rectifier": "rectifier", "ultrafast": "ultrafast"}
    | {"肖特基": "schottky", "整流": "rectifier"},
}
# unit: (least, most) that a real part could have. Resistances and drops may also be zero.
_PLAUSIBLE = {
    "H": (1e-10, 10.0),
    "F": (1e-13, 10.0),
    "Ω": (1e-6, 1e9),
    "V": (1e-3, 1e5),
    "A": (1e-12, 1e4),
    "m": (1e-5, 0.5),
    "C": (1e-12, 1e-4),
    "Hz": (1.0, 1e10),
    "s": (1e-12, 1e10),
    "°C": (-273.0, 1000.0),
}
_MAY_BE_ZERO = ("dc_resistance", "esr", "tolerance", "forward_voltage", "temperature_change", "feedback_current")


def read_design(written: object, name: str, catalogue: Catalogue, request: Spec | None = None) -> Design:
    """`written` is the parsed file. A request's constraints replace the file's own of the same name."""
    top = keyed(written, name, TOP_LEVEL)
    if is_blank(top.get("parts")):
        raise BuckstopError(f"{name} has no parts; a design file holds `spec` and `parts`")
    spec = read_spec(top, name, request)
    listed = keyed(top["parts"], f"{name}: parts", ROLES)
    parts = {role: read_part(role, fields, name, catalogue) for role, fields in listed.items() if not is_blank(fields)}
    made_for = topology_served(parts["regulator"].part.text("topology")) if "regulator" in parts else ""
    return Design(spec, parts, str(spec.value("topology") or made_for or "buck"))


def design_yaml(design: Design) -> str:
    """A file that `read_design` reads back to the same design."""
    spec = dict.fromkeys(key for key in REQUIRED if not design.spec.get(key)) | spec_fields(design.spec)
    top = {"topology": spec.pop("topology", design.topology), "language": design.spec.language, "spec": spec}
    parts = {role: part_fields(fitted) for role, fitted in design.in_order()}
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 200}
    head: str = yaml.safe_dump(top, **options)
    listed: str = yaml.safe_dump({"parts": parts}, default_flow_style=None, **options)
    return head + listed


def part_fields(fitted: Fitted) -> dict[str, Any]:
    fields: dict[str, Any] = {"mpn": fitted.family_named or fitted.ordered_as or fitted.part.order_number}
    if fitted.value and fitted.value.quantity not in (fact.quantity for fact in fitted.stated):
        fields["value"] = exact_text(fitted.value.number, fitted.value.unit)
    for fact in fitted.stated:
        if fact.bound:
            fields.setdefault(fact.quantity, {})[fact.bound] = exact_text(fact.number, fact.unit)
        else:
            fields[fact.quantity] = fact.value
    if fitted.count > 1:
        fields["count"] = fitted.count
    fields |= {"designators": " ".join(fitted.designators), "assumed": fitted.assumed}
    return {key: value for key, value in fields.items() if value != ""}


def read_part(role: str, written: object, name: str, catalogue: Catalogue) -> Fitted:
    category, place = ROLES[role][0], f"{name}: {role}"
    if isinstance(written, str):
        is_value = category in MAIN_QUANTITY and re.fullmatch(r"[\d.]+\s*\S{0,4}", written.strip())
        written = {"value" if is_value else "mpn": written}
    known = (
        "mpn",
        "count",
        "designators",
        "assumed",
        *(["value"] * (category in MAIN_QUANTITY)),
        *_SHORT_NAMES[category],
        *_IGNORED,
        *quantities(),
    )
    fields = {
        key: value for key, value in keyed(written, place, known).items() if not (is_blank(value) or key in _IGNORED)
    }
    mpn = scalar(fields.pop("mpn", ""), f"{place}: mpn")
    designators, assumed = fields.pop("designators", ""), scalar(fields.pop("assumed", ""), f"{place}: assumed")
    if assumed and assumed not in _ASSUMED:
        raise BuckstopError(f"{place}: assumed must be {' or '.join(_ASSUMED)}; delete it to confirm the part")
    count_fact = _count(role, fields.pop("count"), place) if "count" in fields else None
    stated = tuple(fact for key, value in fields.items() for fact in _stated(role, key, value, f"{place}: {key}"))
    count = int(count_fact.number) if count_fact else 1
    names = tuple(re.findall(r"\w+", str(designators)))
    names = names if len(names) == count or role not in BANKS else ()
    fitted = fitted_part(category, mpn, stated, place, catalogue)
    return replace(fitted, count=count, count_fact=count_fact, designators=names, assumed=assumed)


def fitted_part(category: str, mpn: str, stated: tuple[Fact, ...], place: str, catalogue: Catalogue) -> Fitted:
    """One part, by its number and what the user says of it."""
    own = [Entry(fact, over_temperature=True) for fact in stated]
    matches = catalogue.named(mpn) if mpn else []
    if not matches:
        similar = tuple(catalogue.similar_names(mpn)) if mpn else ()
        return Fitted(Part("", mpn, category, own), 1, False, stated, similar_names=similar)
    part = as_fitted(matches[0])
    if part.category != category:
        raise BuckstopError(f"{place}: {mpn} is in the catalogue as: {part.category.replace('_', ' ')}")
    ordered_as = next((code.mpn for code in part.order_codes if code.mpn.upper() == mpn.upper()), "")
    variants = [each for each in matches if is_verified(each) == is_verified(part)]
    first = [entry for entry in own if entry.fact.quantity in OF_THE_BOARD]
    merged = replace(part, entries=[*first, *part.entries, *(entry for entry in own if entry not in first)])
    return Fitted(merged, 1, True, stated, None, ordered_as, mpn if len(variants) > 1 else "")


def _count(role: str, written: object, place: str) -> Fact:
    text, most = scalar(written, f"{place}: count"), MAX_COUNT if role in BANKS else 1
    if not re.fullmatch(r"[0-9]{1,4}(\.0*)?", text) or not 1 <= float(text) <= most:
        allowed = f"a whole number from 1 to {most}" if most > 1 else "1 for this role"
        raise BuckstopError(f"{place}: count must be {allowed}, not '{text[:20]}'")
    return Fact(role, "count", float(text), "", UserWords(f"count: {text}", place))


def _stated(role: str, key: str, written: object, place: str) -> Iterator[Fact]:
    category = ROLES[role][0]
    quantity = MAIN_QUANTITY[category] if key == "value" else _SHORT_NAMES[category].get(key, (key,))[0]
    unit = quantities()[quantity].unit
    if unit == "text":
        text = scalar(written, place)
        yield Fact(
            role, quantity, _category_word(category, quantity, text, place), "", UserWords(f"{key}: {text}", place)
        )
        return
    lone: Bound = "max" if quantity in _LIMITS else "typ"
    bounded: Mapping[str, object] = keyed(written, place, _BOUNDS) if isinstance(written, dict) else {lone: written}
    for bound in (bound for bound in _BOUNDS if bound in bounded):
        text = scalar(bounded[bound], place)
        yield Fact(
            role, quantity, _figure(quantity, text, unit, place), unit, UserWords(f"{key}: {text}", place), bound
        )


def _category_word(category: str, quantity: str, text: str, place: str) -> str:
    if quantity != "kind" or category not in _KINDS:
        return text if quantity in ("package", "dielectric", "currency") else text.lower()
    kinds = _KINDS[category]
    if text.lower() not in kinds:
        choices = ", ".join(dict.fromkeys(kinds.values()))
        raise BuckstopError(f"{place}: '{text[:30]}' is not one of {choices}{suggestion(text.lower(), kinds)}")
    return kinds[text.lower()]


def _figure(quantity: str, text: str, unit: str, place: str) -> float:
    try:
        value = parse_quantity(text, unit)
    except BuckstopError as error:
        raise BuckstopError(f"{place}: {error}") from error
    least, most = _PLAUSIBLE.get(unit, (1e-15, 1e9))
    if unit == RATIO:
        most = 0.9 if quantity in ("tolerance", "temperature_change") else 2
    if not (least <= value <= most or (value == 0 and quantity in _MAY_BE_ZERO)):
        hint = "; a bare number is in SI units" if re.fullmatch(r"[\d.]+", text) and value else ""
        span = f"{format_quantity(least, unit)} to {format_quantity(most, unit)}"
        raise BuckstopError(f"{place}: '{text[:30]}' is outside {span}{hint}")
    return value
