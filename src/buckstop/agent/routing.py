"""Which tools a message calls for. Code runs them first, so a model that calls none still has the facts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from buckstop.agent.number_tools import CALCULATION
from buckstop.agent.requirements import Requirements
from buckstop.agent.summary import Summary
from buckstop.agent.trials import swap_of
from buckstop.agent.utterances import is_question, is_search, is_surely_a_search, is_whole_request
from buckstop.agent.words import cues, meanings
from buckstop.audit.questions import solve
from buckstop.design.spec import NUMBERS
from buckstop.design.workbench import Workbench
from buckstop.evidence.figures import find_figures
from buckstop.harness import Tool
from buckstop.harness.prose import Prose
from buckstop.language import Language
from buckstop.parts.library import Library
from buckstop.parts.part_numbers import find_part_numbers

Call = tuple[str, dict[str, Any]]
_MOST_LOOKED_UP = 4
_MOST_ADDED = 12


def calls_for(message: str, requirements: Requirements, design: Summary | None, bench: Workbench) -> Iterator[Call]:
    """For a message that changed no requirement."""
    if cues("auditing", message) and (find_figures(message) or find_part_numbers(message)):
        yield "audit", {}
        return
    parts = list(dict.fromkeys(each.name for each in find_part_numbers(message)))[:_MOST_LOOKED_UP]
    is_asked_for = is_surely_a_search(message) and not parts
    if design and not is_asked_for and (change := _change(message, parts, requirements, design, bench)):
        yield change
        return
    yield from (("look_up", {"mpn": name, "about": message}) for name in parts)
    if cues("reading", message) and has_documents(bench):
        regulator = [line["mpn"] for line in design["bom"][:1]] if design and not parts else []
        yield "search_datasheets", {"query": " ".join((*regulator, message))}
    if not parts and is_question(message) and cues("recalling", message) and requirements.constraints:
        yield "recall", {}
        return
    if parts or (is_another_sum(message, requirements) and not is_search(message)):
        return
    is_about_design = design and any(cues(name, message) for name in ("roles", "topics", "whole_design"))
    if is_search(message) and (find_figures(message) or not is_about_design):
        yield "search_parts", {"query": message}
    elif is_about_design and not asks_for_simulation(message):
        yield "explain", {"topic": message}


def asks_for_simulation(message: str) -> bool:
    """Not "don't simulate it", nor a question on a simulation that was run."""
    words = cues("simulating", message)
    return any(each.meaning == "run" and not Prose(message).is_negated(each.start) for each in words)


def is_solvable(message: str, language: Language, bench: Workbench) -> bool:
    """A request for a design that also asks for one of its results stays a request."""
    if cues("auditing", message) or not find_figures(message):
        return False
    solution = solve(message, bench.catalogue, language, CALCULATION)
    if solution is None or not solution.unused:
        return solution is not None and not cues("designing", message)
    return not (cues("requesting", message) or is_whole_request(message))


def is_another_sum(message: str, requirements: Requirements) -> bool:
    """As in "what is the duty from 48 V to 5 V?", which the design's own duty would not answer."""
    stated = {each.value for each in requirements.constraints}
    return bool(cues("calculating", message)) and any(
        each.unit in ("V", "A") and each.value not in stated for each in find_figures(message)
    )


def likeliest(tools: Sequence[Tool], message: str) -> list[str]:
    """Code cannot tell when a plugin's tool is wanted, so each is offered, unless there are too many for a prompt."""
    ranked = sorted(tools, key=lambda tool: -sum(word in message.lower() for word in _words_of(tool)))
    return [tool.name for tool in ranked[:_MOST_ADDED]]


def _words_of(tool: Tool) -> set[str]:
    """Longer words, and pairs of Chinese characters."""
    about = f"{tool.name} {tool.purpose}".lower()
    return {*re.findall("[a-z]{4,}", about), *re.findall("(?=([\u4e00-\u9fff]{2}))", about)}


def has_documents(bench: Workbench) -> bool:
    return bool(Library(bench.database).documents())


def _change(
    message: str, parts: list[str], requirements: Requirements, design: Summary, bench: Workbench
) -> Call | None:
    if cues("lowering", message) and design["bom"]:
        return "lower", {}
    in_use = {name for line in design["bom"] for name in line["names"]}
    values = [each.text for each in find_figures(message) if each.unit in ("H", "F", "Ω")] if design["bom"] else []
    offered = [*(name for name in parts if name not in in_use), *values]
    is_order = bool(cues("adopting", message)) and not is_question(message)
    is_trial = bool(cues("trying", message)) or (bool(values) and is_question(message) and not parts)
    roles = meanings("roles", message)
    if len(offered) == 1 and (is_order or is_trial) and (swap := swap_of(bench, offered[0], roles)):
        return "adopt" if is_order else "check", {"part": offered[0], "role": swap.role}
    is_supposed = bool(cues("trying", message) or cues("supposing", message)) and bool(design["bom"]) and not offered
    if is_supposed and any(each.key in NUMBERS for each in requirements.read(message).constraints):
        return "what_if", {}
    return None
