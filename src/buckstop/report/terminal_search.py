"""The parts that a search found, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.design.wording import duration_text, label, value_text
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.evidence.units import RATIO, format_quantity
from buckstop.language import Language
from buckstop.parts.lookup import Lookup
from buckstop.parts.search.conditions import Condition
from buckstop.parts.search.finder import Found, Hit
from buckstop.parts.summaries import IN_PRODUCTION
from buckstop.report.phrases import say, translated
from buckstop.report.terminal_catalogue import part_view
from buckstop.report.terminal_parts import grid, plain


def search_view(found: Found, language: Language) -> RenderableType:
    if found.unknown_name:
        return part_view(Lookup(found.unknown_name, None, suggestions=found.suggestions), language)
    query = found.query
    blocks: list[RenderableType] = [plain(asked_text(found, language), "dim")]
    if query.unread:
        blocks.append(plain(say("search_unread", language, words=" ".join(query.unread)), "yellow"))
    if not found.verified:
        blocks.append(Text(say("search_none", language), "bold red"))
    for title, hits in titled_hits(found, language):
        blocks += [Text(title, "bold"), Padding(_table(hits, language), (0, 0, 0, 2))]
    if found.verified or found.listed:
        blocks.append(Text(say("search_show", language), "dim"))
    return Group(*blocks)


def asked_text(found: Found, language: Language) -> str:
    """The search as it was understood."""
    query = found.query
    conditions = (_condition(each, query.conditions, language) for each in query.conditions)
    return " · ".join((translated(query.category, language), *query.makers, *dict.fromkeys(conditions)))


def titled_hits(found: Found, language: Language) -> Iterator[tuple[str, Sequence[Hit]]]:
    for key, hits in (("search_verified", found.verified), ("search_listed", found.listed)):
        if hits:
            known = {"price": lambda hit: hit.price, "lead-time": lambda hit: hit.part.fact("lead_time")}
            is_known = any(known[found.order](hit) if found.order in known else hit.margin is not None for hit in hits)
            order = say(f"search_by_{found.order}" if is_known else "search_by_size", language)
            yield say(key, language, order=order), hits


def _condition(condition: Condition, all_asked: Sequence[Condition], language: Language) -> str:
    value = condition.value
    if isinstance(value, str):
        return label(value, language)
    text = (
        duration_text(value, language) if condition.quantity == "lead_time" else format_quantity(value, condition.unit)
    )
    name, end = label(condition.quantity, language), condition.keys[0][1]
    if {"≤", "≥"} <= {
        each.relation for each in all_asked if (each.quantity, each.value) == (condition.quantity, value)
    }:
        return f"{name} = {text}"
    if end == "min" and condition.relation == "≤":
        name = say("aside", language, text=name, aside=say("bound_min", language))
    return f"{name} {condition.relation} {text}"


def _table(hits: Sequence[Hit], language: Language) -> RenderableType:
    rows = [dict(_cells(hit, language)) for hit in hits]
    names = list(dict.fromkeys(name for row in rows for name in row))
    head = [Text(), *(plain(name, "dim") for name in names)]
    body = (
        [_identity(hit, language), *(row.get(name, Text()) for name in names)]
        for hit, row in zip(hits, rows, strict=True)
    )
    table = grid([head, *body])
    table.columns[0].no_wrap = True
    return table


def _identity(hit: Hit, language: Language) -> Text:
    part = hit.part
    notes = [translated(part.supply_status, language)] * (part.supply_status.casefold() not in IN_PRODUCTION)
    notes += [say("part_retired", language, reason=part.retired)] * bool(part.retired)
    lines = (plain(part.mpn, "cyan"), plain(part.maker[:30], "dim"), *(plain(note[:40], "yellow") for note in notes))
    return Text("\n").join(line for line in lines if line)


def _cells(hit: Hit, language: Language) -> Iterator[tuple[str, Text]]:
    cells: dict[str, list[Fact]] = {}
    for fact in (each for each in hit.figures if not isinstance(each.value, str)):
        cells.setdefault(label(fact.quantity, language), []).append(fact)
    for name, facts in cells.items():
        values = " … ".join(value_text(each, language) for each in sorted(facts, key=lambda each: each.number))
        yield name, Text("\n").join((plain(values), plain(_place(facts[0], language), "dim")))
    if hit.margin is not None:
        yield label("margin", language), Text(format_quantity(round(hit.margin, 2), RATIO))
    for offer in filter(None, (hit.price, hit.part.fact("stock"), hit.part.fact("lead_time"))):
        yield label(offer.quantity, language), plain(value_text(offer, language))


def _place(fact: Fact, language: Language) -> str:
    if isinstance(fact.source, Datasheet):
        return say("page", language, page=fact.source.page)
    is_numbered = isinstance(fact.source, CatalogueRecord) and fact.source.row.isdigit()
    return say("import_row", language, row=getattr(fact.source, "row", "")) if is_numbered else ""
