"""Makes a set of edits, all or none, and remembers the files as they were so that they can be put back."""

from __future__ import annotations

import base64
import difflib
import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from buckstop.files import read_bytes
from buckstop.hosts.connect.edits import LARGEST_FILE, Edit, WholeFile


@dataclass(frozen=True, slots=True)
class Change:
    """`bare` is the file with nothing of Buckstop's in it. None stands for no file."""

    path: Path
    old: bytes | None
    new: bytes | None
    bare: bytes | None
    is_whole: bool

    def to_json(self) -> dict[str, Any]:
        """Without the lines around, which may hold other servers' keys."""
        action = "create" if self.old is None else "remove" if self.new is None else "change"
        old, new = ((each or b"").decode(errors="replace").splitlines() for each in (self.old, self.new))
        lines = [] if self.is_whole else list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:]
        return {"path": str(self.path), "action": action, "diff": "\n".join(lines)}


class Journal:
    def __init__(self, folder: Path, edits: Sequence[Edit]) -> None:
        """The first edit's path tells one connection from another."""
        self._edits = edits
        self._file = folder / f"{_digest(os.fsencode(edits[0].path))[:16]}.json"
        saved = json.loads(self._file.read_bytes()) if self._file.is_file() else {}
        self._files: dict[str, dict[str, Any]] = saved.get("files", {})
        self._made: list[str] = saved.get("folders", [])

    def planned(self, *, undo: bool) -> list[Change]:
        """Connecting again starts from the bare file, so nothing is added twice and what is stale goes."""
        paths = {str(edit.path) for edit in self._edits}
        stale = [WholeFile(Path(path), b"") for path in self._files if path not in paths]
        changes = []
        for edit in (*self._edits, *stale):
            old = read_bytes(edit.path, LARGEST_FILE) if edit.path.exists() else None
            bare = self._bare(edit, old)
            new = bare if undo or edit in stale else edit.added(bare)
            changes.append(Change(edit.path, old, new, bare, isinstance(edit, WholeFile)))
        return changes

    def apply(self, changes: Sequence[Change]) -> None:
        """The record comes first: a process that dies halfway can still be undone."""
        ours = [each for each in changes if each.new != each.bare]
        missing = {str(folder) for each in ours for folder in each.path.parents if not folder.exists()}
        self._made = sorted({*self._made, *missing})
        files = {str(each.path): {"bare": _packed(each.bare), "written": _digest(each.new or b"")} for each in ours}
        if files:
            _write(self._file, json.dumps({"files": files, "folders": self._made}).encode(), mode=0o600)
        try:
            for each in changes:
                if each.new != each.old:
                    _write(each.path, each.new)
        except OSError:
            self.revert(changes)
            raise
        if not files:
            self._forget()

    def revert(self, changes: Sequence[Change]) -> None:
        """Back to how things were before `apply`, which may be an earlier connection."""
        for each in changes:
            with suppress(OSError):
                if each.new != each.old:
                    _write(each.path, each.old)
        if self._files:
            _write(self._file, json.dumps({"files": self._files, "folders": self._made}).encode(), mode=0o600)
        else:
            self._forget()

    def _bare(self, edit: Edit, content: bytes | None) -> bytes | None:
        record = self._files.get(str(edit.path), {})
        original = None if record.get("bare") is None else base64.b64decode(record["bare"])
        if content is None:
            return None
        return original if record.get("written") == _digest(content) else edit.removed(content, original)

    def _forget(self) -> None:
        self._file.unlink(missing_ok=True)
        _remove_if_empty(map(Path, reversed(self._made)))


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _write(path: Path, content: bytes | None, mode: int = 0o644) -> None:
    """Whole or not at all, since a running host may be watching. A link stays a link."""
    if content is None:
        return path.unlink(missing_ok=True)
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = mkstemp(dir=target.parent, prefix=".buckstop-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
        Path(name).chmod(target.stat().st_mode if target.exists() else mode)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
    return None


def _packed(content: bytes | None) -> str | None:
    return None if content is None else base64.b64encode(content).decode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
