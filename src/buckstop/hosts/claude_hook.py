"""Claude Code's hooks: PreToolUse ties a call to its session, and Stop forces a faulty answer to be corrected."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.hosts.exchange import MOST_SAID, TOOL_PREFIX, Exchange, Said
from buckstop.hosts.gate import Gate
from buckstop.hosts.words import for_model, say
from buckstop.language import language_of

LARGEST_EVENT = 8 * 2**20
# What the host itself puts into the transcript as if the user had said it.
_NOT_THE_USER = ("Stop hook feedback", "<task-notification>", "<local-command-", "<system-reminder>", "<bash-stdout>")
_HOST_MARKS = ("isMeta", "isSidechain", "isCompactSummary")


def answer(written: bytes) -> dict[str, Any]:
    """The hook's output for one event; empty if it has nothing to say."""
    event = _parsed(written) if len(written) <= LARGEST_EVENT else {}
    if not event:
        raise BuckstopError(f"the hook's input is not one JSON object of at most {LARGEST_EVENT // 2**20} MB")
    with Gate() as gate:
        if event.get("hook_event_name") == "PreToolUse":
            return _before_a_call(gate, event)
        return _at_stop(gate, event)


def _before_a_call(gate: Gate, event: Mapping[str, Any]) -> dict[str, Any]:
    """It gives no permission: the host asks its user as it would without the hook."""
    gate.hear(exchange := _exchange(event))
    arguments = {**event.get("tool_input", {}), "conversation": exchange.conversation}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": arguments}}


def _at_stop(gate: Gate, event: Mapping[str, Any]) -> dict[str, Any]:
    text, is_retry = str(event.get("last_assistant_message") or ""), bool(event.get("stop_hook_active"))
    try:
        judged = gate.judge(_exchange(event), text, is_retry=is_retry)
    except Exception as error:
        # The host would take a crash for consent. The model cannot mend this, so it is told only once.
        cause = one_line(str(error), 300)
        warning = {"systemMessage": say("unchecked", language_of(text), cause=cause)}
        return warning if is_retry else warning | {"decision": "block", "reason": for_model("unchecked", cause=cause)}
    if judged.outcome == "retry":
        return {"decision": "block", "reason": judged.feedback}
    if judged.outcome == "withheld":
        return {"systemMessage": say("uncorrected", judged.language, faults=judged.faults)}
    return {"systemMessage": judged.notes} if judged.notes else {}


def _exchange(event: Mapping[str, Any]) -> Exchange:
    said: deque[Said] = deque(maxlen=MOST_SAID)
    has_called = False
    for number, entry in enumerate(_transcript(str(event.get("transcript_path") or ""))):
        content = entry["message"].get("content")
        blocks = content if isinstance(content, list) else [{"type": "text", "text": content}]
        if entry.get("type") == "assistant":
            has_called |= any(str(block.get("name")).startswith(TOOL_PREFIX) for block in blocks)
        elif entry.get("type") == "user" and not any(map(entry.get, _HOST_MARKS)):
            texts = (str(block.get("text") or "") for block in blocks if block.get("type") == "text")
            if words := "\n".join(text for text in texts if not text.lstrip().startswith(_NOT_THE_USER)):
                said.append(Said(str(entry.get("uuid", number)), words))
                has_called = False
    return Exchange("claude", str(event.get("session_id", "")), list(said), has_called)


def _transcript(path: str) -> Iterator[dict[str, Any]]:
    """Without it, nothing counts as the user's words, which only makes the gate stricter."""
    with suppress(OSError), Path(path).expanduser().open("rb") as lines:
        yield from (entry for entry in map(_parsed, lines) if isinstance(entry.get("message"), dict))


def _parsed(written: bytes) -> dict[str, Any]:
    try:
        parsed = json.loads(written)
    except (ValueError, RecursionError):
        return {}
    return parsed if isinstance(parsed, dict) else {}
