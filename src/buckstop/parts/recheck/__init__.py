"""Finds every catalogue value again in its document. docs/catalogue.md says what counts as found."""

from buckstop.parts.recheck.catalogue import Recheck, recheck
from buckstop.parts.recheck.figures import locate
from buckstop.parts.recheck.printed import NotFound

__all__ = ["NotFound", "Recheck", "locate", "recheck"]
