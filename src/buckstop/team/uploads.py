"""Files that clients send. A client gives bytes and a label, and never a place on the server."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from buckstop.errors import BuckstopError

MOST_FILES = 50
_LONGEST_NAME_BYTES = 200
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)", re.I)


class Upload(NamedTuple):
    name: str
    content: bytes


def file_name(given: str) -> str:
    """The last part of the name, in a form that every system takes for a plain file."""
    name = re.sub(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]', "_", re.split(r"[/\\]", given)[-1]).strip(". ")
    name = name.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore")
    return f"_{name}" if _DEVICES.match(name) else name or "upload"


def named_safely(files: Sequence[Upload]) -> list[Upload]:
    if not 0 < len(files) <= MOST_FILES:
        raise BuckstopError(f"send 1 to {MOST_FILES} files")
    named = [Upload(file_name(each.name), each.content) for each in files]
    names = [each.name.casefold() for each in named]
    if twice := next((each.name for each in named if names.count(each.name.casefold()) > 1), None):
        raise BuckstopError(f"two files are named {twice}")
    return named


@contextmanager
def on_disk(files: Sequence[Upload]) -> Iterator[list[Path]]:
    """In a folder of their own, which no message names."""
    with TemporaryDirectory(prefix="buckstop-") as name:
        folder = Path(name).resolve()
        paths = [folder / each.name for each in named_safely(files)]
        for path, file in zip(paths, files, strict=True):
            path.write_bytes(file.content)
        try:
            yield paths
        except BuckstopError as error:
            error.args = (str(error).replace(f"{folder}{os.sep}", ""),)
            raise
