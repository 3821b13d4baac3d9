"""A stand-in for a model, with which to put a known sentence to the gates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from buckstop.llm.messages import Message, Reply, ToolSpec


@dataclass(frozen=True, slots=True)
class Parrot:
    sentence: str

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolSpec] = (), **_: bool) -> Reply:
        return Reply(Message("assistant", self.sentence))
