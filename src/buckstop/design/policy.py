"""Defaults, margins and estimates: the numbers that a review needs and no datasheet gives."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Fact, UserWords
from buckstop.evidence.units import parse_quantity
from buckstop.files import packaged_yaml, parse_yaml, read_text, suggestion

if TYPE_CHECKING:
    from buckstop.design.rules.finding import Rule

_REQUIRED_PLUGINS = "required_plugins"
# Only these may be zero or below; a zero anywhere else would divide by it or switch a rule off unseen.
_MAY_BE_ZERO = ("ambient_max", "ambient_min", "ceramic_bias", "ceramic_ageing", "winding_rise")


@cache
def policy_entries() -> dict[str, dict[str, Any]]:
    """Every entry by name, with its `section`: defaults, margins, sizing or estimates."""
    sections = packaged_yaml(Path(__file__).with_name("policy.yaml"))
    return {name: {**entry, "section": section} for section in sections for name, entry in sections[section].items()}


@dataclass(frozen=True)
class Policy:
    overrides: Mapping[str, Fact] = field(default_factory=dict)
    required_plugins: tuple[str, ...] = ()
    # The workbench fills these in, so that they reach every review and every search.
    added_rules: Mapping[str, Rule] = field(default_factory=dict)
    refused_plugins: tuple[str, ...] = ()
    # From the team's rules: their versions, what a search may take, and what the agent's model is told.
    team_versions: tuple[str, ...] = ()
    banned: frozenset[str] = frozenset()
    resistor_series: tuple[str, ...] = ()
    prompt_lines: tuple[str, ...] = ()

    @classmethod
    def from_file(cls, path: Path) -> Policy:
        written = parse_yaml(read_text(path), str(path)) or {}
        if not isinstance(written, dict):
            raise BuckstopError(f"{path} must hold lines such as 'saturation_margin: 1.5'")
        required = _names(written.pop(_REQUIRED_PLUGINS, []), path)
        return cls({name: _override(name, value, path) for name, value in written.items()}, required)

    def fact(self, name: str, language: str = "en") -> Fact:
        entry = policy_entries()[name]
        built_in = Fact("policy", name, float(entry["value"]), entry["unit"], Assumption(name, entry[language]))
        return self.overrides.get(name, built_in)

    def __getitem__(self, name: str) -> float:
        return self.overrides[name].number if name in self.overrides else float(policy_entries()[name]["value"])


def _names(written: object, path: Path) -> tuple[str, ...]:
    listed = written if isinstance(written, list) else [written]
    if not all(isinstance(each, str) for each in listed):
        raise BuckstopError(f"{path}: {_REQUIRED_PLUGINS} must be a list of names, such as [house]")
    return tuple(dict.fromkeys(name.lower() for each in listed for name in re.findall(r"[^\s,，、\[\]]+", str(each))))


def _override(name: str, written: object, path: Path) -> Fact:
    if name not in policy_entries():
        advice = suggestion(name, (*policy_entries(), _REQUIRED_PLUGINS))
        raise BuckstopError(f"{path}: '{name[:40]}' is not a policy entry{advice}")
    entry = policy_entries()[name]
    try:
        value = parse_quantity(str(written), entry["unit"])
    except BuckstopError as error:
        raise BuckstopError(f"{path}: {name}: {error}") from error
    if (value <= 0 and name not in _MAY_BE_ZERO) or abs(value) > (1 if entry["unit"] == "ratio" else 1e6):
        raise BuckstopError(f"{path}: {name} of '{written}' is out of range")
    # An estimate stays an assumption whoever sets it.
    source = Assumption(name, f"{entry['en']} ({path.name})") if entry["section"] == "estimates" else None
    return Fact("policy", name, value, entry["unit"], source or UserWords(f"{name}: {written}", path.name))
