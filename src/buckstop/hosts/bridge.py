"""The bridge: a claim and its evidence go to a second model, and come back as an opinion that backs nothing."""

from __future__ import annotations

from contextlib import closing
from typing import Annotated

from buckstop.errors import BuckstopError
from buckstop.harness import Argument, Context, Message, Result, ToolError, tool
from buckstop.hosts.words import for_model, say
from buckstop.llm.chat import OpenAIChat
from buckstop.settings import CHAT, Endpoint, load_settings

_ROLES = ("opinion", "reviewer", "debater", CHAT)
_LONGEST_CLAIM, _LONGEST_OPINION = 1000, 8000


# L1, since the text leaves for another server.
@tool(
    purpose="Asks a second model, such as DeepSeek or Qwen, for its opinion on a claim.",
    preconditions="a claim, and the evidence for it.",
    avoid="getting facts: an opinion is no source.",
    risk="L1",
    timeout=600,
)
def second_opinion(
    context: Context,
    claim: Annotated[str, Argument("One statement", "The inductor does not saturate", origin="free")],
    evidence: Annotated[str, Argument("All that the model is told", "Peak 3.6 A, Isat 7 A", origin="free")],
    model: Annotated[str, Argument("A configured model's name or vendor", "qwen", origin="free")] = "",
) -> Result:
    from buckstop.orders.panel import Brief

    if len(claim) > _LONGEST_CLAIM:
        raise ToolError("bad_arguments", f"a claim has at most {_LONGEST_CLAIM} characters")
    try:
        brief, endpoint = Brief(claim, (evidence,)), _endpoint(model)
        with closing(OpenAIChat(endpoint)) as chat:
            reply = chat.complete([Message("system", for_model("opinion")), brief.message()])
            opinion = chat.without_key(reply.message.content)[:_LONGEST_OPINION]
    except BuckstopError as error:
        raise ToolError("unreachable", str(error), "Tell the user that there is no second opinion.") from error
    return Result(
        status="incomplete",
        text=say("opinion", context.language, model=endpoint.model, text=opinion),
        data={"kind": "opinion", "model": endpoint.model, "vendor": endpoint.vendor},
    )


def _endpoint(name: str) -> Endpoint:
    settings = load_settings()
    models = [each for role in _ROLES for each in settings.models_for(role)]
    if not models:
        raise BuckstopError(
            'no second model is configured: add [models.NAME] with roles = ["opinion"] to buckstop.toml'
        )
    for each in models:
        if not name or name.lower() in (each.name.lower(), each.vendor, each.model.lower()):
            return each
    raise BuckstopError(f"no such model is configured; there are: {', '.join(dict.fromkeys(e.name for e in models))}")
