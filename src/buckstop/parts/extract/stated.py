"""A value that a person reads in a datasheet and types with its page: `output_current.max=2.5A @1 2.5A Synchronous`."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import cast, get_args

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Bound, Datasheet, Fact, Value
from buckstop.evidence.units import parse_quantity, unit_scale
from buckstop.files import suggestion
from buckstop.parts.extract.cells import unit_readings
from buckstop.parts.extract.naming import listed_under
from buckstop.parts.pdf.glyphs import plain
from buckstop.parts.pdf.page import Page
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.recheck import BY_EYE, NotFound, locate
from buckstop.parts.records import Entry
from buckstop.parts.vocabulary import quantities, word_list

FORM = "QUANTITY[.BOUND]=VALUE [if QUANTITY=VALUE] @PAGE [WORDS]"
_STATEMENT = re.compile(
    r"(?P<key>[^=]+)=(?P<value>[^@]+?)(?: if (?P<when>[^@]+))?@ ?(?:p\.? ?)?(?P<page>\d{1,5})\b(?P<words>.*)"
)
_FIGURE = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)) ?([^\d,.]*)")
_LONGEST = 300


@dataclass(frozen=True, slots=True)
class Key:
    """A quantity, or one bound of it."""

    quantity: str
    bound: Bound | None

    def fits(self, entry: Entry) -> bool:
        return entry.fact.quantity == self.quantity and self.bound in (None, entry.fact.bound)


def read_key(written: str) -> Key:
    quantity, _, bound = re.sub(r"[ -]", "_", written.strip().lower()).partition(".")
    if quantity not in quantities():
        raise BuckstopError(f"'{quantity[:60]}' is not a quantity{suggestion(quantity, quantities())}")
    if bound and bound not in get_args(Bound):
        raise BuckstopError(f"'{bound[:20]}' is not a bound; use one of {', '.join(get_args(Bound))}")
    return Key(quantity, cast(Bound, bound) or None)


def stated_entry(written: str, document: Datasheet, pdf: Pdf, heading: Callable[[int, str], str]) -> Entry:
    """The value must stand on its page, unless the person says that it is read from a picture there.

    `heading` gives the section of a page in which some words stand.
    """
    match = _STATEMENT.fullmatch(" ".join(plain(written).split())) if len(written) <= _LONGEST else None
    if not match:
        raise BuckstopError(f"'{written[:60]}' is not of the form {FORM}")
    key, page, words = read_key(match["key"]), pdf.page(int(match["page"])), match["words"].strip(" '\"")
    reading, words = (words.lower(), "") if words.lower() in BY_EYE else ("text", words)
    source = replace(document, page=page.number, column="text", reading=reading, standing="verified")
    fact = _fact(key, match["value"].strip(), words, replace(source, table=heading(page.number, words)))
    when = dict(_condition(each) for each in (match["when"] or "").split(",") if each.strip())
    conditions = (match["when"] or "").strip().replace("_", " ")
    try:
        fact = _as_printed(fact, page) if reading == "text" else fact
    except NotFound as error:
        advice = "type it as the page prints it, or write `drawing`, `curve` or `image` after the page"
        raise BuckstopError(f"{key.quantity}, page {page.number}: {error}; {advice}") from error
    return Entry(replace(fact, conditions=conditions), when)


def _as_printed(fact: Fact, page: Page) -> Fact:
    """A magnitude may stand on the page with a minus sign."""
    source = fact.source
    assert isinstance(source, Datasheet)
    if listed_under("magnitudes", fact.quantity):
        fact = replace(fact, value=abs(fact.number))
        with suppress(NotFound):
            negative = replace(fact, source=replace(source, printed="-" + source.printed.lstrip("+-")))
            locate(negative, page)
            return negative
    locate(fact, page)
    return fact


def _fact(key: Key, written: str, words: str, source: Datasheet) -> Fact:
    unit = quantities()[key.quantity].unit
    if unit == "text":
        source = replace(source, printed=words or written.replace("_", " "))
        return Fact("", key.quantity, _choice(key, written), "", source)
    match = _FIGURE.fullmatch(written)
    if not match:
        raise BuckstopError(f"{key.quantity}: '{written[:40]}' is not one figure with its unit")
    typed = f"°{match[2]}" if unit.startswith("°") and match[2].startswith("C") else match[2]
    printed_unit = unit_readings(typed).get(unit) if typed or unit else ""
    if printed_unit is None:
        wanted = {"": "no unit", "ratio": "%"}.get(unit, f"a unit of {unit}")
        raise BuckstopError(f"{key.quantity} takes {wanted}, which '{written[:40]}' does not have")
    source = replace(source, row=words, printed=match[1], printed_unit=printed_unit)
    return Fact(
        "", key.quantity, float(Decimal(match[1]) * unit_scale(printed_unit)[0]), unit, source, key.bound or "typ"
    )


def _choice(key: Key, written: str) -> Value:
    if key.bound:
        raise BuckstopError(f"{key.quantity} is a category, and has no {key.bound}")
    choices = word_list("adding")["choices"].get(key.quantity)
    chosen = re.sub(r"[ -]", "_", written.lower())
    if choices and chosen not in choices:
        raise BuckstopError(f"{key.quantity} is one of {', '.join(choices)}, not '{written[:40]}'")
    return chosen if choices else written


def _condition(written: str) -> tuple[str, float]:
    name, _, value = written.partition("=")
    quantity = read_key(name).quantity
    return quantity, parse_quantity(value, quantities()[quantity].unit)
