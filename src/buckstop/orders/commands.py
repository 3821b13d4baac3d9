"""Commands in a clean environment: the tool `run_command`, and the check `command`, which calls it."""

from __future__ import annotations

import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, ClassVar

from pydantic import Field, field_validator

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.harness.results import Result, ToolError, record
from buckstop.harness.tools import Argument, Tool, tool
from buckstop.orders.folder import inside
from buckstop.orders.patterns import Pattern, has_match
from buckstop.orders.rules import Args, Check, Finding, Scene
from buckstop.orders.values import shown

MAX_OUTPUT = 2**20
MAX_SECONDS = 3600
# What a program needs to be found and to start. No locale, no PYTHON*, no keys.
_KEPT = ("PATH", "HOME", "TMPDIR", "SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "PATHEXT", "TEMP", "TMP", "USERPROFILE")
_SHELL_SIGNS = frozenset("();<>|&")


def words_of(command: str | list[str]) -> list[str]:
    """With no shell, `a && b` would run `a` alone and pass, so such a line is refused."""
    words = command
    if isinstance(command, str):
        lexer = shlex.shlex(command, posix=False, punctuation_chars=True)
        if any(_SHELL_SIGNS.issuperset(token) for token in lexer):
            raise ValueError("no shell reads a command; for | && ; or >, write [sh, -c, '...']")
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    if not words or any("\0" in word for word in words):
        raise ValueError("the command is empty, or holds a NUL")
    return list(words)


def command_tool(folder: Path) -> Tool:
    def is_readable(command: str | list[str]) -> None:
        try:
            words_of(command)
        except ValueError as error:
            raise ToolError("bad_command", str(error)) from error

    @tool(
        purpose="Run a program in the order's folder; the result has exit_code, stdout and stderr.",
        preconditions="the user gave the command.",
        avoid="what a rule can check.",
        risk="L2",
        check=is_readable,
        timeout=MAX_SECONDS + 10,
    )
    def run_command(
        command: Annotated[str | list[str], Argument("The program and its arguments", "make test")],
        stdin: Annotated[str, Argument("Text for its standard input", "yes", origin="free")] = "",
        exit_code: Annotated[int, Argument("The exit code that means success", 0, origin="free")] = 0,
        timeout: Annotated[float, Field(gt=0, le=MAX_SECONDS), Argument("Seconds", 60, origin="free")] = 60,
    ) -> Result:
        words = words_of(command)
        measured, fault = _run(words, folder, stdin, timeout)
        if not fault and measured["exit_code"] != exit_code:
            said = one_line(measured["stderr"][-200:], 200)
            fault = f"it exited with {measured['exit_code']}, not {exit_code}" + (said and f": {said}")
        facts = record(words[0], exit_code=measured["exit_code"])
        return Result(facts, "fail" if fault else "pass", text=fault, data=measured)

    return run_command


def _run(words: list[str], folder: Path, stdin: str, timeout: float) -> tuple[dict[str, Any], str]:
    env = {name: os.environ[name] for name in _KEPT if name in os.environ}
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as err:
        given.write(stdin.encode())
        given.seek(0)
        try:
            process = subprocess.Popen(
                words, cwd=folder, env=env, stdin=given, stdout=out, stderr=err, start_new_session=True
            )
        except OSError as error:
            raise ToolError("not_started", f"{words[0][:80]} cannot be started: {error.strerror}") from error
        fault = _awaited(process, (out, err), timeout)
        measured: dict[str, Any] = {"exit_code": process.returncode}
        for name, stream in (("stdout", out), ("stderr", err)):
            stream.seek(0)
            content = stream.read(MAX_OUTPUT)
            try:
                content.decode()
            except UnicodeDecodeError as error:
                fault = fault or f"its {name} is not UTF-8, at byte {error.start}"
            measured[name] = content.decode(errors="replace").replace("\r\n", "\n")
    return measured, fault


def _awaited(process: subprocess.Popen[bytes], streams: tuple[IO[bytes], ...], timeout: float) -> str:
    end = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.05)
        if any(os.fstat(stream.fileno()).st_size > MAX_OUTPUT for stream in streams):
            fault = f"it printed more than the limit of {MAX_OUTPUT // 2**20} MB"
            break
        if process.returncode is not None:
            return ""
        if time.monotonic() > end:
            fault = f"it did not end in {timeout:g} s"
            break
    if sys.platform != "win32" and process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    return fault


class _Command(Args):
    aliases: ClassVar = dict.fromkeys(("run", "cmd", "argv"), "command") | {
        "stdout_contains": "contains",
        "output": "contains",
        "stdout_matches": "matches",
        "pattern": "matches",
    }
    free: ClassVar = ("exit_code", "timeout", "stdin", "matches")
    command: str | list[str]
    exit_code: int = 0
    stdin: str = ""
    timeout: float = Field(60, gt=0, le=MAX_SECONDS)
    stdout: str | None = None
    contains: str = ""
    matches: Pattern = ""

    @field_validator("command", mode="before")
    @classmethod
    def _is_readable(cls, command: Any) -> Any:
        # YAML reads the programs `true` and `false` as values.
        command = shown(command) if isinstance(command, bool) else command
        if isinstance(command, list):
            command = [each if isinstance(each, str) else shown(each) for each in command]
        if isinstance(command, str | list):
            words_of(command)
        return command


def _call(args: _Command) -> tuple[str, dict[str, Any]]:
    return "run_command", args.model_dump(include={"command", "exit_code", "stdin", "timeout"}, exclude_defaults=True)


def _decide(args: _Command, scene: Scene) -> Finding:
    """The tool has already tested the exit code and the encoding. The files that the command names are evidence."""
    assert scene.result is not None
    for word in dict.fromkeys(words_of(args.command)):
        with suppress(BuckstopError, OSError):
            if inside(scene.folder, word).is_file():
                scene.path(word)
    out = scene.result["stdout"]
    tests = {f"is {shown(args.stdout)}": out.strip() == args.stdout.strip()} if args.stdout is not None else {}
    tests |= {f"contains {shown(args.contains)}": args.contains in out} if args.contains else {}
    tests |= {f"matches {args.matches}": has_match(args.matches, out)} if args.matches else {}
    if wrong := next((words for words, holds in tests.items() if not holds), None):
        return Finding("fail", f"expected output that {wrong}, but it is {shown(out, 200)}", args.exit_code)
    ran = f"{shown(args.command, 200)} exited with {args.exit_code} in a clean environment"
    return Finding("pass", f"{ran}; its output {' and '.join(['is valid UTF-8', *tests])}", args.exit_code)


COMMAND_CHECK = Check("command", "1", "a command's exit code and output", _Command, _decide, _call)
