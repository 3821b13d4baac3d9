"""Before anything runs: are the order's tools and checks real, what does it lack, and what is its least risk?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from jsonschema import Draft202012Validator

from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.harness.tools import Tool
from buckstop.orders.order import RISK_LEVELS, Claim, Order, RiskLevel, Step
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.values import is_blank, shown, typed_yaml


def questions(order: Order, box: Toolbox) -> dict[str, str]:
    """By place: 3.url is a parameter of step 3, and 3.1.path an argument of its first claim. A fault is raised."""
    found: dict[str, str] = {}
    for step in order.steps:
        with _at(f"step {step.step}"):
            asked = dict(_params_missing(step, box.tool(step.tool))) if step.tool else {}
        for place, claim in step.claims().items():
            with _at(f"claim {place}"):
                asked |= _args_missing(place, claim, step, box) if claim.check else {}
        if step.question and len(asked) == 1:
            asked = dict.fromkeys(asked, step.question)
        if step.status == "blocked_pending_input" and not asked:
            asked = {f"{step.step}.input": step.question or f"What does step {step.step} wait for?"}
        found |= asked
    return found


def least_risk(order: Order, box: Toolbox) -> tuple[RiskLevel, str]:
    """The level at which the order runs, and why if that is above its own."""
    floors: list[tuple[RiskLevel, str]] = [(order.risk_level, "")]
    tools = [step.tool for step in order.steps if step.tool]
    # A planner could otherwise hide its work in a check.
    tools += ["run_command" for _, claim in order.claims() if order.planner and claim.check == "command"]
    floors += [(box.config.least_level(box.risk(name)), f"{name} is {box.risk(name)}") for name in dict.fromkeys(tools)]
    floors += [("high", f"claim {place} needs outside evidence") for place, claim in order.claims() if claim.entity]
    return max(floors, key=lambda floor: RISK_LEVELS.index(floor[0]))


def fitted(params: Mapping[str, Any], tool: Tool) -> dict[str, Any]:
    """With the types that the tool declares: YAML cannot tell the text 404 from the number."""
    return {name: _fitted(value, tool.schema["properties"][name]) for name, value in params.items()}


def _fitted(value: Any, schema: Mapping[str, Any]) -> Any:
    kinds = {str(each.get("type")): each for each in schema.get("anyOf", [schema])}
    if isinstance(value, list):
        items = kinds.get("array", {}).get("items")
        return [_fitted(each, items) for each in value] if isinstance(items, dict) else value
    if isinstance(value, int | float) and "string" in kinds and kinds.keys().isdisjoint(("number", "integer")):
        return shown(value)
    if isinstance(value, str) and kinds.keys().isdisjoint(("string", "None")):
        with suppress(BuckstopError):
            return typed_yaml(value, "a parameter")
    return value


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except (BuckstopError, ValueError) as error:
        raise BuckstopError(f"{where}: {error}") from error


def _refuse_unknown(given: Mapping[str, Any], known: Mapping[str, Any], owner: str) -> None:
    for name in given.keys() - known.keys():
        raise BuckstopError(f"{owner} has no '{name[:40]}'{suggestion(name, known) or f'; it takes {shown([*known])}'}")


def _params_missing(step: Step, tool: Tool) -> Iterator[tuple[str, str]]:
    _refuse_unknown(step.params, tool.arguments, tool.name)
    given = {name: value for name, value in step.params.items() if not is_blank(value) and value != ""}
    for fault in Draft202012Validator(tool.schema).iter_errors(fitted(given, tool)):
        # The harness reads units and dates itself, when the call is made.
        if fault.path and not tool.arguments[name := str(fault.path[0])].unit:
            raise BuckstopError(f"{name}: {fault.message[:200]}")
    for name in dict.fromkeys((*tool.schema.get("required", ()), *step.params)):
        if name not in given:
            argument = tool.arguments[name]
            own = argument.ask[0] if argument.ask else ""
            yield f"{step.step}.{name}", own or f"What is {name} for {tool.name}? ({argument.description.rstrip('.')})"


def _args_missing(place: str, claim: Claim, step: Step, box: Toolbox) -> dict[str, str]:
    check = box.check(claim.check)
    given = check.named(claim.args)
    _refuse_unknown(given, check.parameters(), check.name)
    missing = check.missing(given)
    if "path" in check.parameters() and not step.tool and given.keys().isdisjoint(("path", "glob")):
        missing.append("path")
    if not missing:
        check.parsed(given)
    return {f"{place}.{name}": f'What is {name} for the {check.name} check of "{claim.claim}"?' for name in missing}
