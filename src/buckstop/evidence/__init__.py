"""Quantities, facts, the ledger and figures in text. Knows no electronics."""
