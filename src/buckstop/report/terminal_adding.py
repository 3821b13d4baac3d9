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
from buckstop.design.wording import label
from buckstop.evidence.facts import Datasheet
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.units import format_quantity
from buckstop.language import Language
from buckstop.parts.extract.desk import Edited
from buckstop.parts.extract.proposals import REASONS, Doubt, Proposal
from buckstop.parts.extract.sheet import Extraction
from buckstop.parts.records import Entry, Part
from buckstop.parts.vocabulary import word_list
from buckstop.report.phrases import say, translated
from buckstop.report.terminal_parts import grid, plain


def extraction_view(found: Extraction, all_rows: bool, language: Language) -> RenderableType:
    document = found.document
    about = (
        found.subject or document.name,
        document.maker,
        document.revision,
        translated(found.category, language),
    )
    blocks: list[RenderableType] = [plain(" · ".join(filter(None, about)), "bold")]
    if document.unreadable:
        pages = ", ".join(map(str, document.unreadable))
        blocks.append(plain(say("adding_unreadable", language, pages=pages), "yellow"))
    if found.proposals:
        table = (_series if found.is_series and found.category != "diode" else _values)(found.proposals, language)
        blocks += _section(say("adding_proposed", language, count=len(found.proposals)), table)
    else:
        blocks.append(Text(say("adding_none" if found.category else "adding_no_category", language), "magenta"))
    blocks += _doubts([each for each in found.doubts if all_rows or each.cause != "unnamed"], language)
    if not all_rows and (unnamed := sum(each.cause == "unnamed" for each in found.doubts)):
        blocks += [Text(), Text(say("adding_unnamed", language, count=unnamed), "dim")]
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


def edited_view(edited: Edited, done: str, language: Language) -> RenderableType:
    part, name = edited.part, shlex.quote(edited.part.mpn)
    about = (part.mpn, part.maker, translated(part.category, language))
    blocks: list[RenderableType] = [plain(" · ".join(filter(None, about)), "bold")]
    title = say(f"adding_{done}", language, count=len(edited.entries))
    blocks += _section(title, _values([Proposal(each) for each in edited.entries], language))
    if edited.agreeing:
        blocks.append(Text(say("adding_agreeing", language, count=edited.agreeing)))
    if edited.differing:
        differing = _values([Proposal(each) for each in edited.differing], language)
        blocks += _section(say("adding_differing", language), differing)
    blocks += _doubts(edited.doubts, language)
    for each in edited.left_out:
        blanks = {"names": ", ".join(each.quantities), "option": each.option, "choices": ", ".join(each.choices)}
        blocks += [Text(), plain(say("adding_left_out", language, **blanks), "yellow")]
    if wanting := lacks(part):
        rows = grid(
            [
                plain(say("adding_or", language).join(map(with_choices, each.give))),
                plain(translated(each.why, language), "dim"),
            ]
            for each in wanting
        )
        how = f"buckstop parts add {name} --value 'QUANTITY=VALUE @PAGE WORDS'"
        blocks += _section(say("adding_lacks", language, how=how), rows)
    if waiting := _waiting(part):
        blocks += [Text(), plain(say("adding_waiting", language, count=waiting, name=name), "magenta")]
    elif not wanting and (part.text("topology") or part.category) in word_list("adding")["needs"]:
        blocks += [Text(), plain(say("adding_complete", language, name=part.mpn), "green")]
    return Group(*blocks)


def _waiting(part: Part) -> int:
    return sum(each.needs_verifying for each in part.entries)


def with_choices(key: str) -> str:
    choices = word_list("adding")["choices"].get(key)
    return f"{key} ({', '.join(choices)})" if choices else key


def _section(title: str, table: RenderableType) -> list[RenderableType]:
    return [Text(), plain(title, "bold"), Padding(table, (0, 0, 0, 2))]


def _values(proposals: Iterable[Proposal], language: Language) -> RenderableType:
    """A line for each row of the datasheet, so that it can be held against the page."""
    rows: dict[tuple[str, ...], list[Entry]] = {}
    for each in proposals:
        fact, source = each.entry.fact, each.entry.fact.source
        place = (f"p{source.page}", source.row) if isinstance(source, Datasheet) else ("", "")
        only = ", ".join(filter(None, (*each.parts, each.variant)))
        notes = "; ".join(
            filter(
                None,
                (fact.conditions * (fact.conditions != place[1]), only and say("adding_only", language, names=only)),
            )
        )
        rows.setdefault((fact.quantity, *place, notes), []).append(each.entry)
    lines = (
        [
            _named(quantity, language),
            plain(", ".join(map(_figure, sorted(entries, key=_by_bound))), "bold"),
            *map(plain, rest),
        ]
        for (quantity, *rest), entries in rows.items()
    )
    marked = any(entry.over_temperature for entries in rows.values() for entry in entries)
    return Group(
        grid(lines, ("", "", "cyan", "dim", "dim")), *[Text(say("adding_over_temperature", language), "dim")] * marked
    )


def _named(quantity: str, language: Language) -> Text:
    """Commands take the key, so it stays beside any translation."""
    return plain(quantity if language == "en" else f"{label(quantity, language)} {quantity}")


def _series(proposals: Sequence[Proposal], language: Language) -> RenderableType:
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
        *(Text(f"{label(quantity, language)} {bound}", "dim") for quantity, bound in columns),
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


def _doubts(doubts: Sequence[Doubt], language: Language) -> Iterator[RenderableType]:
    if doubts:
        rows = (
            map(plain, (f"p{each.page}", each.row, each.printed, translated(REASONS[each.cause], language)))
            for each in doubts
        )
        yield from _section(say("adding_doubts", language), grid(rows, ("cyan", "", "bold", "yellow")))
