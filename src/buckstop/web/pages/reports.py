"""A design's report as a page shows it."""

from __future__ import annotations

import re
from dataclasses import replace

from buckstop.design.answer import Answer
from buckstop.parts.library import Library
from buckstop.report.cited_pages import with_reading
from buckstop.report.document import Block, Document, Picture
from buckstop.report.pictures.charts import DRAWING
from buckstop.report.review_document import review_document
from buckstop.team.jobs import Done
from buckstop.team.office import Caller

# The page has a form of its own for the sign-off.
_ON_PAPER_ONLY = ("sign_off",)
_LINK = re.compile(r'<a xlink:href="#(\w+)" href="#\w+">')


def design_report(caller: Caller, done: Done[Answer]) -> Document:
    key, answer = ("report", done.run), done.result
    if (document := caller.office.kept(key)) is None:
        with DRAWING:
            document = review_document(answer)
        caller.office.keep(key, document)
    document = with_reading(document, answer.review.design if answer.review else None, Library(caller.database))
    left_out = (*_ON_PAPER_ONLY, *["request"] * (done.work.kind == "conversation"))
    sources = f"/work/{done.work.id}/source/{done.run}/"
    sections = [
        replace(section, blocks=[_linked(block, sources) for block in section.blocks])
        for section in document.sections
        if section.key not in left_out
    ]
    return replace(document, sections=sections)


def _linked(block: Block, sources: str) -> Block:
    if not isinstance(block, Picture):
        return block
    return replace(block, svg=_LINK.sub(rf'<a class="figure" href="{sources}\1">', block.svg))
