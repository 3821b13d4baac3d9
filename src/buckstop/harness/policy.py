"""A pack's policy: who may run what, what must back which statement, and the words that state an attribute."""

from __future__ import annotations

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from buckstop.files import read_record
from buckstop.harness.prose import Prose
from buckstop.harness.tools import Risk, digest
from buckstop.harness.vocabulary import Words


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ToolRule(Section):
    risk: Risk | None = None
    users: list[str] | None = None
    model: bool = True
    when: list[str] = []


class Statement(Section):
    words: list[str] = Field(min_length=1)
    needs: list[str] = []
    receipt: list[str] = []
    verdict: str = ""
    outcomes: list[str] = ["pass", "warn"]

    @model_validator(mode="after")
    def _rests_on_something(self) -> Self:
        if not (self.needs or self.receipt or self.verdict):
            raise ValueError("give needs, receipt or verdict")
        return self


class Attribute(Section):
    """A quantity of the facts. `values` state it wherever they stand, `named_values` only beside one of `names`."""

    names: list[str] = []
    unit: str | None = None
    values: dict[str, list[str]] = {}
    named_values: dict[str, list[str]] = {}


class FirstCall(Section):
    when: list[str] = Field(min_length=1)
    tool: str
    arguments: dict[str, Any] = {}


class Limits(Section):
    steps: int = Field(default=6, ge=1, le=100)
    retries: int = Field(default=1, ge=0, le=10)
    calls_per_step: int = Field(default=4, ge=1, le=32)
    prompt_tokens: int = Field(default=6000, ge=256)


class Policy(Section):
    limits: Limits = Limits()
    tools: dict[str, ToolRule] = {}
    run_first: list[FirstCall] = []
    statements: dict[str, Statement] = {}
    attributes: dict[str, Attribute] = {}
    subjects: dict[str, list[str]] = {}

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Policy:
        return read_record(Path(path), cls)

    @cached_property
    def version(self) -> str:
        return digest(self.model_dump())

    @cached_property
    def tool_names(self) -> set[str]:
        needed = (name for each in self.statements.values() for name in (*each.needs, *each.receipt))
        return {*self.tools, *needed, *(call.tool for call in self.run_first)}

    def is_called_for(self, tool: str, message: str) -> bool:
        """Whether the message has one of the tool's `when` words, if it has any, and does not deny it."""
        if not self.tools.get(tool, ToolRule()).when:
            return True
        prose = Prose(message)
        return any(not prose.is_negated(each.start) for each in self._tool_words[tool].find(message))

    @cached_property
    def _tool_words(self) -> dict[str, Words[str]]:
        return {name: Words.grouped({name: rule.when}) for name, rule in self.tools.items()}

    @cached_property
    def first_call_words(self) -> Words[int]:
        return Words.grouped({place: call.when for place, call in enumerate(self.run_first)})

    @cached_property
    def statement_words(self) -> Words[str]:
        return Words.grouped({name: statement.words for name, statement in self.statements.items()})

    @cached_property
    def name_words(self) -> Words[str]:
        return Words.grouped({name: attribute.names for name, attribute in self.attributes.items()})

    @cached_property
    def value_words(self) -> Words[tuple[str, str]]:
        """Each word's attribute and value."""
        return Words.grouped(
            {
                (name, value): words
                for name, attribute in self.attributes.items()
                for value, words in (attribute.values | attribute.named_values).items()
            }
        )
