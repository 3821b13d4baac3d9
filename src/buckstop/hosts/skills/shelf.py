"""Where skills stand: those that Buckstop ships, and a team's own in the data folder."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.hosts.skills.skill import INSTRUCTIONS, Skill, read_skill
from buckstop.settings import data_folder

SHIPPED = Path(__file__).with_name("shipped")
PROJECT_INSTRUCTIONS = SHIPPED / "project-instructions.md"


def own_folder() -> Path:
    return data_folder() / "skills"


def skill_folders() -> dict[str, Path]:
    """By name. A team's skill takes the place of a shipped one."""
    folders = (each for root in (SHIPPED, own_folder()) for each in sorted(root.glob("[!.]*")) if each.is_dir())
    return {each.name: each for each in folders}


def available_skills() -> list[Skill]:
    return list(map(read_skill, skill_folders().values()))


def folder_of(name_or_path: str) -> Path:
    known, path = skill_folders(), Path(name_or_path).expanduser()
    for name in (name_or_path, f"buckstop-{name_or_path}"):
        if name in known:
            return known[name]
    if not path.exists():
        raise BuckstopError(f"no skill or folder is named '{name_or_path[:80]}'{suggestion(name_or_path, known)}")
    return (path.parent if path.name == INSTRUCTIONS else path).resolve()


def listed() -> list[dict[str, Any]]:
    """A skill that cannot be read is listed with the reason."""
    rows = []
    for name, folder in skill_folders().items():
        row = {"name": name, "path": str(folder), "shipped": folder.parent == SHIPPED, "reason": ""}
        try:
            rows.append(row | read_skill(folder).to_json())
        except BuckstopError as error:
            rows.append(row | {"reason": str(error)})
    return rows


def install(skills: Sequence[Skill], target: Path | None, *, replace: bool) -> list[dict[str, str]]:
    """Into a host's folder of skills, or else the team's. All are read and compared before any is written."""
    # A copy of a shipped skill among the team's would hide its later versions.
    places = [
        each.folder if target is None and each.folder.parent == SHIPPED else (target or own_folder()) / each.name
        for each in skills
    ]
    wanted = [
        {place / name: content for name, content in each.files().items()}
        for each, place in zip(skills, places, strict=True)
    ]
    due = [{path: content for path, content in files.items() if _held(path) != content} for files in wanted]
    if not replace and (changed := [path for files in due for path in files if path.exists()]):
        raise BuckstopError(f"{changed[0]} exists and differs; --replace overwrites it. Nothing was changed")
    for path, content in (each for files in due for each in files.items()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return [
        {"name": each.name, "path": str(place), "action": "installed" if files else "present"}
        for each, place, files in zip(skills, places, due, strict=True)
    ]


def _held(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
