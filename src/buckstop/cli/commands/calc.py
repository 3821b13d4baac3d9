"""`buckstop calc`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish
from buckstop.errors import BuckstopError


def command(
    name: Annotated[str | None, typer.Argument(help="A calculator. Without one, all are listed.")] = None,
    inputs: Annotated[
        list[str] | None, typer.Argument(help="Inputs such as vout=5V fsw=500kHz. Without any, they are listed.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run one calculator, and keep the record of it."""
    from buckstop.design.workbench import Workbench
    from buckstop.design.worksheets import worksheet, worksheets
    from buckstop.evidence.ledger import Ledger
    from buckstop.report.terminal_calc import calculation_view, worksheet_json, worksheets_view
    from buckstop.store.runs import save_run

    if name is None or not inputs:
        sheets = [worksheet(name)] if name else list(worksheets().values())
        listing = {"status": "pass", "calculators": [worksheet_json(sheet) for sheet in sheets]}
        finish(listing, as_json, lambda: worksheets_view(sheets))
    sheet, ledger = worksheet(name), Ledger()
    results = sheet.run({key: sheet.stated(key, text) for key, text in _named(inputs).items()}, ledger)
    answer = {
        "status": "pass",
        "calculator": sheet.name,
        "results": {key: {"value": fact.value, "unit": fact.unit, "fact": fact.id} for key, fact in results.items()},
        "facts": [fact.to_json() for fact in ledger],
    }
    with Workbench() as bench:
        run_id = save_run(bench.database, "calc", " ".join([name, *inputs]), "en", answer)
    finish({**answer, "run": run_id}, as_json, lambda: calculation_view(sheet, results, ledger, run_id))


def _named(words: list[str]) -> dict[str, str]:
    """A unit may stand as a word of its own: `fsw=500 kHz`."""
    named: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        key = key.strip().lower().replace("-", "_")
        if not equals and named:
            named[next(reversed(named))] += f" {word}"
        elif not equals or key in named:
            raise BuckstopError(f"'{word[:40]}': give each input once, as name=value")
        else:
            named[key] = value
    return named
