"""Reads the body of a chat completion, whole or streamed, and refuses what is not an answer."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from buckstop.llm.messages import Message, ModelError, Reply, ToolCall

REASONING_FIELDS = ("reasoning_content", "reasoning")
_THOUGHT = re.compile(r"\A(?:\s*<think>)?(.*?)</think>|\A\s*<think>(.*)", re.S)
_MARKUP = re.compile(r"</?tool_calls?>|[|｜]\s*DSML\s*[|｜]|<[|｜]tool▁|<function=|\[TOOL_CALLS\]")
_TAGGED = re.compile(r"\s*<tool_call>(.*?)(?:</tool_call>|\Z)\s*", re.S)
_ENDINGS = {
    "length": ("cut_off", "the answer was cut off at the token limit", "raise max_tokens, or turn thinking off"),
    "content_filter": ("filtered", "the provider's content filter stopped the answer", ""),
}


def completion_of(body: str) -> dict[str, Any]:
    """One choice's `message` and `finish_reason`, beside the reply's `usage`, `model` and the like."""
    if not any(line.strip() and not line.startswith(":") for line in body.split("\n")):
        raise ModelError("empty", "the server sent nothing but keep-alive lines", "try again when it is less busy")
    try:
        if re.search(r"^data:", body, re.M):
            return _joined(body)
        whole = _checked(json.loads(body))
        return {**whole, **(whole["choices"] or [{"message": {}, "finish_reason": "stop"}])[0]}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise _malformed() from error


def reply_of(completion: dict[str, Any], tool_names: frozenset[str]) -> Reply:
    ending = str(completion.get("finish_reason"))
    if ending not in ("stop", "tool_calls"):
        raise ModelError(*_ENDINGS.get(ending, ("aborted", f"the server broke off the answer ({ending[:40]})", "")))
    try:
        # JSON can spell half of a surrogate pair, which could not be sent back.
        written = json.loads(json.dumps(completion["message"], ensure_ascii=False).encode(errors="replace"))
        message = _message(written, tool_names)
        usage = completion.get("usage") or {}
        counts = [int(usage.get(name) or 0) for name in ("prompt_tokens", "completion_tokens")]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise _malformed() from error
    if not message.content and not message.calls:
        raise ModelError("empty", "the model answered with nothing", "a server may have dropped a faulty tool call")
    return Reply(message, str(completion.get("model", "")), *counts)


def _malformed() -> ModelError:
    return ModelError("malformed", "the reply is not a chat completion", "check that the url ends in /v1")


def _checked(reply: Any) -> Any:
    if reply.get("error"):
        raise ModelError("server", f"the server reported: {json.dumps(reply['error'], ensure_ascii=False)[:300]}")
    return reply


def _joined(body: str) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    texts: dict[str, list[str]] = {name: [] for name in ("content", *REASONING_FIELDS)}
    calls: dict[int, dict[str, Any]] = {}
    for line in body.split("\n"):
        if not line.startswith("data:") or line[5:].strip() == "[DONE]":
            continue
        chunk = _checked(json.loads(line[5:]))
        choice = (chunk.get("choices") or [{}])[0]
        whole |= {key: value for key, value in (chunk | choice).items() if value}
        delta = choice.get("delta") or {}
        for name, pieces in texts.items():
            pieces.append(delta.get(name) or "")
        for piece in delta.get("tool_calls") or ():
            call = calls.setdefault(piece.get("index", len(calls)), {"function": {"name": "", "arguments": ""}})
            call["id"] = piece.get("id") or call.get("id")
            for name in call["function"]:
                call["function"][name] += (piece.get("function") or {}).get(name) or ""
    message = {name: "".join(pieces) for name, pieces in texts.items()}
    return whole | {"message": message | {"tool_calls": list(calls.values())}}


def _message(written: dict[str, Any], tool_names: frozenset[str]) -> Message:
    content = written.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    reasoning = next((str(written[name]) for name in REASONING_FIELDS if written.get(name)), "")
    if thought := _THOUGHT.match(content):
        content, reasoning = content[thought.end() :], reasoning or thought[1] or thought[2] or ""
    calls = [_call(each["function"], each.get("id"), at) for at, each in enumerate(written.get("tool_calls") or ())]
    calls = calls or list(_calls_in_text(content, tool_names))
    if _MARKUP.search(content) and not calls:
        raise ModelError("markup", "a tool call arrived as text", "check the server's tool-call parser")
    # Words beside a call were written before its result, so nobody gets to see them.
    return Message("assistant", "" if calls else content.strip(), tuple(calls), reasoning=reasoning)


def _call(function: dict[str, Any], call_id: object, place: int) -> ToolCall:
    arguments = function.get("arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return ToolCall(str(call_id or f"call_{place}"), str(function["name"]), text)


def _calls_in_text(content: str, tool_names: frozenset[str]) -> Iterator[ToolCall]:
    """Only a reply that is nothing but calls of offered tools counts: one quoted in prose is no call."""
    bare = content.strip().removeprefix("```json").strip("`")
    pieces = [bare] if _TAGGED.sub("", content) else _TAGGED.findall(content)
    try:
        found = [each for read in map(json.loads, pieces) for each in (read if isinstance(read, list) else [read])]
        are_calls = all(each["name"] in tool_names and "arguments" in each for each in found)
    except (ValueError, LookupError, TypeError, RecursionError):
        return
    if are_calls:
        yield from (_call(each, None, place) for place, each in enumerate(found))
