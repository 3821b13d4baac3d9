"""Cuts a guide in Markdown into passages. It has no pages, so all of it is page 1."""

from __future__ import annotations

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from buckstop.parts.library.headings import is_note
from buckstop.parts.library.outline import Outline, paragraphs_within_limit
from buckstop.store.documents import Passage, PassageKind

_LONGEST_CAPTION = 200


def passages_of(sha256: str, text: str) -> list[Passage]:
    lines = _without_front_matter(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    blocks = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse("\n".join(lines))).children
    passages: list[Passage] = []
    outline, waiting = Outline(), list[str]()

    def add(kind: PassageKind, text: str) -> None:
        passages.append(Passage(sha256, 1, outline.path, kind, text, len(passages) + 1 if kind == "table" else 0))

    def add_waiting() -> None:
        for each in paragraphs_within_limit(waiting):
            add("text", each)
        waiting.clear()

    for last, block in zip([None, *blocks], blocks, strict=False):
        written = "\n".join(lines[slice(*block.map or (0, 0))]).strip()
        if block.type == "heading":
            add_waiting()
            outline.enter(int(block.tag[1]), block.children[0].content)
        elif block.type == "table":
            caption = waiting.pop() if waiting and len(waiting[-1]) <= _LONGEST_CAPTION else outline.title
            add_waiting()
            add("table", f"{caption}\n\n{written}".strip())
        elif last and last.type == "table" and is_note(written):
            add("table", f"{passages.pop().text}\n\n{written}")
        elif block.type == "paragraph" and written.startswith("!["):
            add("figure", written)
        else:
            waiting.append(written)
    add_waiting()
    return passages


def _without_front_matter(lines: list[str]) -> list[str]:
    """Its closing line would make a heading of it. Its fields stay, as text."""
    if lines[0].strip() == "---" and "---" in lines[1:40]:
        end = lines.index("---", 1)
        return [*lines[1:end], "", *lines[end + 1 :]]
    return lines
