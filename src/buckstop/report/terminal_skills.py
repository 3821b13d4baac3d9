"""Skills and their smoke tests in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.report.terminal_parts import COLOURS, grid, plain

Rows = Sequence[Mapping[str, Any]]


def skills_view(skills: Rows, project_instructions: Path) -> RenderableType:
    lines: list[RenderableType] = []
    for each in skills:
        lines.append(
            Text("  ").join((plain(each["name"], "bold"), plain("shipped" if each["shipped"] else each["path"], "dim")))
        )
        if each["reason"]:
            lines.append(Padding.indent(plain(each["reason"], "red"), 2))
        else:
            tools = f"tools, up to {each['policy']['max_risk']}: {', '.join(each['tools'])}"
            lines.append(Padding.indent(Group(plain(each["description"]), plain(tools, "dim")), 2))
    return Group(*lines, plain(f"For a project's AGENTS.md or CLAUDE.md: {project_instructions}"))


def installed_view(skills: Rows) -> RenderableType:
    return grid((plain(each["name"]), each["action"], plain(each["path"], "dim")) for each in skills)


def tested_view(skills: Rows, with_model: bool) -> RenderableType:
    ending = [] if with_model else [Text("No model was asked: the examples' own calls were replayed.")]
    return Group(*(line for each in skills for line in _tested(each)), *ending)


def _tested(skill: Mapping[str, Any]) -> Iterator[RenderableType]:
    yield Text("  ").join((plain(skill["outcome"], COLOURS[skill["outcome"]]), plain(skill["name"], "bold")))
    rows = [
        (
            each["by"],
            plain(each["reason"], "red") if each["reason"] else plain(each["note"] or ", ".join(each["called"])),
        )
        for each in skill["trials"]
    ]
    if skill["reason"] and not any(each["reason"] for each in skill["trials"]):
        rows.append(("skill", plain(skill["reason"], "red")))
    yield Padding.indent(grid(rows, ["dim"]), 6)
