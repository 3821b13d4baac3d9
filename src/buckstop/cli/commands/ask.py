"""`buckstop ask`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import OutOption, free_text, text_or_file
from buckstop.cli.conversations import ConversationOption, opened_assistant, reply_view
from buckstop.cli.output import JsonOption, finish

TAKES_FREE_TEXT = True


def command(
    message: Annotated[list[str], typer.Argument(metavar="TEXT", help="A request or a question, or - to read it.")],
    conversation: ConversationOption = None,
    out: OutOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask the power agent. Its model can explain and propose, but cannot deliver an invented fact."""
    text = free_text(message)
    with opened_assistant() as assistant:
        reply = assistant.reply(str(text_or_file(message)) if text == "-" else text, conversation, out)
    finish(reply, as_json, lambda: reply_view(reply))
