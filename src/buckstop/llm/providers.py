"""Each server's quirks, read from providers.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from buckstop.errors import BuckstopError
from buckstop.files import packaged_yaml
from buckstop.settings import Endpoint


@dataclass(frozen=True, slots=True)
class Provider:
    name: str = "generic"
    addresses: Sequence[str] = ()
    context_tokens: int = 4096
    max_tokens: int = 1024
    length_field: str = "max_tokens"
    forces_tools: bool = True
    needs_reasoning: bool = False
    reasoning_field: str = "reasoning_content"
    json_mode: bool = True
    stream: bool = False
    thinking_on: Mapping[str, Any] = field(default_factory=dict)
    thinking_off: Mapping[str, Any] = field(default_factory=dict)
    tools_advice: str = (
        "turn on tool calls: --jinja for llama.cpp, --enable-auto-tool-choice and --tool-call-parser for vLLM, "
        "a template with tools for Ollama"
    )


@cache
def _data() -> Any:
    return packaged_yaml(Path(__file__).with_name("providers.yaml"))


def provider_of(endpoint: Endpoint) -> Provider:
    """The entry that the endpoint names, or else the one at its address, under the endpoint's own settings."""
    known = {name: Provider(name, **keys) for name, keys in _data()["providers"].items()} | {"generic": Provider()}
    address = urlsplit(endpoint.url).netloc
    at_address = (name for name, each in known.items() if address.endswith(tuple(each.addresses)))
    name = endpoint.provider or next(at_address, "generic")
    if name not in known:
        raise BuckstopError(f"unknown provider '{name[:40]}'; use one of {', '.join(known)}")
    provider = known[name]
    context = endpoint.context_tokens or provider.context_tokens
    reply = endpoint.max_tokens or min(provider.max_tokens, context // 4)
    if reply >= context:
        raise BuckstopError(f"max_tokens ({reply}) leaves no room for a prompt; set context_tokens above it")
    stream = provider.stream if endpoint.stream is None else endpoint.stream
    return replace(provider, context_tokens=context, max_tokens=reply, stream=stream)


def repaired(provider: Provider, complaint: str) -> Provider:
    """The provider as a server's complaint shows it to be."""
    changes = (each["change"] for each in _data()["repairs"] if each["says"] in complaint.lower())
    return next((new for change in changes if (new := replace(provider, **change)) != provider), provider)
