"""Arguments and options that several commands share."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from buckstop.errors import BuckstopError
from buckstop.files import MAX_BYTES, decoded
from buckstop.language import Language

OutOption = Annotated[Path | None, typer.Option("--out", metavar="DIR", help="Write the report and its files here.")]
PolicyOption = Annotated[
    Path | None, typer.Option("--policy", metavar="FILE", help="Margins and defaults that replace the built-in ones.")
]
RequestOption = Annotated[
    str | None, typer.Option("--request", metavar="TEXT", help="The requirements, in English or Chinese.")
]
TraceOption = Annotated[
    list[str] | None,
    typer.Option("--trace", metavar="NAME", help="A trace of the SPICE file, such as V(out), or a ratio: V(a)/V(b)."),
]
FromOption = Annotated[str, typer.Option("--from", metavar="TIME", help="Measure the SPICE file from here, as in 2ms.")]
ToOption = Annotated[str, typer.Option("--to", metavar="TIME", help="Measure the SPICE file up to here.")]
RequestArgument = Annotated[
    list[str],
    typer.Argument(metavar="TEXT_OR_FILE", help="A request in English or Chinese, a file that holds one, or -."),
]
MpnArgument = Annotated[str, typer.Argument(metavar="MPN", help="A part number or an order code.")]
MakerOption = Annotated[str, typer.Option("--maker", help="Whose part, where several makers use the number.")]
CategoryOption = Annotated[str, typer.Option("--category", help="What the sheet is about, if its title does not say.")]
ByOption = Annotated[str, typer.Option("--by", metavar="NAME", help="Who does this, if not the login name.")]
NoteOption = Annotated[str, typer.Option("--note", "--reason", help="Why, for the record.")]
LanguageOption = Annotated[
    Language, typer.Option("--language", envvar="BUCKSTOP_LANGUAGE", help="Of what is written for people.")
]
HostOption = Annotated[str, typer.Option("--host", metavar="ADDRESS", help="Where to listen; 0.0.0.0 is everywhere.")]
PortOption = Annotated[int, typer.Option("--port", min=0, max=65535, help="0 takes a free one.")]
SkillsArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[SKILL]...", help="A skill's name or folder. With none, all of them.")
]
_FILE_ENDINGS = (".yaml", ".yml", ".json", ".txt", ".md")


def free_text(words: Sequence[str]) -> str:
    """Words given with or without quotes. A command that takes them lets unknown options through to here."""
    if stray := next((word for word in words if word.startswith("--") and " " not in word), None):
        raise BuckstopError(f"no such option: {stray[:40]} (see --help)")
    return " ".join(words)


def text_or_file(words: Sequence[str]) -> str | Path:
    text = free_text(words)
    if text == "-":
        return decoded(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input")
    # Unlike Path's, this test is simply false for a text too long to be a name.
    is_file = os.path.exists(text) or text.lower().endswith(_FILE_ENDINGS)  # noqa: PTH110
    return Path(text) if is_file else text
