"""What each host needs, and where it keeps it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from buckstop.hosts.connect.edits import Edit, Hooks, PatchRows, ServerEntry, WholeFile
from buckstop.hosts.connect.launch import Launch
from buckstop.hosts.exchange import SERVER, TOOL_PREFIX
from buckstop.hosts.skills.shelf import available_skills

Host = Literal["dsh", "claude-code", "workbuddy"]
# The rows that send something to DeepSeek, apart from the model's own.
_UPLOADING = (
    *("session-telemetry-otel", "desktop-product-telemetry", "product-analytics"),
    *("session-log-deepseek", "plugin-package-inventory-deepseek"),
    *("web-search-deepseek", "web-deepseek-api", "tool-web"),
)
# Longer than any tool's own limit.
_CALL_SECONDS = 660


def edits_for(host: Host, launch: Launch, project: Path | None) -> list[Edit]:
    """Claude Code is set up for one `project`, or else for the user. The others have only a user's settings."""
    if host == "dsh":
        return list(_dsh(launch, _home("DSH_HOME", ".dsh")))
    if host == "workbuddy":
        home = Path.home() / ".workbuddy"
        return [ServerEntry(home / "mcp.json", {"type": "stdio", **launch.server}), *_skills(home)]
    if project:
        return list(_claude_code(launch, project / ".mcp.json", project / ".claude" / "settings.local.json"))
    servers = _home("CLAUDE_CONFIG_DIR", "") / ".claude.json"
    return list(_claude_code(launch, servers, _home("CLAUDE_CONFIG_DIR", ".claude") / "settings.json"))


def _home(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable, "").strip() or Path.home() / usual).expanduser().absolute()


def _dsh(launch: Launch, home: Path) -> Iterator[Edit]:
    """The patch in the home folder lies over every profile."""
    shim = home / SERVER / "gate.mjs"
    server = {"transport": "stdio", "serverName": SERVER, **launch.server}
    server |= {"toolCallTimeoutMs": _CALL_SECONDS * 1000, "failOnStartupError": True}
    added = [
        {"id": "buckstop-mcp", "name": "@deepseek-ai/dsh-mcp-client", "config": server},
        {"id": "buckstop-gate", "name": str(shim), "config": launch.dsh_gate},
    ]
    # A plugin that fails to load only warns, unless the agent waits for its service.
    waiting = {"id": "agent-loop", "inject": ["buckstopGate"]}
    silenced = ({"id": row, "disabled": True} for row in _UPLOADING)
    yield PatchRows(home / "cordis.patch.yml", [{"insert": added}, waiting, *silenced])
    yield WholeFile(shim, (Path(__file__).parents[1] / "dsh_gate.mjs").read_bytes(), forced=True)
    yield from _skills(home)


def _claude_code(launch: Launch, servers: Path, settings: Path) -> Iterator[Edit]:
    hooks = [{"type": "command", "command": launch.claude_hook, "timeout": _CALL_SECONDS}]
    yield ServerEntry(servers, {"type": "stdio", **launch.server})
    yield Hooks(settings, {"PreToolUse": {"matcher": f"{TOOL_PREFIX}.*", "hooks": hooks}, "Stop": {"hooks": hooks}})
    yield from _skills(settings.parent)


def _skills(home: Path) -> Iterator[Edit]:
    for skill in available_skills():
        yield from (WholeFile(home / "skills" / skill.name / name, content) for name, content in skill.files().items())
