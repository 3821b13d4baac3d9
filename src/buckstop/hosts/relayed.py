"""What another agent passes is an assumption, unless its user is known to have said it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from buckstop.agent.plain_form import Pieces, with_legend
from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import Assumption, Fact, UserWords
from buckstop.evidence.figures import find_figures
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Context, Result, Tool
from buckstop.harness.conversation import with_each_fact
from buckstop.harness.origins import stands_in
from buckstop.harness.prose import one_line
from buckstop.hosts.words import say
from buckstop.language import Language


def relaying(tool: Tool) -> Tool:
    """The tool, whose readers take any text that they are given for the user's words."""

    def run(context: Context, arguments: Mapping[str, Any]) -> Result:
        return _reattributed(tool.run(context, arguments), context.said, context.language)

    return replace(tool, run=run)


def _reattributed(result: Result, said: Sequence[str], language: Language) -> Result:
    figures = [(each.value, each.unit) for text in said for each in find_figures(text)]
    origin, assumed = result.ledger or Ledger(), []

    @cache
    def traced(name: str) -> Fact:
        fact, source = origin[name], origin[name].source
        if isinstance(source, UserWords) and fact.subject != "policy" and not _was_said(fact, source, figures, said):
            reason = f"“{one_line(source.quote, 80)}”, {say('relayed', language)}"
            assumed.append(fact := replace(fact, source=Assumption(source.place or fact.quantity, reason)))
        inputs = map(traced, fact.inputs)
        under = (name for each in inputs for name in ((each.id,) if _is_assumption(each) else each.rests_on))
        return replace(fact, rests_on=tuple(dict.fromkeys(under)))

    ledger = Ledger([traced(fact.id) for fact in origin])
    if not assumed:
        return result
    names = ("facts", "background", "cited", "state", "data")
    fields = {name: with_each_fact(getattr(result, name), lambda fact: ledger[fact.id]) for name in names}
    values = dict.fromkeys(f"{label(fact.quantity, language)} {value_text(fact, language)}" for fact in assumed)
    note = say("assumed", language, values=one_line(", ".join(values), 400))
    fields["cited"] = [*_marked(fields["cited"], language), f"\n{note}"]
    return replace(result, ledger=ledger, **fields)


def _marked(pieces: Pieces, language: Language) -> Pieces:
    """With a † on each figure that has only now come to rest on an assumption."""
    marked = list(pieces)
    for place, (words, fact) in enumerate(pairwise(pieces)):
        is_new = isinstance(words, str) and words.strip() and "†" not in words
        if is_new and isinstance(fact, Fact) and (fact.rests_on or _is_assumption(fact)):
            marked[place] = f"{str(words).rstrip()}† "
    return marked if any("†" in each for each in pieces if isinstance(each, str)) else with_legend(marked, language)


def _is_assumption(fact: Fact) -> bool:
    return isinstance(fact.source, Assumption)


def _was_said(fact: Fact, words: UserWords, figures: list[tuple[float, str]], said: Sequence[str]) -> bool:
    number = fact.value if isinstance(fact.value, float) else math.nan
    is_figure = any(unit == fact.unit and math.isclose(value, number) for value, unit in figures)
    return is_figure or any(stands_in(words.quote, text) for text in said)
