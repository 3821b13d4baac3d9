"""A tool's declaration, and how a typed function becomes one."""

from __future__ import annotations

import hashlib
import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, get_type_hints

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.harness.results import UNCERTAIN, Result, ToolError, plain_value
from buckstop.language import Language

Risk = Literal["L0", "L1", "L2", "L3"]
Origin = Literal["stated", "assumable", "free"]


@dataclass(frozen=True, slots=True)
class Argument:
    """`origin` says what a model may pass.

    stated: only the user's words, a fact, or a date that code works out from those words.
    assumable: anything, but what is not stated is recorded and shown as an assumption.
    free: anything; for a search query or a switch, which assert nothing.
    """

    description: str
    example: Any
    unit: str = ""
    origin: Origin = "stated"
    # What to ask the user when it is missing: in English, then in Chinese.
    ask: Sequence[str] = field(default=(), hash=False)


@dataclass(frozen=True, slots=True)
class Context:
    """What code knows of a call. `sources` has the fact behind each argument that is a number or was assumed.

    `facts` are the conversation's current ones, by id, and `said` the user's messages. A tool declared
    in YAML is sent neither.
    """

    user: str
    now: datetime
    language: Language = "en"
    state: Mapping[str, Any] = field(default_factory=dict)
    sources: Mapping[str, Fact] = field(default_factory=dict)
    facts: Mapping[str, Fact] = field(default_factory=dict)
    said: Sequence[str] = ()


@dataclass(frozen=True)
class Tool:
    """`run` and `vet` get arguments that fit `schema`. The result of a tool that `writes` is its read-back record."""

    name: str
    purpose: str
    preconditions: str
    avoid: str
    arguments: Mapping[str, Argument]
    schema: Mapping[str, Any]
    run: Callable[[Context, Mapping[str, Any]], Result]
    vet: Callable[[Context, Mapping[str, Any]], None] | None = None
    risk: Risk = "L0"
    writes: bool = False
    timeout: float = 60.0
    fresh_for: float | None = None

    @cached_property
    def spec(self) -> dict[str, Any]:
        """The tool as a model is offered it."""
        properties = {name: _offered(self.schema["properties"][name], each) for name, each in self.arguments.items()}
        return {
            "name": self.name,
            "description": f"{self.purpose} Needs: {self.preconditions} Not for: {self.avoid}",
            "parameters": {**self.schema, "properties": properties},
        }

    @cached_property
    def version(self) -> str:
        return digest([self.spec, self.risk, self.writes])


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()[:8]


def _offered(schema: Mapping[str, Any], argument: Argument) -> dict[str, Any]:
    offered = {key: value for key, value in schema.items() if key not in ("format", "default")}
    if argument.unit and schema.get("type") in ("number", "integer"):
        # A weak model turns 500 mA into 500, so it passes the words and code converts them.
        offered = {"type": "string"}
    example = json.dumps(argument.example, ensure_ascii=False)
    return offered | {"description": f"{argument.description.rstrip('.')}, e.g. {example}"}


def tool(
    *,
    purpose: str = "",
    preconditions: str = "",
    avoid: str = "",
    risk: Risk = "L0",
    check: Callable[..., None] | None = None,
    owner: Callable[..., str | None] | None = None,
    read_back: Callable[[Any], Result] | None = None,
    timeout: float = 60.0,
    fresh_for: float | None = None,
) -> Callable[[Callable[..., Any]], Tool]:
    """Each parameter is `Annotated[type, Argument(...)]`; one named `context` gets the Context.

    `check` raises ToolError, and `owner` names the user whose resource the call touches; each takes any of the
    function's parameters. A function with `read_back` returns a key, from which that reads the stored record.
    """

    def declare(function: Callable[..., Any]) -> Tool:
        typed = _Typed(function, check, owner, read_back)
        described = (function.__name__, purpose, preconditions, avoid, typed.arguments, typed.schema)
        return Tool(*described, typed.run, typed.vet, risk, read_back is not None, timeout, fresh_for)

    return declare


@dataclass
class _Typed:
    function: Callable[..., Any]
    check: Callable[..., None] | None
    owner: Callable[..., str | None] | None
    read_back: Callable[[Any], Result] | None

    def __post_init__(self) -> None:
        from pydantic import TypeAdapter

        hints = get_type_hints(self.function, include_extras=True)
        parameters = {n: each for n, each in inspect.signature(self.function).parameters.items() if n != "context"}
        self.arguments = {name: self._argument(name, hints.get(name)) for name in parameters}
        self._types: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(hints[name]) for name in parameters}
        self._defaults = {name: each.default for name, each in parameters.items() if each.default is not each.empty}
        schemas = {name: adapter.json_schema() for name, adapter in self._types.items()}
        self.schema = object_schema(
            {name: _closed(schema, schema.pop("$defs", {})) for name, schema in schemas.items()},
            [name for name in parameters if name not in self._defaults],
        )

    def _argument(self, name: str, hint: object) -> Argument:
        for note in getattr(hint, "__metadata__", ()):
            if isinstance(note, Argument):
                return note
        raise BuckstopError(f"tool {self.function.__name__}: {name} needs Annotated[type, Argument(text, example)]")

    def _values(self, context: Context, arguments: Mapping[str, Any]) -> dict[str, Any]:
        given = {name: self._types[name].validate_python(value) for name, value in arguments.items()}
        return {**self._defaults, **given, "context": context}

    def vet(self, context: Context, arguments: Mapping[str, Any]) -> None:
        values = self._values(context, arguments)
        if self.owner and _called(self.owner, values) != context.user:
            # One answer for both, so that a refusal does not tell what others have.
            raise ToolError("not_yours", "it does not exist or is not yours", "Tell the user; do not try again.")
        if self.check:
            _called(self.check, values)

    def run(self, context: Context, arguments: Mapping[str, Any]) -> Result:
        values = self._values(context, arguments)
        returned: Result = _called(self.function, values)
        if self.read_back is None:
            return returned
        try:
            receipt = self.read_back(returned)
        except ToolError as error:
            raise ToolError(UNCERTAIN, f"the record could not be read back: {error.cause}") from error
        for fact in receipt.facts:
            if fact.quantity in arguments and fact.value != plain_value(values[fact.quantity]):
                raise ToolError(UNCERTAIN, f"the stored {fact.quantity} is not the one that was sent")
        return receipt


def _called(function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    return function(**{name: values[name] for name in inspect.signature(function).parameters})


def object_schema(properties: Mapping[str, Any], required: Sequence[str]) -> dict[str, Any]:
    return {"type": "object", "properties": dict(properties), "required": list(required), "additionalProperties": False}


def _closed(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> dict[str, Any]:
    """With references written out, which some servers need, and no room for unknown keys."""
    if "$ref" in schema:
        return _closed(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    closed = {key: value for key, value in schema.items() if key != "title"}
    if "anyOf" in closed:
        options = [_closed(each, definitions) for each in closed.pop("anyOf") if each != {"type": "null"}]
        return closed | (options[0] if len(options) == 1 else {"anyOf": options})
    for key in ("items", "additionalProperties"):
        if isinstance(closed.get(key), dict):
            closed[key] = _closed(closed[key], definitions)
    if "properties" in closed:
        properties = {name: _closed(each, definitions) for name, each in closed["properties"].items()}
        closed |= object_schema(properties, closed.get("required", ()))
    return closed
