"""Plugins' functions as P0 checks of work orders."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from inspect import getdoc
from pathlib import Path
from typing import Any

from buckstop.orders.rules import Args, Check, Finding, Scene
from buckstop.plugins.checks import arguments_of
from buckstop.plugins.installed import Plugins


def checks_of(plugins: Plugins) -> Iterator[Check[Args]]:
    for entry in plugins:
        for function in entry.plugin.checks:
            summary = (getdoc(function) or "").splitlines()[0]
            arguments = arguments_of(function, Args)
            yield Check(entry.key(function.__name__), entry.version, summary, arguments, partial(_decide, function))


def _decide(function: Callable[..., Any], args: Args, scene: Scene) -> Finding:
    given = {name: _placed(value, scene) for name, value in args}
    try:
        returned = function(**given)
    except (Exception, SystemExit) as error:
        return Finding("unknown", f"the check could not be made ({type(error).__name__})")
    match returned:
        case (bool(holds), str(reason)) if reason.strip():
            return Finding.of(holds, reason)
    return Finding("unknown", "the check did not return True or False with a reason")


def _placed(value: object, scene: Scene) -> object:
    """A path is kept inside the order's folder, and its file's hash goes into the record."""
    if isinstance(value, list | tuple | set):
        return type(value)(_placed(each, scene) for each in value)
    return scene.file(value.as_posix()) if isinstance(value, Path) else value
