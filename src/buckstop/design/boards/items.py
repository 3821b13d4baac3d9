"""What each line of a board is: its category, its place in the catalogue, and its values as facts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from buckstop.design.boards.board import Board, Component, Listed, says, words
from buckstop.design.boards.markings import Marked, bare_code, coded_value, coded_voltage, figures_in
from buckstop.design.circuit import MAIN_QUANTITY, ROLES, Fitted
from buckstop.design.design_file import fitted_part, read_part
from buckstop.design.spec import Language
from buckstop.design.wording import label, phrase
from buckstop.evidence.facts import Assumption, Bound, Fact, UserWords, Value
from buckstop.files import parse_yaml
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.naming import plain_name
from buckstop.parts.part_numbers import is_part_number
from buckstop.parts.records import Entry, Part
from buckstop.parts.traits import category_in, traits_in
from buckstop.parts.vocabulary import quantities

# category: unit: quantity
_RATINGS = {
    "capacitor": {"V": "rated_voltage", "ratio": "tolerance"},
    "inductor": {"A": "rms_current", "Ω": "dc_resistance", "ratio": "tolerance"},
    "resistor": {"ratio": "tolerance"},
    "diode": {"V": "reverse_voltage", "A": "forward_current"},
}
_LABELLED = {"saturation_current": ("isat", "sat", "saturation", "饱和"), "esr": ("esr",)}
_LOOKED_UP = ("regulator", "chip", "mosfet", "diode", *MAIN_QUANTITY, "")
# Symbols leave off the reel letter, and a voltage's last zero.
_COMPLETIONS = ("", "R", "T", ".0")
_SURELY_CERAMIC = 1e-6


@dataclass(frozen=True, eq=False)
class Item:
    """Like parts. `fitted` is one of them. `role` is set only where the file itself names it.

    `valued_as` is the catalogue part that the value names, where the part number names another.
    """

    components: tuple[Component, ...]
    category: str
    fitted: Fitted
    role: str = ""
    valued_as: str = ""

    @property
    def listed(self) -> Listed:
        return self.components[0].listed

    @property
    def designators(self) -> tuple[str, ...]:
        return tuple(each.designator for each in self.components)

    @property
    def name(self) -> str:
        return short_list(self.designators)

    @property
    def amount(self) -> float:
        return self.fitted.value.number if self.fitted.value else 0.0

    @property
    def total(self) -> float:
        return self.amount * len(self.components)

    def some(self, components: Sequence[Component]) -> Item:
        return replace(self, components=tuple(components))


def short_list(designators: Sequence[str]) -> str:
    return ", ".join(designators[:8]) + ", …" * (len(designators) > 8)


def items_of(board: Board, catalogue: Catalogue, language: Language) -> list[Item]:
    groups: dict[tuple[str, Listed], list[Component]] = {}
    for each in sorted(board.components, key=lambda each: _natural(each.designator)):
        letters = re.split(r"[^a-z]", each.designator.lower())[0]
        groups.setdefault((_categories_by_letters().get(letters, ""), each.listed), []).append(each)
    return [
        _Reader(tuple(components), category, board.name, catalogue, language).item()
        for (category, _), components in groups.items()
    ]


def _natural(designator: str) -> list[str]:
    return [piece.zfill(8) for piece in re.split(r"(\d+)", designator)]


@cache
def _categories_by_letters() -> dict[str, str]:
    return {letters: category for category, names in words("letters").items() for letters in names}


def _begins(names: Sequence[str], starts: Sequence[str]) -> bool:
    return any(name.startswith(tuple(starts)) for name in names)


def _is_value(text: str, category: str) -> bool:
    return category in MAIN_QUANTITY and any(figures_in(re.split(r"[-/_\s]", text)[0], category, True))


def _sorted_out(listed: Listed, category: str) -> Listed:
    """A column of part numbers may hold values, or stock codes that say less than the name in the value."""
    has_value = any(_is_value(text, category) for text in listed.values)
    values = [each for each in listed.numbers if _is_value(each, category) and not (has_value and each[:4].isdigit())]
    is_named = category not in MAIN_QUANTITY and any(is_part_number(text.upper()) for text in listed.values)
    codes = [each for each in listed.numbers if re.fullmatch(r"C\d+" + r"|[\d. -]+" * is_named, each)]
    numbers = tuple(each for each in listed.numbers if each not in (*values, *codes))
    return replace(listed, values=(*listed.values, *values), numbers=numbers)


class _Reader:
    def __init__(
        self, components: tuple[Component, ...], by_letters: str, file: str, catalogue: Catalogue, language: Language
    ) -> None:
        self._components = components
        self._by_letters = by_letters
        self._listed = listed = _sorted_out(components[0].listed, by_letters)
        self._subject = short_list([each.designator for each in components])
        self._place = f"{file}: {self._subject}"
        self._catalogue = catalogue
        self._language = language
        self._text = " ".join((*listed.values, *listed.remarks, listed.symbol))
        # LCSC's libraries add their stock code to a name, and KiCad's a package.
        firsts = (re.split(r"[_\s(]", plain_name(each))[0] for each in listed.values)
        numbers = (plain_name(each).rstrip(" .").split("_")[0] for each in listed.numbers)
        self._names = [*numbers, *filter(is_part_number, firsts)]

    def item(self) -> Item:
        by_letters = self._by_letters
        role = next((each for each in ROLES if self._listed.role in (each, label(each, "en"), label(each, "zh"))), "")
        if role and self._listed.design_fields:
            written = parse_yaml(self._listed.design_fields, self._place)
            return Item(self._components, ROLES[role][0], read_part(role, written, self._place, self._catalogue), role)
        mpn, known = self._look_up(by_letters)
        category = known.category if known else self._category(by_letters)
        stated = tuple(self._stated(category, mpn, known is not None))
        if known:
            fitted = fitted_part(category, mpn, stated, self._place, self._catalogue)
        else:
            fitted = Fitted(
                Part("", mpn, category, [Entry(each, over_temperature=True) for each in stated]), 1, False, stated
            )
        role = role if role and ROLES[role][0] == category else ""
        return Item(self._components, category, fitted, role, self._valued_as(known) if known else "")

    def _valued_as(self, known: Part) -> str:
        if known.category in MAIN_QUANTITY or not self._listed.numbers:
            return ""
        others = self._names[len(self._listed.numbers) :][:1]
        named = [part.mpn for name in others for part in self._catalogue.named(name)]
        return others[0] if named and known.mpn not in named else ""

    def _look_up(self, category: str) -> tuple[str, Part | None]:
        """Only the first number is the part; the others are its substitutes."""
        first = self._names[0] if self._names else ""
        if first and category in _LOOKED_UP:
            for name in (first + end for end in (_COMPLETIONS if category == "chip" else ("",))):
                found = self._catalogue.named(name)
                if found and category in (found[0].category, "chip", ""):
                    return name, found[0]
        return "" if _is_value(first, category) and not self._listed.numbers else first, None

    def _category(self, by_letters: str) -> str:
        text, families = f"{self._text} {self._listed.footprint}", words("families")
        category = by_letters or (category_in(self._text) if self._subject.startswith("#") else "")
        if not category and self._subject.startswith("#"):
            units = (each for each in MAIN_QUANTITY if any(figures_in(self._text, each, False)))
            category = next(units, "chip")
        for other, phrases in words("not_a").get(category, {}).items():
            if says(text, phrases):
                return str(other)
        if category == "chip" and _begins(self._names, families["mosfet"]):
            return "mosfet"
        if category == "chip" and (_begins(self._names, families["regulator"]) or self._is_called_regulator):
            return "regulator"
        if category == "diode" and _begins(self._names, families["not_a_rectifier"]):
            return "other"
        return category or ("link" if says(text, words("closed_jumpers")) else "other")

    @property
    def _is_called_regulator(self) -> bool:
        return "topology" in traits_in(self._text, "regulator") and category_in(self._text) == "regulator"

    def _stated(self, category: str, mpn: str, is_catalogued: bool) -> Iterator[Fact]:
        """Of a catalogued part, only what a file may have wrong: its value, and a capacitor's voltage."""
        if category not in _RATINGS:
            return
        facts = self._written(category)
        if is_catalogued:
            yield from (fact for name, fact in facts.items() if name in (*MAIN_QUANTITY.values(), "rated_voltage"))
            return
        main = MAIN_QUANTITY.get(category, "")
        if main and main not in facts:
            codes = (bare_code(text, category) for text in self._listed.values)
            is_plain = category != "capacitor" or coded_voltage(mpn)
            if value := next(filter(None, codes), None) or (is_plain and coded_value(mpn, category)):
                facts[main] = self._assumed(main, value, "typ", "by_code", mpn or self._listed.values[0])
        if category == "capacitor" and (volts := coded_voltage(mpn)):
            facts.setdefault("rated_voltage", self._assumed("rated_voltage", volts, "max", "by_code", mpn))
        yield from facts.values()
        yield from self._traits(category, mpn, facts[main].number if main in facts else 0)

    def _written(self, category: str) -> dict[str, Fact]:
        facts: dict[str, Fact] = {}
        texts = [*((text, True) for text in self._listed.values), *((text, False) for text in self._listed.remarks)]
        for text, is_value in texts:
            found: dict[str, list[float]] = {}
            for each in figures_in(text, category, is_value):
                found.setdefault(_quantity(each, category), []).append(each.value)
            for quantity, values in found.items():
                is_main = quantity == MAIN_QUANTITY.get(category)
                # A seller's description lists several currents and voltages, with no word on which is which.
                if quantity and (len(set(values)) == 1 or (is_main and is_value)):
                    bound: Bound = "typ" if is_main else "max"
                    unit, source = quantities()[quantity].unit, UserWords(text, self._place)
                    facts.setdefault(quantity, Fact(self._subject, quantity, values[0], unit, source, bound))
        return facts

    def _traits(self, category: str, mpn: str, value: float) -> Iterator[Fact]:
        found: dict[str, Fact] = {}
        for text in (*self._listed.values, *self._listed.remarks, self._listed.symbol, self._listed.footprint):
            for trait, word in traits_in(text, category).items():
                if trait in ("kind", "dielectric"):
                    found.setdefault(trait, Fact(self._subject, trait, word, "", UserWords(text, self._place)))
        by_family = (kind for kind, starts in words("diode_families").items() if _begins([mpn], starts))
        if category == "diode":
            # "Rectifier" is said of fast and slow diodes alike.
            found = {trait: fact for trait, fact in found.items() if fact.value != "rectifier"}
            if kind := next(by_family, ""):
                found.setdefault("kind", self._assumed("kind", kind, None, "by_code", mpn))
        elif category == "capacitor" and (kind := self._capacitor_kind(mpn, value)):
            shape = self._listed.footprint or mpn or self._text.strip()
            found.setdefault("kind", self._assumed("kind", kind, None, "by_shape", shape))
        yield from (fact for fact in found.values() if fact.value != "film")

    def _capacitor_kind(self, mpn: str, farads: float) -> str:
        shape = f"{self._listed.footprint} {self._listed.symbol}"
        apart = re.sub(r"(?<=[A-Za-z])(?=\d)", " ", shape)
        by_shape = (kind for kind, names in words("capacitor_shapes").items() if says(apart, names))
        if kind := next(by_shape, ""):
            return str(kind)
        if says(apart, words("polarised_shapes")):
            return ""
        is_ceramic = says(apart, words("chip_sizes")) or coded_voltage(mpn) or 0 < farads < _SURELY_CERAMIC
        return "ceramic" if is_ceramic else ""

    def _assumed(self, quantity: str, value: Value, bound: Bound | None, how: str, text: str) -> Fact:
        reason = phrase(how, self._language, part=self._subject, name=label(quantity, self._language), text=text)
        unit = quantities()[quantity].unit
        return Fact(self._subject, quantity, value, "" if unit == "text" else unit, Assumption(how, reason), bound)


def _quantity(figure: Marked, category: str) -> str:
    main = MAIN_QUANTITY.get(category)
    if main and quantities()[main].unit == figure.unit:
        return main
    labelled = (name for name, labels in _LABELLED.items() if says(figure.label, labels))
    named = next((name for name in labelled if quantities()[name].unit == figure.unit), "")
    return named or _RATINGS[category].get(figure.unit, "")
