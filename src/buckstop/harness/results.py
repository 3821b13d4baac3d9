"""What a tool gives back, and what came of a call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from buckstop.evidence.facts import Fact, ToolResult, Value
from buckstop.evidence.ledger import Ledger

Status = Literal["pass", "incomplete", "ask", "fail", "error"]
NO_DATA = "no data"
# The source of a fact until the harness, which knows the call, puts that in its place.
THIS_CALL = ToolResult("", "")
UNCERTAIN = "uncertain"
_BEST_FIRST: tuple[Status, ...] = ("pass", "incomplete", "ask", "fail", "error")


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=_BEST_FIRST.index, default="pass")


class ToolError(Exception):
    """Raised by a tool that did nothing. The user sees `cause`, or `question` if there is one; the model sees all."""

    def __init__(self, code: str, cause: str, *next_steps: str, question: str = "") -> None:
        super().__init__(cause)
        self.code, self.cause, self.next_steps, self.question = code, cause, next_steps, question

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "cause": self.cause, "next": list(self.next_steps), "question": self.question}


@dataclass(frozen=True, slots=True)
class Result:
    """The model sees `facts` and `note`, and nothing else."""

    facts: Sequence[Fact] = ()
    status: Status = "pass"
    note: str = ""
    # The result in plain form for the user; without it, the facts are listed.
    text: str = ""
    # The plain form in pieces, in place of `text`. A fact among them is printed as its id, in brackets.
    cited: Sequence[str | Fact] = ()
    # Gives the plain form beside the model's answer too. A result that does not pass is always given.
    show: bool = False
    # By name, as pass, warn, fail or unknown. The policy says which statements depend on which.
    verdicts: Mapping[str, str] = field(default_factory=dict)
    # Facts that may back a claim, but are too many to show.
    background: Sequence[Fact] = ()
    # Where the inputs of calculated facts are, if not in the conversation's ledger. They are copied under new ids.
    ledger: Ledger | None = None
    # Starts a new revision: earlier verdicts, and earlier facts that are not from a document, are no longer current.
    supersedes: bool = False
    # JSON values that go into the conversation's `state`. A fact among them is kept as {"fact": its id}.
    state: Mapping[str, Any] = field(default_factory=dict)
    # For programs that call the tool. A fact among them gets the conversation's id.
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Outcome:
    """One call. It has a `result`, whose facts carry the conversation's ids, or an `error`, or `waits` for a person."""

    tool: str
    arguments: Mapping[str, Any]
    result: Result | None = None
    error: ToolError | None = None
    waits: str = ""
    is_receipt: bool = False
    assumed: Sequence[str] = ()

    @property
    def status(self) -> Status:
        if self.result:
            return self.result.status
        if self.error is None or self.error.code in ("timeout", "empty", "crashed", "unreachable", UNCERTAIN):
            return "incomplete"
        return "ask" if self.error.question else "fail"


def record(subject: str, conditions: object = "", /, **values: object) -> list[Fact]:
    """Facts about one subject. A value is text, a number, `(number, unit)` or a date; an empty one is "no data"."""
    facts = []
    for quantity, given in values.items():
        value, unit = given if isinstance(given, tuple) else (given, "")
        held = plain_value(value)
        facts.append(Fact(subject, quantity, held, "" if held == NO_DATA else unit, THIS_CALL, None, str(conditions)))
    return facts


def plain_value(value: object) -> Value:
    if value is None or (isinstance(value, str) and not value.strip()) or value != value:
        return NO_DATA
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, bool | str):
        return value
    if isinstance(value, int | float):
        return float(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"a fact cannot hold a {type(value).__name__}")
