"""The tools of any MCP server, as tools of the harness."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.harness.registry import MAX_TOOLS
from buckstop.harness.results import NO_DATA, Result, record
from buckstop.harness.tools import Argument, Context, Tool

if TYPE_CHECKING:
    from anyio.from_thread import BlockingPortal
    from mcp import Client
    from mcp_types import Tool as ForeignTool

SEPARATOR = "__"
MAX_TEXT = 2_000_000
_FACT_LENGTH = 1500


@contextmanager
def mcp_tools(
    name: str,
    server: str | Sequence[str],
    *,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float = 60.0,
) -> Iterator[list[Tool]]:
    """`server` is a URL, or the words of a command. Each tool is named `name__tool`.

    All are L2, whatever the server says of itself: only a policy lowers that.
    """
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters, stdio_client

    with ExitStack() as stack:
        portal = stack.enter_context(start_blocking_portal())
        transport: Any = server
        if not isinstance(server, str):
            command = StdioServerParameters(
                command=server[0], args=list(server[1:]), env=dict(env or {}), cwd=cwd, encoding_error_handler="strict"
            )
            transport = stdio_client(command, stack.enter_context(Path(os.devnull).open("w", encoding="utf-8")))
        try:
            connection = portal.wrap_async_context_manager(Client(transport, read_timeout_seconds=timeout))
            client = connection.__enter__()
            # The caller's own error stays out of the SDK's task groups, which would wrap it.
            stack.callback(connection.__exit__, None, None, None)
            listed = portal.call(_listed, client)
        except Exception as error:
            raise BuckstopError(f"the MCP server {name} did not start: {_cause(error)}") from error
        yield [_adopted(name, each, portal, client, timeout) for each in listed]


async def _listed(client: Client) -> list[ForeignTool]:
    tools: list[ForeignTool] = []
    cursor = None
    for _ in range(MAX_TOOLS):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            break
    return tools


def _cause(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _cause(error.exceptions[0])
    return one_line(str(error) or type(error).__name__, 200)


def _adopted(server: str, foreign: ForeignTool, portal: BlockingPortal, client: Client, timeout: float) -> Tool:
    properties = foreign.input_schema.get("properties", {})
    schemas = {key: each if isinstance(each, dict) else {} for key, each in properties.items()}
    return Tool(
        re.sub(r"[^A-Za-z0-9_-]", "_", f"{server}{SEPARATOR}{foreign.name}")[:64],
        one_line(foreign.description or "", 400) or foreign.name,
        f"the MCP server {server} runs.",
        "anything that its description does not name.",
        {key: _argument(key, schema) for key, schema in schemas.items()},
        {**foreign.input_schema, "properties": schemas, "additionalProperties": False},
        partial(_call, portal, client, foreign.name),
        risk="L2",
        timeout=timeout,
    )


def _argument(name: str, schema: Mapping[str, Any]) -> Argument:
    examples = (*schema.get("examples", ()), schema.get("default"), *schema.get("enum", ()))
    example = next((each for each in examples if each not in (None, "")), f"<{schema.get('type', 'value')}>")
    description = one_line(str(schema.get("description", "")), 200) or name
    return Argument(description, example, origin="assumable" if schema.get("type") == "boolean" else "stated")


def _call(portal: BlockingPortal, client: Client, name: str, _: Context, arguments: Mapping[str, Any]) -> Result:
    reply = portal.call(client.call_tool, name, dict(arguments))
    text = "\n".join(part.text for part in reply.content if part.type == "text")
    if len(text) > MAX_TEXT:
        raise BuckstopError(f"the reply is longer than the limit of {MAX_TEXT} characters")
    structured = reply.structured_content if isinstance(reply.structured_content, dict) else {}
    short = one_line(text, _FACT_LENGTH)
    return Result(
        record(name, **{"error" if reply.is_error else "reply": short}),
        "fail" if reply.is_error else "pass",
        text=short or NO_DATA,
        data={"text": text, **structured},
    )
