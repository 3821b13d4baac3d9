"""The configured model, with a count of its tokens and an eye on its server."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from buckstop.llm.chat import OpenAIChat
from buckstop.llm.messages import Message, ModelError, Reply, ToolSpec


class MeteredChat(OpenAIChat):
    prompt_tokens = completion_tokens = 0
    last_words = ""
    outage: ModelError | None = None

    def reset(self) -> None:
        self.prompt_tokens = self.completion_tokens = 0

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolSpec] = (),
        *,
        require_tool: bool = False,
        as_json: bool = False,
    ) -> Reply:
        self.last_words = ""
        try:
            return super().complete(messages, tools, require_tool=require_tool, as_json=as_json)
        except ModelError as error:
            # The model's own failures are graded. The server's stop the run.
            if not error.is_of_the_reply:
                self.outage = error
            raise

    def received(self, completion: Mapping[str, Any]) -> None:
        """A reply that is cut off or tried again costs tokens too."""
        match completion:
            case {"usage": {"prompt_tokens": int(prompt), "completion_tokens": int(written)}}:
                self.prompt_tokens += prompt
                self.completion_tokens += written
        match completion:
            case {"message": {"content": str(words)}}:
                self.last_words = words.encode(errors="replace").decode()
