"""Finds every catalogue value again in its document. docs/catalogue.md says what counts as found."""

from buckstop.parts.recheck.catalogue import BY_EYE, Recheck, recheck
from buckstop.parts.recheck.figures import locate
from buckstop.parts.recheck.printed import NotFound

__all__ = ["BY_EYE", "NotFound", "Recheck", "locate", "recheck"]
