"""The loop: the model calls tools until it answers, and the answer passes the gates or is withheld."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence

from buckstop.harness.calls import call_text
from buckstop.harness.gates import Review, is_an_echo, review, salvage
from buckstop.harness.prompt import Prompt
from buckstop.harness.results import Outcome, Status, ToolError
from buckstop.harness.turn import Turn
from buckstop.harness.vocabulary import say
from buckstop.llm.messages import ChatModel, Message, ModelError, ToolCall

_FEW_FAULTS, _LEAST_KEPT = 3, 2 / 3


def respond(turn: Turn, model: ChatModel | None, budget: int) -> tuple[Review | None, bool]:
    """The model's words that may be delivered, if any, and whether others were withheld."""
    policy = turn.pack.policy
    turn.pack.begin(turn)
    for place in dict.fromkeys(word.meaning for word in policy.first_call_words.find(turn.message)):
        first = policy.run_first[place]
        turn.call(
            first.tool, {key: turn.message if each == "$message" else each for key, each in first.arguments.items()}
        )
    if turn.is_answered:
        return None, False
    if model is None:
        _without_model(turn, say("no_model", turn.language))
        return None, False
    return _converse(turn, model, Prompt(turn, budget))


def _converse(turn: Turn, model: ChatModel, prompt: Prompt) -> tuple[Review | None, bool]:
    limits = turn.pack.policy.limits
    rejected: list[Review] = []
    made: set[str] = set()
    is_stuck = is_given_up = False
    for step in range(limits.steps + limits.retries):
        # The last steps are for answering, and so are all after a model starts to repeat itself.
        turn.offered = [] if is_stuck or step - len(rejected) >= limits.steps - 1 else _offered(turn)
        if not turn.offered:
            prompt.close_calls()
        try:
            reply = _ask(turn, model, prompt)
        except ModelError as error:
            notice = "model_unusable" if error.is_of_the_reply else "model_down"
            _without_model(turn, say(notice, turn.language, cause=error))
            return None, bool(rejected)
        if reply.calls:
            outcomes = _run(turn, reply.calls) if turn.offered else []
            is_stuck = made.issuperset(map(_gist, outcomes))
            made.update(map(_gist, outcomes))
            if not outcomes or any(outcome.waits for outcome in outcomes) or (is_stuck and _must_ask(turn)):
                return None, bool(rejected)
            prompt.add_results(reply, outcomes)
            continue
        if _must_ask(turn) and not re.search("[?？]", reply.content):
            return None, bool(rejected)
        turn.progress("checking the answer")
        draft = review(reply.content, turn)
        if not draft.faults:
            return draft, False
        rejected.append(draft)
        # A model that hands the prompt back is lost, and its second try is no better.
        if len(rejected) > limits.retries or is_an_echo(reply.content):
            is_given_up = True
            break
        prompt.add_rejection(reply, draft)
    kept = _worth_keeping(rejected[-1], turn) if rejected else None
    if kept is None and is_given_up:
        turn.pack.fall_back(turn)
    return kept, bool(rejected)


def _gist(outcome: Outcome) -> str:
    """The same for a call in other words, and for one that fails in the same way."""
    return call_text(outcome.tool, outcome.arguments) + (outcome.error.cause if outcome.error else "")


def _must_ask(turn: Turn) -> bool:
    """When every call lacks something from the user, code's question is the whole answer, unless the model asks too."""
    return bool(turn.outcomes) and all(each.error and each.error.question for each in turn.outcomes)


def _worth_keeping(rejected: Review, turn: Turn) -> Review | None:
    """Prose is not checked, and that of a draft which is wrong in many places is no better than its figures."""
    kept = salvage(rejected, turn)
    if kept and len(rejected.faults) > _FEW_FAULTS and len(kept.draft.text) < _LEAST_KEPT * len(rejected.draft.text):
        return None
    return kept


def _offered(turn: Turn) -> list[str]:
    pack, conversation = turn.pack, turn.conversation
    asked = (turn.message, conversation.intent.text if conversation.intent else "")
    allowed = (name for name in pack.offer(turn) if pack.allows(name, conversation.user))
    return [name for name in allowed if any(pack.policy.is_called_for(name, text) for text in asked)]


def _ask(turn: Turn, model: ChatModel, prompt: Prompt) -> Message:
    tools = [turn.pack.tools[name].spec for name in turn.offered]
    turn.progress("waiting for the model")
    if turn.outcomes:
        turn.flush()
    start = time.monotonic()
    try:
        reply = model.complete(prompt.messages(tools), tools)
    except ModelError as error:
        turn.log("model", outcome="error", code=error.code, cause=error.cause)
        raise
    turn.log(
        "model",
        outcome="calls" if reply.message.calls else "draft",
        model=reply.model,
        seconds=round(time.monotonic() - start, 3),
        tokens=[reply.prompt_tokens, reply.completion_tokens],
        offered=turn.offered,
        draft=reply.message.content,
    )
    return reply.message


def _run(turn: Turn, calls: Sequence[ToolCall]) -> list[Outcome]:
    limit = turn.pack.policy.limits.calls_per_step
    refused = Outcome("", {}, error=ToolError("too_many_calls", f"at most {limit} calls run in one step"))
    return [turn.call(call.name, call.arguments, "model") for call in calls[:limit]] + [refused] * len(calls[limit:])


def _without_model(turn: Turn, notice: str) -> None:
    place = len(turn.notices)
    turn.pack.fall_back(turn)
    is_answered = turn.outcomes or any(status != "incomplete" for _, status in turn.notices)
    status: Status = "pass" if is_answered else "error"
    turn.notices.insert(place, (notice, status))
