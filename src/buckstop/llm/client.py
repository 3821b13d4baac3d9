"""The SDK's client for one endpoint."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from buckstop.settings import Endpoint

if TYPE_CHECKING:
    import openai


def client_for(endpoint: Endpoint) -> openai.OpenAI:
    import openai

    # The SDK would fill these from OPENAI_* variables, which are meant for another server.
    unsent: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.Omit())
    return openai.OpenAI(
        base_url=endpoint.url,
        api_key=endpoint.api_key or "none",
        max_retries=0,
        default_headers=unsent,
        http_client=openai.DefaultHttpxClient(follow_redirects=False),
    )
