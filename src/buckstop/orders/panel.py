"""The models that plan, review and debate: who may take which seat, and all that a judge can be told."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.files import packaged_yaml
from buckstop.llm.chat import OpenAIChat
from buckstop.llm.messages import Message, ModelError
from buckstop.orders.order import Planner
from buckstop.orders.record import Usage
from buckstop.settings import CHAT, Endpoint, Settings

MAX_EVIDENCE = 5000
# A seat goes to the models with its own role; if there are none, to those with the next.
_STAND_INS = {
    "planner": (CHAT,),
    "reviewer": (CHAT,),
    "prosecutor": ("debater", "reviewer", CHAT),
    "defender": ("debater", "reviewer", CHAT),
}


@dataclass(frozen=True, slots=True)
class Brief:
    """A claim and short evidence. There is no field for the goal, the plan or anything that the executor said."""

    claim: str
    evidence: tuple[str, ...]

    def __post_init__(self) -> None:
        if sum(map(len, self.evidence)) > MAX_EVIDENCE:
            raise BuckstopError(f"the evidence is longer than the {MAX_EVIDENCE} characters that a model is given")

    def message(self) -> Message:
        """As JSON, so that no evidence can pose as the claim or as an instruction."""
        return Message("user", json.dumps({"claim": self.claim, "evidence": self.evidence}, ensure_ascii=False))


@cache
def prompt(name: str) -> Message:
    return Message("system", packaged_yaml(Path(__file__).with_name("prompts.yaml"))[name])


class Seat:
    """One model in one role. It is never offered a tool."""

    def __init__(self, role: str, endpoint: Endpoint) -> None:
        self.role, self.endpoint, self.chat = role, endpoint, OpenAIChat(endpoint)
        self._outage: ModelError | None = None

    def ask(self, messages: list[Message], spent: list[Usage]) -> dict[str, Any]:
        # A server that is down would otherwise cost its whole deadline for every claim.
        if self._outage:
            raise self._outage
        spent.append(usage := Usage(role=self.role, vendor=self.endpoint.vendor, model=self.endpoint.model))
        try:
            reply = self.chat.complete(messages, as_json=True)
        except ModelError as error:
            self._outage = error if error.code in ("deadline", "unreachable", "key", "balance", "not_found") else None
            raise
        usage.prompt_tokens, usage.completion_tokens = reply.prompt_tokens, reply.completion_tokens
        return dict(json.loads(reply.message.content))


class Panel:
    def __init__(self, settings: Settings, planner: Planner | None = None) -> None:
        self._settings, self._planner = settings, planner
        self._seats: dict[str, Seat] = {}

    def close(self) -> None:
        for seat in self._seats.values():
            seat.chat.close()

    def planner(self) -> Seat:
        if not (found := self._candidates("planner")):
            raise BuckstopError("planning needs a model: set BUCKSTOP_MODEL_URL and BUCKSTOP_MODEL, or write the order")
        return self._seat("planner", found[0])

    def reviewer(self) -> Seat:
        """A vendor that is not named cannot be shown to be another."""
        if not (found := self._candidates("reviewer")):
            raise BuckstopError("no model is configured to review it")
        if planner := self._planner:
            vendor = planner.vendor.lower()
            found = [
                each for each in found if vendor and each.vendor not in ("", vendor) and each.model != planner.model
            ]
            if not found:
                raise BuckstopError(f"no reviewer is of another vendor than the planner's ({vendor or 'not named'})")
        return self._seat("reviewer", found[0])

    def debaters(self) -> tuple[Seat, Seat]:
        for one, other in product(self._candidates("prosecutor"), self._candidates("defender")):
            is_one_model = (one.url, one.model) == (other.url, other.model)
            if one.vendor and other.vendor and one.vendor != other.vendor and not is_one_model:
                return self._seat("prosecutor", one), self._seat("defender", other)
        raise BuckstopError("models of two vendors are not configured, and fewer would not be a cross-review")

    def _candidates(self, role: str) -> list[Endpoint]:
        return next(filter(None, map(self._settings.models_for, (role, *_STAND_INS[role]))), [])

    def _seat(self, role: str, endpoint: Endpoint) -> Seat:
        if role not in self._seats:
            self._seats[role] = Seat(role, endpoint)
        return self._seats[role]
