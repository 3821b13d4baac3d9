"""Starts the server and the gate as a host will: elsewhere, and with none of this shell's variables."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.stdio import get_default_environment

from buckstop.errors import BuckstopError
from buckstop.hosts.connect.launch import Launch
from buckstop.hosts.connect.setups import Host

_SECONDS = 120


def handshake(host: Host, launch: Launch) -> dict[str, Any]:
    with TemporaryDirectory() as scratch:
        tools = _tools(launch, Path(scratch))
        if host == "dsh":
            gate = launch.dsh_gate
            _ask_gate([gate["command"], *gate["args"]], gate["env"], {"id": "1", "event": "boot"}, "id", scratch)
        elif host == "claude-code":
            event = {"hook_event_name": "PreToolUse", "session_id": "handshake"}
            _ask_gate(launch.claude_hook, {}, event, "hookSpecificOutput", scratch)
    return {"tools": tools, "gate": host != "workbuddy"}


def _tools(launch: Launch, scratch: Path) -> list[str]:
    log = scratch / "errors"

    async def listed() -> list[str]:
        server = StdioServerParameters(**launch.server | {"env": launch.server["env"] | _no_path()}, cwd=scratch)
        with log.open("w", encoding="utf-8") as errors, anyio.fail_after(_SECONDS):
            async with Client(stdio_client(server, errors)) as client:
                return [tool.name for tool in (await client.list_tools()).tools]

    try:
        return anyio.run(listed)
    except Exception as error:
        raise BuckstopError(f"the MCP server did not start: {_last_line(log.read_bytes())}") from error


def _ask_gate(command: str | list[str], env: dict[str, str], question: object, expected: str, folder: str) -> None:
    line, env = f"{json.dumps(question)}\n".encode(), get_default_environment() | env | _no_path()
    try:
        ran = subprocess.run(
            command,
            input=line,
            capture_output=True,
            shell=isinstance(command, str),
            env=env,
            cwd=folder,
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise BuckstopError(f"the gate gave no answer in {_SECONDS} s") from error
    if ran.returncode or f'{{"{expected}"'.encode() not in ran.stdout:
        raise BuckstopError(f"the gate did not start: {_last_line(ran.stderr)}")


def _no_path() -> dict[str, str]:
    return {"PATH": os.defpath}


def _last_line(output: bytes) -> str:
    return "".join(output.decode(errors="replace").strip().splitlines()[-1:]) or "it gave no answer"
