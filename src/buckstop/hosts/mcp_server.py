"""The pack's tools as an MCP server. The harness validates each call; the SDK only carries it."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.harness import Tool
from buckstop.hosts.agent import HostAgent
from buckstop.hosts.exchange import SERVER
from buckstop.hosts.pack import HostPack
from buckstop.hosts.skills.skill import Skill
from buckstop.hosts.words import for_model
from buckstop.team.accounts import LOCAL, User
from buckstop.team.office import Office

_CONVERSATION = {"type": "string", "description": "From an earlier result, to go on with its design and facts"}
_FOR_VIEWERS = ("look_up", "search_parts", "search_datasheets", "why")


class ToolServer:
    def __init__(
        self, bench: Workbench, folder_of: Callable[[User], Path], skill: Skill | None, conversation: str | None = None
    ) -> None:
        """A call that names no conversation goes on with `conversation`, or else starts one."""
        self.office, self._folder_of, self._conversation = Office(bench), folder_of, conversation
        self._pack, self._skill = HostPack(bench, Path(), skill), skill
        self.sdk: Server[Any] = Server(
            SERVER,
            version=version("buckstop"),
            instructions=skill.instructions if skill else for_model("instructions"),
            on_list_tools=self._list,
            on_call_tool=self._call,
        )

    async def _list(self, context: ServerRequestContext[Any], _: object) -> types.ListToolsResult:
        user = _user_of(context)
        tools = (each for each in self._pack.served(user.name) if _may_call(user, each.name))
        return types.ListToolsResult(tools=[self._listed(each) for each in tools])

    def _listed(self, tool: Tool) -> types.Tool:
        schema, risk = tool.spec["parameters"], self._pack.risk(tool.name)
        return types.Tool(
            name=tool.name,
            description=tool.spec["description"],
            input_schema=schema | {"properties": {"conversation": _CONVERSATION} | schema["properties"]},
            annotations=types.ToolAnnotations(read_only_hint=risk == "L0", destructive_hint=risk == "L2"),
            _meta={"buckstop/risk": risk},
        )

    async def _call(
        self, context: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            reply = await anyio.to_thread.run_sync(self._reply, _user_of(context), call.name, call.arguments or {})
        except BuckstopError as error:
            reply = {"status": "error", "message": str(error)}
        text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
        return types.CallToolResult(
            content=[types.TextContent(text=text)], structured_content=reply, is_error=reply["status"] == "error"
        )

    def _reply(self, user: User, name: str, given: Mapping[str, Any]) -> dict[str, Any]:
        if not _may_call(user, name):
            raise BuckstopError(f"{user.name} has the role viewer, which may call only {', '.join(_FOR_VIEWERS)}")
        arguments, tool = dict(given), self._pack.tools.get(name)
        named = None if tool and "conversation" in tool.arguments else arguments.pop("conversation", None)
        if not isinstance(named, str | None):
            raise BuckstopError("conversation is the text of that name in an earlier result")
        with self.office.bench() as bench:
            agent = HostAgent(bench, self._folder_of(user), self._skill)
            return agent.run(name, arguments, named or self._conversation, user.name)


def serve_stdio(bench: Workbench, folder: Path, skill: Skill | None) -> None:
    """The connection is one conversation. The SDK speaks UTF-8, and sends stray output to standard error."""
    server = ToolServer(bench, lambda _: folder, skill, secrets.token_hex(6)).sdk

    async def serve() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    anyio.run(serve)


def _user_of(context: ServerRequestContext[Any]) -> User:
    """Over HTTP, the guard has put the user on the request."""
    return LOCAL if context.request is None else context.request.state.user


def _may_call(user: User, tool: str) -> bool:
    return user.has("engineer") or tool in _FOR_VIEWERS
