"""A chat model behind any OpenAI-compatible endpoint."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from buckstop.llm.client import client_for
from buckstop.llm.deadline import within
from buckstop.llm.messages import Message, ModelError, Reply, ToolSpec, prompt_tokens
from buckstop.llm.providers import provider_of, repaired
from buckstop.llm.replies import REASONING_FIELDS, completion_of, reply_of
from buckstop.settings import CHAT, Endpoint, load_settings

if TYPE_CHECKING:
    import openai

ATTEMPTS = 3
MAX_REPLY_BYTES = 16 * 2**20
_FIRST_PAUSE = 0.25
_PASSING = frozenset(("busy", "server", "unreachable", "empty", "aborted", "markup", "not_json"))
_CONTEXT_ADVICE = "set context_tokens to the server's context size, or enlarge that on the server"
_KEY_ADVICE = "check BUCKSTOP_API_KEY"
_STATUSES = {
    401: ("key", _KEY_ADVICE),
    403: ("key", _KEY_ADVICE),
    402: ("balance", "top up the account"),
    404: ("not_found", "check the model's name, and that the url ends in /v1"),
    408: ("busy", "try again later"),
    429: ("busy", "try again later"),
}


def configured_model(role: str = CHAT) -> OpenAIChat | None:
    """The first model with this role in the environment or buckstop.toml."""
    endpoint = load_settings().model_for(role)
    return OpenAIChat(endpoint) if endpoint else None


class OpenAIChat:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.provider = provider_of(endpoint)

    @property
    def prompt_budget(self) -> int:
        return self.provider.context_tokens - self.provider.max_tokens

    def without_key(self, text: str) -> str:
        """Servers echo keys, and users paste them. A placeholder as short as "x" is no secret."""
        key = self.endpoint.api_key
        return text.replace(key, "[key]") if len(key) > 7 else text

    def close(self) -> None:
        if "_client" in self.__dict__:
            self.__dict__.pop("_client").close()

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolSpec] = (),
        *,
        require_tool: bool = False,
        as_json: bool = False,
    ) -> Reply:
        """Tries at most three times, and not past the endpoint's deadline."""
        client = self._client
        end, attempt = time.monotonic() + self.endpoint.deadline, 0
        while True:
            request = self._request(messages, tools, require_tool, as_json)
            try:
                body = within(end - time.monotonic(), partial(self._post, client, request, end))
                return self._read(body, messages, tools, as_json)
            except TimeoutError:
                cause = f"the model gave no answer in {self.endpoint.deadline:g} s"
                raise ModelError("deadline", cause, "raise deadline, or use a faster model") from None
            except ModelError as error:
                if error.code == "refused" and (changed := repaired(self.provider, error.cause)) != self.provider:
                    self.provider = changed
                    if self._request(messages, tools, require_tool, as_json) != request:
                        continue
                pause = max(_FIRST_PAUSE * 2**attempt, error.wait if isinstance(error, _StatusError) else 0)
                attempt += 1
                if error.code not in _PASSING or attempt == ATTEMPTS or time.monotonic() + pause > end:
                    raise
                time.sleep(pause)

    def received(self, completion: Mapping[str, Any]) -> None:
        """For a subclass: sees each completion, even one that is then refused."""

    @cached_property
    def _client(self) -> openai.OpenAI:
        return client_for(self.endpoint)

    def _request(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], require_tool: bool, as_json: bool
    ) -> dict[str, Any]:
        provider, thinking = self.provider, self.endpoint.thinking
        sent = [self._written(message) for message in messages]
        request: dict[str, Any] = {"messages": sent, provider.length_field: provider.max_tokens}
        if self.endpoint.temperature is not None:
            request["temperature"] = self.endpoint.temperature
        if thinking is not None:
            request |= provider.thinking_on if thinking else provider.thinking_off
        if tools:
            request["tools"] = [{"type": "function", "function": spec} for spec in tools]
            if require_tool and provider.forces_tools:
                request["tool_choice"] = "required"
        if as_json:
            # DeepSeek refuses JSON mode unless the prompt has the word.
            sent[-1]["content"] += "\nAnswer with one json object."
            if provider.json_mode:
                request["response_format"] = {"type": "json_object"}
        if provider.stream:
            request |= {"stream": True, "stream_options": {"include_usage": True}}
        return request

    def _written(self, message: Message) -> dict[str, Any]:
        written: dict[str, Any] = {"role": message.role, "content": message.content}
        if message.call_id:
            written["tool_call_id"] = message.call_id
        if message.calls:
            written["tool_calls"] = [
                {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": _as_object(c.arguments)}}
                for c in message.calls
            ]
        if message.reasoning or (message.role == "assistant" and self.provider.needs_reasoning):
            written[self.provider.reasoning_field] = message.reasoning
        return written

    def _post(self, client: openai.OpenAI, request: dict[str, Any], end: float) -> str:
        import httpx2
        import openai

        left, body = max(end - time.monotonic(), 0.001), bytearray()
        try:
            with client.chat.completions.with_streaming_response.create(
                model=self.endpoint.model, messages=[], extra_body=request, timeout=openai.Timeout(left + 1, connect=10)
            ) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if time.monotonic() > end:
                        raise TimeoutError
                    if len(body) > MAX_REPLY_BYTES:
                        raise ModelError("malformed", f"the reply is larger than {MAX_REPLY_BYTES // 2**20} MB")
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        except (openai.APIError, httpx2.HTTPError):
            cause = f"no answer from {self.endpoint.url}"
            raise ModelError("unreachable", cause, "check that the server runs, and the url") from None
        return self.without_key(body.decode(errors="replace"))

    def _refusal(self, error: openai.APIStatusError) -> ModelError:
        status, body = error.status_code, error.body
        said = body.get("message", body) if isinstance(body, dict) else body
        said = " ".join(self.without_key(str(said or "")).split())[:300]
        code, advice = _STATUSES.get(status, ("server", "try again later") if status >= 500 else ("refused", ""))
        if 300 <= status < 400:
            advice = "set the url to the address that it redirects to"
        elif status == 400 and "context" in said.lower():
            code, advice = "overflow", _CONTEXT_ADVICE
        elif any(sign in said for sign in ("support tools", "--jinja", "--enable-auto-tool-choice")):
            code, advice = "no_tools", self.provider.tools_advice
        refusal = _StatusError(code, f"the model's server answered {status}" + (said and f": {said}"), advice)
        after = error.response.headers.get("retry-after", "")
        refusal.wait = int(after) if after.isdecimal() and len(after) < 9 else 0
        return refusal

    def _read(self, body: str, messages: Sequence[Message], tools: Sequence[ToolSpec], as_json: bool) -> Reply:
        completion = completion_of(body)
        self.received(completion)
        if _was_cut(completion, prompt_tokens(messages, tools)):
            raise ModelError("overflow", "the server cut the prompt to fit its context", _CONTEXT_ADVICE)
        reply = reply_of(completion, frozenset(spec["name"] for spec in tools))
        field = next((name for name in REASONING_FIELDS if completion["message"].get(name)), None)
        if field and not self.provider.needs_reasoning:
            self.provider = replace(self.provider, reasoning_field=field)
        if not as_json:
            return reply
        content = reply.message.content.removeprefix("```json").strip("`\n ")
        if _as_object(content) != content:
            raise ModelError("not_json", "the model did not answer with a JSON object")
        return replace(reply, message=replace(reply.message, content=content))


class _StatusError(ModelError):
    wait = 0


def _as_object(text: str) -> str:
    """Servers parse the calls in a history, so broken arguments would break every later request."""
    try:
        return text if isinstance(json.loads(text), dict) else "{}"
    except (ValueError, RecursionError):
        return "{}"


def _was_cut(completion: dict[str, Any], sent: int) -> bool:
    """Ollama cuts a long prompt and answers 200. The only sign is a count that equals its context size."""
    usage = completion.get("usage")
    count = usage.get("prompt_tokens") if isinstance(usage, dict) else None
    is_ollama = completion.get("system_fingerprint") == "fp_ollama"
    return is_ollama and isinstance(count, int) and 0 < count < sent and count % 2048 == 0
