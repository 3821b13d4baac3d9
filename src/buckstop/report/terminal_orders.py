"""Work orders in the terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.orders.outcome import OrderReport
from buckstop.orders.verdicts import STATUSES
from buckstop.report.document import Figure, Line, Paragraph, Styled, Table
from buckstop.report.order_document import order_document
from buckstop.report.phrases import one_line
from buckstop.report.terminal_parts import COLOURS, grid, plain
from buckstop.store.orders import Listed

if TYPE_CHECKING:
    from buckstop.orders.planner import Plan

_STYLES = COLOURS | {"strong": "bold", "quiet": "dim", "quotation": "italic"}
_VERDICT_COLOURS = {str(verdict): COLOURS[status] for verdict, status in STATUSES.items()}
_HASH_AT_END = re.compile(r"(?<= · [0-9a-f]{12})[0-9a-f]{52}$")


def order_view(report: OrderReport, written: Sequence[Path]) -> RenderableType:
    document = order_document(report)
    parts: list[RenderableType] = [plain(f"{document.title} · {report.record.order.goal}", "bold")]
    styles = {"strong": f"bold {COLOURS[report.status]}", "quiet": "dim"}
    parts += [_text(each.line, styles[each.style]) for each in document.summary if isinstance(each, Paragraph)]
    for section in document.sections:
        rows = [row for table in section.blocks if isinstance(table, Table) for row in table.rows]
        stacked = ((_text(label, "cyan"), Group(*map(_text, filter(None, cells)))) for label, *cells in rows)
        parts += [Text(f"\n{section.title}", "bold"), Padding(grid(stacked), (0, 0, 0, 2), expand=False)]
    return Group(*parts, *(plain(str(path), "dim") for path in written))


def orders_view(orders: Sequence[Listed]) -> RenderableType:
    if not orders:
        return Text("No order is listed.")
    return grid(
        (
            Text(each.id, "cyan"),
            f"{each.created.astimezone():%Y-%m-%d %H:%M}",
            Text(each.verdict, _VERDICT_COLOURS[each.verdict]),
            f"{each.waiting} for a person" if each.waiting else "",
            plain(each.goal[:60]),
        )
        for each in orders
    )


def plan_view(plan: Plan) -> RenderableType:
    raised = plan.risk_cause and f", because {plan.risk_cause}"
    return Group(
        plain(plan.order.goal, "bold"),
        plain(f"Risk: {plan.order.risk_level}{raised}", "dim"),
        grid(_plan_rows(plan), ("cyan",)),
        *(plain(f"{place}: {question}", COLOURS["ask"]) for place, question in plan.questions.items()),
        plain(f"Nothing has run. Read {plan.file}, then: buckstop order run {plan.file}"),
    )


def _plan_rows(plan: Plan) -> Iterator[tuple[RenderableType, ...]]:
    for step in plan.order.steps:
        if step.tool:
            yield step.place, plain(step.tool, "bold"), plain(str(step.params), "dim")
        for place, claim in step.claims().items():
            yield place, plain(claim.claim), plain(f"{claim.check} {claim.args or claim.entity}".strip(), "dim")


def _text(line: Line, style: str = "") -> Text:
    text = Text(style=style)
    for span in line:
        if isinstance(span, Styled):
            text.append("\n" * (span.own_line and bool(text)))
            text.append(_HASH_AT_END.sub("", one_line(span.text)), _STYLES[span.style])
        elif not isinstance(span, Figure):
            text.append(one_line(span))
    return text
