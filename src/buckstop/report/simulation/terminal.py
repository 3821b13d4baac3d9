"""A simulation in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.design.checks import Check
from buckstop.design.simulation.jobs import Readout
from buckstop.design.simulation.simulator import Simulated
from buckstop.language import Language
from buckstop.report.document import Figure, Line, Paragraph, Styled, Table
from buckstop.report.phrases import say
from buckstop.report.simulation.tables import comparison_table, reading_blocks
from buckstop.report.terminal import answer_view, check_row, footer, indented, verdict
from buckstop.report.terminal_parts import COLOURS, figure, grid, plain

_MOST_ROWS = 120


def simulated_view(simulated: Simulated, written: Sequence[Path]) -> RenderableType:
    answer, language = simulated.answer, simulated.answer.spec.language
    if not simulated.checks:
        return answer_view(answer, written)
    lines: list[RenderableType] = [verdict(answer), *(plain(note, "yellow") for note in answer.notes)]
    if simulated.oscillates is not None:
        key, style = ("spice_oscillates", "bold red") if simulated.oscillates else ("spice_settles", "")
        lines.append(Text(say(key, language), style))
    if simulated.comparisons:
        table = _block(comparison_table(simulated.comparisons, language), language)
        lines += [Text(say("spice_compared", language), "bold"), table]
        lines.append(_block(Paragraph([say("spice_remark", language)]), language))
    others = [check for check in answer.checks if check.outcome != "pass" and check not in simulated.checks]
    lines += [*_checks("spice_checks", simulated.checks, language), *_checks("spice_review", others, language)]
    return Group(*lines, Text(say("spice_model", language), "dim"), *footer(answer, written))


def readout_view(readout: Readout, written: Sequence[Path]) -> RenderableType:
    language, lines = readout.language, list[RenderableType]()
    for reading in readout.readings:
        lines.append(plain(say("spice_file", language, file=reading.name, simulator=reading.simulator), "bold"))
        lines += (_block(block, language) for block in reading_blocks(reading, language))
    lines += [*_checks("checks", readout.checks, language), *(plain(note, "yellow") for note in readout.notes)]
    lines.append(Text(say("terminal_why", language, run=readout.run_id), "dim"))
    if written:
        names = ", ".join(path.name for path in written)
        lines.append(plain(say("terminal_written", language, folder=written[0].parent, names=names)))
    return Group(*lines)


def _checks(title: str, checks: Sequence[Check], language: Language) -> Iterator[RenderableType]:
    if checks:
        yield Text(say(title, language), "bold")
        yield indented(grid(check_row(check, language) for check in checks))


def _block(block: Table | Paragraph, language: Language) -> RenderableType:
    if isinstance(block, Paragraph):
        return indented(Text.assemble(_text(block.line, language), style="dim"))
    rows = [[_text(cell, language) for cell in row] for row in block.rows[:_MOST_ROWS]]
    left = len(block.rows) - len(rows)
    more = [Text(say("spice_more_rows", language, count=left), "yellow")] if left else []
    return indented(Group(grid([[Text(head, "dim") for head in block.heads], *rows]), *more))


def _text(line: Line, language: Language) -> Text:
    text = Text()
    for span in line:
        if isinstance(span, Styled):
            text.append(plain(span.text, COLOURS.get(span.style, "dim")))
        else:
            text.append(figure(span.fact, language) if isinstance(span, Figure) else plain(span))
    return text
