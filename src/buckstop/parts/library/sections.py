"""Cuts a PDF's pages into passages: prose by section, each table whole, each figure by its caption."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from buckstop.parts.library import headings
from buckstop.parts.library.figures import take_figures
from buckstop.parts.library.outline import Outline, paragraphs_within_limit
from buckstop.parts.library.pieces import Leaf, Piece, level_of, lines_of, without_running_text
from buckstop.parts.library.table_text import markdown_table, parted
from buckstop.store.documents import Passage, PassageKind

_LONGEST_HEADING = 90
_MOST_LEAD_LINES = 6
_MOST_TABLE_PAGES = 8
_MOST_LONE_NUMBERS = 5
_USUAL_SIZE = 11.0


def passages_of(sha256: str, leaves: Sequence[Leaf]) -> list[Passage]:
    cutter = _Cutter(sha256, body_size(leaves))
    for leaf in without_running_text(leaves):
        cutter.read(leaf)
    return cutter.passages


def body_size(leaves: Sequence[Leaf]) -> float:
    """The height of the running text. Small print may be the most, but is not the body."""
    prose = (each for leaf in leaves for each in leaf.pieces if each.kind == "phrase" and headings.is_prose(each.text))
    sizes = Counter(round(each.size * 2) / 2 for each in prose).most_common(3)
    return max((size for size, count in sizes if 2 * count >= sizes[0][1]), default=_USUAL_SIZE)


class _Cutter:
    def __init__(self, sha256: str, body: float) -> None:
        self.passages: list[Passage] = []
        self._sha256, self._body = sha256, body
        self._outline = Outline()
        self._number: tuple[int, ...] = ()
        self._page = 0
        self._first_top = self._chapter_size = 0.0
        self._tables: list[Passage] = []

    def read(self, leaf: Leaf) -> None:
        self._page = leaf.number
        titles = {headings.role_of(each.text, whole=True) for each in leaf.pieces if each.kind == "phrase"} - {""}
        among_curves = "curves" in titles or (not titles and self._outline.role == "curves")
        figures, rest = take_figures(leaf.pieces, self._body, among_curves)
        captions = {figure.caption._replace(kind="sideways"): figure for figure in figures}
        upright = [piece for piece in rest if piece.kind != "sideways"]
        lines = list(lines_of(sorted([*upright, *captions], key=level_of), leaf.width))
        self._first_top = min((line.box.top for line in lines), default=0) + 2 * self._body
        run: list[Piece] = []
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            if line in captions:
                self._add("figure", captions[line].text)
            elif level := self._heading_level(line, following):
                self._cut(run)
                self._enter(level, line)
                run = []
            else:
                run.append(line)
        self._cut(run)
        if sideways := [piece.text for piece in rest if piece.kind == "sideways" and len(piece.text) > 12]:
            self._add("aside", "\n".join(sideways))

    def _enter(self, level: int, line: Piece) -> None:
        """A title that is repeated at the top of a later page leaves the section under it open."""
        title = headings.title_of(_flat(line))
        if line.box.top > self._first_top or not self._outline.is_open(title):
            self._outline.enter(level, title)
            self._chapter_size = line.size if level == 1 else self._chapter_size

    def _heading_level(self, line: Piece, following: Piece | None) -> int:
        """From 1 for a chapter; 0 for a line that is no heading."""
        text = _flat(line)
        if line.kind != "phrase" or line.size < 0.8 * self._body or len(text) > _LONGEST_HEADING:
            return 0
        if headings.LEADER.search(text) or headings.is_table_caption(text) or text.endswith((".", ",", "。")):
            return 0
        is_large, number = line.size > 1.12 * self._body, headings.number_of(text)
        role = headings.role_of(headings.title_of(text), whole=True)
        stands_out = line.bold or is_large
        if number and line.text.count("\t") < 2 and ":" not in text and (stands_out or role):
            # A step of a list begins with a number too, but in the body's type, or out of turn.
            chapter = self._number[0] if self._number else 0
            is_chapter = (is_large or ".0" in text) and chapter <= number[0] <= chapter + 3
            if role or is_chapter or (len(number) > 1 and number[0] - chapter in (0, 1)):
                self._number = number
                return len(number)
        inner = len(self._number) + 1 if len(self._number) > 1 else 2
        if role and (stands_out or text.partition("(")[0].isupper() or not text.isascii()):
            is_chapter = is_large or text.isupper() or role in ("ratings", "curves") or not self._outline.path
            return 1 if is_chapter else inner
        if not (stands_out and following and _is_worded(line) and _leads(line, following)):
            return 0
        return 1 if is_large and line.size > 0.97 * self._chapter_size and not self._number else inner

    def _cut(self, run: Sequence[Piece]) -> None:
        """The lines and tables between two headings."""
        waiting, place = list[Piece](), 0
        while place < len(run):
            line, place = run[place], place + 1
            if line.kind != "table":
                waiting.append(line)
                continue
            lead = _lead(waiting)
            self._add_prose(waiting[: len(waiting) - len(lead)])
            notes = list(_notes(run[place:]))
            self._add_table(lead, line.text, notes)
            waiting, place = [], place + len(notes)
        self._add_prose(waiting)

    def _add_prose(self, lines: Sequence[Piece]) -> None:
        if headings.role_of(self._outline.title) == "ratings" and (listed := _listed_ratings(lines)):
            first, end, table = listed
            notes = list(_notes(lines[end:]))
            self._add_table(lines[:first], table, notes)
            lines = lines[end + len(notes) :]
        if sum(map(_is_tick, lines)) > _MOST_LONE_NUMBERS:
            lines = [line for line in lines if not _is_tick(line)]
        for text in paragraphs_within_limit(_paragraphs(lines)):
            self._add("text", text)

    def _add_table(self, lead: Sequence[Piece], table: str, notes: Sequence[Piece]) -> None:
        has_caption = bool(lead) and headings.is_table_caption(_flat(lead[0]))
        title = "" if has_caption else self._outline.title
        above = "\n".join(filter(None, [title, *map(_flat, lead)]))
        self._add("table", "\n\n".join(filter(None, [above, table, "\n".join(map(_flat, notes))])))
        own = self.passages[-1]
        earlier = self._tables[-1].table_number if self._tables else 0
        self.passages[-1] = replace(own, table_number=earlier + (not self._continues(own)))
        self._tables.append(self.passages[-1])

    def _continues(self, piece: Passage) -> bool:
        if not self._tables or (last := self._tables[-1]).page != piece.page - 1 or last.section != piece.section:
            return False
        if (
            len(self._tables) >= _MOST_TABLE_PAGES
            and self._tables[-_MOST_TABLE_PAGES].table_number == last.table_number
        ):
            return False
        captions = {headings.title_of(each.text.partition("\n")[0]) for each in (last, piece)}
        return len({parted(each.text)[1][0] for each in (last, piece)}) == 1 and len(captions) == 1

    def _add(self, kind: PassageKind, text: str) -> None:
        role = self._outline.role
        if kind == "text" and (role == "aside" or (role != "ratings" and len(headings.LEADER.findall(text)) > 4)):
            kind = "aside"
        if kind == "table" or any(map(str.isalpha, text)):
            self.passages.append(Passage(self._sha256, self._page, self._outline.path, kind, text))


def _is_worded(line: Piece) -> bool:
    text = line.text.rstrip(":")
    if any(mark in text for mark in "\t=:") or text[0].islower() or text[0] == "(" or text.lower() in ("note", "notes"):
        return False
    return sum(map(str.isalpha, text)) >= max(4 if text.isascii() else 2, len(text) / 2)


def _leads(line: Piece, following: Piece) -> bool:
    is_body = following.kind == "table" or (headings.is_prose(following.text) and not following.bold)
    return is_body and following.box.top - line.box.bottom < 3 * line.size


def _is_tick(line: Piece) -> bool:
    """A figure on the axis of a plot that has no caption."""
    return line.text.lstrip("-").replace(".", "").isdigit()


def _listed_ratings(lines: Sequence[Piece]) -> tuple[int, int, str] | None:
    """Ratings are often set with no lines, as a name, dots and a value. Gives their first line, end and table."""
    rows = [headings.LEADER.sub("\t", line.text).rpartition("\t") for line in lines]
    valued: list[int] = []
    for place, (name, _, value) in enumerate(rows):
        if place - (valued or [0])[-1] > _MOST_LEAD_LINES or (valued and headings.is_note(_flat(lines[place]))):
            break
        if sum(map(str.isalpha, name)) > 1 and any(map(str.isdigit, value)) and not headings.is_note(name):
            valued.append(place)
    if len(valued) < 2:
        return None
    first, end = next(place for place, (_, tab, _) in enumerate(rows) if tab), valued[-1] + 1
    cells = [[name.replace("\t", " "), value] if tab else [value, ""] for name, tab, value in rows[first:end]]
    return first, end, markdown_table([["Parameter", "Rating"], *cells])


def _lead(lines: Sequence[Piece]) -> Sequence[Piece]:
    """What belongs over a table: from its caption on, or the few lines of conditions under its heading."""
    for place in range(len(lines) - 1, max(len(lines) - _MOST_LEAD_LINES, 0) - 1, -1):
        if headings.is_table_caption(_flat(lines[place])) and (lines[place].bold or place == len(lines) - 1):
            return lines[place:]
    return lines if len(lines) <= _MOST_LEAD_LINES else []


def _notes(lines: Sequence[Piece]) -> Iterator[Piece]:
    last = None
    for line in lines:
        goes_on = last and line.size < 1.1 * last.size and line.box.top - last.box.bottom < 0.7 * last.size
        if line.kind == "table" or headings.is_table_caption(_flat(line)):
            return
        if not (headings.is_note(_flat(line)) or goes_on):
            return
        yield (last := line)


def _paragraphs(lines: Sequence[Piece]) -> Iterator[str]:
    text = ""
    for last, line in zip([None, *lines], lines, strict=False):
        if last and not -line.size < line.box.top - last.box.bottom < 0.4 * line.size:
            yield text
            text = ""
        text += ("\n" if text else "") + _flat(line)
    if text:
        yield text


def _flat(line: Piece) -> str:
    return line.text.replace("\t", " ")
