"""A datasheet's proposals, and a part that is being added, in the terminal and as JSON."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.design.readiness import lacks
from buckstop.evidence.facts import Datasheet
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.units import format_quantity
from buckstop.parts.extract.desk import Edited
from buckstop.parts.extract.proposals import REASONS, Doubt, Proposal
from buckstop.parts.extract.sheet import Extraction
from buckstop.parts.records import Entry, Part
from buckstop.parts.vocabulary import word_list
from buckstop.report.terminal_parts import grid, plain


def extraction_view(found: Extraction, all_rows: bool) -> RenderableType:
    document = found.document
    about = (found.subject or document.name, document.maker, document.revision, found.category.replace("_", " "))
    blocks: list[RenderableType] = [plain(" · ".join(filter(None, about)), "bold")]
    if document.unreadable:
        pages = ", ".join(map(str, document.unreadable))
        blocks.append(plain(f"These pages have no text that can be read: {pages}.", "yellow"))
    if found.proposals:
        table = _series(found.proposals) if found.is_series and found.category != "diode" else _values(found.proposals)
        blocks += _section(f"{len(found.proposals)} values are proposed, and none is verified:", table)
    else:
        hint = "`buckstop parts add --value` takes them by hand" if found.category else "--category says what it is"
        blocks.append(Text(f"No value can be proposed from its tables; {hint}.", "magenta"))
    blocks += _doubts([each for each in found.doubts if all_rows or each.cause != "unnamed"])
    if not all_rows and (unnamed := sum(each.cause == "unnamed" for each in found.doubts)):
        blocks += [Text(), Text(f"{unnamed} more rows name no quantity that Buckstop knows; --all lists them.", "dim")]
    return Group(*blocks)


def edited_json(edited: Edited) -> dict[str, Any]:
    part, ledger = edited.part, Ledger()
    return {
        "status": "pass",
        "mpn": part.mpn,
        "maker": part.maker,
        "category": part.category,
        "facts": [ledger.add(each.fact).to_json() for each in edited.entries],
        "agreeing": edited.agreeing,
        "differing": [ledger.add(each.fact).to_json() for each in edited.differing],
        "waiting": _waiting(part),
        "lacks": [asdict(each) for each in lacks(part)],
        "left_out": [asdict(each) for each in edited.left_out],
        "doubts": [each.to_json() for each in edited.doubts],
    }


def edited_view(edited: Edited, done: str) -> RenderableType:
    part, name = edited.part, shlex.quote(edited.part.mpn)
    blocks: list[RenderableType] = [plain(" · ".join(filter(None, (part.mpn, part.maker, part.category))), "bold")]
    blocks += _section(f"{done}: {len(edited.entries)}", _values([Proposal(each) for each in edited.entries]))
    if edited.agreeing:
        blocks.append(Text(f"{edited.agreeing} more agree with verified values that the part has."))
    if edited.differing:
        title = "These differ from verified values, which stand unless you replace them with --value:"
        blocks += _section(title, _values([Proposal(each) for each in edited.differing]))
    blocks += _doubts(edited.doubts)
    for each in edited.left_out:
        choose = f"Add it again with {each.option} and what applies of {', '.join(each.choices)}."
        blocks += [Text(), plain(f"Left out: {', '.join(each.quantities)}. {choose}", "yellow")]
    if wanting := lacks(part):
        rows = grid([plain(" or ".join(map(_with_choices, each.give))), plain(each.why, "dim")] for each in wanting)
        how = f"buckstop parts add {name} --value 'QUANTITY=VALUE @PAGE WORDS'"
        blocks += _section(f"A design still lacks these. Give each with `{how}`:", rows)
    if waiting := _waiting(part):
        advice = f"{waiting} values wait. Hold them against their pages, then run `buckstop parts verify {name}`."
        blocks += [Text(), plain(advice, "magenta")]
    elif not wanting and part.category in word_list("adding")["needs"]:
        blocks += [Text(), plain(f"{part.mpn} has all that a design needs.", "green")]
    return Group(*blocks)


def _waiting(part: Part) -> int:
    return sum(each.needs_verifying for each in part.entries)


def _with_choices(key: str) -> str:
    choices = word_list("adding")["choices"].get(key)
    return f"{key} ({', '.join(choices)})" if choices else key


def _section(title: str, table: RenderableType) -> list[RenderableType]:
    return [Text(), plain(title, "bold"), Padding(table, (0, 0, 0, 2))]


def _values(proposals: Iterable[Proposal]) -> RenderableType:
    """A line for each row of the datasheet, so that it can be held against the page."""
    rows: dict[tuple[str, ...], list[Entry]] = {}
    for each in proposals:
        fact, source = each.entry.fact, each.entry.fact.source
        place = (f"p{source.page}", source.row) if isinstance(source, Datasheet) else ("", "")
        only = ", ".join(filter(None, (*each.parts, each.variant)))
        notes = "; ".join(filter(None, (fact.conditions * (fact.conditions != place[1]), only and f"only {only}")))
        rows.setdefault((fact.quantity, *place, notes), []).append(each.entry)
    lines = (
        [plain(quantity), plain(", ".join(map(_figure, sorted(entries, key=_by_bound))), "bold"), *map(plain, rest)]
        for (quantity, *rest), entries in rows.items()
    )
    marked = any(entry.over_temperature for entries in rows.values() for entry in entries)
    return Group(grid(lines, ("", "", "cyan", "dim", "dim")), *[Text("* holds over temperature", "dim")] * marked)


def _series(proposals: Sequence[Proposal]) -> RenderableType:
    """A line for each part, and a column for each quantity and bound."""
    columns = list(dict.fromkeys((each.entry.fact.quantity, each.entry.fact.bound) for each in proposals))
    rows: dict[str, dict[object, str]] = {}
    for fact in (each.entry.fact for each in proposals):
        page = f"p{fact.source.page}" if isinstance(fact.source, Datasheet) else ""
        rows.setdefault(fact.subject, {"page": page})[fact.quantity, fact.bound] = format_quantity(
            fact.value, fact.unit
        )
    head: list[RenderableType] = [
        "",
        "",
        *(Text(f"{quantity.replace('_', ' ')} {bound}", "dim") for quantity, bound in columns),
    ]
    cells = ([mpn, *(row.get(column, "") for column in ("page", *columns))] for mpn, row in rows.items())
    table = grid([head, *(map(plain, each) for each in cells)], ("", "cyan"))
    table.columns[0].no_wrap = True
    return table


def _by_bound(entry: Entry) -> int:
    return (None, "abs_min", "min", "typ", "max", "abs_max").index(entry.fact.bound)


def _figure(entry: Entry) -> str:
    fact = entry.fact
    return f"{fact.bound or ''} {format_quantity(fact.value, fact.unit)}{'*' * entry.over_temperature}".strip()


def _doubts(doubts: Sequence[Doubt]) -> Iterator[RenderableType]:
    if doubts:
        rows = (map(plain, (f"p{each.page}", each.row, each.printed, REASONS[each.cause])) for each in doubts)
        yield from _section("Not proposed:", grid(rows, ("cyan", "", "bold", "yellow")))
