"""What each line of a board is: its category, its place in the catalogue, and its values as facts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from buckstop.design.boards.board import Board, Component, Listed, begins, says, words
from buckstop.design.boards.markings import figures_in
from buckstop.design.boards.statements import Statements
from buckstop.design.circuit import MAIN_QUANTITY, ROLES, Fitted
from buckstop.design.design_file import fitted_part, read_part
from buckstop.design.wording import label
from buckstop.files import parse_yaml
from buckstop.language import Language
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.naming import plain_name
from buckstop.parts.part_numbers import is_part_number
from buckstop.parts.records import Entry, Part
from buckstop.parts.traits import category_in, traits_in

_LOOKED_UP = ("regulator", "chip", "mosfet", "diode", *MAIN_QUANTITY, "")
# Symbols leave off the reel letter, and a voltage's last zero.
_COMPLETIONS = ("", "R", "T", ".0")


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
        stated = tuple(
            Statements(self._listed, self._subject, self._place, self._language).facts(category, mpn, known is not None)
        )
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
        if category == "chip" and begins(self._names, families["mosfet"]):
            return "mosfet"
        if category == "chip" and (begins(self._names, families["regulator"]) or self._is_called_regulator):
            return "regulator"
        if category == "diode" and begins(self._names, families["not_a_rectifier"]):
            return "other"
        return category or ("link" if says(text, words("closed_jumpers")) else "other")

    @property
    def _is_called_regulator(self) -> bool:
        return "topology" in traits_in(self._text, "regulator") and category_in(self._text) == "regulator"
