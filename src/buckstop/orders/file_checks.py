"""The checks of a path as a whole: `path_exists`, `size`, `hash` and `count`."""

from __future__ import annotations

import re
from typing import Any, ClassVar, Literal

from pydantic import ByteSize, Field, NonNegativeInt, field_validator

from buckstop.errors import BuckstopError
from buckstop.orders.folder import files_in, inside
from buckstop.orders.patterns import Pattern, count_matches
from buckstop.orders.readings import DATA, TABLES, Aim, data_of, rows_of, text_of
from buckstop.orders.rules import Args, Check, Finding, Scene

BOUND_ALIASES = {"minimum": "min", "at_least": "min", "maximum": "max", "at_most": "max"}
_EXACT_ALIASES = BOUND_ALIASES | dict.fromkeys(("expected", "value", "exactly", "count", "bytes", "size"), "equals")


class _Exists(Args):
    free: ClassVar = ("kind",)
    path: str = Field(min_length=1)
    kind: Literal["any", "file", "folder"] = "any"


class _Size(Args):
    aliases: ClassVar = _EXACT_ALIASES | {"min_bytes": "min", "max_bytes": "max"}
    needs_one_of: ClassVar = ("equals", "min", "max")
    path: str
    equals: ByteSize | None = None
    min: ByteSize | None = None
    max: ByteSize | None = None


class _Hash(Args):
    aliases: ClassVar = dict.fromkeys(("hash", "expected", "value"), "sha256")
    path: str
    sha256: str

    @field_validator("sha256", mode="before")
    @classmethod
    def _as_digits(cls, written: object) -> str:
        return str(written).strip().lower().removeprefix("sha256:")


class _Count(Aim):
    aliases: ClassVar = {**Aim.aliases, **_EXACT_ALIASES, "what": "of", "unit": "of", "regex": "pattern"}
    needs_one_of: ClassVar = ("equals", "min", "max")
    of: Literal["files", "lines", "rows", "items", "matches"] | None = None
    glob: str = ""
    pattern: Pattern = ""
    equals: NonNegativeInt | None = None
    min: NonNegativeInt | None = None
    max: NonNegativeInt | None = None


def _exists(args: _Exists, scene: Scene) -> Finding:
    path = scene.path(args.path)
    if not (kind := "file" if path.is_file() else "folder" if path.is_dir() else ""):
        return Finding("fail", f"{args.path} does not exist")
    return Finding.of(args.kind in ("any", kind), f"{args.path} exists, and is a {kind}", kind)


def _size(args: _Size, scene: Scene) -> Finding:
    return _bounded(args, scene.file(args.path).stat().st_size, "bytes", args.path)


def _hash(args: _Hash, scene: Scene) -> Finding:
    scene.file(args.path)
    if not (found := scene.evidence[-1].sha256):
        raise BuckstopError(f"{args.path} cannot be read")
    if found == args.sha256:
        return Finding("pass", f"{args.path} has the expected SHA-256, {found}", found)
    aside = "" if re.fullmatch("[0-9a-f]{64}", args.sha256) else ", which is not 64 hexadecimal digits"
    return Finding("fail", f"{args.path} has the SHA-256 {found}, not {args.sha256}{aside}", found)


def _count(args: _Count, scene: Scene) -> Finding:
    if "*" in args.path and not args.glob:
        args = args.model_copy(update={"path": ".", "glob": args.path})
    what = args.of or _countable(args, scene)
    if what == "files":
        if not (path := scene.path(args.path or ".", args.glob or "*")).is_dir():
            raise BuckstopError(f"{args.path} is not a folder")
        return _bounded(args, len(files_in(path, args.glob or "*")), f"files {args.glob}".strip(), args.path or ".")
    if what == "rows":
        return _bounded(args, len(rows_of(args, scene)), "rows under the header", args.path)
    is_data = what == "items" or args.field or not args.path
    data = data_of(args, scene) if is_data else text_of(args, scene)
    if not isinstance(data, list | dict if what == "items" else str):
        raise BuckstopError(f"{args.label} has no {what} to count")
    if isinstance(data, str) and what == "matches":
        return _bounded(args, count_matches(args.pattern, data), f"matches of {args.pattern}", args.label)
    counted = [line for line in data.split("\n") if line.strip()] if isinstance(data, str) else data
    return _bounded(args, len(counted), what, args.label)


def _countable(args: _Count, scene: Scene) -> str:
    if args.pattern:
        return "matches"
    if args.glob or (args.path and inside(scene.folder, args.path).is_dir()):
        return "files"
    if args.field or args.suffix in DATA or not args.path:
        return "items"
    return "rows" if args.suffix in TABLES else "lines"


def _bounded(args: _Size | _Count, number: int, unit: str, label: str) -> Finding:
    tests = {"exactly": (args.equals, number.__eq__), "at least": (args.min, number.__ge__)}
    tests["at most"] = (args.max, number.__le__)
    given = {f"{words} {int(limit)}": holds(limit) for words, (limit, holds) in tests.items() if limit is not None}
    return Finding.of(all(given.values()), f"{label} has {number} {unit}; expected {' and '.join(given)}", number)


FILE_CHECKS: list[Check[Any]] = [
    Check("path_exists", "1", "a file or folder exists", _Exists, _exists),
    Check("size", "1", "a file's size in bytes", _Size, _size),
    Check("hash", "1", "a file's SHA-256", _Hash, _hash),
    Check("count", "1", "how many files, lines, rows, items or matches", _Count, _count),
]
