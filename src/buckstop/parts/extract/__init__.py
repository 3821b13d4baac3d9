"""Proposes a part's values from the tables of its datasheet. docs/adding-parts.md gives the method."""
