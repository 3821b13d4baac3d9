"""The checks and tools that an order may name. An MCP server starts when one of its tools is first wanted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.harness.agent import LOCAL_USER, Agent
from buckstop.harness.mcp_client import SEPARATOR, mcp_tools
from buckstop.harness.pack import Pack
from buckstop.harness.policy import Policy, ToolRule
from buckstop.harness.remote import load_tools
from buckstop.harness.results import Outcome
from buckstop.harness.tools import Risk, Tool
from buckstop.orders.allow_list import AllowList
from buckstop.orders.commands import COMMAND_CHECK, command_tool
from buckstop.orders.config import PROXY, Config
from buckstop.orders.file_checks import FILE_CHECKS
from buckstop.orders.file_tools import file_tools
from buckstop.orders.proxy import Proxy
from buckstop.orders.rules import Check, OrderPack
from buckstop.orders.value_checks import VALUE_CHECKS
from buckstop.orders.web import fetch_tool
from buckstop.store.conversations import open_actions
from buckstop.store.database import Database


class Toolbox:
    def __init__(self, folder: Path, config: Config, packs: Sequence[OrderPack], database: Database) -> None:
        self.config, self.packs, self.database = config, packs, database
        self.allowed = AllowList(config.orders.allow)
        checks = (*FILE_CHECKS, *VALUE_CHECKS, COMMAND_CHECK, *(check for pack in packs for check in pack.checks))
        self.checks: dict[str, Check[Any]] = {each.name: each for each in checks}
        tools = [*file_tools(folder), command_tool(folder), fetch_tool(self.allowed)]
        tools += [each for pack in packs for each in pack.tools(folder)]
        tools += [each for name in config.orders.tool_files for each in load_tools(config.folder / name)]
        self._tools = {each.name: each for each in tools}
        for name in config.orders.risk.keys() - self._tools.keys():
            if name.partition(SEPARATOR)[0] not in config.mcp:
                raise BuckstopError(f"[orders.risk] names no tool '{name[:70]}'{suggestion(name, self._tools)}")
        self._unstarted = dict(config.mcp)
        self._servers = ExitStack()

    def close(self) -> None:
        self._servers.close()

    def check(self, name: str) -> Check[Any]:
        if name not in self.checks:
            advice = suggestion(name, self.checks) or f"; use one of {', '.join(self.checks)}"
            raise BuckstopError(f"there is no check '{name[:40]}'{advice}")
        return self.checks[name]

    def tool(self, name: str) -> Tool:
        self._start(name.partition(SEPARATOR)[0])
        if name not in self._tools:
            advice = suggestion(name, self._tools) or f"; use one of {', '.join(self._tools)}"
            raise BuckstopError(f"there is no tool '{name[:70]}'{advice}")
        return self._tools[name]

    def all_tools(self) -> list[Tool]:
        """Without the browser's, which are for gathering evidence."""
        browser = self.config.orders.browser
        for name in self.config.mcp.keys() - {browser and browser.server}:
            self._start(name)
        return [each for name, each in sorted(self._tools.items()) if self.risk(name) != "L3"]

    def risk(self, name: str) -> Risk:
        return self._pack(name).risk(name)

    def call(self, order_id: str, name: str, params: Mapping[str, Any]) -> Outcome:
        """Through the harness, in a conversation named after the order. An L2 call must have been approved."""
        agent = Agent(self._pack(name), store=self.database)
        # The order's own gate has settled whatever an earlier process left open.
        for action in open_actions(self.database, order_id):
            agent.decide(action.id, False, conversation=order_id)
        outcome = agent.call(name, params, conversation=order_id, user=LOCAL_USER).outcomes[-1]
        if outcome.waits and not outcome.error:
            return agent.decide(outcome.waits, True, conversation=order_id).outcomes[-1]
        return outcome

    def _pack(self, name: str) -> Pack:
        policy = Policy(tools={name: ToolRule(risk=self.config.orders.risk.get(name))})
        return Pack("orders", "", [self.tool(name)], policy)

    def _start(self, name: str) -> None:
        if (server := self._unstarted.get(name)) is None:
            return
        proxy, folder = "", self.config.folder
        if server.takes_proxy:
            proxy = self._servers.enter_context(closing(Proxy(self.allowed))).url
            # A browser leaves its snapshots and downloads where it runs.
            folder = Path(self._servers.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        command = [word.replace(PROXY, proxy) for word in server.command]
        env = {key: value.replace(PROXY, proxy) for key, value in server.env.items()}
        started = mcp_tools(name, server.url or command, env=env, cwd=folder, timeout=server.timeout)
        self._tools |= {each.name: each for each in self._servers.enter_context(started)}
        del self._unstarted[name]
