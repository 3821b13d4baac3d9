"""Puts a turn's answer together: the model's checked words, and what code says whatever the model wrote."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from buckstop.evidence.facts import Fact
from buckstop.harness.calls import call_text
from buckstop.harness.conversation import facts_in
from buckstop.harness.gates import Review
from buckstop.harness.prose import one_line, printable
from buckstop.harness.results import Outcome, Result, Status, worst
from buckstop.harness.turn import Turn
from buckstop.harness.vocabulary import say
from buckstop.language import Language
from buckstop.store.conversations import Action, open_actions

Part = tuple[str, Status]
# The model's own slips, of which the user need not hear once it has answered without the tool.
_SLIPS = ("unknown_tool", "bad_arguments", "too_many_calls")


@dataclass(frozen=True, slots=True)
class Answer:
    """`wording` is the model's part of `text`. `approvals` wait for a person; `state` is the pack's own.

    `message` is what was asked, less any key in it. `known` are the conversation's current facts, by id.
    """

    status: Status
    conversation: str
    text: str
    wording: str
    withheld: bool
    facts: Sequence[Fact]
    approvals: Sequence[Action]
    outcomes: Sequence[Outcome]
    state: Mapping[str, Any]
    message: str
    language: Language
    known: Mapping[str, Fact]

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "conversation": self.conversation,
            "answer": self.text,
            "withheld": self.withheld,
            "approvals": [
                {"id": each.id, "tool": each.tool, "arguments": each.arguments, "state": each.state}
                for each in self.approvals
            ],
            "facts": [fact.to_json() for fact in self.facts],
        }


def compose(turn: Turn, review: Review | None, withheld: bool) -> Answer:
    """Without the model's whole answer, every result is given in plain form, as is one that it does not cite."""
    conversation, language = turn.conversation, turn.language
    outcomes = list(_standing(turn))
    approvals = open_actions(turn.database, conversation.id)
    cited = review.facts if review and not withheld else []
    parts: list[Part] = [*turn.notices, (review.text if review else "", "pass")]
    parts += [(_plain(each, turn), each.status) for each in (review.proposals if review else ())]
    parts += [part for each in outcomes for part in _told(each, turn, not _is_cited(each, cited))]
    waiting = [say(each.state, language, id=each.id, call=call_text(each.tool, each.arguments)) for each in approvals]
    parts += [(text, "incomplete") for text in waiting]
    if not any(text for text, _ in parts):
        parts.append((say("nothing", language), "incomplete"))
    if withheld:
        parts.append((say("withheld", language), "pass"))
    questions = [each.error.question for each in outcomes if each.error and each.error.question]
    questions += [each.result.text for each in outcomes if each.result and each.result.status == "ask"]
    conversation.open_items = [conversation.entry(text, turn.now) for text in (*questions, *waiting)]
    shown = [fact for each in outcomes if each.result for fact in _current(each.result, turn)]
    printed = [*(review.proposals if review else ()), *(each.result for each in outcomes if each.result)]
    shown += facts_in([each.cited for each in printed])
    return Answer(
        worst(status for _, status in parts),
        conversation.id,
        printable("\n\n".join(dict.fromkeys(text for text, _ in parts if text))),
        review.text if review else "",
        withheld,
        conversation.with_inputs([*(review.facts if review else ()), *shown]),
        approvals,
        turn.outcomes,
        conversation.state,
        turn.message,
        language,
        conversation.known(turn.now),
    )


def _standing(turn: Turn) -> Iterator[Outcome]:
    """Without superseded results, questions since settled, and faulty calls that the model went on to correct."""
    for place, outcome in enumerate(turn.outcomes):
        later = [each for each in turn.outcomes[place + 1 :] if each.tool == outcome.tool]
        if outcome.error and not outcome.waits:
            if not any(each.arguments == outcome.arguments or not outcome.arguments for each in later):
                yield outcome
        elif outcome.status == "ask" and any(each.result for each in later):
            continue
        elif not outcome.result or outcome.is_receipt or not outcome.result.facts or _current(outcome.result, turn):
            yield outcome


def _is_cited(outcome: Outcome, cited: Sequence[Fact]) -> bool:
    own = [*outcome.result.facts, *outcome.result.background] if outcome.result else []
    return bool(cited) and (not own or any(fact in cited for fact in own))


def _current(result: Result, turn: Turn) -> list[Fact]:
    return [fact for fact in result.facts if turn.conversation.standing(fact.id, turn.now) == "current"]


def _told(outcome: Outcome, turn: Turn, is_plain: bool) -> Iterator[Part]:
    """A model cannot hide a write, an assumption, a failure or a verdict short of pass by not mentioning it."""
    language, error, result = turn.language, outcome.error, outcome.result
    if error and error.code not in _SLIPS:
        cause = one_line(error.cause, 300)
        yield error.question or say("failed", language, tool=outcome.tool, cause=cause), outcome.status
    elif error and outcome.tool:
        yield say("failed", language, tool=outcome.tool, cause=error.cause), "incomplete"
    if result is None:
        return
    if outcome.assumed:
        values = call_text(outcome.tool, {name: outcome.arguments[name] for name in outcome.assumed})
        yield say("assumption", language, values=one_line(values, 300)), "pass"
    if turn.pack.risk(outcome.tool) != "L0":
        lead = say(
            "read_back" if outcome.is_receipt else "ran", language, call=call_text(outcome.tool, outcome.arguments)
        )
        yield f"{lead}\n{_plain(result, turn)}", result.status
    elif is_plain or result.show or result.status != "pass":
        yield _plain(result, turn), result.status


def _plain(result: Result, turn: Turn) -> str:
    pack = turn.pack
    lines = (f"- {pack.value(fact, turn.language)} [{pack.citation(fact, turn)}]" for fact in result.facts)
    return result.text or "\n".join(lines)
