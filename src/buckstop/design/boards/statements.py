"""What a line of a board says of its part, as facts. What is only inferred is an assumption."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buckstop.design.boards.board import Listed, begins, says, words
from buckstop.design.boards.markings import Marked, bare_code, coded_value, coded_voltage, figures_in
from buckstop.design.circuit import MAIN_QUANTITY
from buckstop.design.wording import label, phrase
from buckstop.evidence.facts import Assumption, Bound, Fact, UserWords, Value
from buckstop.language import Language
from buckstop.parts.traits import traits_in
from buckstop.parts.vocabulary import quantities

# category: unit: quantity
_RATINGS = {
    "capacitor": {"V": "rated_voltage", "ratio": "tolerance"},
    "inductor": {"A": "rms_current", "Ω": "dc_resistance", "ratio": "tolerance"},
    "resistor": {"ratio": "tolerance"},
    "diode": {"V": "reverse_voltage", "A": "forward_current"},
}
_LABELLED = {"saturation_current": ("isat", "sat", "saturation", "饱和"), "esr": ("esr",)}
_SURELY_CERAMIC = 1e-6


class Statements:
    def __init__(self, listed: Listed, subject: str, place: str, language: Language) -> None:
        self._listed = listed
        self._subject = subject
        self._place = place
        self._language = language

    def facts(self, category: str, mpn: str, is_catalogued: bool) -> Iterator[Fact]:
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
        by_family = (kind for kind, starts in words("diode_families").items() if begins([mpn], starts))
        if category == "diode":
            # "Rectifier" is said of fast and slow diodes alike.
            found = {trait: fact for trait, fact in found.items() if fact.value != "rectifier"}
            if kind := next(by_family, ""):
                found.setdefault("kind", self._assumed("kind", kind, None, "by_code", mpn))
        elif category == "capacitor" and (kind := self._capacitor_kind(mpn, value)):
            shape = self._listed.footprint or mpn or " ".join(self._listed.values)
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
