"""Imports each plugin, and refuses it whole if anything in it is not described well enough to be used."""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from importlib.metadata import EntryPoint
from inspect import signature
from os import PathLike
from pathlib import Path
from typing import get_args

from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.plugins.declarations import Plugin, Rule, Severity
from buckstop.plugins.installed import Installed

_NAME = re.compile(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")
_ID = re.compile(r"[A-Z]{2,6}-\d{1,4}")
_FAULT_LENGTH = 300


def vetted(points: Iterable[EntryPoint], roles: Collection[str]) -> list[Installed]:
    found = [_loaded(point, roles) for point in sorted(points, key=lambda each: each.name)]
    # Which of two was meant cannot be told, so neither is used.
    names = Counter(each.key("") for each in found)
    found = [
        each.refused("another package has a plugin of this name") if names[each.key("")] > 1 else each for each in found
    ]
    ids = Counter(rule.id for each in found for rule in each.plugin.rules)
    return [
        each.refused(f"two rules have the id {taken[0]}")
        if (taken := [rule.id for rule in each.plugin.rules if ids[rule.id] > 1])
        else each
        for each in found
    ]


def _loaded(point: EntryPoint, roles: Collection[str]) -> Installed:
    entry = Installed(point.name, *((point.dist.name, point.dist.version) if point.dist else ("", "")))
    try:
        if not _NAME.fullmatch(point.name):
            raise BuckstopError("a plugin's name is lower-case letters and digits, joined by single hyphens")
        # Standard output may be JSON, or MCP.
        with redirect_stdout(sys.stderr):
            plugin = point.load()
        if not isinstance(plugin, Plugin):
            raise BuckstopError(f"its entry point {point.value} is not a buckstop.plugins.Plugin")
        entry = replace(entry, plugin=plugin)
        _vet(entry, roles)
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, BuckstopError) else f"{type(error).__name__}: {error}"
        return entry.refused(" ".join(cause.split())[:_FAULT_LENGTH])
    return entry


def _vet(entry: Installed, roles: Collection[str]) -> None:
    plugin = entry.plugin
    if not (isinstance(plugin.description, str) and plugin.description.strip()):
        raise BuckstopError("it has no description")
    lists = {name: getattr(plugin, name) for name in ("tools", "rules", "checks", "parts")}
    for name, given in lists.items():
        if not isinstance(given, list | tuple):
            raise BuckstopError(f"its {name} must be a list")
    if not any(lists.values()):
        raise BuckstopError("it adds no tool, rule, check or part")
    for each in plugin.rules:
        _vet_rule(each, roles)
    _refuse_twins("rules", [each.judge.__name__ for each in plugin.rules])
    for path in plugin.parts:
        if not (isinstance(path, str | PathLike) and Path(path).is_absolute() and Path(path).is_file()):
            raise BuckstopError(f"its parts file {path} is not the absolute path of a file; is it in the wheel?")
    if plugin.checks:
        _vet_checks(plugin)
    if plugin.tools:
        _vet_tools(entry)


def _vet_rule(rule: object, roles: Collection[str]) -> None:
    if not isinstance(rule, Rule):
        raise BuckstopError(f"rule {_name_of(rule)} has no description: declare it with @rule(id, title)")
    if fault := _rule_fault(rule, roles):
        raise BuckstopError(f"rule {_name_of(rule.judge)}: {fault}")


def _rule_fault(rule: Rule, roles: Collection[str]) -> str:
    if not (isinstance(rule.id, str) and _ID.fullmatch(rule.id)):
        return "an id is 2 to 6 capitals, a hyphen and a number, such as HR-1"
    if not (_is_text(rule.title) and _is_text(rule.advice)):
        return "its title and its advice are each one text, or a pair in English and Chinese"
    if not all(each.strip() for each in ([rule.title] if isinstance(rule.title, str) else rule.title)):
        return "it has no title"
    if rule.severity not in get_args(Severity):
        return "its severity is fail or warn"
    if not isinstance(rule.roles, list | tuple):
        return "its roles must be a list"
    if unknown := [role for role in rule.roles if role not in roles]:
        return f"there is no role '{unknown[0]}'{suggestion(unknown[0], roles)}"
    parameters = ("circuit", "role") if rule.roles else ("circuit",)
    try:
        signature(rule.judge).bind(*parameters)
    except TypeError:
        return f"its function must take ({', '.join(parameters)})"
    return ""


def _is_text(text: object) -> bool:
    return isinstance(text, str) or (isinstance(text, tuple | list) and list(map(type, text)) == [str, str])


def _vet_checks(plugin: Plugin) -> None:
    from pydantic import BaseModel

    from buckstop.plugins.checks import arguments_of

    for check in plugin.checks:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name := _name_of(check)) or not callable(check):
            raise BuckstopError(f"check {name}: a check is a function with a lower-case name")
        if not (check.__doc__ or "").strip():
            raise BuckstopError(f"check {name} has no description: give it a docstring")
        arguments_of(check, BaseModel)
    _refuse_twins("checks", [each.__name__ for each in plugin.checks])


def _vet_tools(entry: Installed) -> None:
    from buckstop.harness.registry import registered
    from buckstop.harness.tools import Tool

    for each in entry.plugin.tools:
        if not isinstance(each, Tool):
            raise BuckstopError(f"tool {_name_of(each)} has no description or schema: declare it with @tool(...)")
    registered(replace(each, name=entry.key(each.name)) for each in entry.plugin.tools)


def _refuse_twins(kind: str, names: Sequence[str]) -> None:
    if twins := [name for name, count in Counter(names).items() if count > 1]:
        raise BuckstopError(f"two {kind} are named {twins[0]}")


def _name_of(declared: object) -> str:
    return str(getattr(declared, "__name__", type(declared).__name__))
