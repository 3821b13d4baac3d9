"""A work order's report: what waits for a person, then refuted, unverifiable and verified claims, kept apart."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from buckstop.errors import BuckstopError
from buckstop.language import Language, language_of
from buckstop.orders.outcome import Judged, OrderReport
from buckstop.report.document import Document, Figure, Line, Paragraph, Section, Span, Styled, Table
from buckstop.report.phrases import say

_STYLES = {"pass": "pass", "pass_with_notes": "pass", "fail": "fail", "revise": "warn", "unknown": "unknown"}
_PAGE = "order.html"


def order_document(report: OrderReport) -> Document:
    record, language = report.record, language_of(report.record.order.goal)
    raised = record.risk_cause and say("order_raised", language, risk=record.order.risk_level, cause=record.risk_cause)
    about = " · ".join(filter(None, (say("order_risk", language, risk=record.risk), raised, record.file)))
    verdict = f"{report.verdict}: {say(f'order_verdict_{report.verdict}', language)}"
    sections = [
        Section(key, say(f"order_{key}", language), [Table([say(f"order_{h}", language) for h in heads.split()], rows)])
        for key, heads, rows in _tables(report, language)
        if rows
    ]
    summary = [Paragraph([verdict], "strong"), Paragraph([about], "quiet")]
    title = say("order_title", language, id=record.id)
    return Document(language, title, [record.order.goal], report.status, summary, sections, report.ledger)


def write_order_page(report: OrderReport, out: Path) -> Path:
    from buckstop.report.html import html_page

    path = out if out.suffix.lower() in (".html", ".htm") else out / _PAGE
    if path.resolve() in [(report.record.folder / each.name).resolve() for each in report.record.files().values()]:
        raise BuckstopError(f"{path} is evidence in this order; give --out another name")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(html_page(order_document(report), _PAGE).encode(errors="replace"))
    return path


def _tables(report: OrderReport, language: Language) -> Iterator[tuple[str, str, list[list[Line]]]]:
    record = report.record
    yield (
        "waiting",
        "item what next",
        [
            [
                [each.id],
                [Styled(say(f"order_kind_{each.kind}", language), "strong"), " ", each.text],
                [Styled(say(f"order_next_{each.kind}", language, id=record.id, item=each.id), "quiet")],
            ]
            for each in report.items
        ],
    )
    for group in ("refuted", "unverifiable", "verified"):
        yield (
            group,
            "item claim gates evidence",
            [
                [[each.id], [Styled(each.claim, "strong")], list(_gates(each)), list(_evidence(each, language))]
                for each in report.claims
                if each.group == group
            ],
        )
    yield (
        "calls",
        "item what state",
        [
            [[place], [call.text], [" · ".join(filter(None, (call.risk, call.state, call.cause)))]]
            for place, call in record.calls.items()
            if call.text
        ],
    )
    yield (
        "decisions",
        "item what who",
        [
            [[each.item], [f"{each.action} {each.note}"], [f"{each.by}, {each.time:%Y-%m-%d %H:%M} UTC"]]
            for each in record.decisions
        ],
    )
    yield (
        "models",
        "role who what",
        [
            [
                [each.role],
                [" ".join((each.vendor, each.model)).strip()],
                [say("order_tokens", language, prompt=each.prompt_tokens, completion=each.completion_tokens)],
            ]
            for each in report.models
        ],
    )


def _gates(claim: Judged) -> Iterator[Span]:
    for ruling in [*claim.trail, *([] if claim.ruling in claim.trail else [claim.ruling])]:
        yield Styled(f"{ruling.gate} {ruling.outcome}", _STYLES[ruling.outcome], own_line=True)
        if ruling.check:
            yield Styled(f" {ruling.check} v{ruling.version}", "quiet")
        yield f" {ruling.reason} "
        if ruling.check and claim.fact:
            yield Figure(claim.fact, by_id=True)


def _evidence(claim: Judged, language: Language) -> Iterator[Span]:
    for each in claim.evidence:
        yield Styled(f"{each.label} · {each.sha256 or say('order_absent', language)}", "quiet", own_line=True)
        yield from (Styled(f"“{quote}”", "quotation", own_line=True) for quote in each.quotes)
