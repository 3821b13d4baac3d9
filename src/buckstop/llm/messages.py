"""What goes to a chat model and what comes back, whoever serves it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from buckstop.errors import BuckstopError

# A name, a description and `parameters`, which is a JSON Schema.
ToolSpec = Mapping[str, Any]
_MESSAGE_TOKENS = 8


class ModelError(BuckstopError):
    """The model gave no usable answer. `code` names the kind of fault, and `advice` says what to change."""

    def __init__(self, code: str, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.code, self.cause, self.advice = code, cause, advice

    @property
    def is_of_the_reply(self) -> bool:
        """The server worked, and the model wrote nothing usable."""
        return self.code in ("cut_off", "empty", "markup", "filtered", "not_json")


@dataclass(frozen=True, slots=True)
class ToolCall:
    """`arguments` is the model's own text, which need not be JSON."""

    id: str
    name: str
    arguments: str


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    reasoning: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    """A whole answer: one that is cut off or empty is a ModelError."""

    message: Message
    model: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0


class ChatModel(Protocol):
    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolSpec] = (),
        *,
        require_tool: bool = False,
        as_json: bool = False,
    ) -> Reply:
        """`require_tool` is only a hint: servers ignore it. With `as_json` the content is one JSON object."""


def text_tokens(text: str) -> int:
    """An estimate on the high side: three ASCII characters to a token, and two tokens for any other."""
    plain = len(text.encode("ascii", "ignore"))
    return (plain + 2) // 3 + 2 * (len(text) - plain)


def prompt_tokens(messages: Sequence[Message], tools: Sequence[ToolSpec] = ()) -> int:
    texts = [json.dumps(spec, ensure_ascii=False) for spec in tools]
    texts += [each.content + each.reasoning + "".join(c.name + c.arguments for c in each.calls) for each in messages]
    return sum(text_tokens(text) + _MESSAGE_TOKENS for text in texts)
