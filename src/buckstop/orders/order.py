"""The order as a planner or a person writes it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from buckstop.errors import BuckstopError
from buckstop.files import read_text
from buckstop.orders.values import plain_key, refusal, typed_yaml, with_plain_keys

RiskLevel = Literal["low", "medium", "high"]
RISK_LEVELS: tuple[RiskLevel, ...] = ("low", "medium", "high")
MAX_STEPS = 500
MAX_CLAIMS = 1000
_MAX_BYTES = 2**20
_ALIASES = {"claims": "expected_claims", "risk": "risk_level", "parameters": "params", "arguments": "args"}
_Word = BeforeValidator(lambda value: plain_key(value) if isinstance(value, str) else value)
_Listed = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return {"claim": written} if isinstance(written, str) and "claim" in cls.model_fields else written
        return {key: value for key, value in with_plain_keys(written, _ALIASES).items() if value is not None}


class Claim(_Written):
    """Decided by a `check`, from files of `evidence`, by looking up an `entity`, or, if `private`, by a person."""

    claim: str = Field(min_length=1, max_length=500)
    check: Annotated[str, _Word] = ""
    args: dict[str, Any] = {}
    evidence: Annotated[list[str], _Listed] = Field([], max_length=8)
    entity: str = Field("", max_length=120)
    sources: Annotated[list[str], _Listed] = Field([], max_length=8)
    private: bool = False

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        if sum(map(bool, (self.check, self.evidence, self.entity, self.private))) > 1:
            raise ValueError("give only one of check, evidence, entity and private; a second way is a second claim")
        if self.args and not self.check:
            raise ValueError("args need a check")
        if self.sources and not self.entity:
            raise ValueError("sources need an entity to look up in them")
        return self


class Step(_Written):
    step: int = Field(-1, ge=0)
    description: str = ""
    tool: str = ""
    params: dict[str, Any] = {}
    status: Annotated[Literal["ready", "blocked_pending_input"], _Word] = "ready"
    question: str = ""
    expected_claims: list[Claim] = []

    @model_validator(mode="after")
    def _has_a_tool_for_its_params(self) -> Self:
        if self.params and not self.tool:
            raise ValueError("params need a tool")
        return self

    @property
    def place(self) -> str:
        return str(self.step)

    def claims(self) -> dict[str, Claim]:
        return {f"{self.step}.{number}": claim for number, claim in enumerate(self.expected_claims, 1)}


class Planner(_Written):
    vendor: str = ""
    model: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Order(_Written):
    goal: str = Field(min_length=1, max_length=2000)
    risk_level: Annotated[RiskLevel, _Word]
    planner: Planner | None = None
    steps: list[Step] = Field([], max_length=MAX_STEPS)

    @model_validator(mode="after")
    def _is_numbered(self) -> Self:
        seen: set[int] = set()
        for number, step in enumerate(self.steps, 1):
            step.step = number if step.step < 0 else step.step
            if step.step in seen:
                raise ValueError(f"two steps have the number {step.step}")
            seen.add(step.step)
        if sum(len(step.expected_claims) for step in self.steps) > MAX_CLAIMS:
            raise ValueError(f"an order has at most {MAX_CLAIMS} claims")
        return self

    def claims(self) -> Iterator[tuple[str, Claim]]:
        """Each under its place: 2.1 is the first claim of step 2."""
        for step in self.steps:
            yield from step.claims().items()


def read_order(path: Path) -> Order:
    written = typed_yaml(read_text(path, _MAX_BYTES), path.name, keeps_spelling=True)
    if not isinstance(written, dict):
        raise BuckstopError(f"{path.name} is not an order: it needs the keys goal, risk_level and steps")
    return order_of(written, path.name)


def order_of(written: object, name: str) -> Order:
    try:
        return Order.model_validate(written)
    except ValidationError as error:
        raise refusal(error, name, (*Order.model_fields, *Step.model_fields, *Claim.model_fields)) from error
