"""The value that a check is about: a file's text, a field of its data, a table's column, or a call's result."""

from __future__ import annotations

import json
import math
import tomllib
from pathlib import PurePath
from typing import Any, ClassVar

from buckstop.errors import BuckstopError
from buckstop.files import read_bytes, read_text, suggestion
from buckstop.orders.rules import Args, Scene
from buckstop.orders.values import typed_yaml
from buckstop.tabular import Row, read_sheets

MAX_BYTES = 32 * 2**20
TABLES = (".csv", ".tsv", ".xlsx", ".xls")
DATA = (".json", ".yaml", ".yml", ".toml")
_AIM_ALIASES = {"key": "field", "pointer": "field"}


class Text(str):
    """From a format that has no types, so it may stand for a number."""

    __slots__ = ()


class Aim(Args):
    """With no `path`, the result of the step's tool."""

    aliases: ClassVar = _AIM_ALIASES
    free: ClassVar = ("field", "column", "pattern", "schema", "of", "glob")
    path: str = ""
    field: str = ""
    column: str = ""

    @property
    def suffix(self) -> str:
        return PurePath(self.path).suffix.lower()

    @property
    def label(self) -> str:
        part = self.field or self.column
        return f"{part + ' in ' if part else ''}{self.path or 'the result'}"


def text_of(aim: Aim, scene: Scene) -> str:
    path = scene.file(aim.path)
    return read_text(path, MAX_BYTES).replace("\r\n", "\n") if path.stat().st_size else ""


def values_of(aim: Aim, scene: Scene) -> dict[str, Any]:
    """Each under the words that name its place. A column gives one for each row, and never none."""
    if aim.column:
        if not (rows := rows_of(aim, scene)):
            raise BuckstopError(f"{aim.path} has no rows")
        name = _column(aim, list(rows[0][1]))
        return {f"{aim.label}, row {number}": Text(cells[name]) for number, cells in rows}
    if aim.field or not aim.path:
        return {aim.label: data_of(aim, scene)}
    return {aim.label: Text(text_of(aim, scene).strip())}


def data_of(aim: Aim, scene: Scene) -> Any:
    data: Any
    if not aim.path:
        if (data := scene.result) is None:
            raise BuckstopError("there is no result to check")
    elif aim.suffix in TABLES:
        data = [{name: Text(cell) for name, cell in cells.items()} for _, cells in rows_of(aim, scene)]
    else:
        data = _parsed(text_of(aim, scene), aim)
    field = aim.field.removeprefix("$").replace("[", ".").replace("]", "")
    if isinstance(data, dict) and aim.field in data:
        return data[aim.field]
    for key in filter(None, field.split("/" if field.startswith("/") else ".")):
        if isinstance(data, list) and key.isdecimal() and int(key) < len(data):
            data = data[int(key)]
        elif isinstance(data, dict) and key in data:
            data = data[key]
        else:
            raise BuckstopError(f"there is no {aim.label}{suggestion(key, data) if isinstance(data, dict) else ''}")
    return data


def rows_of(aim: Aim, scene: Scene) -> list[tuple[int, dict[str, str]]]:
    """The first sheet's rows under its header, each with its number. A title above the header is passed over."""
    content = read_bytes(scene.file(aim.path), MAX_BYTES)
    sheets = read_sheets(content, aim.path) if content else []
    if not (rows := sheets[0].rows if sheets else []):
        return []
    start = next((place for place, row in enumerate(rows) if len(row.cells) > 1), 0)
    heads = rows[start].cells
    return [(row.number, _cells(heads, row)) for row in rows[start + 1 :]]


def _cells(heads: list[str], row: Row) -> dict[str, str]:
    return {head: row.cells[place] if place < len(row.cells) else "" for place, head in enumerate(heads)}


def _column(aim: Aim, heads: list[str]) -> str:
    if (name := next((each for each in heads if each.casefold() == aim.column.strip().casefold()), None)) is None:
        raise BuckstopError(f"{aim.path} has no column {aim.column}{suggestion(aim.column, heads)}")
    return name


def _parsed(text: str, aim: Aim) -> Any:
    if aim.suffix in (".yaml", ".yml"):
        return typed_yaml(text, aim.path)
    try:
        if aim.suffix == ".toml":
            return tomllib.loads(text)
        return json.loads(text, object_pairs_hook=_once_each, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError) as error:
        raise BuckstopError(
            f"{aim.path} is not valid {'TOML' if aim.suffix == '.toml' else 'JSON'}: {error}"
        ) from error


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(f"{written[:20]} is not a finite number")
    return number


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key stands twice")
    return found
