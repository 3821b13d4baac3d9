"""A user's conversations with the power agent. Each turn is a step, and carries the design as it then stood."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from buckstop import harness
from buckstop.agent.assistant import Assistant
from buckstop.agent.edits import Edit, edit_text, edited
from buckstop.agent.standing import Standing
from buckstop.design.spec import Spec
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.harness.calls import call_text
from buckstop.store.conversations import Action, open_actions
from buckstop.store.runs import load_answer, save_run
from buckstop.team.errors import Conflict, NotFound
from buckstop.team.jobs import Done, design_text
from buckstop.team.office import Caller
from buckstop.team.steps import Step, add_step, begin, latest_step, new_id, steps_of
from buckstop.team.work import Work, decidable, note, opened, owned

Progress = Callable[[str], None]
Reply = dict[str, Any]


class Exchange(NamedTuple):
    step: Step
    reply: Reply


def say(caller: Caller, message: str, conversation: str | None = None, progress: Progress | None = None) -> Done[Reply]:
    """With no `conversation`, starts one."""
    with _turn(caller, continued(caller, conversation), progress) as turn:
        return turn.saved(turn.assistant.ask(message, conversation=turn.id, user=turn.owner))


def call(
    caller: Caller, conversation: str | None, tool: str, arguments: Mapping[str, Any], progress: Progress | None = None
) -> Done[Reply]:
    """One tool, with no model."""
    with _turn(caller, continued(caller, conversation), progress) as turn:
        answer = turn.assistant.call(tool, arguments, conversation=turn.id, user=turn.owner)
        return turn.saved(answer, call_text(tool, arguments))


def constrain(
    caller: Caller, conversation: str, edits: Sequence[Edit], progress: Progress | None = None
) -> Done[Reply]:
    """Changes the requirements with no model, and designs again. An edit that cannot be read makes no turn."""
    work = owned(caller, conversation, "conversation")
    if not edits:
        raise BuckstopError("no constraint was changed")
    edited(Standing.saved(caller.database, work.id, work.owner).requirements, edits, work.language)
    with _turn(caller, work, progress) as turn:
        arguments = {"edits": list(map(asdict, edits))}
        answer = turn.assistant.call("constrain", arguments, conversation=work.id, user=work.owner)
        return turn.saved(answer, "\n".join(edit_text(each, work.language) for each in edits))


def decide(caller: Caller, conversation: str, approval: str, approve: bool) -> Done[Reply]:
    """The call runs with the owner's rights, and the trail names who let it."""
    work = decidable(caller, conversation, "conversation")
    with _turn(caller, work, None) as turn:
        if all(each.id != approval for each in open_actions(caller.database, work.id)):
            raise NotFound(f"nothing with the id '{approval[:40]}' waits in this conversation")
        word = "approve" if approve else "deny"
        with caller.database.writing() as connection:
            note(connection, caller, work, "approval", outcome=word, id=approval)
        answer = turn.assistant.decide(approval, approve, conversation=work.id, user=work.owner)
        return turn.saved(answer, f"{word} {approval}")


def turns_of(caller: Caller, conversation: str) -> list[Exchange]:
    steps = steps_of(caller, opened(caller, conversation, "conversation"))
    return [Exchange(step, load_answer(caller.database, step.run)) for step in steps if step.run]


def requirements_of(caller: Caller, conversation: str) -> Spec:
    work = opened(caller, conversation, "conversation")
    return Standing.saved(caller.database, work.id, work.owner).requirements.spec(work.language)


def approvals_of(caller: Caller, conversation: str) -> list[Action]:
    return open_actions(caller.database, opened(caller, conversation, "conversation").id)


def continued(caller: Caller, conversation: str | None) -> Work | None:
    """The conversation that the caller may go on with, or None if they may start one."""
    if conversation is not None:
        return owned(caller, conversation, "conversation")
    caller.require("engineer")
    return None


class _Turn:
    def __init__(self, caller: Caller, work: Work | None, bench: Workbench, progress: Progress) -> None:
        self._caller, self._work, self._bench = caller, work, bench
        self.id, self.owner = (work.id, work.owner) if work else (new_id(), caller.name)
        self.assistant = Assistant(bench, caller.office.model, progress)

    def saved(self, answer: harness.Answer, request: str = "") -> Done[Reply]:
        caller, request = self._caller, request or answer.message
        reply = self.assistant.delivered(answer)
        work = opened(caller, self.id) if self._work else begin(caller, "conversation", request, "en", self.id)
        step, design_status = self._with_design(work, answer, Step("ask", request, reply["run"], actor=caller.name))
        work = add_step(caller, replace(work, language=answer.language), step, answer.status, design_status)
        return Done(work, step.run, reply)

    def _with_design(self, work: Work, answer: harness.Answer, step: Step) -> tuple[Step, str]:
        """A turn that leaves the design alone keeps its review, and with that its sign-off."""
        standing, last = Standing.of(answer.state, answer.known), latest_step(self._caller, work)
        step = replace(step, basis=standing.digest)
        if last and last.basis == step.basis:
            return replace(step, design_run=last.design_run, design=last.design), work.design_status
        if (design := standing.answer(self._bench, answer.language)) is None:
            return step, ""
        run = save_run(self._caller.database, "design", work.title, answer.language, design.to_json())
        self._caller.office.keep(run, replace(design, run_id=run))
        return replace(step, design_run=run, design=design_text(design)), design.status


@contextmanager
def _turn(caller: Caller, work: Work | None, progress: Progress | None) -> Iterator[_Turn]:
    with caller.office.bench() as bench:
        turn = _Turn(caller, work, bench, progress or (lambda _: None))
        with caller.database.claim(f"conversation-{turn.id}") as is_held:
            if not is_held:
                raise Conflict("this conversation is still answering the message before; wait for that")
            yield turn
