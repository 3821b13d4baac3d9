"""The design report of a conversation, with the model's checked words as one of its sections."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from buckstop.agent.number_tools import copied
from buckstop.agent.standing import answer_behind
from buckstop.agent.summary import Summary
from buckstop.agent.words import say
from buckstop.design.spec import Spec
from buckstop.design.workbench import Workbench
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.parts.library import Library
from buckstop.report.document import Figure, Paragraph, Section, Span
from buckstop.report.folder import write_folder

_CITATION = re.compile(r"\[([A-Z]\d+): [^\]\n]*\]")


def write_report(
    bench: Workbench, design: Summary, spec: Spec, wording: str, facts: Mapping[str, Fact], folder: Path
) -> list[Path]:
    answer = answer_behind(bench, design, spec)
    lines = [line.strip("# ").replace("**", "") for line in wording.splitlines() if line.strip()]
    blocks = [Paragraph(list(_cited(line, facts, answer.ledger))) for line in lines]
    remark = Paragraph([say("explanation_remark", spec.language)], "quiet")
    section = Section("explanation", say("explanation", spec.language), [remark, *blocks]) if blocks else None
    return write_folder(answer, folder, None, Library(bench.database), section)


def _cited(line: str, facts: Mapping[str, Fact], ledger: Ledger) -> Iterator[Span]:
    """The report has ids of its own."""
    for place, piece in enumerate(_CITATION.split(line)):
        yield Figure(copied(facts[piece], facts, ledger), by_id=True) if place % 2 else piece
