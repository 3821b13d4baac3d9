"""All that is known of one order's run."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from buckstop.orders.order import Order, RiskLevel

Gate = Literal["P0", "P1", "P2", "human"]
Outcome = Literal["pass", "pass_with_notes", "revise", "fail", "unknown"]
PASSING = ("pass", "pass_with_notes")


class Evidence(BaseModel):
    """A path in the order's folder, or a stored source. A folder's hash is of the names that match `glob`."""

    kind: Literal["file", "source"]
    name: str
    sha256: str
    glob: str = ""
    quotes: list[str] = []

    @property
    def label(self) -> str:
        return f"{self.name}/{self.glob}" if self.glob else self.name


class Usage(BaseModel):
    role: str
    vendor: str
    model: str
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Ruling(BaseModel):
    """One gate's word on one claim. Unless it `stands`, an unknown is tried again when the order goes on."""

    gate: Gate
    outcome: Outcome
    reason: str
    stands: bool = False
    check: str = ""
    version: str = ""
    measured: str | float | None = None
    evidence: list[Evidence] = []
    models: list[Usage] = []


class Call(BaseModel):
    """A step's tool, or a claim's command. `result` is what was read back, and holds none of the tool's wording."""

    state: Literal["new", "waiting", "approved", "uncertain", "done", "failed"] = "new"
    attempt: int = 1
    text: str = ""
    risk: str = ""
    version: str = ""
    cause: str = ""
    result: dict[str, Any] | None = None

    def again(self) -> Call:
        return Call(attempt=self.attempt + 1)


class Decision(BaseModel):
    time: datetime
    by: str
    action: Literal["answer", "approve", "reject"]
    item: str
    note: str = ""


class Progress(BaseModel):
    """What one durable step adds. The claims in `reopened` lose their rulings, and the files in `seen` get a hash."""

    calls: dict[str, Call] = {}
    rulings: dict[str, Ruling] = {}
    seen: dict[str, str] = {}
    reopened: list[str] = []


class Record(BaseModel):
    """A leg runs from the start, or from a person's decision, until the order ends or waits again."""

    id: str
    created: datetime
    file: str
    digest: str
    order: Order
    risk: RiskLevel
    risk_cause: str = ""
    leg: int = 0
    is_running: bool = False
    fault: str = ""
    calls_approved: bool = False
    sent_back: int = 0
    signed_by: str = ""
    missing: dict[str, str] = {}
    calls: dict[str, Call] = {}
    rulings: dict[str, list[Ruling]] = {}
    seen: dict[str, str] = {}
    usage: list[Usage] = []
    decisions: list[Decision] = []

    @property
    def folder(self) -> Path:
        return Path(self.file).parent

    @property
    def is_rejected(self) -> bool:
        return any(each.action == "reject" for each in self.decisions)

    def call(self, place: str) -> Call:
        return self.calls.get(place) or Call()

    def last(self, place: str) -> Ruling | None:
        return next(reversed(self.rulings.get(place, ())), None)

    def files(self) -> dict[str, Evidence]:
        """Those that a rule has read."""
        read = (each for rulings in self.rulings.values() for each in rulings[0].evidence)
        return {each.label: each for each in read if each.kind == "file"}

    def take(self, progress: Progress) -> None:
        self.calls |= progress.calls
        self.seen |= progress.seen
        for place in progress.reopened:
            del self.rulings[place]
            self.signed_by = ""
        for place, ruling in progress.rulings.items():
            self.rulings[place] = [*(each for each in self.rulings.get(place, ()) if each.gate != ruling.gate), ruling]
            self.usage += ruling.models
