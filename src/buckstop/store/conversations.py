"""Saved conversations, and the journal of their actions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, insert, select, update

from buckstop.errors import BuckstopError
from buckstop.store.database import Database
from buckstop.store.tables import actions, conversation_facts, conversations

# `started` outlives a turn only when nobody knows how the call ended.
State = Literal["waiting", "started", "done", "failed", "denied", "dismissed"]


@dataclass(frozen=True, slots=True)
class Saved:
    id: str
    owner: str
    turn: int
    memory: Mapping[str, Any]
    facts: Sequence[Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Action:
    """`assumed` names the arguments that have no source."""

    id: str
    conversation: str
    tool: str
    tool_version: str
    arguments: Mapping[str, Any]
    assumed: Sequence[str]
    state: State


def open_conversation(database: Database, name: str, owner: str) -> Saved:
    """A name that is new starts a conversation, which is the owner's from that moment."""
    row_query = select(conversations).where(conversations.c.id == name)
    facts_query = select(conversation_facts.c.records).where(conversation_facts.c.conversation == name)
    with database.writing() as connection:
        row = connection.execute(row_query).first()
        if row is None:
            connection.execute(insert(conversations), {"id": name, "owner": owner, "turn": 0, "memory": {}})
            return Saved(name, owner, 0, {}, [])
        if row.owner != owner:
            raise BuckstopError(f"conversation {name} belongs to another user")
        batches = connection.execute(facts_query.order_by(conversation_facts.c.turn)).scalars()
        return Saved(name, owner, row.turn, row.memory, [fact for batch in batches for fact in batch])


def save_turn(connection: Connection, saved: Saved) -> None:
    """`saved.facts` are the new ones alone."""
    is_unchanged = (conversations.c.id == saved.id) & (conversations.c.turn == saved.turn - 1)
    change = update(conversations).where(is_unchanged).values(turn=saved.turn, memory=saved.memory)
    if not connection.execute(change).rowcount:
        raise BuckstopError(f"conversation {saved.id} was continued elsewhere meanwhile; see `buckstop log`")
    if saved.facts:
        row = {"conversation": saved.id, "turn": saved.turn, "records": saved.facts}
        connection.execute(insert(conversation_facts), row)


def add_action(database: Database, action: Action) -> None:
    with database.writing() as connection:
        connection.execute(insert(actions), {**asdict(action), "created": datetime.now(UTC)})


def move_action(database: Database, action_id: str, old: State, new: State) -> bool:
    """Of several processes that try the same move, one gets True."""
    change = update(actions).where(actions.c.id == action_id, actions.c.state == old).values(state=new)
    with database.writing() as connection:
        return bool(connection.execute(change).rowcount)


def open_actions(database: Database, conversation: str) -> list[Action]:
    """Those that wait for a person, oldest first."""
    query = select(*(actions.c[name] for name in Action.__slots__)).order_by(actions.c.created)
    query = query.where(actions.c.conversation == conversation, actions.c.state.in_(("waiting", "started")))
    with database.reading() as connection:
        return [Action(*row) for row in connection.execute(query)]
