"""A report as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buckstop.language import Language
from buckstop.report.document import (
    Blanks,
    Block,
    Bullets,
    Document,
    Figure,
    Line,
    Paragraph,
    Picture,
    Span,
    Styled,
    Subheading,
    Table,
)
from buckstop.report.phrases import one_line, say
from buckstop.report.source_list import source_groups

# An underscore inside a word is not markup, and formulas are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\s*\d*)([#+=.)-])(?=[\s#=-]|$)")


def picture_path(name: str) -> str:
    return f"pictures/{name}.svg"


def markdown_text(document: Document) -> str:
    return "\n\n".join(_parts(document)) + "\n"


def _parts(document: Document) -> Iterator[str]:
    language = document.language
    yield f"# {say('named', language, name=document.title, text=say(f'status_{document.status}', language))}"
    yield _line(document.headline, language)
    yield from (_block(block, language) for block in document.summary)
    yield say("how_to_read_markdown", language)
    for section in document.sections:
        yield f"## {section.title}"
        yield from (_block(block, language) for block in section.blocks)
    yield f"## {say('sources', language)}"
    yield say("sources_remark", language)
    heads = [say(head, language) for head in ("id", "value", "fact", "source")]
    for title, entries in source_groups(document).items():
        rows: list[list[Line]] = [
            [
                [each.figure.fact.id],
                [each.figure.text(language)],
                [each.name],
                [span for line in each.lines for span in (*line, "; ")][:-1],
            ]
            for each in entries
        ]
        yield f"### {title}"
        yield _block(Table(heads, rows), language)


def _block(block: Block, language: Language) -> str:
    match block:
        case Paragraph():
            return "> " * (block.style == "quote") + _line(block.line, language)
        case Subheading():
            return f"### {_escaped(block.text)}"
        case Bullets():
            return "\n".join(f"- {_line(line, language)}" for line in block.lines)
        case Table():
            rows = [block.heads, ["---"] * len(block.heads), *([_line(c, language) for c in row] for row in block.rows)]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case Picture():
            return f"![{block.title}]({picture_path(block.name)})\n\n{_line(block.caption, language)}"
        case Blanks():
            return "\n\n".join(say("named", language, name=name, text=r"\_" * 20) for name in block.names)


def _line(line: Line, language: Language) -> str:
    return _BLOCK_START.sub(r"\1\\\2", "".join(_span(span, language) for span in line).strip().removeprefix("· "))


def _span(span: Span, language: Language) -> str:
    match span:
        case Figure(by_id=True):
            return f"[{span.fact.id}]"
        case Figure():
            return f"{_escaped(span.text(language))}{'†' * span.is_assumed} [{span.fact.id}]"
        case Styled() if span.text:
            is_bold = span.style in ("strong", "fail", "warn", "unknown")
            return " · " * span.own_line + (f"**{_escaped(span.text)}**" if is_bold else _escaped(span.text))
        case Styled():
            return ""
        case str():
            return _escaped(span)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
