"""P0: what a check is, and how one is applied. A pack brings checks, tools and sources of evidence."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.harness.tools import Tool
from buckstop.orders.folder import fingerprint, inside
from buckstop.orders.record import Evidence, Outcome, Ruling
from buckstop.orders.values import is_blank, refusal, with_plain_keys


class Args(BaseModel):
    """A check's arguments. One of `needs_one_of` must be given. A planner may make up only those in `free`."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, frozen=True)
    aliases: ClassVar[Mapping[str, str]] = {}
    needs_one_of: ClassVar[tuple[str, ...]] = ()
    free: ClassVar[tuple[str, ...]] = ()


A = TypeVar("A", bound=Args)


@dataclass(frozen=True, slots=True)
class Finding:
    """`reason` is the check's own wording of what it measured. A reviewer may see it, so it quotes no output whole."""

    outcome: Outcome
    reason: str
    measured: str | float | None = None

    @classmethod
    def of(cls, holds: bool, reason: str, measured: str | float | None = None) -> Finding:
        return cls("pass" if holds else "fail", reason, measured)


@dataclass
class Scene:
    """All that a check may look at: the folder, and what was read back from the call. It notes each path."""

    folder: Path
    result: Mapping[str, Any] | None = None
    evidence: list[Evidence] = field(default_factory=list)

    def path(self, name: str, glob: str = "") -> Path:
        path = inside(self.folder, name)
        self.evidence.append(Evidence(kind="file", name=name, glob=glob, sha256=fingerprint(self.folder, name, glob)))
        return path

    def file(self, name: str) -> Path:
        if not (path := self.path(name)).is_file():
            raise BuckstopError(f"{name} {'is not a file' if path.exists() else 'does not exist'}")
        return path


@dataclass(frozen=True)
class Check(Generic[A]):
    """`decide` may raise BuckstopError, which is a failure. Raise `version` whenever its judgement changes.

    A check with a `call` is decided on what that tool reads back, and the call runs at the tool's risk.
    """

    name: str
    version: str
    summary: str
    args: type[A]
    decide: Callable[[A, Scene], Finding]
    call: Callable[[A], tuple[str, dict[str, Any]]] | None = None

    def named(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments under their own names."""
        return with_plain_keys(written, {"file": "path", **self.args.aliases})

    def parameters(self) -> dict[str, bool]:
        """Whether each is required."""
        return {each.alias or name: each.is_required() for name, each in self.args.model_fields.items()}

    def missing(self, written: Mapping[str, Any]) -> list[str]:
        given, one_of = self.named(written), self.args.needs_one_of
        absent = [name for name, is_required in self.parameters().items() if is_required and name not in given]
        absent += one_of[:1] if given.keys().isdisjoint(one_of) else ()
        return [*absent, *(name for name, value in given.items() if is_blank(value))]

    def parsed(self, written: Mapping[str, Any]) -> A:
        try:
            return self.args.model_validate(self.named(written))
        except ValidationError as error:
            raise refusal(error, self.name, self.parameters()) from error

    def ruling(self, written: Mapping[str, Any], scene: Scene) -> Ruling:
        try:
            finding = self.decide(self.parsed(written), scene)
        except BuckstopError as error:
            finding = Finding("fail", str(error))
        except Exception as error:
            finding = Finding("unknown", f"the check could not be made ({type(error).__name__})")
        return Ruling(
            gate="P0",
            outcome=finding.outcome,
            reason=one_line(finding.reason.replace(f"{scene.folder}/", ""), 600),
            check=self.name,
            version=self.version,
            measured=one_line(finding.measured, 200) if isinstance(finding.measured, str) else finding.measured,
            evidence=scene.evidence,
        )


@dataclass(frozen=True, slots=True)
class Source:
    """Outside text. With `is_about`, it is known to be about the entity, though it may not repeat the name."""

    name: str
    text: str
    is_about: bool = False


@dataclass(frozen=True)
class OrderPack:
    """`tools` gets the order's folder. `look_up` gets an entity and the claim about it."""

    checks: Sequence[Check[Any]] = ()
    tools: Callable[[Path], Sequence[Tool]] = lambda _: ()
    look_up: Callable[[str, str], Sequence[Source]] = lambda *_: ()
