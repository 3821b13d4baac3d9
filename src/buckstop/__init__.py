"""DC-DC power-supply design and review from real parts, with a source for every number."""

from buckstop.api import audit_text, check_file, design_converter, read_spec
from buckstop.errors import BuckstopError

__all__ = ["BuckstopError", "audit_text", "check_file", "design_converter", "read_spec"]
