"""The order's folder: no path leads out of it."""

from __future__ import annotations

import hashlib
from itertools import islice
from pathlib import Path

from buckstop.errors import BuckstopError

MAX_FILES = 100_000


def inside(folder: Path, name: str) -> Path:
    """Links are followed first, so one that points out is outside. A Windows path means the same everywhere."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
    except (OSError, ValueError, RuntimeError) as error:
        raise BuckstopError(f"{name[:80]} is not a usable path") from error
    if not path.is_relative_to(folder):
        raise BuckstopError(f"{name[:80]} is outside the order's folder")
    return path


def files_in(path: Path, glob: str) -> list[str]:
    if Path(glob).anchor or ".." in Path(glob).parts:
        raise BuckstopError(f"{glob[:80]} is outside the order's folder")
    found = list(islice(path.glob(glob), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise BuckstopError(f"more than the limit of {MAX_FILES} files match {glob[:80]}")
    kept = (each for each in found if each.is_file() and each.resolve().is_relative_to(path))
    return sorted(each.relative_to(path).as_posix() for each in kept)


def fingerprint(folder: Path, name: str, glob: str = "") -> str:
    """A file's SHA-256, or that of a folder's names that match `glob`. Empty if there is nothing to read."""
    try:
        path = inside(folder, name)
        if path.is_dir():
            names = files_in(path, glob) if glob else []
            return hashlib.sha256("\n".join([".", *names]).encode(errors="replace")).hexdigest()
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (BuckstopError, OSError):
        return ""
