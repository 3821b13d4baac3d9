"""DC-DC power-supply design and review from real parts, with a source for every number."""

from buckstop.api import check_file, design_converter, read_spec
from buckstop.errors import BuckstopError

__all__ = ["BuckstopError", "check_file", "design_converter", "read_spec"]
