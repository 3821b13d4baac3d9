"""One skill's folder: SKILL.md, which any host reads, and buckstop.yaml, which binds it to Buckstop."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml, read_bytes, read_record, read_text
from buckstop.harness.policy import Section
from buckstop.harness.results import Status

INSTRUCTIONS = "SKILL.md"
BINDING = "buckstop.yaml"
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n(.*))?", re.S)
_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_LONGEST_NAME, _LONGEST_DESCRIPTION = 64, 1024
_MOST_FILES, _LARGEST_FILE = 200, 8 * 2**20


class ExampleCall(Section):
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    status: Status | None = None


class Example(Section):
    """`files` lie in the project's folder when the user speaks."""

    user: str = Field(min_length=1)
    files: dict[str, str] = Field(default_factory=dict)
    calls: list[ExampleCall] = Field(min_length=1)
    answer: str = ""


class SkillPolicy(Section):
    """It can only be stricter than the pack's. A tool under `ask_first` waits for a person."""

    max_risk: Literal["L0", "L1", "L2"] = "L1"
    ask_first: list[str] = Field(default_factory=list)


class Binding(Section):
    tools: list[str] = Field(min_length=1)
    policy: SkillPolicy = SkillPolicy()
    examples: list[Example] = Field(min_length=1, max_length=50)


@dataclass(frozen=True, slots=True)
class Skill:
    folder: Path
    name: str
    description: str
    instructions: str
    binding: Binding

    def files(self) -> dict[str, bytes]:
        """Without links, which may lead out of the folder, and without a repository's or an editor's hidden files."""
        found = {path.relative_to(self.folder).as_posix(): path for path in sorted(self.folder.rglob("*"))}
        own = {name: path for name, path in found.items() if "/." not in f"/{name}" and not path.is_symlink()}
        own = {name: path for name, path in own.items() if path.is_file()}
        if len(own) > _MOST_FILES:
            raise BuckstopError(f"{self.folder} has more than the limit of {_MOST_FILES} files")
        contents = {name: read_bytes(path, _LARGEST_FILE) for name, path in own.items()}
        # Hosts read UTF-8 alone.
        return contents | {name: read_text(self.folder / name).encode() for name in (INSTRUCTIONS, BINDING)}

    def to_json(self) -> dict[str, Any]:
        about = {"name": self.name, "description": self.description, "path": str(self.folder)}
        return about | {"tools": self.binding.tools, "policy": self.binding.policy.model_dump()}


def read_skill(folder: Path) -> Skill:
    for name, job in ((INSTRUCTIONS, "its instructions"), (BINDING, "its tools, policy and examples")):
        if not (folder / name).is_file():
            raise BuckstopError(f"{folder} is not a skill: it has no {name} with {job}")
    where = str(folder / INSTRUCTIONS)
    parts = _FRONT_MATTER.fullmatch(read_text(folder / INSTRUCTIONS).replace("\r\n", "\n"))
    front = parse_yaml(parts[1], where) if parts else None
    if not parts or not isinstance(front, dict):
        raise BuckstopError(f"{where} must start with name and description between two lines of ---")
    name, description, instructions = str(front.get("name", "")), front.get("description"), (parts[2] or "").strip()
    if not (_NAME.fullmatch(name) and len(name) <= _LONGEST_NAME):
        raise BuckstopError(f"{where}: name is at most {_LONGEST_NAME} lower-case letters, digits and single hyphens")
    if name != folder.name:
        raise BuckstopError(f"{where}: the name {name} must also be the folder's, or hosts skip the skill")
    if not (isinstance(description, str) and 0 < len(description.strip()) <= _LONGEST_DESCRIPTION):
        raise BuckstopError(f"{where}: description has 1 to {_LONGEST_DESCRIPTION:,} characters")
    if not instructions:
        raise BuckstopError(f"{where} has no instructions under its front matter")
    return Skill(folder, name, description.strip(), instructions, _binding(folder))


def _binding(folder: Path) -> Binding:
    try:
        binding = read_record(folder / BINDING, Binding)
    except BuckstopError as error:
        raise BuckstopError(f"{folder.name}: {error}") from error
    used = (*binding.policy.ask_first, *(call.tool for example in binding.examples for call in example.calls))
    if unbound := [name for name in used if name not in binding.tools]:
        raise BuckstopError(f"{folder.name}: {BINDING} uses {unbound[0][:64]}, which is not among its tools")
    return binding
