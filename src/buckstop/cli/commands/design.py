"""`buckstop design`."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from buckstop.cli.arguments import OutOption, PolicyOption, RequestArgument, text_or_file
from buckstop.cli.designs import deliver
from buckstop.cli.output import JsonOption, progress

TAKES_FREE_TEXT = True


def command(
    request: RequestArgument,
    prefer: Annotated[
        Literal["size", "efficiency", "cost", "lead-time"] | None,
        typer.Option(help="What ranks the designs. The default is the request's own wish, or else size."),
    ] = None,
    out: OutOption = None,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Design a converter from real parts for a request or a spec file."""
    from buckstop.design.specs import spec_of
    from buckstop.design.workbench import Workbench

    spec = spec_of(text_or_file(request))
    with Workbench(policy, progress) as bench:
        deliver(bench, bench.design(spec, prefer), out, as_json)
