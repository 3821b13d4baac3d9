"""An audited text in the terminal: the text with its marks, then what is wrong or has no source."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from buckstop.audit.claims import WORST_FIRST, Audit, Claim
from buckstop.report.phrases import one_line, say
from buckstop.report.terminal_parts import COLOURS, grid, plain

# Each verdict also has a sign, so that it shows with no colour.
SIGNS = {"contradicted": "✗", "unknown_part": "!", "unverified": "?", "given": "", "supported": "✓"}
_STYLES = {"contradicted": "bold red", "unknown_part": "bold magenta", "unverified": "yellow", "given": "dim"}
_STYLES |= {"supported": "green"}
_LONGEST_EXCERPT = 300


def printable(text: str) -> str:
    """Anyone's text with its lines and indents, and nothing that a terminal or a browser would obey."""
    return re.sub(r"[^\n ]+", lambda run: one_line(run[0]), text.replace("\r\n", "\n"))


def numbered(audited: Audit) -> dict[Claim, int]:
    """The claims that need a person, numbered in the order of the text."""
    doubtful = (claim for claim in audited.claims if claim.verdict not in ("supported", "given"))
    return {claim: number for number, claim in enumerate(doubtful, 1)}


def tally(audited: Audit) -> str:
    language = audited.language
    counts = (say(f"count_{verdict}", language, count=count) for verdict, count in audited.counts().items() if count)
    return say("comma", language).join(counts) or say("no_claims", language)


def audit_view(audited: Audit, written: Sequence[Path] = ()) -> RenderableType:
    language, numbers = audited.language, numbered(audited)
    marked, position = Text(), 0
    for claim in audited.claims:
        marked.append(printable(audited.text[position : claim.start]))
        marked.append(printable(claim.text), _STYLES[claim.verdict] + " underline" * (claim.verdict != "given"))
        sign = SIGNS[claim.verdict]
        marked.append(f"[{sign}{numbers[claim]}]" if claim in numbers else sign, _STYLES[claim.verdict])
        position = claim.end
    marked.append(printable(audited.text[position:].rstrip()))
    status = Text(say(f"status_{audited.status}", language), f"bold {COLOURS[audited.status]}")
    findings: list[RenderableType] = [grid(_findings(audited, numbers)), Text()] if numbers else []
    findings += [plain(say("request_unread", language, question=each), "yellow") for each in audited.questions]
    files = [plain(str(path), "dim") for path in written]
    return Group(marked, Text(), *findings, Text.assemble(status, "  ", tally(audited)), *files)


def _findings(audited: Audit, numbers: dict[Claim, int]) -> Iterator[tuple[Text, ...]]:
    for claim in sorted(numbers, key=lambda claim: WORST_FIRST.index(claim.verdict)):
        style, reason = _STYLES[claim.verdict], plain(claim.reason)
        if claim.facts:
            reason.append(f" [{' '.join(fact.id for fact in claim.facts)}]", "dim")
        if claim.passage:
            reason.append(f"\n{printable(claim.passage.text[:_LONGEST_EXCERPT])}", "italic")
        yield Text(f"{SIGNS[claim.verdict]}{numbers[claim]}", style), plain(claim.text[:30], style), reason
