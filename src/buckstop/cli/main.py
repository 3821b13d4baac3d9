"""The `buckstop` command: finds the command to run, and turns every fault into one line and exit code 2."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Annotated

import typer

from buckstop.cli import commands
from buckstop.cli.output import EXIT_CODES, only_json, print_error
from buckstop.errors import BuckstopError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # The matrices here are tiny, and a pool of threads for them only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and searching make many small objects that all stay alive; collecting often finds nothing.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own encoding; what goes to a file or a pipe is UTF-8 in any locale.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app = _group(commands, words)
        app.callback()(_root)
        with only_json() if "--json" in words and "--help" not in words else nullcontext():
            return int(app(words or ["--help"], prog_name="buckstop", standalone_mode=False) or 0)
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("BUCKSTOP_DEBUG"):
            raise
        print_error(_cause(error), as_json="--json" in words)
    return EXIT_CODES["error"]


def _group(package: ModuleType, words: Sequence[str]) -> typer.Typer:
    """Imports only the command that is named, so that none pays for the libraries of another."""
    app = typer.Typer(help=package.__doc__, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    found = {each.name.rstrip("_").replace("_", "-"): each for each in iter_modules(package.__path__)}
    for name in words[:1] if words and words[0] in found else found:
        module = import_module(f"{package.__name__}.{found[name].name}")
        if found[name].ispkg:
            app.add_typer(_group(module, words[1:]), name=name)
        else:
            # Free text may begin with a minus sign.
            settings = {"ignore_unknown_options": getattr(module, "TAKES_FREE_TEXT", False)}
            app.command(name, context_settings=settings)(module.command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"buckstop {version('buckstop')}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    pass


def _cause(error: Exception) -> str:
    if isinstance(error, BuckstopError):
        return str(error)
    if isinstance(error, typer.TyperException):
        return f"{error.format_message().rstrip('.')} (see --help)"
    if isinstance(error, OSError) and error.filename:
        return f"cannot use {error.filename}: {error.strerror}"
    return f"a fault in Buckstop ({type(error).__name__}: {error}); BUCKSTOP_DEBUG=1 shows where"
