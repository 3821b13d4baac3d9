"""Finds parts by category and constraints, written as a person would."""

from buckstop.parts.search.finder import ORDERS, Found, search_parts

__all__ = ["ORDERS", "Found", "search_parts"]
