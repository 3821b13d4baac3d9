"""The tools of a pack, each checked as it is registered."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable
from typing import get_args

from rapidfuzz.fuzz import ratio, token_sort_ratio

from buckstop.errors import BuckstopError
from buckstop.harness.tools import Risk, Tool

MAX_TOOLS = 128
_ALIKE = 85


def registered(tools: Iterable[Tool]) -> dict[str, Tool]:
    """Refuses a tool that a model could not use well, and warns of two that it could mix up."""
    registry: dict[str, Tool] = {}
    for tool in tools:
        if fault := _fault(tool) or (tool.name in registry and "another tool has this name"):
            raise BuckstopError(f"tool {tool.name[:70]}: {fault}")
        for other in registry.values():
            purposes = tool.purpose.lower(), other.purpose.lower()
            if max(ratio(*purposes), token_sort_ratio(*purposes)) >= _ALIKE:
                warnings.warn(f"tools {other.name} and {tool.name} read alike; a model may mix them up", stacklevel=3)
        registry[tool.name] = tool
    if len(registry) > MAX_TOOLS:
        raise BuckstopError(f"a pack may have at most {MAX_TOOLS} tools")
    return registry


def _fault(tool: Tool) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool.name):
        return "a name is at most 64 letters, digits, _ and -"
    parts = {"purpose": tool.purpose, "preconditions": tool.preconditions, "avoid (when not to call it)": tool.avoid}
    if missing := [name for name, text in parts.items() if not text.strip()]:
        return f"its description lacks {', '.join(missing)}"
    if tool.risk not in get_args(Risk):
        return "risk is one of L0, L1, L2 and L3"
    if tool.writes and tool.risk == "L0":
        return "a tool that writes must tell the user, so its risk is L1 or higher"
    if "properties" not in tool.schema:
        return "it has no schema for its parameters"
    for name, schema in tool.schema["properties"].items():
        argument = tool.arguments.get(name)
        if argument is None or not argument.description.strip() or argument.example in (None, ""):
            return f"its parameter {name} lacks a description or an example"
        if schema.get("type") == "boolean" and argument.origin == "stated":
            return f"{name} is a switch, which no words can state; give it the origin free or assumable"
    return ""
