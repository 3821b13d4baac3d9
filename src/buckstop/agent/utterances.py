"""Tells what kind of thing a user has said: a question, a whole request, or a wish for a part."""

from __future__ import annotations

import re
from contextlib import suppress

from buckstop.agent.words import cues, meanings
from buckstop.design.request import read_request
from buckstop.design.spec import REQUIRED
from buckstop.errors import BuckstopError
from buckstop.evidence.figures import find_figures

COMPONENT_UNITS = ("H", "F")
_RATING_UNITS = (*COMPONENT_UNITS, "V", "Ω")
# An article, and the few words that may stand between it and its noun.
_INDEFINITE = re.compile(r"(?:\b(?:[Aa]n?|[Aa]ny|[Aa]nother)(?: [^\s,;]{1,20}){0,4} |[颗个款][^，。,;]{0,12})\Z")
_ARTICLE_REACH = 120


def is_whole_request(text: str) -> bool:
    """A figure that no supply could have, such as a diode's 3 kV, is an error only once it is taken as required."""
    with suppress(BuckstopError):
        return all(map(read_request(text).get, REQUIRED))
    return False


def is_question(sentence: str) -> bool:
    return bool(cues("asking", sentence)) or any(each.start == 0 for each in cues("opens_question", sentence.lstrip()))


def is_search(text: str) -> bool:
    """As in "Recommend a diode", "I need a 10 µH inductor", or just "Schottky, 40 V, 3 A"."""
    nouns = cues("categories", text)
    if _specifies_a_part(text):
        return True
    if searching := meanings("searching", text):
        has_value = any(each.unit in COMPONENT_UNITS for each in find_figures(text))
        is_for_a_chip = any("plainly" in searching or each.start == 0 for each in cues("topologies", text))
        return bool(nouns) or is_for_a_chip or ("plainly" in searching and has_value)
    if cues("wondering", text):
        return False
    is_first = bool(nouns) and nouns[0].meaning == "component" and not cues("supplies", text[: nouns[0].start])
    is_wanted = bool(cues("wanting", text)) or not (
        is_question(text) or cues("adopting", text) or cues("supplies", text)
    )
    return is_first and is_wanted and any(each.unit in _RATING_UNITS for each in find_figures(text))


def is_surely_a_search(text: str) -> bool:
    """Even where there is a design, in which its figures might be tried."""
    searching = meanings("searching", text)
    is_open = bool(searching) and not (cues("supposing", text) or cues("substituting", text))
    return is_search(text) and ("plainly" in searching or is_open or _specifies_a_part(text))


def _specifies_a_part(text: str) -> bool:
    """As in "And a Schottky, at least 40 V?": some part or other, with a rating for it to reach."""
    figures = find_figures(text)
    if not (cues("floors", text) and any(each.unit in ("V", "A") for each in figures)):
        return False
    nouns = (each.start for each in cues("categories", text) if each.meaning == "component")
    starts = [start for start in nouns if _INDEFINITE.search(text, max(start - _ARTICLE_REACH, 0), start)]
    starts += [each.start for each in figures if each.unit in COMPONENT_UNITS]
    is_other = any(cues(name, text) for name in ("substituting", "adopting", "calculating", "designing"))
    return bool(starts) and not (is_other or cues("supplies", text[: min(starts)]))
