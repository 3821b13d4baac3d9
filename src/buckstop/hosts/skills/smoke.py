"""A skill's smoke test. Its examples are replayed on the real tools, and then put to a model, if there is one."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.harness import ChatModel, Message
from buckstop.harness.prose import one_line
from buckstop.hosts.agent import HostAgent
from buckstop.hosts.exchange import Exchange, Said
from buckstop.hosts.skills.skill import Example, Skill, read_skill
from buckstop.llm.messages import ModelError, ToolCall
from buckstop.orders.folder import inside

_SPARE_STEPS = 2
_RESULT_LENGTH = 1500
# The tool was called well, and a service behind it is down or not set up.
_NOT_THE_SKILLS_FAULT = "unreachable"


class Trial(NamedTuple):
    """`reason` is empty if it passed."""

    called: list[str]
    reason: str = ""
    note: str = ""


def smoke_test(
    bench: Workbench, folder: Path, model: ChatModel | None, progress: Callable[[str], None]
) -> dict[str, Any]:
    trials = []
    try:
        skill = read_skill(folder)
        for example in skill.binding.examples:
            progress(f"{skill.name}: {one_line(example.user, 70)}")
            for by in ("replay", "model")[: 2 if model else 1]:
                with _session(bench, skill, example) as session:
                    trial = (
                        _ask(session, skill, example, model) if model and by == "model" else _replay(session, example)
                    )
                expected = [call.tool for call in example.calls]
                trials.append({"user": example.user, "by": by, "expected": expected, **trial._asdict()})
    except BuckstopError as error:
        return {"name": folder.name, "outcome": "fail", "reason": str(error), "trials": trials}
    reason = next((each["reason"] for each in trials if each["reason"]), "")
    return {"name": folder.name, "outcome": "fail" if reason else "pass", "reason": reason, "trials": trials}


class _Session(NamedTuple):
    agent: HostAgent
    exchange: Exchange

    def call(self, tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
        reply = self.agent.run(tool, arguments, self.exchange.conversation)
        if "waits" in reply:
            # A test must leave nothing for a person to approve.
            self.agent.decide(reply["waits"], False, conversation=self.exchange.conversation)
        return reply


@contextmanager
def _session(bench: Workbench, skill: Skill, example: Example) -> Iterator[_Session]:
    with TemporaryDirectory() as scratch:
        project = Path(scratch).resolve()
        for name, text in example.files.items():
            (file := inside(project, name)).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        agent = HostAgent(bench, project, skill)
        exchange = Exchange("skill-test", secrets.token_hex(8), [Said("1", example.user)], has_called=True)
        agent.hear(exchange)
        yield _Session(agent, exchange)


def _replay(session: _Session, example: Example) -> Trial:
    called, note = [], ""
    for call in example.calls:
        reply = session.call(call.tool, call.arguments)
        called.append(call.tool)
        if reply.get("error") == _NOT_THE_SKILLS_FAULT:
            note = f"{call.tool} gave no result: {reply['message']}"
        elif "error" in reply:
            return Trial(called, f"the example's call of {call.tool} is refused: {reply['message']}")
        elif call.status not in (None, reply["status"]):
            said = one_line(reply["answer"], 200)
            return Trial(called, f"{call.tool} ends in {reply['status']}, where the example has {call.status}: {said}")
    if example.answer and (
        faults := session.agent.judge(session.exchange, example.answer, is_retry=False, is_aside=True).faults
    ):
        return Trial(called, f"the gates reject the example's answer: {one_line(faults, 300)}")
    return Trial(called, note=note)


def _ask(session: _Session, skill: Skill, example: Example, model: ChatModel) -> Trial:
    """Ends once each expected tool has run. What the model would then answer is a matter for the gates."""
    tools = [session.agent.pack.tools[name].spec for name in skill.binding.tools]
    messages = [Message("system", skill.instructions), Message("user", example.user)]
    due, called, refusal = [call.tool for call in example.calls], list[str](), ""
    for _ in range(len(due) + _SPARE_STEPS):
        try:
            message = model.complete(messages, tools).message
        except ModelError as error:
            return Trial(called, f"the model gave no usable reply: {error}")
        if not message.calls:
            advice = "" if called else "; `buckstop doctor` shows whether its server passes tools on"
            return Trial(called, refusal or f"the model answered without calling {due[0]}{advice}")
        messages.append(message)
        for call in message.calls:
            reply = _made(session, call)
            called.append(call.name)
            if reply.get("error") not in (None, _NOT_THE_SKILLS_FAULT):
                refusal = f"the model's call of {one_line(call.name, 64)} was refused: {reply['message']}"
            elif call.name in due:
                due.remove(call.name)
                refusal = ""
            text = f"{reply['status']}: {reply.get('answer') or reply['message']}"
            messages.append(Message("tool", text[:_RESULT_LENGTH], call_id=call.id))
        if not due:
            return Trial(called)
    return Trial(called, refusal or f"the model called {', '.join(dict.fromkeys(called))}, and never {due[0]}")


def _made(session: _Session, call: ToolCall) -> dict[str, Any]:
    try:
        arguments = json.loads(call.arguments or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        return {"status": "error", "error": "bad_arguments", "message": "its arguments are not one JSON object."}
    return session.call(call.name, arguments)
