"""A host's conversation with Buckstop: what its user said, the tools that its model calls, and the gate's word."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from buckstop.agent.requirements import Requirements
from buckstop.design.request.reader import LONGEST_REQUEST
from buckstop.design.spec import NUMBERS
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.harness import Agent, Result, Turn
from buckstop.harness.agent import LOCAL_USER, conversation_id
from buckstop.harness.calls import call_text
from buckstop.harness.conversation import facts_in
from buckstop.harness.gates import review, salvage
from buckstop.harness.prose import printable
from buckstop.harness.results import Outcome
from buckstop.hosts import delivery
from buckstop.hosts.exchange import Exchange, Judgement, Said
from buckstop.hosts.pack import HostPack
from buckstop.hosts.review_tools import ASKED
from buckstop.hosts.skills.skill import Skill
from buckstop.hosts.words import for_model, say
from buckstop.language import language_of
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.store.runs import save_run

RETRIES = 2


class HostAgent(Agent):
    pack: HostPack

    def __init__(self, bench: Workbench, folder: Path, skill: Skill | None = None) -> None:
        super().__init__(HostPack(bench, folder, skill), store=bench.database)

    def run(
        self, tool: str, arguments: Mapping[str, Any], conversation: str | None = None, user: str = LOCAL_USER
    ) -> dict[str, Any]:
        """One call, as the JSON that MCP answers. It has `error` if the tool gave no result."""
        with self._own_turn(conversation, user) as turn:
            turn.offered = [each.name for each in self.pack.served(user)]
            # With no hook, the arguments are all that tells the language, and an id tells none.
            if language_of(str(arguments)) == "zh" or (
                turn.conversation.state.get("is_chinese") and not turn.conversation.said
            ):
                turn.language, turn.conversation.state["is_chinese"] = "zh", True
            outcome = turn.call(tool, arguments, "host")
            answer = self._finished(turn)
        reply: dict[str, Any] = {"status": outcome.status, "conversation": answer.conversation}
        if error := outcome.error:
            message = " ".join((error.cause.rstrip(".") + ".", *error.next_steps))
            return reply | {"status": "error", "message": message, "error": error.code}
        if outcome.result is None:
            call = {"call": call_text(tool, outcome.arguments), "conversation": answer.conversation}
            return reply | {
                "answer": say("approval", answer.language, id=outcome.waits, **call),
                "waits": outcome.waits,
            }
        result = outcome.result
        shown = list({fact.id: fact for fact in facts_in([result.cited, result.facts, result.data])}.values())
        reply |= {"answer": printable(result.text) or answer.text}
        reply |= {key: each for key, each in delivery.with_ids(result.data).items() if key not in reply}
        run = self._saved(turn, call_text(tool, outcome.arguments), reply, shown)
        return reply | {"run": run, "facts": list(map(delivery.in_brief, shown))}

    def hear(self, exchange: Exchange) -> None:
        """Before a tool runs, so that it knows which figures are the user's."""
        with self._own_turn(exchange.conversation, LOCAL_USER) as turn:
            self._hear(turn, exchange.said)
            turn.save()

    def judge(self, exchange: Exchange, text: str, *, is_retry: bool, is_aside: bool) -> Judgement:
        """The gates' word on a host's answer. After the last retry, what can be saved of it is given.

        An aside is what the model says beside its tool calls. It is not worth a retry, and is dropped whole.
        """
        with self._own_turn(exchange.conversation, LOCAL_USER) as turn:
            self._hear(turn, exchange.said)
            self._recall(turn)
            state = turn.conversation.state
            state["rejections"] = state.get("rejections", 0) if is_retry else 0
            turn.language = language_of(text, turn.language)
            turn.log("model", outcome="answer", draft=text)
            # The host shows a comment that the gates, which expect a page, would not read.
            checked = review(text.replace("<!--", "< !--"), turn)
            faults = delivery.faults_of(checked, turn)
            if faults and is_aside:
                turn.save()
                return Judgement("withheld", faults=faults)
            if faults and state["rejections"] < RETRIES:
                state["rejections"] += 1
                turn.save()
                return Judgement("retry", faults=faults, feedback=for_model("rejected", faults=faults))
            kept = salvage(checked, turn) if faults else checked
            body = delivery.remains(kept, turn) if faults else delivery.filled(text, turn)
            cited = [*(kept.facts if kept else ()), *facts_in([each.cited for each in kept.proposals] if kept else ())]
            status = "incomplete" if faults else "pass"
            run = self._saved(turn, turn.message, {"status": status, "answer": body}, cited) if cited else ""
            notes = delivery.notes_on(kept, turn, run, exchange.has_called and not is_aside)
            turn.log("answer", outcome=status, withheld=bool(faults), text=body)
            turn.save()
        return Judgement("withheld" if faults else "pass", body, notes, faults, language=turn.language)

    @contextmanager
    def _own_turn(self, conversation: str | None, user: str) -> Iterator[Turn]:
        """Hosts call tools side by side, and from two processes, so each waits for the conversation."""
        name = conversation_id(conversation)
        with self._database.claim(f"conversation-{name}", wait=True), self._turn("", name, user) as turn:
            yield turn

    def _hear(self, turn: Turn, said: Sequence[Said]) -> None:
        conversation, state = turn.conversation, turn.conversation.state
        ids = [each.id for each in said]
        first = ids.index(state["heard"]) + 1 if state.get("heard") in ids else 0
        for message in said[first:]:
            text = printable(message.text)[:LONGEST_REQUEST].strip()
            conversation.hear(text, turn.now)
            state |= {"heard": message.id, "heard_in": conversation.turn, "trial": None}
            state["discussed"] = [each.name for each in find_part_numbers(text)] or state.get("discussed", [])
            _take_requirements(turn, text)
        if conversation.said:
            turn.message = conversation.said[-1].text
            turn.language = language_of(turn.message)
        self.pack.settle(turn)

    def _recall(self, turn: Turn) -> None:
        """The calls that answered the latest message were turns of their own. Sums hold beyond that message."""
        conversation = turn.conversation
        known = conversation.known(turn.now)
        for call in conversation.calls:
            if call.turn > conversation.state.get("heard_in", 0) or call.tool == "calculate":
                facts = [known[name] for name in call.shown if name in known]
                turn.outcomes.append(Outcome(call.tool, {}, Result(facts)))
        conversation.state["asked_for_trial"] = conversation.state.get("trial") is not None

    def _saved(self, turn: Turn, title: str, reply: Mapping[str, Any], facts: Sequence[Fact]) -> str:
        """As a run, which `buckstop why` opens."""
        ledger = turn.conversation.ledger
        under = {fact.id for fact in turn.conversation.with_inputs(facts)}
        whole = {**reply, "facts": [fact.to_json() for fact in ledger if fact.id in under]}
        return save_run(self._database, "mcp", title[:200], turn.language, whole)


def _take_requirements(turn: Turn, message: str) -> None:
    """A design lapses when the user asks for something that it was not made for."""
    state = turn.conversation.state
    asked, current = Requirements.of(state.get(ASKED, {})), Requirements.of(state)
    before = list(asked.constraints)
    try:
        asked.hear(message)
    except BuckstopError:
        return
    state[ASKED] = asked.to_state()
    held = {(each.key, each.value) for each in current.constraints}
    new = [each for each in asked.constraints if each not in before and (each.key, each.value) not in held]
    if any(each.key in NUMBERS for each in new):
        current.update(new)
        state |= current.to_state() | {"design": None}
        turn.conversation.supersede()
