"""Tools that are declared in YAML and run behind HTTP."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from ssl import SSLContext
from typing import Any, Literal

import httpx2
from pydantic import Field, HttpUrl

from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.files import read_record
from buckstop.harness.policy import Section
from buckstop.harness.results import UNCERTAIN, Result, Status, ToolError, record
from buckstop.harness.tools import Argument, Context, Origin, Risk, Tool, object_schema
from buckstop.harness.wire import unpacked

MAX_BODY = 8 * 2**20


class _Parameter(Section):
    description: str
    example: str
    type: Literal["string", "number", "integer", "boolean", "date", "date-time"] = "string"
    required: bool = True
    unit: str = ""
    origin: Origin = "stated"
    ask: list[str] = Field(default_factory=list)
    enum: list[str] | None = None
    minimum: float | None = None
    maximum: float | None = None

    def as_schema(self) -> dict[str, Any]:
        kind = {"type": "string", "format": self.type} if self.type.startswith("date") else {"type": self.type}
        return kind | self.model_dump(include={"enum", "minimum", "maximum"}, exclude_none=True)

    def as_argument(self) -> Argument:
        example: Any = self.example
        if self.type in ("number", "integer", "boolean") and not self.unit:
            example = json.loads(example) if example.replace(".", "", 1).isdecimal() else example.lower() == "true"
        return Argument(self.description, example, self.unit, self.origin, self.ask)


class _Declared(Section):
    purpose: str = ""
    preconditions: str = ""
    avoid: str = ""
    risk: Risk = "L2"
    writes: bool = False
    timeout: float = Field(60, gt=0, le=86_400)
    fresh_for: float | None = Field(None, gt=0)
    parameters: dict[str, _Parameter] = Field(default_factory=dict)


class _File(Section):
    url: HttpUrl
    token_env: str = ""
    tools: dict[str, _Declared]


class _Record(Section):
    subject: str
    conditions: str = ""
    values: dict[str, str | bool | float | tuple[float | None, str] | None]


class _Failure(Section):
    code: str
    cause: str
    next: list[str] = Field(default_factory=list)
    question: str = ""


class _Reply(Section):
    error: _Failure | None = None
    records: list[_Record] = Field(default_factory=list)
    facts: list[dict[str, Any]] = Field(default_factory=list)
    ledger: list[dict[str, Any]] = Field(default_factory=list)
    background: list[dict[str, Any]] = Field(default_factory=list)
    status: Status = "pass"
    note: str = ""
    text: str = ""
    cited: list[str | dict[str, Any]] = Field(default_factory=list)
    verdicts: dict[str, str] = Field(default_factory=dict)
    show: bool = False
    supersedes: bool = False
    state: dict[str, Any] = Field(default_factory=dict)
    data: dict[str, Any] = Field(default_factory=dict)


def load_tools(path: str | PathLike[str], url: str | None = None) -> list[Tool]:
    """`url` replaces the file's."""
    file, tools = read_record(Path(path), _File), []
    for name, each in file.tools.items():
        arguments = {key: parameter.as_argument() for key, parameter in each.parameters.items()}
        schema = object_schema(
            {key: parameter.as_schema() for key, parameter in each.parameters.items()},
            [key for key, parameter in each.parameters.items() if parameter.required],
        )
        run = partial(_post, f"{(url or str(file.url)).rstrip('/')}/{name}", file.token_env, each)
        described = (name, each.purpose, each.preconditions, each.avoid, arguments, schema)
        tools.append(Tool(*described, run, None, each.risk, each.writes, each.timeout, each.fresh_for))
    return tools


def served_at(tool: Tool, url: str, token: str) -> Tool:
    """The same tool, run by a service that has the same code. That is sent the whole context."""

    def run(context: Context, arguments: Mapping[str, Any], only_vet: bool = False) -> Result:
        request = _request(context, arguments) | {"version": tool.version, "only_vet": only_vet}
        request |= {"facts": [fact.to_json() for fact in context.facts.values()], "said": context.said}
        return _sent(f"{url}/{tool.name}", token, request, "L0" if only_vet else tool.risk, tool.timeout)

    def vet(context: Context, arguments: Mapping[str, Any]) -> None:
        run(context, arguments, only_vet=True)

    # The service vets each call that it runs. Only one that may wait for a person needs that done beforehand.
    return replace(tool, run=run, vet=None if tool.risk == "L0" else vet)


def _post(url: str, token_env: str, tool: _Declared, context: Context, arguments: Mapping[str, Any]) -> Result:
    return _sent(url, os.environ.get(token_env, ""), _request(context, arguments), tool.risk, tool.timeout)


def _request(context: Context, arguments: Mapping[str, Any]) -> dict[str, Any]:
    request = {
        "arguments": arguments,
        "user": context.user,
        "now": context.now.isoformat(),
        "language": context.language,
    }
    sources = {name: fact.to_json() for name, fact in context.sources.items()}
    return request | {"state": context.state, "sources": sources}


def _sent(url: str, token: str, request: Mapping[str, Any], risk: Risk, timeout: float) -> Result:
    headers, body = {"Authorization": f"Bearer {token}"} if token else {}, bytearray()
    try:
        with httpx2.stream("POST", url, json=request, headers=headers, timeout=timeout + 1, verify=_tls()) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_BODY:
                    raise ValueError("the reply is too large")
    except httpx2.ConnectError as error:
        raise ToolError("unreachable", "its service does not answer", "Tell the user; do not guess.") from error
    if response.status_code == 401:
        raise ToolError("unreachable", "its service answered 401: the token is not the one that it has")
    if response.status_code != 200:
        is_unknown = risk != "L0" and response.status_code >= 500
        raise ToolError(UNCERTAIN if is_unknown else "unreachable", f"its service answered {response.status_code}")
    return _result(_Reply.model_validate_json(body or b"{}"))


@cache
def _tls() -> SSLContext:
    """Loading the certificates takes longer than a call."""
    return httpx2.create_ssl_context()


def _result(reply: _Reply) -> Result:
    if error := reply.error:
        raise ToolError(error.code, error.cause, *error.next, question=error.question)
    facts = [fact for each in reply.records for fact in record(each.subject, each.conditions, **each.values)]
    return Result(
        [*facts, *map(Fact.from_json, reply.facts)],
        background=list(map(Fact.from_json, reply.background)),
        ledger=Ledger(map(Fact.from_json, reply.ledger)) if reply.ledger else None,
        cited=unpacked(reply.cited),
        state=unpacked(reply.state),
        **reply.model_dump(include={"status", "note", "text", "show", "verdicts", "supersedes", "data"}),
    )
