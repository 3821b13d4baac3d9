"""A model writes the order. Code then blanks what the user did not say, and sets the least risk."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from buckstop.errors import BuckstopError
from buckstop.evidence.figures import find_figures
from buckstop.harness.origins import stands_in
from buckstop.llm.messages import Message
from buckstop.orders.admission import least_risk, questions
from buckstop.orders.desk import Desk
from buckstop.orders.order import Order, Planner, Step, order_of, read_order
from buckstop.orders.panel import Panel, prompt
from buckstop.orders.record import Usage
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.values import typed_yaml
from buckstop.orders.verdicts import items

MAX_REQUEST = 4000
_ATTEMPTS = 2


@dataclass(frozen=True, slots=True)
class Plan:
    order: Order
    file: Path
    questions: Mapping[str, str]
    risk_cause: str

    def to_json(self) -> dict[str, Any]:
        return {
            "status": "ask" if self.questions else "pass",
            "file": str(self.file),
            "order": self.order.model_dump(exclude_defaults=True),
            "risk_raised_because": self.risk_cause,
            "questions": [{"id": place, "text": text} for place, text in self.questions.items()],
        }


def plan(desk: Desk, request: str, file: Path, *, revise: bool = False) -> Plan:
    """With `revise`, the planner also gets the reviewer's objections to the file's last run, and replaces the file."""
    if not 0 < len(request.strip()) <= MAX_REQUEST:
        raise BuckstopError(f"describe the job in 1 to {MAX_REQUEST} characters")
    if file.exists() and not revise:
        raise BuckstopError(f"{file} exists; give --out another name")
    path = file.absolute().parent.resolve() / file.name
    with desk.toolbox(path.parent) as box, closing(Panel(desk.settings)) as panel:
        seat = panel.planner()
        messages = [Message("system", f"{prompt('planner').content}\n{_menu(box)}"), Message("user", request)]
        messages += _objections(desk, path, box) if revise else []
        spent: list[Usage] = []
        for attempts_left in reversed(range(_ATTEMPTS)):
            reply = seat.ask(messages, spent)
            try:
                order = _vetted(reply, request, box)
                break
            except BuckstopError as error:
                if not attempts_left:
                    raise BuckstopError(f"the planner wrote no usable order ({error}); write it by hand") from error
                messages += [Message("assistant", json.dumps(reply)), Message("user", f"Correct this: {error}")]
        tokens = {name: sum(getattr(each, name) for each in spent) for name in ("prompt_tokens", "completion_tokens")}
        order.planner = Planner(vendor=seat.endpoint.vendor, model=seat.endpoint.model, **tokens)
        return _written(order, box, file)


def adopt_plan(desk: Desk, written: str, request: str, file: Path, planner: Planner, *, replace: bool = False) -> Plan:
    """An order that another agent's model wrote, vetted as the planner's own would be."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise BuckstopError("an order's file ends in .yaml")
    if file.exists():
        if not replace:
            raise BuckstopError(f"{file.name} exists; choose another path, or ask for it to be replaced")
        # Only an order may be overwritten.
        read_order(file)
    with desk.toolbox(file.parent) as box:
        try:
            order = _vetted(typed_yaml(written, "the order", keeps_spelling=True), request, box)
        except BuckstopError as error:
            raise BuckstopError(f"{error}.\n{_menu(box)}") from error
        order.planner = planner
        return _written(order, box, file)


def _written(order: Order, box: Toolbox, file: Path) -> Plan:
    order.risk_level, cause = least_risk(order, box)
    asked = questions(order, box)
    for step in order.steps:
        if own := [text for place, text in asked.items() if place.startswith(f"{step.step}.")]:
            step.status, step.question = "blocked_pending_input", " ".join(own)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(
        yaml.safe_dump(order.model_dump(exclude_defaults=True), allow_unicode=True, sort_keys=False), "utf-8"
    )
    return Plan(order, file, asked, cause)


def _menu(box: Toolbox) -> str:
    def listed(names: Mapping[str, bool]) -> str:
        return ", ".join(name + "*" * is_required for name, is_required in names.items())

    lines = ["Tools:"]
    for tool in box.all_tools():
        required = {name: name in tool.schema.get("required", ()) for name in tool.arguments}
        lines.append(f"{tool.name}({listed(required)}): {tool.purpose}")
    lines += ["Checks:", *(f"{each.name}({listed(each.parameters())}): {each.summary}" for each in box.checks.values())]
    return "\n".join(lines)


def _objections(desk: Desk, path: Path, box: Toolbox) -> list[Message]:
    record = desk.latest(path)
    if not record or not (objections := [each.text for each in items(record) if each.kind == "objection"]):
        raise BuckstopError(f"no reviewer has sent {path.name} back")
    if record.sent_back > box.config.orders.revisions:
        raise BuckstopError(f"{path.name} was sent back {record.sent_back} times, so a person decides")
    written = record.order.model_dump_json(exclude_defaults=True, exclude={"planner"})
    return [Message("assistant", written), Message("user", "\n".join(["Revise it. The objections:", *objections]))]


def _vetted(reply: object, request: str, box: Toolbox) -> Order:
    order = order_of(reply, "the order")
    if not any(order.claims()):
        raise BuckstopError("the order has no claims")
    for step in order.steps:
        try:
            _blank_guesses(step, request, box)
        except ValueError as error:
            raise BuckstopError(f"step {step.step}: {error}") from error
    questions(order, box)
    return order


def _blank_guesses(step: Step, request: str, box: Toolbox) -> None:
    if step.tool:
        free = [name for name, each in box.tool(step.tool).arguments.items() if each.origin == "free"]
        step.params = {k: v if k in free or _is_stated(v, request) else None for k, v in step.params.items()}
    for claim in step.expected_claims:
        if claim.check:
            check = box.check(claim.check)
            given = check.named(claim.args)
            # "At least 1" is how "not empty" is said.
            kept = (*check.args.free, *(["min"] if given.get("min") == 1 else []))
            claim.args = {k: v if k in kept or _is_stated(v, request) else None for k, v in given.items()}
        claim.evidence = [each for each in claim.evidence if _is_stated(each, request)]
        claim.entity = claim.entity if _is_stated(claim.entity, request) else ""
        claim.sources = [each for each in claim.sources if claim.entity and _is_stated(each, request)]


def _is_stated(value: object, request: str) -> bool:
    if isinstance(value, dict | list):
        return all(_is_stated(each, request) for each in (value.values() if isinstance(value, dict) else value))
    if isinstance(value, bool):
        return True
    if isinstance(value, int | float) and any(math.isclose(each.value, value) for each in find_figures(request)):
        return True
    return value is not None and stands_in(str(value), request)
