"""What a draft takes from plugins' tools. The auditor knows only the catalogue, and would reject all of it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from buckstop.evidence.facts import Fact
from buckstop.harness import Claim, Evidence
from buckstop.harness.figure_checker import check_figures
from buckstop.harness.origins import stands_in
from buckstop.harness.prose import Prose, overlap


def with_plugin_facts(
    claims: Iterable[Claim], text: str, evidence: Evidence, tools: Collection[str]
) -> Iterator[Claim]:
    """A plugin decides only what nothing else has: it cannot overrule a datasheet or the design.

    Words that the call itself passed in are only an echo, and back nothing.
    """
    conversation = evidence.turn.conversation
    calls = {
        fact: call.text for fact in evidence.facts if (call := conversation.call_behind(fact.id)) and call.tool in tools
    }
    if not calls:
        yield from claims
        return
    own = [fact for fact, call in calls.items() if not (isinstance(fact.value, str) and stands_in(fact.value, call))]
    theirs, prose = list(check_figures(text, replace(evidence, facts=own))), Prose(text)
    for claim in claims:
        span = (claim.start, claim.end)
        other = next((each for each in theirs if each.facts and overlap((each.start, each.end), span)), None)
        is_open = claim.verdict in ("unverified", "unknown_part")
        if is_open and claim.kind == "invented_part":
            named = _naming(text[slice(*span)], calls)
            yield Claim(*span, "supported", facts=[named]) if named else claim
        elif other and other.verdict == "supported" and (is_open or _is_unbacked(claim)):
            yield Claim(*span, "supported", facts=other.facts)
        elif other and _is_unbacked(claim) and _is_named(other.facts[0], text[slice(*prose.clause(claim.start))]):
            yield other
        else:
            yield claim


def _naming(part: str, calls: dict[Fact, str]) -> Fact | None:
    found = (fact for fact, call in calls.items() if not stands_in(part, call))
    return next((fact for fact in found if stands_in(part, f"{fact.subject} {fact.value}")), None)


def _is_unbacked(claim: Claim) -> bool:
    """Such as a small count, or the user's own figure, which is otherwise delivered with no fact."""
    return claim.verdict in ("supported", "given") and not claim.facts and not claim.kind


def _is_named(fact: Fact, clause: str) -> bool:
    return stands_in(fact.quantity.replace("_", " "), clause)
