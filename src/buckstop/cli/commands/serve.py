"""`buckstop serve`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import HostOption, PolicyOption, PortOption
from buckstop.cli.output import JsonOption, progress
from buckstop.cli.serving import serve


def command(
    port: PortOption = 8000,
    host: HostOption = "127.0.0.1",
    name: Annotated[
        list[str] | None,
        typer.Option(
            "--name", metavar="HOSTNAME", help="A name under which users reach the server, as through a proxy."
        ),
    ] = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Serve the web app and the HTTP API. Other machines are served only once there are users."""
    from buckstop.design.workbench import Workbench
    from buckstop.team.local_worker import local_worker
    from buckstop.web.app import create_app
    from buckstop.web.sites import Site

    site = Site(host, name or ())
    with Workbench(policy, progress) as bench:
        app = create_app(bench, site)
        with local_worker(bench.database, policy):
            serve(app, host, port, "Buckstop", as_json)
