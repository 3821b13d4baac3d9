"""What a fact is, and where it came from, in words."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from buckstop.design.policy import policy_entries
from buckstop.design.wording import label, subject_label
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import (
    Assumption,
    Calculation,
    CatalogueRecord,
    Datasheet,
    Fact,
    Simulation,
    ToolResult,
    UserWords,
)
from buckstop.evidence.units import unit_scale
from buckstop.language import Language
from buckstop.report.phrases import one_line, say, translated

if TYPE_CHECKING:
    from buckstop.parts.library.citations import CitedSheet

Document = Datasheet | CatalogueRecord


def fact_name(fact: Fact, language: Language) -> str:
    """Subject, quantity and bound. An entry of the policy is named by its reason."""
    if fact.subject == "policy" and fact.quantity in policy_entries():
        return str(policy_entries()[fact.quantity][language])
    name = f"{subject_label(fact.subject, language)} · {label(fact.quantity, language)}"
    return say("aside", language, text=name, aside=say(f"bound_{fact.bound}", language)) if fact.bound else name


def source_text(fact: Fact, language: Language) -> str:
    """One line of plain text. It holds users' and makers' words, so a face that reads markup must escape it."""
    match source := fact.source:
        case Datasheet() | CatalogueRecord():
            parts = (document_text(source), place_text(source, language), reading_text(fact, language))
            text = say("comma", language).join(parts)
            if fact.is_unverified:
                text = say("aside", language, text=text, aside=say(f"standing_{source.standing}", language))
        case UserWords():
            text = say("source_user", language, quote=source.quote)
            text = say("aside", language, text=text, aside=source.place) if source.place else text
        case Calculation():
            text = say("source_calculation", language, formula=source.formula)
        case Simulation():
            text = say("source_simulation", language, method=translated(source.method, language))
        case ToolResult():
            tool, call = translated(source.tool, language), translated(source.call, language)
            text = say("source_tool", language, tool=tool, call=call)
        case Assumption():
            text = say("source_assumption", language, kind=assumption_kind(source, language), reason=source.reason)
    return one_line(text)


def assumption_kind(source: Assumption, language: Language) -> str:
    return say(f"kind_{assumption_section(source)}", language)


def assumption_section(source: Assumption) -> str:
    """defaults, margins or estimates; `declared` for an assumption that is not in the policy."""
    return str(policy_entries().get(source.name, {}).get("section", "declared"))


def document_text(source: Document) -> str:
    revision = source.revision if isinstance(source, Datasheet) else ""
    return f"{source.document} ({revision})" if revision else source.document


def revision_remark(sheet: CitedSheet, language: Language) -> str:
    """That the library has other sheets of a cited part."""
    others = (
        f"{each.name} ({' '.join(filter(None, (each.maker, each.revision, each.sha256[:8])))})" for each in sheet.others
    )
    named = {"cited": document_text(sheet.source), "others": say("comma", language).join(others)}
    return one_line(say("sheet_also" if sheet.held else "sheet_other", language, **named))


def place_text(source: Document, language: Language) -> str:
    in_prose = source.column == "text"
    parts = [say("page", language, page=source.page), source.table] if isinstance(source, Datasheet) else []
    if source.row:
        parts.append(say("near" if in_prose else "row", language, row=source.row))
    if source.column and not in_prose:
        parts.append(say("column", language, column=source.column))
    return say("comma", language).join(parts)


def reading_text(fact: Fact, language: Language) -> str:
    """How the value was read, and what stands there."""
    source = fact.source
    assert isinstance(source, Document)
    if source.printed_unit and _base_unit(source) not in (fact.unit, None):
        # A test condition shares the source of the value that it qualifies, whose figure is not this one.
        return say("read_condition", language)
    how = say(f"read_{source.reading}", language)
    return say("printed", language, how=how, printed=printed_figure(fact)) if source.printed else how


def printed_figure(fact: Fact) -> str:
    """With its unit only where figure times unit is the value: the code 106 is not 106 µF."""
    source = fact.source
    assert isinstance(source, Document)
    figure = _figure(source.printed)
    if figure is None or isinstance(fact.value, str | bool) or _base_unit(source) != fact.unit:
        return source.printed
    is_value = math.isclose(figure * float(unit_scale(source.printed_unit)[0]), fact.value, rel_tol=1e-9)
    return f"{source.printed} {source.printed_unit}".strip() if is_value else source.printed


def _base_unit(source: Document) -> str | None:
    try:
        return unit_scale(source.printed_unit)[1]
    except BuckstopError:
        return None


def _figure(printed: str) -> float | None:
    """A number as tables print it: 1,000, ±7, 1/16, 2 × 22, or a size and its tolerance as 7.7 + 0.3."""
    text = re.sub(r"±|,(?=\d{3})", "", printed).replace("–", "-").replace("−", "-")
    try:
        if "/" in text:
            numerator, denominator = map(float, text.split("/"))
            return numerator / denominator
        return sum(math.prod(map(float, re.split("[x×]", term))) for term in text.split(" + "))
    except (ValueError, ZeroDivisionError):
        return None
