"""What Buckstop adds to a host's file, and how it takes just that out again. None stands for no file."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import yaml

from buckstop.errors import BuckstopError
from buckstop.files import decoded
from buckstop.hosts.exchange import SERVER

LARGEST_FILE = 32 * 2**20
_OUR_HOOK = "-m buckstop hook claude-code"
_BEGIN = "# Written by `buckstop connect dsh`, which replaces these lines. `--undo` removes them."
_END = "# End of Buckstop's lines."
_BLOCK = re.compile(rf"^{re.escape(_BEGIN)}.*?^{re.escape(_END)}\r?\n?", re.M | re.S)


class Edit(Protocol):
    @property
    def path(self) -> Path: ...

    def added(self, content: bytes | None) -> bytes: ...

    def removed(self, content: bytes, original: bytes | None) -> bytes | None:
        """From a file that has changed since. `original` is what it held before Buckstop wrote to it."""


@dataclass(frozen=True)
class WholeFile:
    """Unless it is `forced`, a file that somebody else has written or changed stays as it is."""

    path: Path
    content: bytes
    forced: bool = False

    def added(self, content: bytes | None) -> bytes:
        return self.content if content is None or self.forced else content

    def removed(self, content: bytes, original: bytes | None) -> bytes | None:
        return original if content == self.content or self.forced else content


@dataclass(frozen=True)
class ServerEntry:
    path: Path
    server: Mapping[str, Any]

    def added(self, content: bytes | None) -> bytes:
        document = _json(content, self.path)
        _member(document, "mcpServers", {}, self.path)[SERVER] = self.server
        return _json_like(document, content)

    def removed(self, content: bytes, original: bytes | None) -> bytes | None:
        document = _json(content, self.path)
        servers = _member(document, "mcpServers", {}, self.path)
        earlier = _json(original, self.path).get("mcpServers") or {}
        if "-m buckstop mcp" not in " ".join(map(str, _arguments(servers.get(SERVER)))):
            return content
        if SERVER in earlier:
            servers[SERVER] = earlier[SERVER]
        else:
            del servers[SERVER]
        return _json_like(document, content)


@dataclass(frozen=True)
class Hooks:
    """Claude Code's. `groups` has one matcher group for each event."""

    path: Path
    groups: Mapping[str, Mapping[str, Any]]

    def added(self, content: bytes | None) -> bytes:
        document = _json(content, self.path)
        for event, group in self.groups.items():
            _member(_member(document, "hooks", {}, self.path), event, [], self.path).append(group)
        return _json_like(document, content)

    def removed(self, content: bytes, original: bytes | None) -> bytes | None:
        if _OUR_HOOK.encode() not in content:
            return content
        document = _json(content, self.path)
        hooks = _member(document, "hooks", {}, self.path)
        for event in self.groups:
            groups = _member(hooks, event, [], self.path)
            for group in [each for each in groups if _OUR_HOOK in str(each)]:
                group["hooks"] = [each for each in group["hooks"] if _OUR_HOOK not in str(each)]
                if not group["hooks"]:
                    groups.remove(group)
            if not groups:
                del hooks[event]
        return _json_like(document, content)


@dataclass(frozen=True)
class PatchRows:
    """Added to DeepSeek Harness's patch as text, which keeps the user's comments and `!!js` expressions."""

    path: Path
    rows: Sequence[Mapping[str, Any]]

    def added(self, content: bytes | None) -> bytes:
        text = _text(content, self.path)
        root, indent = self._root(text), 0
        if root and root.flow_style:
            text = text[: root.start_mark.index] + text[root.end_mark.index :].lstrip("\r\n")
        elif root:
            indent = root.start_mark.column
        theirs = yaml.load(text, yaml.BaseLoader) or []
        rows = yaml.safe_dump(
            [_merged(row, theirs) for row in self.rows], allow_unicode=True, sort_keys=False, width=999
        )
        block = (
            "\n" * bool(text and not text.endswith("\n")) + f"{_BEGIN}\n{textwrap.indent(rows, ' ' * indent)}{_END}\n"
        )
        text += block.replace("\n", "\r\n") if "\r\n" in text else block
        self._root(text)
        return text.encode()

    def removed(self, content: bytes, original: bytes | None) -> bytes | None:
        text, count = _BLOCK.subn("", _text(content, self.path))
        # The host refuses a patch that is no list.
        return (text if self._root(text) else f"{text}[]\n").encode() if count else content

    def _root(self, text: str) -> yaml.SequenceNode | None:
        try:
            root = yaml.compose(text, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError) as error:
            raise BuckstopError(f"{self.path} is not one valid YAML list: {str(error)[:300]}") from error
        if root is not None and not (isinstance(root, yaml.SequenceNode) and not (root.flow_style and root.value)):
            raise BuckstopError(f"{self.path} must be a YAML list with each row on a line that starts with '-'")
        return root


def _merged(row: Mapping[str, Any], theirs: Sequence[Any]) -> Mapping[str, Any]:
    """A later row replaces `inject`, so it repeats what the user's rows wait for."""
    same = [each for each in theirs if isinstance(each, dict) and each.get("id") == row.get("id") and "inject" in each]
    return {**row, "inject": [*same[-1]["inject"], *row["inject"]]} if same and "inject" in row else row


def _text(content: bytes | None, path: Path) -> str:
    return decoded(content, str(path), LARGEST_FILE).lstrip("\ufeff") if content else ""


def _json(content: bytes | None, path: Path) -> dict[str, Any]:
    try:
        document = json.loads(_text(content, path).strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise BuckstopError(f"{path} is not valid JSON ({error}); mend it first. Nothing was changed") from error
    if not isinstance(document, dict):
        raise BuckstopError(f"{path} must hold one JSON object. Nothing was changed")
    return document


def _member(document: dict[str, Any], key: str, empty: Any, path: Path) -> Any:
    if document.get(key) is None:
        document[key] = empty
    if not isinstance(document[key], type(empty)):
        raise BuckstopError(f"{path}: {key} must be a JSON {'list' if empty == [] else 'object'}. Nothing was changed")
    return document[key]


def _arguments(server: Any) -> Any:
    return server.get("args") or () if isinstance(server, dict) else ()


def _json_like(document: Mapping[str, Any], model: bytes | None) -> bytes:
    """With the indentation and the line ends of `model`."""
    indent = re.search(rb'\n([ \t]+)"', model or b"")
    text = json.dumps(document, ensure_ascii=False, indent=indent[1].decode() if indent else 2) + "\n"
    return (text.replace("\n", "\r\n") if model and b"\r\n" in model else text).encode(errors="backslashreplace")
