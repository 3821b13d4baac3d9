"""`buckstop mcp`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import HostOption, PolicyOption
from buckstop.cli.output import progress

_PORT = 8002


def command(
    http: Annotated[bool, typer.Option("--http", help="Serve streamable HTTP instead of stdio.")] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"Implies --http. {_PORT} by default; 0 takes a free one.")
    ] = None,
    host: HostOption = "127.0.0.1",
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="HOSTNAME", help="A name under which users reach the server.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="Where tools may read and write; else here."),
    ] = None,
    skill: Annotated[
        str | None, typer.Option(metavar="NAME", help="Serve only this skill's tools, under its policy.")
    ] = None,
    policy: PolicyOption = None,
) -> None:
    """Serve Buckstop's tools to another agent, over the Model Context Protocol."""
    from buckstop.design.workbench import Workbench
    from buckstop.hosts.skills.shelf import folder_of
    from buckstop.hosts.skills.skill import read_skill

    role = read_skill(folder_of(skill)) if skill else None
    with Workbench(policy, progress) as bench:
        if not http and port is None:
            from buckstop.hosts.mcp_server import serve_stdio

            return serve_stdio(bench, folder or Path.cwd(), role)
        from buckstop.hosts.mcp_http import PATH, http_app
        from buckstop.web.listening import listen
        from buckstop.web.sites import Site

        app = http_app(bench, Site(host, name or ()), folder, role)
        return listen(
            app, host, _PORT if port is None else port, lambda url: progress(f"MCP is at {url}{PATH} (Ctrl+C stops it)")
        )
