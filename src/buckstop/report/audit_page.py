"""An audited text as one page: each mark opens its reason, and from there its sources."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from buckstop.audit.claims import WORST_FIRST, Audit, Claim
from buckstop.errors import BuckstopError
from buckstop.parts.library import Library
from buckstop.report.audit_terminal import SIGNS, printable, tally
from buckstop.report.cited_pages import html_with_pages
from buckstop.report.document import Document, Figure, Line, Paragraph, Section, Span, Styled, Table, joined
from buckstop.report.phrases import say

PAGE = "audit.html"
_OUTCOMES = {"contradicted": "fail", "unknown_part": "unknown", "unverified": "warn", "given": "quiet"}
_OUTCOMES |= {"supported": "pass"}


@dataclass(frozen=True, slots=True)
class Mark:
    """A claim as the template shows it, with the text that stands before it."""

    before: str
    text: str
    verdict: str
    sign: str
    title: str
    lines: list[Line]


def audit_page(audited: Audit, library: Library | None = None) -> str:
    marks, rest = marked_text(audited)
    return html_with_pages(audit_document(audited), library, PAGE, marks=marks, rest=rest)


def marked_text(audited: Audit) -> tuple[list[Mark], str]:
    """The marks, and the text after the last."""
    return list(_marks(audited)), printable(audited.text[audited.claims[-1].end if audited.claims else 0 :])


def audit_document(audited: Audit) -> Document:
    language, claims = audited.language, audited.claims
    heads = [say(key, language) for key in ("audit_claim", "audit_verdict", "audit_reason")]
    ordered = sorted(
        (each for each in claims if each.verdict != "given"), key=lambda each: WORST_FIRST.index(each.verdict)
    )
    rows: list[list[Line]] = [[[claim.text], [_verdict(claim, audited)], _why(claim)] for claim in ordered]
    sections = [Section("claims", say("audit_claims", language), [Table(heads, rows)])] if rows else []
    if audited.checks:
        checks: list[list[Line]] = [
            [[each.id], [Styled(say(f"audit_{each.outcome}", language), each.outcome)], [each.message]]
            for each in audited.checks
        ]
        table = Table([say("audit_rule", language), *heads[1:]], checks)
        sections.append(Section("rules", say("audit_rules", language), [table]))
    summary = [Paragraph([say("audit_remark", language)], "quiet")]
    summary += [Paragraph([say("request_unread", language, question=each)]) for each in audited.questions]
    return Document(
        language, say("audit_title", language), [tally(audited)], audited.status, summary, sections, audited.ledger
    )


def write_audit_page(audited: Audit, out: Path, audited_file: Path, library: Library) -> Path:
    path = out if out.suffix.lower() in (".html", ".htm") else out / PAGE
    if path.exists() and audited_file.exists() and path.samefile(audited_file):
        raise BuckstopError(f"{path} is the text that was audited; give --out another name")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(audit_page(audited, library).encode(errors="replace"))
    except OSError as error:
        raise BuckstopError(f"cannot write to {path}: {error.strerror}") from error
    return path


def _marks(audited: Audit) -> Iterator[Mark]:
    position = 0
    for claim in audited.claims:
        lines: list[Line] = [_why(claim), *([[Styled(claim.passage.text, "quote")]] if claim.passage else [])]
        before, title = printable(audited.text[position : claim.start]), _verdict(claim, audited).text
        yield Mark(before, printable(claim.text), claim.verdict, SIGNS[claim.verdict], title, lines)
        position = claim.end


def _verdict(claim: Claim, audited: Audit) -> Styled:
    return Styled(say(f"verdict_{claim.verdict}", audited.language), _OUTCOMES[claim.verdict])


def _why(claim: Claim) -> list[Span]:
    return [f"{claim.reason} ", *joined(([Figure(fact, by_id=True)] for fact in claim.facts), " ")]
