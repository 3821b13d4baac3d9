"""The section that a reader is in, and the size of a passage. PDF and Markdown share both."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator

from buckstop.parts.library.headings import role_of

SEPARATOR = " > "
_LONGEST_PASSAGE = 1400


class Outline:
    def __init__(self) -> None:
        self._open: list[tuple[int, str]] = []
        self.path = self.title = self.role = ""

    def enter(self, level: int, title: str) -> None:
        self._open = [*(each for each in self._open if each[0] < level), (level, title)]
        self.path, self.title = SEPARATOR.join(each for _, each in self._open), title
        self.role = role_in(self.path)

    def is_open(self, title: str) -> bool:
        return any(each.lstrip("0123456789. ") == title.lstrip("0123456789. ") for _, each in self._open)


def role_in(section: str) -> str:
    """That of the innermost heading which has one."""
    return next(filter(None, map(role_of, reversed(section.split(SEPARATOR)))), "")


def paragraphs_within_limit(paragraphs: Iterable[str]) -> Iterator[str]:
    """Joins paragraphs into passages, and cuts one only if it is far too long by itself."""
    passage = ""
    for paragraph in paragraphs:
        pieces = [paragraph]
        if len(paragraph) > 2 * _LONGEST_PASSAGE:
            pieces = [cut for line in paragraph.splitlines() for cut in textwrap.wrap(line, _LONGEST_PASSAGE)]
        for piece in pieces:
            if passage and len(passage) + len(piece) > _LONGEST_PASSAGE:
                yield passage
                passage = ""
            passage += ("\n" if passage else "") + piece
    if passage:
        yield passage
