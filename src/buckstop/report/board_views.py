"""A board as read, and the replacements on offer, for the terminal and for the report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.design.answer import Answer
from buckstop.design.boards.items import short_list
from buckstop.design.boards.reading import Line, Reading
from buckstop.design.checks import Check
from buckstop.design.wording import label
from buckstop.evidence.facts import Fact
from buckstop.language import Language
from buckstop.report.document import Block, Figure, Styled, Table, joined
from buckstop.report.document import Line as Spans
from buckstop.report.phrases import say
from buckstop.report.terminal_parts import figure, grid, plain

_LINES_SHOWN = 60


def verdict_text(answer: Answer) -> str:
    key = f"verdict_{answer.status}" if answer.review or answer.board else "verdict_none"
    is_suspect = answer.status == "incomplete" and any(check.is_suspect for check in answer.checks)
    return say("verdict_suspect" if is_suspect else key, answer.spec.language)


def board_view(board: Reading, language: Language) -> RenderableType:
    converters = [
        [
            plain(each.designator),
            plain(each.mpn, "bold"),
            Text(label(each.topology, language)),
            Text.assemble(f"{label('output_voltage', language)} ", figure(each.output, language))
            if each.output
            else Text(),
        ]
        for each in board.converters
    ]
    rows = [
        [
            plain(short_list(line.designators)),
            Text(_role(line, board, language), "yellow" if line.is_assumed else "" if line.role else "dim"),
            plain(_name(line), "bold" if line.is_catalogued else ""),
            Text(", ").join(figure(fact, language) for fact in _figures(line)),
        ]
        for line in board.lines[:_LINES_SHOWN]
    ]
    more = len(board.lines) - _LINES_SHOWN
    return Group(grid(converters), grid(rows), *[Text(say("more_lines", language, count=more), "dim")] * (more > 0))


def replacements_view(checks: Sequence[Check]) -> RenderableType:
    return grid((Text(ids, "dim"), plain(text)) for text, ids in _offers(checks).items())


def board_blocks(board: Reading, language: Language) -> Iterator[Block]:
    found: list[list[Spans]] = [
        [
            [each.designator],
            [Styled(each.mpn, "code")],
            [label(each.topology, language)],
            [Figure(each.output)] if each.output else [],
        ]
        for each in board.converters
    ]
    if found:
        heads = [say(key, language) for key in ("designators", "regulator")]
        yield Table([*heads, *(label(key, language).capitalize() for key in ("topology", "output_voltage"))], found)
    rows: list[list[Spans]] = [
        [
            [", ".join(line.designators)],
            [_role(line, board, language)],
            [_name(line), Styled(line.footprint, "quiet", own_line=True)],
            joined(([Figure(fact)] for fact in (line.value, *line.ratings) if fact), ", "),
        ]
        for line in board.lines
    ]
    yield Table([say(key, language) for key in ("designators", "role", "as_listed", "as_understood")], rows)


def replacement_blocks(checks: Sequence[Check], language: Language) -> Iterator[Block]:
    rows: list[list[Spans]] = []
    for check in checks:
        if offer := check.replacement:
            after = offer.after
            sides: Spans = (
                [Figure(after.value), f" {after.relation} ", Figure(after.limit)]
                if after and after.value and after.limit
                else []
            )
            facts = joined(([Figure(fact)] for facts in offer.facts.values() for fact in facts), ", ")
            rows.append([[Styled(check.id, "code")], [check.title], [offer.text], facts, sides])
    if rows:
        yield Table([say(key, language) for key in ("id", "check", "change", "ratings", "afterwards")], rows)


def _offers(checks: Sequence[Check]) -> dict[str, str]:
    ids: dict[str, list[str]] = {}
    for check in checks:
        if check.replacement:
            ids.setdefault(check.replacement.text, []).append(check.id)
    return {text: " ".join(dict.fromkeys(names)) for text, names in ids.items()}


def _role(line: Line, board: Reading, language: Language) -> str:
    if not line.is_fitted:
        return say("not_fitted", language)
    role = f"{line.converter} " * (len(board.converters) > 1) + label(line.role, language) if line.role else ""
    return say("assumed_role", language, role=role) if line.is_assumed else role


def _name(line: Line) -> str:
    return line.text if line.mpn in line.text.upper() else f"{line.text[:40]}  {line.mpn}".strip()


def _figures(line: Line) -> list[Fact]:
    return [fact for fact in (line.value, *line.ratings) if fact and fact.unit in ("H", "F", "Ω", "V", "A")]
