"""What a package needs to add tools, design rules, order checks or parts. See docs/plugins.md."""

from buckstop.plugins.declarations import Circuit, Plugin, rule

__all__ = ["Circuit", "Plugin", "rule"]
