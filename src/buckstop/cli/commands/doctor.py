"""`buckstop doctor`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish, progress
from buckstop.errors import BuckstopError


def command(
    name: Annotated[str | None, typer.Argument(help="One model of buckstop.toml; otherwise every chat model.")] = None,
    context: Annotated[bool, typer.Option("--context", help="Also send a prompt of the full size.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Test the configured chat models, and say what to fix."""
    from buckstop.llm.chat import OpenAIChat
    from buckstop.llm.doctor import examine
    from buckstop.report.terminal_models import doctor_view
    from buckstop.settings import EMBEDDING, load_settings

    endpoints = [each for each in load_settings().models if each.roles != (EMBEDDING,) and name in (None, each.name)]
    if not endpoints:
        which = f"model named '{name[:40]}'" if name else "chat model"
        raise BuckstopError(f"no {which} is configured; set BUCKSTOP_MODEL_URL and BUCKSTOP_MODEL, or buckstop.toml")
    models, outcomes = [], set()
    for endpoint in endpoints:
        with closing(OpenAIChat(endpoint)) as model:
            checks = [asdict(finding) for finding in examine(model, context, progress)]
        outcomes |= {check["outcome"] for check in checks}
        named = {"name": endpoint.name, "url": endpoint.url, "model": endpoint.model, "provider": model.provider.name}
        models.append({**named, "checks": checks})
    finish({"status": "fail" if "fail" in outcomes else "pass", "models": models}, as_json, lambda: doctor_view(models))
