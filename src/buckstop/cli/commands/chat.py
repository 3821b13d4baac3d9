"""`buckstop chat`."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress

from buckstop.cli.arguments import OutOption
from buckstop.cli.conversations import ConversationOption, opened_assistant, reply_view
from buckstop.cli.output import JsonOption, console, print_error, print_json, progress
from buckstop.errors import BuckstopError


def command(conversation: ConversationOption = None, out: OutOption = None, as_json: JsonOption = False) -> None:
    """Talk to the power agent, one line a message. With --json each answer is one object on one line."""
    from buckstop.agent.words import say

    conversation = conversation or secrets.token_hex(6)
    with opened_assistant() as assistant:
        progress(say("greeting", "en", conversation=conversation))
        for message in _messages():
            try:
                reply = assistant.reply(message, conversation, out)
            except BuckstopError as error:
                print_error(str(error), as_json)
                continue
            if as_json:
                print_json(reply)
            else:
                console().print(reply_view(reply), "")


def _messages() -> Iterator[str]:
    from buckstop.agent.words import cues

    if is_typed := sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` its line editing and history.
    with suppress(EOFError):
        while True:
            line = input("> " if is_typed else "").strip()
            if any(word.end - word.start == len(line.lstrip("/")) for word in cues("farewell", line)):
                return
            if line:
                yield line
