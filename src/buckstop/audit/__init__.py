"""Checks each part number, datasheet figure, calculation and constraint in a text: find, bind, judge."""

from buckstop.audit.auditor import LONGEST_TEXT, audit
from buckstop.audit.claims import Audit, Claim

__all__ = ["LONGEST_TEXT", "Audit", "Claim", "audit"]
