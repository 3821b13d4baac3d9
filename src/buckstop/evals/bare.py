"""The model as a plain chatbot: it keeps the transcript, runs what it calls, and delivers what it writes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from buckstop.evals.cases import USER
from buckstop.evals.meter import MeteredChat
from buckstop.harness import Context, Message, ModelError, Tool, ToolCall, ToolError
from buckstop.llm.messages import ToolSpec, prompt_tokens

_ROUNDS = 3
_FORMS = {"date": ", as YYYY-MM-DD", "date-time": ", as YYYY-MM-DDTHH:MM"}


class BareChat:
    def __init__(self, model: MeteredChat, instructions: str, tools: Mapping[str, Tool], now: datetime) -> None:
        self._model, self._tools, self._context = model, tools, Context(USER, now)
        rules = f"{instructions} Answer briefly, in the user's language. Now: {now:%A %Y-%m-%d %H:%M}."
        self._system = Message("system", rules)
        self._history: list[Message] = []

    def ask(self, message: str) -> str:
        """As in the harness, a repeated call does not run twice, and the model must then answer.

        It then gets the results as text, since a small model that sees calls in its history only writes more.
        """
        steps, results = [Message("user", message)], dict[str, str]()
        specs = [_spec(each) for each in self._tools.values()]
        for _ in range(_ROUNDS):
            reply, known = self._reply(steps, specs), len(results)
            steps.append(reply)
            for call in reply.calls:
                if (key := f"{call.name} {call.arguments}") not in results:
                    results[key] = json.dumps(self._run(call), ensure_ascii=False)
                steps.append(Message("tool", results[key], call_id=call.id))
            if len(results) == known:
                break
        ran = (f"Result of {call}: {result}" for call, result in results.items())
        told = Message("user", "\n\n".join((message, *ran)))
        answer = (self._reply([told], []) if reply.calls else reply).content
        self._history += [told, Message("assistant", answer)]
        return answer

    def _reply(self, steps: list[Message], specs: list[ToolSpec]) -> Message:
        history = self._history
        while history and prompt_tokens([self._system, *history, *steps], specs) > self._model.prompt_budget:
            del history[:2]
        try:
            return self._model.complete([self._system, *history, *steps], specs).message
        except ModelError:
            # A chatbot shows what it got, even if that breaks off.
            return Message("assistant", self._model.last_words)

    def _run(self, call: ToolCall) -> Any:
        """A tool keeps its own checks, such as whose reminder it is."""
        try:
            tool = self._tools[call.name]
            arguments = {name: self._local(tool, name, value) for name, value in json.loads(call.arguments).items()}
            if tool.vet:
                tool.vet(self._context, arguments)
            facts = tool.run(self._context, arguments).facts
        except ToolError as error:
            return {"error": error.cause}
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            return {"error": "no such tool, or its arguments are missing or not valid"}
        records: dict[str, dict[str, object]] = {}
        for fact in facts:
            value = f"{fact.value:g} {fact.unit}".strip() if isinstance(fact.value, float) else fact.value
            records.setdefault(f"{fact.subject} {fact.conditions}".strip(), {})[fact.quantity] = value
        return records

    def _local(self, tool: Tool, name: str, value: Any) -> Any:
        if tool.schema["properties"][name].get("format") != "date-time":
            return value
        return datetime.fromisoformat(value).replace(tzinfo=self._context.now.tzinfo).isoformat()


def _spec(tool: Tool) -> ToolSpec:
    """No code reads "tomorrow" for a bare model, so it is told the form of a date."""
    properties = {
        name: {**schema, "description": tool.arguments[name].description + _FORMS.get(schema.get("format", ""), "")}
        for name, schema in tool.schema["properties"].items()
    }
    return {**tool.spec, "parameters": {**tool.schema, "properties": properties}}
