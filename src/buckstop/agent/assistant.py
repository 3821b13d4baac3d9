"""A turn of conversation as every face gets it: answered, saved as a run, and perhaps written as a report."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from buckstop.agent.explanation import write_report
from buckstop.agent.pack import PowerPack
from buckstop.agent.requirements import Requirements
from buckstop.agent.summary import remembered
from buckstop.agent.words import say
from buckstop.design.workbench import Workbench
from buckstop.harness import Agent, Answer, ChatModel
from buckstop.harness.agent import LOCAL_USER
from buckstop.harness.remote import served_at
from buckstop.settings import tools_token, tools_url
from buckstop.store.runs import save_run


class Assistant(Agent):
    def __init__(
        self,
        bench: Workbench,
        model: ChatModel | None,
        progress: Callable[[str], None] = lambda _: None,
        *,
        reads_files: bool = False,
    ) -> None:
        # Tools run in threads of their own, and must not each seed the catalogue.
        _ = bench.catalogue
        super().__init__(PowerPack(bench, reads_files=reads_files), model, store=bench.database, progress=progress)
        self._bench = bench
        if url := tools_url():
            token = tools_token()
            self.pack.tools = {name: served_at(tool, url, token) for name, tool in self.pack.tools.items()}

    def reply(
        self, message: str, conversation: str | None = None, out: Path | None = None, user: str = LOCAL_USER
    ) -> dict[str, Any]:
        """The object that `ask --json` prints."""
        return self.delivered(self.ask(message, conversation=conversation, user=user), out)

    def delivered(self, answer: Answer, out: Path | None = None) -> dict[str, Any]:
        spec = Requirements.of(answer.state).spec(answer.language)
        reply = answer.to_json()
        reply |= {"spec": spec.values(), "language": answer.language, "files": []}
        if answer.status in ("ask", "error"):
            reply["message"] = answer.text
        if out and (design := remembered(answer.state, answer.known)):
            facts = {**answer.known, **{fact.id: fact for fact in answer.facts}}
            written = write_report(self._bench, design, replace(spec, questions=()), answer.wording, facts, out)
            reply["files"] = list(map(str, written))
        elif out:
            reply["answer"] += f"\n\n{say('no_report', answer.language)}"
        return reply | {"run": save_run(self._bench.database, "ask", answer.message[:200], answer.language, reply)}
