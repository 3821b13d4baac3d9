"""What a host's hook tells the gate, and what it is told back. Only an electrical answer pays for the database."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from buckstop.language import Language

SERVER = "buckstop"
# Both DeepSeek Harness and Claude Code name a server's tools so.
TOOL_PREFIX = f"mcp__{SERVER}__"
MOST_SAID = 20


class Said(NamedTuple):
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Exchange:
    """`said` are the user's latest messages. `has_called` is whether a Buckstop tool was called since the last."""

    host: str
    session: str
    said: Sequence[Said] = ()
    has_called: bool = False

    @property
    def conversation(self) -> str:
        return f"{self.host}-{hashlib.sha256(self.session.encode(errors='replace')).hexdigest()[:16]}"

    @property
    def asked(self) -> str:
        return self.said[-1].text if self.said else ""


@dataclass(frozen=True, slots=True)
class Judgement:
    """`text` and `notes` may be shown to the user. `faults` and `feedback` quote what was rejected."""

    outcome: Literal["ungated", "pass", "retry", "withheld"]
    text: str = ""
    notes: str = ""
    faults: str = ""
    feedback: str = ""
    language: Language = "en"
