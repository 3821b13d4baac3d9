"""Tries a chat endpoint the way the harness will use it, and says what to fix."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from buckstop.llm.chat import OpenAIChat
from buckstop.llm.messages import Message, ModelError, Reply, prompt_tokens

_TOOL = {
    "name": "locker_code",
    "description": "Look up the code of a locker.",
    "parameters": {"type": "object", "properties": {"locker": {"type": "string"}}, "required": ["locker"]},
}
_QUESTION = Message("user", "Use the tool to look up the code of locker B7, then tell me the code.")
_CODE = "4821"
_FILLER = "The quick brown fox jumps over the lazy dog. "


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    outcome: str
    message: str
    advice: str = ""
    seconds: float = 0.0


def examine(model: OpenAIChat, context: bool, progress: Callable[[str], None]) -> Iterator[Finding]:
    """Stops at the first failure, since each check needs those before it."""
    probe = _Probe(model)
    checks = {"answer": probe.answer, "tool call": probe.tool_call, "tool result": probe.tool_result}
    for name, check in (checks | ({"context": probe.context} if context else {})).items():
        progress(f"{model.endpoint.name}: {name}")
        start = time.monotonic()
        try:
            outcome, message, advice = check()
        except ModelError as error:
            outcome, message, advice = "fail", error.cause, error.advice
        yield Finding(name, outcome, message, advice, round(time.monotonic() - start, 2))
        if outcome == "fail":
            return


class _Probe:
    _call: Reply

    def __init__(self, model: OpenAIChat) -> None:
        self._model = model

    def answer(self) -> tuple[str, str, str]:
        self._model.complete([Message("user", "Reply with the one word: ready")])
        if not self._model.endpoint.url.endswith("/v1"):
            return "warn", "the model answers, but the url does not end in /v1", "check it against the server's manual"
        return "pass", "the model answers", ""

    def tool_call(self) -> tuple[str, str, str]:
        self._call = self._model.complete([_QUESTION], [_TOOL], require_tool=True)
        if not self._call.message.calls:
            return "fail", "the model was offered a tool and answered in words", self._model.provider.tools_advice
        call = self._call.message.calls[0]
        if call.name != _TOOL["name"] or "B7" not in call.arguments.upper():
            return "warn", "the model called a tool, but not as asked", "expect plain answers, or use a larger model"
        return "pass", "the model calls a tool with the right argument", ""

    def tool_result(self) -> tuple[str, str, str]:
        results = [Message("tool", f"code: {_CODE}", call_id=call.id) for call in self._call.message.calls]
        reply = self._model.complete([_QUESTION, self._call.message, *results], [_TOOL])
        if _CODE not in reply.message.content:
            return "warn", "the model did not use the tool's result", "expect plain answers, or use a larger model"
        return "pass", "the model uses a tool's result", ""

    def context(self) -> tuple[str, str, str]:
        budget = self._model.prompt_budget
        filler = _FILLER * (budget * 3 // len(_FILLER) - 3)
        prompt = [Message("user", f"The code is {_CODE}.\n{filler}\nWhat is the code? Reply with the code alone.")]
        if _CODE not in self._model.complete(prompt).message.content:
            return "warn", "the model lost the start of a full prompt", "lower context_tokens"
        return "pass", f"a prompt of about {prompt_tokens(prompt)} tokens arrives whole", ""
