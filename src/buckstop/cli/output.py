"""How every command ends: JSON or text on standard output, and the exit code of its status."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TextIO

import typer

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

EXIT_CODES = {"pass": 0, "fail": 1, "ask": 2, "error": 2, "incomplete": 3}
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
_PIPE_WIDTH = 120
_reserved: ContextVar[TextIO] = ContextVar("reserved")


def finish(answer: Mapping[str, Any], as_json: bool, view: Callable[[], RenderableType]) -> NoReturn:
    """`view` is called only without --json, so it may import what draws."""
    if as_json:
        print_json(answer)
    else:
        console().print(view())
    raise typer.Exit(EXIT_CODES[answer["status"]])


def console() -> Console:
    """Reads no markup and no emoji codes: the text that it prints is anyone's."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else _PIPE_WIDTH)


def print_json(answer: Mapping[str, Any]) -> None:
    stream = answer_stream()
    stream.flush()
    stream.buffer.write(json.dumps(answer, ensure_ascii=False, allow_nan=False).encode(errors="replace") + b"\n")
    stream.buffer.flush()


def answer_stream() -> TextIO:
    return _reserved.get(sys.stdout)


@contextmanager
def only_json() -> Iterator[None]:
    """Whatever else is printed, as by a plugin, goes to standard error."""
    token = _reserved.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.reset(token)


def progress(message: str) -> None:
    print(_one_line(message), file=sys.stderr, flush=True)


def print_error(message: str, as_json: bool) -> None:
    if as_json:
        print_json({"status": "error", "message": _one_line(message)})
    else:
        progress(f"error: {message}")


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()
