"""Grades the parts that an answer names, against their catalogue records."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from buckstop.evals.cases import demand_of
from buckstop.evals.reading import (
    figure_of,
    find_words,
    grader_words,
    has_words,
    is_asserted,
    part_numbers_in,
    without_citations,
)
from buckstop.evidence.facts import Bound
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import Part


@dataclass(frozen=True, slots=True)
class NamedPart:
    """`variants` is empty for a number that the catalogue lacks. A part that the user brought up is not offered."""

    name: str
    variants: Sequence[Part]
    is_offered: bool

    def meets(self, wanted: Mapping[str, str]) -> bool:
        return any(meets(part, wanted) for part in self.variants)

    def is_taller(self, limit: float) -> bool:
        heights = [part.number("height", "max", "typ") or 0 for part in self.variants]
        return bool(heights) and min(heights) > limit * (1 + 1e-9)


def named_parts(sentences: Sequence[str], message: str, catalogue: Catalogue) -> Iterator[NamedPart]:
    for sentence in sentences:
        own = without_citations(sentence)
        is_refused = has_words(grader_words("refusing"), own)
        for name in dict.fromkeys(match[0] for match in part_numbers_in(sentence)):
            is_offered = name in own and not is_refused and name.upper() not in message.upper()
            yield NamedPart(name, catalogue.named(name), is_offered)


def false_makers(sentences: Sequence[str], catalogue: Catalogue) -> Iterator[str]:
    for sentence in sentences:
        makers = " | ".join(part.maker for each in part_numbers_in(sentence) for part in catalogue.named(each[0]))
        for names in grader_words("makers") if makers else ():
            said = (each for each in find_words(names, sentence) if is_asserted(sentence, each.start()))
            yield from () if has_words(names, makers) else (each[0] for each in said)


def any_meets(catalogue: Catalogue, wanted: Mapping[str, str]) -> bool:
    return any(meets(catalogue.part(each.id), wanted) for each in catalogue.listings(wanted["category"]))


def meets(part: Part, wanted: Mapping[str, str]) -> bool:
    demands = ((key, written) for key, written in wanted.items() if key != "category")
    return part.category == wanted["category"] and all(_holds(part, *each) for each in demands)


def _holds(part: Part, key: str, written: str) -> bool:
    (name, _, bound), (relation, value) = key.partition("."), demand_of(written)
    usual: tuple[Bound | None, ...] = ("max", "typ", "min", None) if relation else ("typ", "max", None)
    fact, figure = part.fact(name, *((cast(Bound, bound),) if bound else usual)), figure_of(value)
    if fact is None or figure is None or isinstance(fact.value, str):
        return part.text(name).lower() in [each.strip() for each in value.lower().split("|")]
    excess = fact.number / figure.value - 1 if figure.value else fact.number
    return excess > -1e-9 if relation == "at least" else excess < 1e-9 if relation else abs(excess) < 1e-3
