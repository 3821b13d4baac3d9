"""A pack, a model and a database: the object that a program talks to."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self

from buckstop.errors import BuckstopError
from buckstop.harness.answers import Answer, compose
from buckstop.harness.calls import call_text, run_approved
from buckstop.harness.conversation import Conversation
from buckstop.harness.gates import Review
from buckstop.harness.loop import respond
from buckstop.harness.pack import Pack
from buckstop.harness.prose import printable
from buckstop.harness.turn import Turn
from buckstop.harness.vocabulary import listed, say
from buckstop.language import language_of
from buckstop.llm.chat import OpenAIChat
from buckstop.llm.messages import ChatModel
from buckstop.settings import data_folder
from buckstop.store.conversations import State, move_action, open_actions, open_conversation
from buckstop.store.database import Database

LOCAL_USER = "local"
MAX_MESSAGE = 50_000
_DECISION = re.compile(r"[\"“]?(\w+?)\s*([0-9a-f]{8})[\"”.。]?", re.I)


def conversation_id(name: str | None) -> str:
    """A new one for None."""
    if name is not None and not re.fullmatch(r"[\w.-]{1,64}", name):
        raise BuckstopError("a conversation's id is at most 64 letters, digits, dots, _ and -")
    return name or secrets.token_hex(6)


class Agent:
    """Keeps nothing between turns but the database, so any process can go on with any conversation."""

    def __init__(
        self,
        pack: Pack,
        model: ChatModel | None = None,
        *,
        store: Path | Database | None = None,
        clock: Callable[[], datetime] = datetime.now,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`store` is a data folder or an open database; by default, Buckstop's own folder."""
        self.pack, self.model = pack, model
        self._clock, self._progress = clock, progress
        self._owns_database = not isinstance(store, Database)
        self._database = (
            store if isinstance(store, Database) else Database(store, "") if store else Database(data_folder())
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._owns_database:
            self._database.close()
        if isinstance(self.model, OpenAIChat):
            self.model.close()

    def ask(self, message: str, *, conversation: str | None = None, user: str = LOCAL_USER) -> Answer:
        """One turn. "approve ID" and "deny ID" are read by code, and never reach the model."""
        if len(message) > MAX_MESSAGE or not message.strip():
            raise BuckstopError(f"a message has 1 to {MAX_MESSAGE} characters")
        budget = self.pack.policy.limits.prompt_tokens
        if isinstance(self.model, OpenAIChat):
            message, budget = self.model.without_key(message), min(budget, self.model.prompt_budget)
        with self._turn(printable(message).strip(), conversation, user) as turn:
            turn.log("message", text=turn.message)
            if decision := _DECISION.fullmatch(turn.message):
                approves, denies = (listed(word).find(decision[1]) for word in ("approve", "deny"))
                if approves or denies:
                    return self._decided(turn, decision[2].lower(), bool(approves))
            turn.conversation.hear(turn.message, turn.now)
            return self._finished(turn, *respond(turn, self.model, budget))

    def call(
        self,
        tool: str,
        arguments: Mapping[str, Any],
        *,
        conversation: str | None = None,
        user: str = LOCAL_USER,
        by: Literal["user", "host"] = "user",
    ) -> Answer:
        """One tool with no model, under the same checks. What a `host` agent passes is recorded as assumed."""
        with self._turn("", conversation, user) as turn:
            turn.offered = [name for name in self.pack.tools if self.pack.allows(name, user, by_model=by == "host")]
            error = turn.call(tool, arguments, by).error
            if error and error.code in ("unknown_tool", "bad_arguments"):
                turn.say(" ".join((f"{error.cause}.", *error.next_steps)), "error")
            return self._finished(turn)

    def decide(self, approval: str, approve: bool, *, conversation: str, user: str = LOCAL_USER) -> Answer:
        with self._turn("", conversation, user) as turn:
            return self._decided(turn, approval, approve)

    @contextmanager
    def _turn(self, message: str, name: str | None, user: str) -> Iterator[Turn]:
        conversation = Conversation.restored(open_conversation(self._database, conversation_id(name), user))
        conversation.turn += 1
        now = self._clock()
        # A message with no words of its own, such as "47 µH?", keeps the conversation's language.
        worded = (text for text in (message, *(entry.text for entry in reversed(conversation.said))))
        language = language_of(next((text for text in worded if re.search("[a-z]{3}|[\u4e00-\u9fff]", text)), ""))
        turn = Turn(
            self.pack,
            self._database,
            conversation,
            message,
            now if now.tzinfo else now.astimezone(),
            language,
            self._progress,
        )
        try:
            yield turn
        finally:
            turn.flush()

    def _decided(self, turn: Turn, approval: str, approve: bool) -> Answer:
        action = next(
            (each for each in open_actions(self._database, turn.conversation.id) if each.id == approval), None
        )
        closed: State = "denied" if action and action.state == "waiting" else "dismissed"
        if action and approve and (outcome := run_approved(turn, action)):
            turn.keep(outcome, "user")
        elif action and not approve and move_action(self._database, action.id, action.state, closed):
            call = call_text(action.tool, action.arguments)
            turn.log("approval", outcome=closed, id=action.id, call=call)
            turn.say(say(closed, turn.language, call=call))
        else:
            turn.say(say("not_waiting", turn.language), "incomplete")
        return self._finished(turn)

    def _finished(self, turn: Turn, review: Review | None = None, withheld: bool = False) -> Answer:
        answer = compose(turn, review, withheld)
        turn.conversation.last_answer = review.draft.text if review else ""
        turn.log("answer", outcome=answer.status, withheld=withheld, text=answer.text)
        turn.save()
        return answer
