"""The list of plugins in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.report.terminal_parts import grid, plain


def plugins_view(plugins: Sequence[Mapping[str, Any]]) -> RenderableType:
    return Group(*(line for each in plugins for line in _plugin(each))) if plugins else Text("No plugin is installed.")


def _plugin(plugin: Mapping[str, Any]) -> Iterator[RenderableType]:
    package = f"{plugin['package']} {plugin['version']}".strip()
    about = ", ".join(filter(None, (package, "required by the policy" * plugin["required"])))
    standing = Text("loaded", "green") if plugin["loaded"] else Text("not loaded", "red")
    yield Text("  ").join((plain(plugin["name"], "bold"), standing, plain(about, "dim")))
    yield Padding.indent(plain(plugin["reason"] or plugin["description"]), 2)
    added = {kind: plugin[kind] for kind in ("tools", "rules", "checks")}
    added["parts"] = [Path(each).name for each in plugin["parts"]]
    if plugin["loaded"]:
        yield Padding.indent(
            grid(((kind, plain(", ".join(names))) for kind, names in added.items() if names), ["dim"]), 2
        )
