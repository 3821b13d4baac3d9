"""Statements of kind that are only implied: "has an integrated low-side MOSFET", "needs no catch diode"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from buckstop.audit.lexicon import KIND
from buckstop.audit.phrases import clause_of, tags_of
from buckstop.audit.tokens import NO_TAGS, Token
from buckstop.evidence.facts import Fact
from buckstop.parts.records import Part

HOLDS = "integration"
_PLACES = ("inside", "outside")
_THINGS = ("diode", "mosfet", "high_side", "low_side")
_GLUE = ("pair", "both", "negated", "article", "filler", "is", "of", "power", "switch", "gate")
_NOT_THE_POWER_PATH = {"auxiliary", "bootstrap", "other"}


def implied_kinds(tokens: list[Token]) -> Iterator[tuple[int, Token, str]]:
    """Each phrase that puts a switch or a rectifier in a part. Its token is tagged `no` if it puts it outside."""
    for is_phrase, group in groupby(enumerate(tokens), lambda each: _is_in_phrase(each[1])):
        run = list(group) if is_phrase else []
        core = [(index, token) for index, token in run if token.has(*_PLACES, *_THINGS, "negated")]
        tags = tags_of(token for _, token in run)
        if tags.isdisjoint(_PLACES) or tags.isdisjoint(_THINGS) or ("gate" in tags and "outside" not in tags):
            continue
        first, last = core[0][0], core[-1][0]
        if not _NOT_THE_POWER_PATH.isdisjoint(tags_of(clause_of(tokens, first))):
            continue
        # A figure or a stated kind inside the phrase keeps its own verdict.
        if any(token.figure or _is_kind(token) for token in tokens[first:last]):
            first = last = next(index for index, token in core if token.has(*_PLACES))
        is_outside = ("inside" not in tags) != ("negated" in tags)
        is_both = "pair" in tags or {"high_side", "low_side"} <= tags
        side = "both" if is_both else next((side for side in ("high_side", "low_side") if side in tags), "main")
        marks = frozenset(("no",)) if is_outside else NO_TAGS
        thing = "rectifier" if "diode" in tags else side
        yield first, Token("word", tokens[first].start, tokens[last].end, "", marks), f"{HOLDS}{KIND}{thing}"


def holds(part: Part, thing: str) -> tuple[Fact | None, bool | None]:
    """Whether the part does without an outside `thing`, and the fact that says so."""
    topology, rectification = part.text("topology"), part.fact("rectification")
    is_controller = topology.endswith("_controller")
    if is_controller and thing != "rectifier":
        return part.fact("topology"), False
    if thing in ("main", "low_side" if topology == "boost" else "high_side"):
        return part.fact("topology"), True
    return rectification, rectification.value == "synchronous" if rectification else None


def _is_in_phrase(token: Token) -> bool:
    if token.text in ("and", "和", "与", "-") or _is_kind(token):
        return not token.has("topology:buck", "topology:boost")
    return token.kind == "figure" or (token.has(*_PLACES, *_THINGS, *_GLUE) and token.text != ":")


def _is_kind(token: Token) -> bool:
    return any(KIND in tag for tag in token.tags)
