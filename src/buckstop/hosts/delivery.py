"""Results and checked answers in the form that a host gets. Its answer stays as written, since it may hold code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from buckstop.agent import plain_form
from buckstop.agent.summary import design_in
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import find_figures
from buckstop.harness import Turn
from buckstop.harness.arguments import REFERENCE
from buckstop.harness.conversation import with_each_fact
from buckstop.harness.gates import Review
from buckstop.harness.prose import one_line
from buckstop.harness.vocabulary import say as harness_says
from buckstop.hosts.words import say

_FAULTS_SHOWN = 12
_SOURCE_KEYS = ("kind", "document", "page", "row", "standing", "quote", "reason", "tool")
_TYPED_CITATION = re.compile(r" ?[\[【]([ACDKSTU]\d{1,9})(?:[:：][^\]】\n]{0,300})?[\]】](?!\()")


def with_ids(data: Mapping[str, Any]) -> dict[str, Any]:
    return dict(with_each_fact(data, lambda fact: fact.id))


def in_brief(fact: Fact) -> dict[str, Any]:
    """A host's model reads all of it, so what `why` can give is left out."""
    written = fact.to_json()
    brief = {key: written[key] for key in ("id", "subject", "quantity", "value", "unit")}
    brief |= {key: written[key] for key in ("bound", "conditions") if written[key]}
    source = {key: each for key, each in written["source"].items() if key in _SOURCE_KEYS and each}
    return brief | {"source": source} | ({"assumed": True} if fact.rests_on else {})


def faults_of(review: Review, turn: Turn) -> str:
    lines = (f'- "{review.excerpt(each)}": {one_line(filled(each.reason, turn), 300)}' for each in review.faults)
    return "\n".join(list(dict.fromkeys(lines))[:_FAULTS_SHOWN])


def filled(text: str, turn: Turn) -> str:
    """With each reference's value. A citation that the model typed is dropped: the notes give the checked ones."""
    known = turn.conversation.known(turn.now)

    def value(reference: re.Match[str]) -> str:
        fact = known.get(reference[1].upper())
        return turn.pack.value(fact, turn.language) if fact else reference[0]

    return _TYPED_CITATION.sub(lambda mark: "" if mark[1] in known else mark[0], REFERENCE.sub(value, text))


def remains(kept: Review | None, turn: Turn) -> str:
    """The sentences that passed, and word of those that did not."""
    if kept is None:
        return say("withheld", turn.language)
    return f"{kept.draft.rendered(())}\n\n{harness_says('withheld', turn.language)}"


def notes_on(review: Review | None, turn: Turn, run: str, has_called: bool) -> str:
    """What code adds whatever the model wrote: a verdict short of pass, and the source of each figure."""
    parts = [each.text for each in review.proposals] if review else []
    parts += _shortfall(turn) if has_called else ()
    if review and (lines := list(dict.fromkeys(_sources(review)))):
        parts.append("\n".join([say("sources", turn.language, run=run), *lines] if run else lines))
    return "\n\n".join(parts)


def _shortfall(turn: Turn) -> Iterator[str]:
    design, language = design_in(turn), turn.language
    if design and design["status"] != "pass" and any(each.tool in ("design", "check") for each in turn.outcomes):
        pieces = plain_form.joined([plain_form.verdict(design, language), *plain_form.open_findings(design, language)])
        yield "".join(each if isinstance(each, str) else "" for each in pieces)


def _sources(review: Review) -> Iterator[str]:
    text = review.draft.text
    figures = {each.end: each.text for each in find_figures(text)}
    for place, note in sorted(review.notes, key=lambda each: each[0]):
        words = figures.get(place) or re.split(r"[\s，。、：]", text[max(place - 30, 0) : place])[-1]
        yield f"- {words} [{note}]"
