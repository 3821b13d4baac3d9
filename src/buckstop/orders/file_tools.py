"""The tools that write in the order's folder. Each reads back what it wrote."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Annotated

from buckstop.errors import BuckstopError
from buckstop.harness.results import Result, record
from buckstop.harness.tools import Argument, Tool, tool
from buckstop.orders.folder import fingerprint, inside
from buckstop.settings import FILE_NAME


def file_tools(folder: Path) -> list[Tool]:
    def is_writable(path: str) -> None:
        if (target := inside(folder, path)).exists() and not target.is_file():
            raise BuckstopError(f"{path} is not a file")
        if target.name.casefold() == FILE_NAME:
            raise BuckstopError(f"an order may not write {FILE_NAME}, which holds the policy over it")

    def can_be_copied(source: str, path: str) -> None:
        is_writable(path)
        if not inside(folder, source).is_file() or inside(folder, source) == inside(folder, path):
            raise BuckstopError(f"{source} does not exist, or is the same file as {path}")

    def prepared(path: str) -> Path:
        target = inside(folder, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        return target

    def measured(path: str) -> Result:
        return Result(record(path, bytes=inside(folder, path).stat().st_size, sha256=fingerprint(folder, path)))

    @tool(
        purpose="Write text to a file, as UTF-8; the result has bytes and sha256.",
        preconditions="the user named the file.",
        avoid="paths outside the order's folder.",
        risk="L1",
        check=is_writable,
        read_back=measured,
    )
    def write_file(
        path: Annotated[str, Argument("The file to write", "out/notes.txt")],
        text: Annotated[str, Argument("What to write", "Released")],
        append: Annotated[bool, Argument("Add to its end", True, origin="free")] = False,
    ) -> str:
        with prepared(path).open("ab" if append else "wb") as file:
            file.write(text.encode())
        return path

    @tool(
        purpose="Copy one file to another place; the result has bytes and sha256.",
        preconditions="the source exists.",
        avoid="folders.",
        risk="L1",
        check=can_be_copied,
        read_back=measured,
    )
    def copy_file(
        source: Annotated[str, Argument("The file to copy", "out/bom.csv")],
        path: Annotated[str, Argument("Where the copy goes", "release/bom.csv")],
    ) -> str:
        shutil.copyfile(inside(folder, source), prepared(path))
        return path

    return [write_file, copy_file]
