"""One message and all that is done about it. A pack's hooks work through this."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from buckstop.harness.arguments import Caller
from buckstop.harness.calls import call_text, run_call
from buckstop.harness.conversation import Conversation
from buckstop.harness.prose import one_line
from buckstop.harness.results import Outcome, Status
from buckstop.harness.vocabulary import say
from buckstop.language import Language
from buckstop.store.conversations import save_turn
from buckstop.store.database import Database
from buckstop.store.runs import FailureCase
from buckstop.store.trail import Event, add_events

if TYPE_CHECKING:
    from buckstop.harness.pack import Pack

_LOGGED = 20_000


@dataclass
class Turn:
    pack: Pack
    database: Database
    conversation: Conversation
    message: str
    now: datetime
    language: Language
    progress: Callable[[str], None]
    offered: list[str] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    notices: list[tuple[str, Status]] = field(default_factory=list)
    # A hook sets this when code has the whole answer, and the model is then not called.
    is_answered: bool = False
    _events: list[Event] = field(default_factory=list)
    _failures: list[FailureCase] = field(default_factory=list)

    def call(self, name: str, arguments: str | Mapping[str, Any], by: Caller = "policy") -> Outcome:
        """Runs a tool under the policy. A fault of the call is in the outcome, never raised."""
        outcome = run_call(self, name, arguments, by)
        self.keep(outcome, by, "" if outcome.result else f"{name} {arguments}")
        self.pack.after(self, outcome)
        return outcome

    def keep(self, outcome: Outcome, by: Caller, written: str = "") -> None:
        if not any(outcome is each for each in self.outcomes):
            self.outcomes.append(outcome)
        detail = {"call": one_line(written or call_text(outcome.tool, outcome.arguments), _LOGGED), "by": by}
        facts = [fact.id for fact in outcome.result.facts] if outcome.result else []
        error = outcome.error and outcome.error.to_json()
        crash = outcome.error and outcome.error.__cause__ and one_line(repr(outcome.error.__cause__), 300)
        self.log("tool", outcome=outcome.status, **detail, facts=facts, waits=outcome.waits, error=error, cause=crash)

    def say(self, text: str, status: Status = "pass") -> None:
        """Code's own words to the user. They pass no gate, so they must hold nothing that a model wrote."""
        self.notices.append((text, status))

    def constrain(self, name: str, text: str | None) -> None:
        """Sets a constraint, or drops it with None. The change is shown, and the model is told in every prompt.

        Verdicts were reached under the old constraints, so they lapse.
        """
        constraints = self.conversation.constraints
        old = constraints[name].text if name in constraints else None
        if text == old:
            return
        self.conversation.verdicts.clear()
        if text is None:
            del constraints[name]
        else:
            constraints[name] = self.conversation.entry(text, self.now)
        change = "dropped" if text is None else "set" if old is None else "changed"
        self.say(say(f"constraint_{change}", self.language, text=text, old=old))

    def log(self, kind: str, /, **detail: Any) -> None:
        where = (self.conversation.id, self.conversation.turn, self.conversation.user)
        self._events.append(Event(datetime.now(UTC), *where, kind, self.pack.versions, detail))

    def file_failure(self, case: FailureCase) -> None:
        self._failures.append(case)

    def flush(self) -> None:
        """Called before each write and each further wait, so that a killed process leaves a trail up to there."""
        if self._events:
            with self.database.writing() as connection:
                add_events(connection, self._events, self._failures)
            self._events, self._failures = [], []

    def save(self) -> None:
        """The conversation and the rest of its trail, in one commit: waiting for the disk is most of a turn's cost."""
        with self.database.writing() as connection:
            save_turn(connection, self.conversation.to_save())
            add_events(connection, self._events, self._failures)
        self._events, self._failures = [], []
