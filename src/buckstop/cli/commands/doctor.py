"""`buckstop doctor`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from typing import Annotated, Any

import typer

from buckstop.cli.output import JsonOption, finish, progress
from buckstop.errors import BuckstopError


def command(
    name: Annotated[str | None, typer.Argument(help="Test only this model of buckstop.toml.")] = None,
    context: Annotated[bool, typer.Option("--context", help="Also send a prompt of the full size.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Test the models, the harness and the tools, and say what to fix."""
    from buckstop.report.terminal_doctor import doctor_view
    from buckstop.team.health import examine_layers

    models = _models(name, context)
    found = {} if name else examine_layers(progress)
    layers = {layer: list(map(asdict, findings)) for layer, findings in found.items()}
    checks = (check for each in (*layers.values(), *(model["checks"] for model in models)) for check in each)
    status = "fail" if any(check["outcome"] == "fail" for check in checks) else "pass"
    finish({"status": status, "models": models, **layers}, as_json, lambda: doctor_view(models, layers))


def _models(name: str | None, context: bool) -> list[dict[str, Any]]:
    from buckstop.llm.chat import OpenAIChat
    from buckstop.llm.doctor import examine
    from buckstop.settings import EMBEDDING, load_settings

    endpoints = [each for each in load_settings().models if each.roles != (EMBEDDING,) and name in (None, each.name)]
    if name and not endpoints:
        raise BuckstopError(f"no chat model named '{name[:40]}' is configured in buckstop.toml")
    models = []
    for endpoint in endpoints:
        with closing(OpenAIChat(endpoint)) as model:
            checks = [asdict(finding) for finding in examine(model, context, progress)]
        named = {"name": endpoint.name, "url": endpoint.url, "model": endpoint.model, "provider": model.provider.name}
        models.append({**named, "checks": checks})
    return models
