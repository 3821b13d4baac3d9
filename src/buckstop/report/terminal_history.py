"""A part's history and retirement, and the recheck of the catalogue, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.evidence.facts import Value
from buckstop.evidence.units import format_quantity
from buckstop.language import Language
from buckstop.parts.history import Event
from buckstop.parts.records import Part
from buckstop.report.phrases import say, translated
from buckstop.report.terminal_parts import COLOURS, grid, plain


def history_view(part: Part, events: Sequence[Event], language: Language) -> RenderableType:
    if not events:
        return plain(say("history_none", language, name=part.mpn))
    return Group(*(line for event in events for line in _event(event, language)))


def _event(event: Event, language: Language) -> Iterator[RenderableType]:
    head = plain(
        f"{event.created.astimezone():%Y-%m-%d %H:%M}  {event.who}  {translated(event.action, language)}", "bold"
    )
    yield Text.assemble(head, plain(f"  {event.note}".rstrip()))
    rows = [
        [
            plain(".".join(filter(None, (each.quantity, each.bound)))),
            plain(_from_to(each.before, each.after, each.unit, language)),
            plain(each.conditions, "dim"),
        ]
        for each in event.changes
    ]
    if rows:
        yield Padding(grid(rows), (0, 0, 0, 2))


def _from_to(before: Value | None, after: Value | None, unit: str, language: Language) -> str:
    now = say("history_removed", language) if after is None else format_quantity(after, unit)
    return now if before is None else f"{format_quantity(before, unit)} → {now}"


def retirement_view(part: Part, language: Language) -> RenderableType:
    return plain(say("history_retired" if part.retired else "history_restored", language, name=part.mpn))


def recheck_view(answer: Mapping[str, Any], language: Language) -> RenderableType:
    counts = {"found": answer["found"], "missing": len(answer["missing"]), "by_eye": answer["by_eye"]}
    lines = [Text(say("recheck_counts", language, **counts), COLOURS[answer["status"]])]
    for fact in answer["missing"]:
        source = fact["source"]
        place = f"{source['document']}, page {source['page']}" if "page" in source else source["document"]
        lines.append(plain(f"{fact['subject']} {fact['quantity']} ({place}): {fact['reason']}", "red"))
    if answer["no_document"]:
        lines.append(Text(say("recheck_absent", language), "bold"))
    absent = grid(
        [plain(each["document"]), plain(each["revision"]), say("recheck_values", language, count=each["values"])]
        for each in answer["no_document"]
    )
    return Group(*lines, Padding(absent, (0, 0, 0, 2)))
