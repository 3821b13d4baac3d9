"""What the threads of one server share, and who is asking."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from buckstop.design.workbench import Workbench
from buckstop.harness import ChatModel
from buckstop.store.database import Database
from buckstop.store.rule_changes import rule_changes
from buckstop.store.tables import part_history
from buckstop.team.accounts import LOCAL, Role, User
from buckstop.team.errors import Forbidden

_MOST_KEPT = 48
_MOST_IDLE_BENCHES = 4


class Office:
    """Holds only caches, and drops them when any process has changed the catalogue or the team's rules."""

    def __init__(self, bench: Workbench, model: ChatModel | None = None) -> None:
        self.database, self.model, self._first = bench.database, model, bench
        self.has_model = model is not None
        # Seeds the catalogue before there are threads.
        _ = bench.catalogue
        self._lock = threading.Lock()
        self._edition: object = None
        self._idle: list[Workbench] = []
        self._kept: OrderedDict[object, Any] = OrderedDict()

    @contextmanager
    def bench(self, *, saves: bool = True) -> Iterator[Workbench]:
        """One that no other thread is using: a catalogue's caches have no lock."""
        edition = self._refresh()
        with self._lock:
            bench = self._idle.pop() if self._idle else self._first.twin()
        bench.saves = saves
        try:
            yield bench
        finally:
            with self._lock:
                if edition == self._edition and len(self._idle) < _MOST_IDLE_BENCHES:
                    self._idle.append(bench)

    def keep(self, key: object, value: Any) -> None:
        with self._lock:
            self._kept[key] = value
            self._kept.move_to_end(key)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)

    def kept(self, key: object) -> Any:
        self._refresh()
        with self._lock:
            return self._kept.get(key)

    def _refresh(self) -> object:
        with self.database.reading() as connection:
            latest = (select(func.max(each.c.number)).scalar_subquery() for each in (part_history, rule_changes))
            edition = tuple(connection.execute(select(*latest)).one())
        with self._lock:
            if edition != self._edition:
                self._edition = edition
                self._idle.clear()
                self._kept.clear()
        return edition


@dataclass(frozen=True, slots=True)
class Caller:
    office: Office
    user: User

    @property
    def name(self) -> str:
        return self.user.name

    @property
    def database(self) -> Database:
        return self.office.database

    @property
    def is_alone(self) -> bool:
        """On a server with no users."""
        return self.user == LOCAL

    @property
    def owners(self) -> tuple[str, ...]:
        """What was done with no login belongs to the admins. Other users' work does not."""
        return (self.name, LOCAL.name) if self.user.has("admin") else (self.name,)

    def require(self, role: Role) -> None:
        if not self.user.has(role):
            raise Forbidden(f"this needs the role {role}, and {self.name} has the role {self.user.role}")
