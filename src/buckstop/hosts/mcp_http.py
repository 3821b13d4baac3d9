"""The MCP server on streamable HTTP, behind the web server's guard and with its tokens."""

from __future__ import annotations

from pathlib import Path

from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import ASGIApp

from buckstop.design.workbench import Workbench
from buckstop.hosts.mcp_server import ToolServer
from buckstop.hosts.skills.skill import Skill
from buckstop.team.accounts import LOCAL, User
from buckstop.web.guard import Guard, refuse_without_login
from buckstop.web.sites import Site

PATH = "/mcp"


def http_app(bench: Workbench, site: Site, folder: Path | None, skill: Skill | None) -> ASGIApp:
    """Users share no files and no orders, unless a `folder` is named for all."""

    def folder_of(user: User) -> Path:
        if folder or user == LOCAL:
            return folder or Path.cwd()
        own = bench.database.folder / "projects" / user.name
        own.mkdir(parents=True, exist_ok=True)
        return own

    refuse_without_login(bench.database, site)
    server = ToolServer(bench, folder_of, skill)
    # The guard checks Host and Origin, and knows the server's further names.
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = server.sdk.streamable_http_app(
        streamable_http_path=PATH, json_response=True, stateless_http=True, transport_security=unchecked
    )
    return Guard(app, server.office, site)
