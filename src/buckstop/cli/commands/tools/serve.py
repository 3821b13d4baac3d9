"""`buckstop tools serve`."""

from __future__ import annotations

from buckstop.cli.arguments import HostOption, PolicyOption, PortOption
from buckstop.cli.output import JsonOption, progress
from buckstop.cli.serving import serve


def command(
    port: PortOption = 8001, host: HostOption = "127.0.0.1", policy: PolicyOption = None, as_json: JsonOption = False
) -> None:
    """Serve the power agent's tools to a harness that has the same BUCKSTOP_TOOLS_TOKEN."""
    from buckstop.design.workbench import Workbench
    from buckstop.settings import tools_token
    from buckstop.web.tool_service import create_tool_app

    token = tools_token()
    with Workbench(policy, progress) as bench:
        serve(create_tool_app(bench, token), host, port, "The tool service", as_json)
