"""Reads the text and YAML files that users write, within stated limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml

from buckstop.errors import BuckstopError

if TYPE_CHECKING:
    from pydantic import BaseModel

M = TypeVar("M", bound="BaseModel")
MAX_BYTES = 256 * 1024
MAX_DEPTH = 12
MAX_NODES = 20_000
# What English and Chinese editors save. On a short file, an open guess lands on others.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
# The base loader leaves every scalar as text: YAML's own typing would read 0603 as octal and 1e-6 as a word.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def packaged_yaml(path: Path) -> Any:
    """One of Buckstop's own data files."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped word."""
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BuckstopError(f"cannot read {path}: {error.strerror}") from error
    return _within(content, str(path), limit)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decoded(read_bytes(path, limit), str(path), limit)


def decoded(content: bytes, name: str, limit: int = MAX_BYTES) -> str:
    from chardet import detect

    encoding = detect(_within(content, name, limit), max_bytes=limit, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise BuckstopError(f"{name} is not a text file; save it as UTF-8")
    return content.decode(encoding, errors="replace")


def _within(content: bytes, name: str, limit: int) -> bytes:
    if len(content) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 1024} kB"
        raise BuckstopError(f"{name} is larger than the limit of {size}")
    return content


def parse_yaml(text: str, name: str, unquoted: Callable[[str], Any] = str) -> Any:
    """YAML or JSON as dicts, lists and strings. A key that stands twice is an error, not a silent overwrite.

    A value with no quotes goes through `unquoted`.
    """
    # Pasted text brings spaces that YAML does not know, and a Chinese keyboard a wide colon after a key.
    text = re.sub(r"(?m)^([ \w-]+)：", r"\1: ", re.sub("[\xa0\u3000]", " ", text.expandtabs(2)))
    try:
        _check_depth(text, name)
        root = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BuckstopError(f"{name}{line}: not valid YAML or JSON: {error.problem}") from error
    except yaml.YAMLError as error:
        raise BuckstopError(f"{name} is not valid YAML or JSON: {str(error).splitlines()[0]}") from error
    return None if root is None else _Builder(name, unquoted).build(root, 0)


def read_record(path: Path, kind: type[M]) -> M:
    """A YAML or JSON file in the shape of `kind`. An error names the first fault and its place."""
    from pydantic import ValidationError

    if not (written := parse_yaml(read_text(path), path.name)):
        # An empty policy would turn its gates off in silence.
        raise BuckstopError(f"{path.name} is empty")
    try:
        return kind.model_validate(written)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        plainer = {"extra_forbidden": "unknown key", "model_type": "keys must stand under it; check the indentation"}
        fault = plainer.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise BuckstopError(f"{path.name}: {place[:80]}: {fault}") from error


def _check_depth(text: str, name: str) -> None:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise BuckstopError(f"{name} is nested deeper than the limit of {MAX_DEPTH}")


class _Builder:
    """Counts what it builds, since aliases let a small file unfold without end."""

    def __init__(self, name: str, unquoted: Callable[[str], Any]) -> None:
        self._name, self._unquoted = name, unquoted
        self._built = 0

    def build(self, node: yaml.Node, depth: int) -> Any:
        self._built += 1
        if self._built > MAX_NODES or depth > MAX_DEPTH:
            raise BuckstopError(f"{self._name} unfolds past the limit of {MAX_NODES} values, {MAX_DEPTH} deep")
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else self._unquoted(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                fault = f"'{key.value}' stands twice" if isinstance(key, yaml.ScalarNode) else "a key must be a word"
                raise BuckstopError(f"{self._name}, line {key.start_mark.line + 1}: {fault}")
            mapping[key.value] = self.build(value, depth + 1)
        return {**mapping.pop("<<"), **mapping} if isinstance(mapping.get("<<"), dict) else mapping
