"""Imports parts lists, distributors' downloads, makers' tables and bias curves as `listed` values."""

from buckstop.parts.imports.importer import import_files
from buckstop.parts.imports.outcome import Defaults, Outcome

__all__ = ["Defaults", "Outcome", "import_files"]
