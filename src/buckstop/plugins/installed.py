"""The plugins of this Python environment: those that loaded, and why the others did not."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from buckstop.errors import BuckstopError
from buckstop.plugins.declarations import Plugin

if TYPE_CHECKING:
    from buckstop.harness.tools import Tool

GROUP = "buckstop.plugins"


@dataclass(frozen=True, slots=True)
class Installed:
    """One that is refused has a `fault`, and adds nothing at all."""

    name: str
    package: str = ""
    version: str = ""
    plugin: Plugin = Plugin()  # noqa: RUF009
    fault: str = ""

    def key(self, own: str) -> str:
        """Under its plugin's name, nothing can take the place of Buckstop's own or another plugin's."""
        return f"{self.name.replace('-', '_')}__{own}"

    def refused(self, fault: str) -> Installed:
        return replace(self, plugin=Plugin(), fault=fault)

    def to_json(self) -> dict[str, Any]:
        plugin = self.plugin
        return {
            "name": self.name,
            "package": self.package,
            "version": self.version,
            "loaded": not self.fault,
            "reason": self.fault,
            "description": plugin.description,
            "tools": [self.key(each.name) for each in plugin.tools],
            "rules": [each.id for each in plugin.rules],
            "checks": [self.key(each.__name__) for each in plugin.checks],
            "parts": [str(each) for each in plugin.parts],
        }


@dataclass(frozen=True, slots=True)
class Plugins:
    found: Sequence[Installed] = ()

    def __iter__(self) -> Iterator[Installed]:
        return iter(self.found)

    @property
    def tools(self) -> list[Tool]:
        from buckstop.plugins.tools import adopted

        return [adopted(tool, each.key(tool.name)) for each in self for tool in each.plugin.tools]

    @property
    def versions(self) -> list[str]:
        return [f"{each.name} {each.version}" for each in self if not each.fault]

    def with_absent(self, required: Collection[str]) -> Plugins:
        absent = (name for name in required if all(each.name != name for each in self))
        return Plugins([*self, *(Installed(name, fault="it is not installed") for name in absent)])

    def enforce(self, required: Collection[str], warn: Callable[[str], None]) -> None:
        for each in (each for each in self.with_absent(required) if each.fault):
            if each.name in required:
                raise BuckstopError(f"the policy requires the plugin {each.name}, which did not load: {each.fault}")
            warn(f"warning: the plugin {each.name} did not load: {each.fault}")


@cache
def installed_plugins(roles: tuple[str, ...]) -> Plugins:
    """`roles` are those that a rule may cover. With no plugin installed, nothing more is imported."""
    if not (points := entry_points(group=GROUP)):
        return Plugins()
    from buckstop.plugins.vetting import vetted

    return Plugins(vetted(points, roles))
