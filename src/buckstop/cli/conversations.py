"""What `ask` and `chat` share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from buckstop.cli.output import progress

if TYPE_CHECKING:
    from rich.console import RenderableType

    from buckstop.agent.assistant import Assistant

ConversationOption = Annotated[
    str | None, typer.Option("--conversation", "-c", metavar="ID", help="Go on with this conversation, or start it.")
]


@contextmanager
def opened_assistant() -> Iterator[Assistant]:
    from buckstop.agent.assistant import Assistant
    from buckstop.design.workbench import Workbench
    from buckstop.harness import configured_model

    with (
        Workbench(progress=progress) as bench,
        Assistant(bench, configured_model(), progress, reads_files=True) as assistant,
    ):
        yield assistant


def reply_view(reply: Mapping[str, Any]) -> RenderableType:
    from rich.console import Group
    from rich.text import Text

    from buckstop.agent.words import say
    from buckstop.report import phrases

    language, text, files = reply["language"], Text(reply["answer"]), list(map(Path, reply["files"]))
    text.highlight_regex(r"\[[A-Z]\d+(: [^\]\n]*)?\]", "dim")
    lines = [text, Text(say("footer", language, conversation=reply["conversation"], run=reply["run"]), "dim")]
    if files:
        names = ", ".join(path.name for path in files)
        lines.append(Text(phrases.say("terminal_written", language, folder=files[0].parent, names=names)))
    return Group(*lines)
