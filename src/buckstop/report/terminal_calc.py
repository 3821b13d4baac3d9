"""Calculators and their results in the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.design.worksheets import Worksheet
from buckstop.evidence.facts import Assumption, Calculation, Fact, UserWords
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.units import format_quantity
from buckstop.report.terminal_parts import figure, grid


def worksheet_json(sheet: Worksheet) -> dict[str, Any]:
    described = {"name": sheet.name, "summary": sheet.summary, "formula": sheet.formula}
    return {**described, "inputs": dict(sheet.inputs), "defaults": dict(sheet.defaults)}


def worksheets_view(sheets: Sequence[Worksheet]) -> RenderableType:
    if len(sheets) > 1:
        return grid(((sheet.name, sheet.summary) for sheet in sheets), ["cyan"])
    sheet = sheets[0]
    inputs = (
        (name, unit, f"default {format_quantity(sheet.defaults[name], unit)}" if name in sheet.defaults else "")
        for name, unit in sheet.inputs.items()
    )
    formula = [f"{sheet.name} = {sheet.formula}"] if sheet.formula else []
    return Group(sheet.summary, *formula, "", grid(inputs, ["cyan"]))


def calculation_view(sheet: Worksheet, results: Mapping[str, Fact], ledger: Ledger, run_id: str) -> RenderableType:
    inputs = [
        Text.assemble(f"{fact.quantity} = ", figure(fact, "en"))
        for fact in ledger
        if isinstance(fact.source, UserWords | Assumption)
    ]
    first = next(iter(results.values()))
    formula = [f"= {first.source.formula}"] if sheet.formula and isinstance(first.source, Calculation) else []
    return Group(
        grid(((name, figure(fact, "en")) for name, fact in results.items()), ["", "bold"]),
        *formula,
        Text.assemble("with ", Text(", ").join(inputs)),
        Text(f"{sheet.summary} `buckstop why {run_id} {first.id}` shows the record.", "dim"),
    )
