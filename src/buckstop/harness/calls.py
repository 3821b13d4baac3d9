"""The one way in which a tool runs: permission, arguments, approval, a time limit, and the record."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.harness.arguments import Caller, Tracer, parsed
from buckstop.harness.conversation import Call
from buckstop.harness.prose import one_line
from buckstop.harness.results import UNCERTAIN, Outcome, Result, ToolError
from buckstop.harness.tools import Context, Tool
from buckstop.llm.deadline import within
from buckstop.store.conversations import Action, State, add_action, move_action, open_actions

if TYPE_CHECKING:
    from buckstop.harness.turn import Turn

T = TypeVar("T")
_TELL = "Tell the user that there is no result; do not guess one."


def call_text(name: str, arguments: Mapping[str, Any]) -> str:
    """The exact call. What cannot be seen is spelled out, since a person approves what this shows."""
    text = ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in sorted(arguments.items()))
    return f"{name}({''.join(char if char.isprintable() else ascii(char)[1:-1] for char in text)})"


def run_call(turn: Turn, name: str, written: str | Mapping[str, Any], by: Caller) -> Outcome:
    arguments: dict[str, Any] = {}
    try:
        tool = _permitted(turn, name, by)
        tracer = Tracer(tool, turn.conversation, turn.now, turn.language, by, turn.pack.policy.subjects)
        arguments = tracer.checked(parsed(written))
        same = [each for each in turn.outcomes if (each.tool, each.arguments) == (name, arguments) and each.result]
        if same and turn.pack.risk(name) != "L0":
            return same[0]
        context = _vetted(turn, tool, arguments, tracer.sources)
        if turn.pack.risk(name) == "L0":
            return _executed(turn, tool, context, arguments, tracer.assumed)
        return _journalled(turn, tool, context, arguments, tracer.assumed)
    except ToolError as error:
        return Outcome(name if name in turn.pack.tools else "", arguments, error=error)


def run_approved(turn: Turn, action: Action) -> Outcome | None:
    """None if it no longer waits. Rights, the owner and the tool's checks are tested again: time has passed."""
    if not move_action(turn.database, action.id, "waiting", "started"):
        return None
    turn.log("approval", outcome="approved", id=action.id, call=call_text(action.tool, action.arguments))
    try:
        tool = _permitted(turn, action.tool, "user")
        if tool.version != action.tool_version:
            raise ToolError("changed", "the tool has changed since the approval was asked for")
        tracer = Tracer(tool, turn.conversation, turn.now, turn.language, "user")
        sources = tracer.approved(action.arguments, action.assumed)
        context = _vetted(turn, tool, action.arguments, sources)
    except ToolError as error:
        move_action(turn.database, action.id, "started", "failed")
        return Outcome(action.tool, action.arguments, error=error)
    return _finished(turn, tool, context, action)


def _permitted(turn: Turn, name: str, by: Caller) -> Tool:
    pack, user = turn.pack, turn.conversation.user
    if name not in pack.tools:
        raise ToolError("unknown_tool", "there is no such tool", f"Use one of: {', '.join(turn.offered) or 'none'}.")
    if pack.risk(name) == "L3":
        raise ToolError("forbidden", "only a person may do this, outside the assistant", "Tell the user so.")
    if not pack.allows(name, user, by_model=by in ("model", "host")) or (by == "model" and name not in turn.offered):
        raise ToolError("forbidden", "this tool may not be used here", _TELL)
    return pack.tools[name]


def _vetted(turn: Turn, tool: Tool, arguments: Mapping[str, Any], sources: Mapping[str, Fact]) -> Context:
    conversation = turn.conversation
    recorded = {name: fact if fact.id else conversation.ledger.add(fact) for name, fact in sources.items()}
    said = [entry.text for entry in conversation.said]
    state = deepcopy(conversation.state)
    context = Context(conversation.user, turn.now, turn.language, state, recorded, conversation.known(turn.now), said)
    if tool.vet:
        _guarded(tool, partial(tool.vet, context, arguments), may_write=False)
    return context


def _journalled(turn: Turn, tool: Tool, context: Context, arguments: dict[str, Any], assumed: list[str]) -> Outcome:
    for action in open_actions(turn.database, turn.conversation.id):
        if (action.tool, action.arguments) == (tool.name, arguments):
            return Outcome(tool.name, arguments, waits=action.id)
    state: State = "waiting" if turn.pack.risk(tool.name) == "L2" else "started"
    action = Action(secrets.token_hex(4), turn.conversation.id, tool.name, tool.version, arguments, assumed, state)
    add_action(turn.database, action)
    if state == "started":
        return _finished(turn, tool, context, action)
    turn.log("approval", outcome="waiting", id=action.id, call=call_text(tool.name, arguments))
    turn.flush()
    return Outcome(tool.name, arguments, waits=action.id)


def _finished(turn: Turn, tool: Tool, context: Context, action: Action) -> Outcome:
    turn.log("tool", outcome="started", id=action.id, call=call_text(tool.name, action.arguments))
    turn.flush()
    try:
        outcome = _executed(turn, tool, context, action.arguments, action.assumed)
    except ToolError as error:
        if error.code == UNCERTAIN:
            return Outcome(tool.name, action.arguments, error=error, waits=action.id)
        outcome = Outcome(tool.name, action.arguments, error=error)
    move_action(turn.database, action.id, "started", "done" if outcome.result else "failed")
    return outcome


def _executed(
    turn: Turn, tool: Tool, context: Context, arguments: Mapping[str, Any], assumed: Sequence[str]
) -> Outcome:
    turn.progress(f"running {tool.name}")
    may_write = turn.pack.risk(tool.name) != "L0"
    result = _guarded(tool, partial(tool.run, context, arguments), may_write)
    if not isinstance(result, Result) or not (
        result.facts or (not tool.writes and (result.text or result.cited or result.data))
    ):
        raise ToolError(UNCERTAIN if may_write else "empty", "the reply was empty", _TELL)
    expires = None if tool.fresh_for is None else turn.now.timestamp() + tool.fresh_for
    time, text = turn.now.isoformat(timespec="seconds"), call_text(tool.name, arguments)
    call = Call(tool.name, text, time, turn.conversation.turn, [], [], expires, tool.writes)
    try:
        result = turn.conversation.take(call, result, list(context.sources.values()))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ToolError(UNCERTAIN if may_write else "crashed", "its result is malformed", _TELL) from error
    return Outcome(tool.name, arguments, result, is_receipt=tool.writes and result.status == "pass", assumed=assumed)


def _guarded(tool: Tool, work: Callable[[], T], may_write: bool) -> T:
    """An exception's own text may hold paths or secrets, so only its type goes on."""
    try:
        return within(tool.timeout, work)
    except ToolError:
        raise
    except TimeoutError as error:
        raise ToolError(UNCERTAIN if may_write else "timeout", f"no reply in {tool.timeout:g} s", _TELL) from error
    except BuckstopError as error:
        raise ToolError(UNCERTAIN if may_write else "refused", one_line(str(error), 300), _TELL) from error
    except Exception as error:
        raise ToolError(UNCERTAIN if may_write else "crashed", f"it failed ({type(error).__name__})", _TELL) from error
