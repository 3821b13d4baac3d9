"""The report on a design, as an engineer takes it to a review."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from buckstop.design.answer import Answer, Reason
from buckstop.design.checks import Check
from buckstop.design.circuit import Design
from buckstop.design.review import BomLine, Result, Review
from buckstop.design.wording import label
from buckstop.evidence.facts import Assumption, Fact
from buckstop.language import Language
from buckstop.report.board_views import board_blocks, replacement_blocks, verdict_text
from buckstop.report.bom import role_text, supply_text, verification_text
from buckstop.report.document import (
    Blanks,
    Block,
    Bullets,
    Document,
    Figure,
    Line,
    Paragraph,
    Section,
    Span,
    Styled,
    Subheading,
    Table,
    filled,
    joined,
)
from buckstop.report.phrases import say
from buckstop.report.pictures import plots, schematic
from buckstop.report.sources import assumption_section

_POWER_ROLES = ("inductor", "high_side_mosfet", "low_side_mosfet", "diode", "input_capacitor", "output_capacitor")
_CORNER_ORDER = ("vin", "iout", "fsw", "inductance", "cout", "esr")
_ASSUMPTION_ORDER = ("defaults", "estimates", "margins", "declared")


def review_document(answer: Answer, design_hash: str = "", remarks: Sequence[str] = ()) -> Document:
    language, review = answer.spec.language, answer.review
    blocks: dict[str, Sequence[Block]] = {"request": list(_request(answer))}
    blocks["replacements"] = list(replacement_blocks(answer.checks, language))
    if answer.board:
        blocks |= {} if review else {"checks": [checks_table(answer.checks, language)]}
        blocks["board"] = list(board_blocks(answer.board, language))
    if review:
        blocks |= {
            "schematic": [schematic(review)],
            "bom": [_bom(review.bom, language), _remark("bom_remark", language)],
            "results": [_results(review.results, language), _remark("results_remark", language)],
            "checks": [_remark("checks_remark", language), checks_table(review.checks, language)],
            "plots": list(plots(review)),
            "alternatives": list(_alternatives(answer, review)),
        }
    if answer.losers:
        rows = [[[Styled(loser.mpn, "strong")], _reason(loser.reason)] for loser in answer.losers]
        blocks["losers"] = [_table(("regulator", "reason"), rows, language)]
    if review:
        blocks |= {
            "assumptions": list(_assumptions(review.assumptions, language)),
            "not_checked": [Bullets([[text] for text in review.not_checked])],
            "sign_off": [
                Paragraph([say("sign_off_remark", language), Styled(design_hash, "code", own_line=True)]),
                Blanks([say(key, language) for key in ("reviewer", "signature", "date")]),
            ],
        }
    sections = [Section(key, say(key, language), found) for key, found in blocks.items() if found]
    summary = list(_summary(answer, remarks))
    return Document(language, say("title", language), headline(answer), answer.status, summary, sections, answer.ledger)


def _table(heads: Sequence[str], rows: Sequence[Sequence[Line]], language: Language) -> Table:
    return Table([say(head, language) for head in heads], rows)


def _remark(key: str, language: Language, **blanks: str) -> Paragraph:
    return Paragraph([say(key, language, **blanks)], "quiet")


def _figure(fact: Fact | None) -> Line:
    return [Figure(fact)] if fact else []


def _reason(reason: Reason) -> Line:
    return joined([[reason.text], *([Figure(fact, by_id=True)] for fact in reason.facts)], " ")


def headline(answer: Answer) -> Line:
    stated = {constraint.key: fact for constraint, fact in answer.constraints}
    if not all(key in stated for key in ("vin_min", "vin_max", "vout", "iout_max")):
        return []
    ends = {stated[key].value: _figure(stated[key]) for key in ("vin_min", "vin_max")}
    figures = {"vout": _figure(stated["vout"]), "iout": _figure(stated["iout_max"])}
    return filled("headline", answer.spec.language, vin=joined(ends.values(), " – "), **figures)


def _summary(answer: Answer, remarks: Sequence[str]) -> Iterator[Block]:
    language, review = answer.spec.language, answer.review
    yield Paragraph([verdict_text(answer)], "strong")
    said = {check.message for check in answer.checks}
    lines = [_reason(reason) for reason in answer.reasons if not review and reason.text not in said]
    open_checks = [check for check in answer.checks if check.outcome != "pass"]
    lines += ([_outcome(each, language), " ", *_finding(each, language)] for each in open_checks)
    if lines := [*lines, *([text] for text in (*answer.notes, *remarks))]:
        yield Bullets(lines)
    yield Paragraph(
        [say("named", language, name=say("run", language), text=""), Styled(answer.run_id, "code")], "quiet"
    )


def _finding(check: Check, language: Language) -> Line:
    sides = joined([_figure(check.value), [check.shown_relation], _figure(check.limit)], " ") if check.limit else []
    title = say("named", language, name=check.title, text="") if check.value else check.title
    return [title, *(sides or _figure(check.value)), *_note(check)]


def _note(check: Check) -> Line:
    return [Styled(check.note, "quiet", own_line=True)] if check.note else []


def _outcome(check: Check, language: Language) -> Span:
    return Styled(say(f"outcome_{check.outcome}", language), check.outcome)


def _request(answer: Answer) -> Iterator[Block]:
    language = answer.spec.language
    if answer.spec.text:
        yield Paragraph([answer.spec.text], "quote")
    rows: list[list[Line]] = [
        [
            [label(constraint.key, language)],
            _figure(fact),
            [say("hard" if constraint.hard else "soft", language)],
            [constraint.words if constraint.derived else say("quoted", language, text=constraint.words)],
        ]
        for constraint, fact in answer.constraints
    ]
    if rows:
        yield _table(("constraint", "value", "strength", "words"), rows, language)


def _bom(lines: Sequence[BomLine], language: Language) -> Table:
    rows: list[list[Line]] = [
        [
            [", ".join(line.designators)],
            [role_text(line, language)],
            [
                Styled(line.mpn, "code") if line.mpn else Styled(say("by_values", language), "quiet"),
                Styled(line.fitted.part.maker, "quiet", own_line=True),
            ],
            _figure(line.value),
            joined(map(_figure, line.ratings), ", "),
            _figure(line.height),
            [supply_text(line, language)],
            [Styled(verification_text(line, language), "quiet")],
        ]
        for line in lines
    ]
    heads = ("designators", "role", "order_number", "value", "ratings", "height", "supply", "verified")
    return _table(heads, rows, language)


def corner_line(corner: Mapping[str, Fact], language: Language) -> Line:
    names = sorted(corner, key=lambda name: _CORNER_ORDER.index(name) if name in _CORNER_ORDER else len(_CORNER_ORDER))
    return joined(([f"{label(name, language)} ", Figure(corner[name])] for name in names), say("comma", language))


def _results(results: Mapping[str, Result], language: Language) -> Table:
    rows = [
        [[label(name, language)], _figure(each.fact), corner_line(each.corner, language)]
        for name, each in results.items()
    ]
    return _table(("result", "value", "corner"), rows, language)


def checks_table(checks: Sequence[Check], language: Language) -> Table:
    rows: list[list[Line]] = [
        [
            [_outcome(check, language)],
            [Styled(check.id, "code")],
            [check.title, *_note(check)],
            _figure(check.value),
            [f"{check.relation}\N{NO-BREAK SPACE}", Figure(check.limit)] if check.limit else [],
            _figure(check.margin),
            corner_line(check.corner, language),
        ]
        for check in checks
    ]
    return _table(("outcome", "id", "check", "value", "limit", "margin", "corner"), rows, language)


def _alternatives(answer: Answer, review: Review) -> Iterator[Block]:
    if not answer.alternatives:
        return
    language = answer.spec.language
    compared = list(dict.fromkeys(name for each in answer.alternatives for name in each.results))

    def row(design: Design, results: Mapping[str, Result], remark: Line) -> list[Line]:
        figures = [_figure(results[name].fact if name in results else None) for name in compared]
        return [[Styled(design.parts["regulator"].part.order_number, "code")], _power_parts(design), *figures, remark]

    rows = [row(review.design, review.results, [Styled(say("chosen", language), "strong")])]
    for each in answer.alternatives:
        rows.append(row(each.design, each.results, ["; ".join(dict.fromkeys(check.title for check in each.concerns))]))
    heads = [say("regulator", language), say("power_parts", language), *(label(name, language) for name in compared)]
    yield Table([*heads, say("concerns", language)], rows)
    yield _remark("ranked_by", language, prefer=label(answer.ranked_by, language))


def _power_parts(design: Design) -> Line:
    return [
        Styled(f"{fitted.count} × " * (fitted.count > 1) + fitted.part.order_number, "code", own_line=True)
        for role, fitted in design.in_order()
        if role in _POWER_ROLES
    ]


def _assumptions(facts: Sequence[Fact], language: Language) -> Iterator[Block]:
    assumed = [
        (assumption_section(fact.source), fact.source, fact) for fact in facts if isinstance(fact.source, Assumption)
    ]
    yield _remark("assumptions_remark", language)
    for section, members in groupby(
        sorted(assumed, key=lambda each: _ASSUMPTION_ORDER.index(each[0])), lambda each: each[0]
    ):
        yield Subheading(say(f"section_{section}", language))
        rows: list[list[Line]] = [
            [_figure(fact), [source.reason], [Styled(source.name, "code")]] for _, source, fact in members
        ]
        yield _table(("value", "reason", "policy_name"), rows, language)
