"""Under which conditions a row holds, and for which of a sheet's parts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from buckstop.errors import BuckstopError
from buckstop.evidence.units import parse_quantity
from buckstop.parts.extract.wording import kinds_in
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.vocabulary import quantities, word_list

_SPAN = re.compile(r"(?:- ?\d\d|\b0) ?(?:°C)? ?(?:to|~|[≤<] ?T ?\w* ?[≤<]|到|至) ?\+?\d{2,3} ?°C")
_AT = re.compile(r"(?<![\d.])(\d{2,3}) ?°C")
_VARIANT = re.compile(r"\b([A-Z][A-Z\d]{0,5}(?:-\d+)?)\W? (?i:package|version|option|grade)\b")
_WITH_WILDCARD = re.compile(r"\b[A-Z]{2,}(?=\w*\d\d)\d*x[\dx]*")
_ANY_PART = re.compile(r"[\d-]X+$|X\d{3}$|\dX\d$|EVM")
_SHARED_STEM = 4
_ROOM = 25


def marks_limits_in_bold(preface: str) -> bool:
    return "bold" in kinds_in(preface, "prefaces")


def holds_over_temperature(preface: str, own_words: str, is_marked: bool) -> bool:
    """A sheet says so in the row, by a dot or bold type, or over the whole table."""
    if _SPAN.search(own_words) or "throughout" in kinds_in(own_words, "prefaces"):
        return True
    said = kinds_in(preface, "prefaces")
    if "bold" in said or "dot" in said:
        return is_marked
    return not _AT.search(own_words) and bool("throughout" in said or _SPAN.search(preface))


def temperature_of(words: str) -> float | None:
    """The one temperature that a row is measured at, if that is not the room's."""
    found = {int(figure) for figure in _AT.findall(words)} if not _SPAN.search(words) else set()
    return float(min(found)) if len(found) == 1 and min(found) > _ROOM else None


def acted_on(quantity: str, words: str) -> dict[str, float]:
    """The test conditions that tell this quantity's rows apart, such as the current of a forward voltage."""
    when = {}
    for condition, leads in word_list("table_rules")["when"].get(quantity, {}).items():
        unit = quantities()[condition].unit
        for lead in leads:
            # Of "VGS = 0 to 10 V" the end counts.
            pattern = rf"(?<![A-Za-z]){re.escape(lead)} ?=? ?(?:0 ?V? ?to ?)?(-?[\d.]+ ?m?{unit})(?![A-Za-z])"
            if condition not in when and (match := re.search(pattern, words)):
                with suppress(BuckstopError):
                    when[condition] = parse_quantity(match[1], unit)
    return when


def parts_of_row(words: str, heading: str, title: str, own: Sequence[str]) -> tuple[str, ...]:
    """The parts that a figure is given for; none if it is for all. A row narrows down its column or table."""

    def kin(text: str) -> list[str]:
        names = [name for name in parts_named(text) if _is_kin(name, own)]
        patterns = [re.escape(found).replace("x", r"\w") for found in _WITH_WILDCARD.findall(text)]
        fitting = [each for each in own if any(re.match(pattern, each) for pattern in patterns)]
        return [*names, *(fitting if len(fitting) < len(own) else ())]

    in_row, over = kin(words), parts_named(heading) or kin(title)
    narrowed = [name for name in over if name.partition("-")[0] in in_row]
    return tuple(dict.fromkeys(narrowed or in_row or over))


def parts_named(words: str) -> list[str]:
    names = (name for found in find_part_numbers(words) for name in _spelled_out(found.name))
    return [name for name in names if not _ANY_PART.search(name)]


def _spelled_out(name: str) -> list[str]:
    """UC3842/4 is two parts. A list of suffixes, which may run on over a line, is taken for the whole family."""
    if match := re.fullmatch(r"(\w+)(\d)/(\d)", name):
        return [match[1] + match[2], match[1] + match[3]]
    return [name.partition("-")[0]] if "/" in name else [name]


def variant_named(words: str) -> str:
    """With a space between them if the row is for one version in one package."""
    return "" if " or " in words else " ".join(dict.fromkeys(_VARIANT.findall(words)))


def variant_of_column(heading: str, all_headings: Sequence[str]) -> str:
    """The word that best tells a column from the others of its table, unless that is a part number."""
    columns = Counter(word for other in all_headings for word in set(other.split()))
    own = sorted((word for word in heading.split() if columns[word] < len(all_headings)), key=columns.__getitem__)
    return own[0].strip("(),") if own and not parts_named(own[0]) and len(set(parts_named(heading))) < 3 else ""


def without_variants(words: str, own: Sequence[str]) -> str:
    """The words less the names of parts, packages and versions, whose capitals would pass for pins."""
    for found in reversed(find_part_numbers(words)):
        if _is_kin(found.name, own):
            words = words[: found.start] + words[found.end :]
    return _VARIANT.sub("version", words)


def _is_kin(name: str, own: Sequence[str]) -> bool:
    return any(name[:_SHARED_STEM] == each[:_SHARED_STEM] for each in own)


def extends(mpn: str, name: str) -> bool:
    """Whether a part number is this name, or the name and a suffix. TPS54302 does not extend TPS5430."""
    if "□" in name:
        return bool(re.fullmatch(re.escape(name).replace("□", r"[\w□]?"), mpn.upper()))
    rest = mpn.upper().removeprefix(name)
    if rest == mpn.upper():
        # An ordering letter may stand before the voltage: LM2596S-5.0 is an LM2596-5.0.
        stem, dash, option = name.rpartition("-")
        return bool(dash and re.match(rf"{re.escape(stem)}[A-Z]+-{re.escape(option)}(?![\d.])", mpn.upper()))
    return not (name[-1].isdigit() and re.match(r"\.?\d", rest))
