"""A part's history and retirement, and the recheck of the catalogue, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.evidence.facts import Value
from buckstop.evidence.units import format_quantity
from buckstop.parts.history import Event
from buckstop.parts.records import Part
from buckstop.report.terminal_parts import COLOURS, grid, plain


def history_view(part: Part, events: Sequence[Event]) -> RenderableType:
    if not events:
        return plain(f"Nobody has changed {part.mpn} since the starter catalogue.")
    return Group(*(line for event in events for line in _event(event)))


def _event(event: Event) -> Iterator[RenderableType]:
    head = plain(f"{event.created.astimezone():%Y-%m-%d %H:%M}  {event.who}  {event.action}", "bold")
    yield Text.assemble(head, plain(f"  {event.note}".rstrip()))
    rows = [
        [
            plain(".".join(filter(None, (each.quantity, each.bound)))),
            plain(_from_to(each.before, each.after, each.unit)),
            plain(each.conditions, "dim"),
        ]
        for each in event.changes
    ]
    if rows:
        yield Padding(grid(rows), (0, 0, 0, 2))


def _from_to(before: Value | None, after: Value | None, unit: str) -> str:
    now = "removed" if after is None else format_quantity(after, unit)
    return now if before is None else f"{format_quantity(before, unit)} → {now}"


def retirement_view(part: Part) -> RenderableType:
    if part.retired:
        return plain(f"{part.mpn} is retired: no design or search offers it unasked. --undo brings it back.")
    return plain(f"{part.mpn} is in use again.")


def recheck_view(answer: Mapping[str, Any]) -> RenderableType:
    counts = f"{answer['found']:,} values found on their pages, {len(answer['missing']):,} missing"
    lines = [
        Text(f"{counts}; {answer['by_eye']:,} were read from pictures, and need an eye.", COLOURS[answer["status"]])
    ]
    for fact in answer["missing"]:
        source = fact["source"]
        place = f"{source['document']}, page {source['page']}" if "page" in source else source["document"]
        lines.append(plain(f"{fact['subject']} {fact['quantity']} ({place}): {fact['reason']}", "red"))
    if answer["no_document"]:
        lines.append(Text("Not checked, since no file has the hash of this revision:", "bold"))
    absent = grid(
        [plain(each["document"]), plain(each["revision"]), f"{each['values']:,} values"]
        for each in answer["no_document"]
    )
    return Group(*lines, Padding(absent, (0, 0, 0, 2)))
