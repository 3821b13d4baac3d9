"""The Python side of dsh_gate.mjs: one line of JSON in, one out."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from threading import Lock
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.hosts.exchange import MOST_SAID, Exchange, Said
from buckstop.hosts.gate import Gate
from buckstop.hosts.words import say
from buckstop.language import language_of

_SESSIONS_AT_ONCE = 8


def serve() -> None:
    """Sessions are judged side by side, so that one that waits for a long tool holds up no other."""
    wire, writing = sys.stdout.buffer, Lock()
    # A plugin that prints must not break the protocol.
    with redirect_stdout(sys.stderr), Gate() as gate, ThreadPoolExecutor(_SESSIONS_AT_ONCE) as pool:
        gate.open()
        sessions = _Sessions(gate)

        def answer(question: Mapping[str, Any]) -> None:
            line = json.dumps({"id": question["id"], **sessions.answer(question)})
            with writing:
                wire.write(f"{line}\n".encode())
                wire.flush()

        for line in sys.stdin.buffer:
            pool.submit(answer, json.loads(line))


class _Sessions:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        # By session, the user's message in answer to which a tool was last called.
        self._called_for: dict[str, list[str]] = {}

    def answer(self, question: Mapping[str, Any]) -> dict[str, Any]:
        try:
            return {} if question["event"] == "boot" else self._answer(question)
        except Exception as error:
            # The user sees this, and another error's text might quote the draft.
            return {"error": str(error) if isinstance(error, BuckstopError) else type(error).__name__}

    def _answer(self, question: Mapping[str, Any]) -> dict[str, Any]:
        session, said = question["session"], [Said(*each) for each in question["said"][-MOST_SAID:]]
        latest = [each.id for each in said[-1:]]
        exchange = Exchange("dsh", session, said, self._called_for.get(session) == latest)
        if question["event"] == "call":
            self._called_for[session] = latest
            self._gate.hear(exchange)
            return {"conversation": exchange.conversation}
        return self._verdict(exchange, question)

    def _verdict(self, exchange: Exchange, reply: Mapping[str, Any]) -> dict[str, Any]:
        text, reasoning, gate = reply["text"], reply["reasoning"], self._gate
        if reply["purpose"] == "compaction":
            # A summary for the model, of what has passed the gate. It is no evidence.
            return {"text": text, "reasoning": reasoning}
        # The host shows reasoning too. It is not held to the gates, so it is not shown where they apply.
        if reasoning and (reply["attempt"] or gate.concerns(exchange, f"{reasoning}\n{text}")):
            reasoning = say("reasoning_withheld", language_of(exchange.asked))
        if reply["purpose"]:
            return {"text": "" if gate.concerns(exchange, text) else text, "reasoning": reasoning}
        judged = gate.judge(exchange, text, is_retry=reply["attempt"] > 0, is_aside=reply["has_calls"])
        if judged.outcome == "retry":
            return {"feedback": judged.feedback}
        return {"text": "\n\n".join(filter(None, (judged.text, judged.notes))), "reasoning": reasoning}
