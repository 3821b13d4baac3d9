"""Small pieces that every view in the terminal shares."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from buckstop.design.wording import value_text
from buckstop.evidence.facts import Assumption, Fact
from buckstop.language import Language
from buckstop.report.phrases import one_line

COLOURS = {
    "pass": "green",
    "warn": "yellow",
    "fail": "red",
    "unknown": "magenta",
    "incomplete": "magenta",
    "ask": "cyan",
}


def plain(text: str, style: str = "") -> Text:
    """Anyone's text, with nothing in it that a terminal would obey."""
    return Text(one_line(text), style)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def figure(fact: Fact | None, language: Language) -> Text:
    """A value with the id that `buckstop why` takes. † marks an assumption, or a value that rests on one."""
    if fact is None:
        return Text()
    is_assumed = bool(fact.rests_on) or isinstance(fact.source, Assumption)
    return Text.assemble(one_line(value_text(fact, language)), ("†" * is_assumed + f" [{fact.id}]", "dim"))


def grid(rows: Iterable[Iterable[RenderableType]], styles: Iterable[str] = ()) -> Table:
    """Columns with no lines. A long cell folds, since a part number cut short is another part."""
    table, cells, styled = Table.grid(padding=(0, 2)), [list(row) for row in rows], list(styles)
    for place in range(max(map(len, cells), default=0)):
        table.add_column(overflow="fold", style=styled[place] if place < len(styled) else "")
    for row in cells:
        table.add_row(*row)
    return table
