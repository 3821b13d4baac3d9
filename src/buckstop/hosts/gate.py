"""The gate on a host's answers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from buckstop.hosts.exchange import Exchange, Judgement
from buckstop.hosts.topics import is_electrical

if TYPE_CHECKING:
    from buckstop.hosts.agent import HostAgent
    from buckstop.team.office import Office


class Gate(ExitStack):
    """Opens the data folder only when it must, since most of a host's answers are about something else."""

    def open(self) -> None:
        """Raises if the gate could not judge an answer."""
        with self._agent():
            pass

    def hear(self, exchange: Exchange) -> None:
        with self._agent() as agent:
            agent.hear(exchange)

    def concerns(self, exchange: Exchange, text: str) -> bool:
        return exchange.has_called or is_electrical(text, self._is_catalogued, exchange.asked)

    def judge(self, exchange: Exchange, text: str, *, is_retry: bool = False, is_aside: bool = False) -> Judgement:
        if not text.strip() or not self.concerns(exchange, text):
            return Judgement("ungated", text)
        with self._agent() as agent:
            return agent.judge(exchange, text, is_retry=is_retry, is_aside=is_aside)

    def _is_catalogued(self, name: str) -> bool:
        from buckstop.audit.names import Names

        with self._office.bench() as bench:
            return bool(Names(bench.catalogue).named(name).parts)

    @contextmanager
    def _agent(self) -> Iterator[HostAgent]:
        from buckstop.hosts.agent import HostAgent

        with self._office.bench() as bench:
            yield HostAgent(bench, Path.cwd())

    @cached_property
    def _office(self) -> Office:
        from buckstop.design.workbench import Workbench
        from buckstop.team.office import Office

        return Office(self.enter_context(Workbench()))
