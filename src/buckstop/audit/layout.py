"""Cuts tokens into sentences and table cells, each with the headings and labels that it stands under."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from buckstop.audit.tokens import Token, at
from buckstop.evidence.written_units import WrittenUnit, unit_at

_LIST_MARK = re.compile(r"[ >]*(?:[-+•·▪●;]|\(?\d{1,2}(?:\.\d{1,2})*[.)、](?!\d)|[一二三四五六七八九十]、) ?")
_HEADING = re.compile(r" {0,3}(#{1,6}) ?(?:\d{1,2}(?:\.\d{1,2})*[.)、]? )?")
_RULE = re.compile(r"[-|:=+ \t]*\Z")
_UNIT_IN_LABEL = re.compile(r"[(\[/,，] ?(?:in |单位:? ?)?([^ ()\[\]]{1,5}) ?[)\]]? ?\Z")
_UNIT_IN_COMMENT = re.compile(r"\d;? {1,40}(?:#|//|/\*) ?\[?([^\s\d,，\]]{1,5})(?:[,，\] ]|\Z)")
_SHORT_FORMS = ("vs", "approx", "typ", "max", "min", "fig", "eq", "e", "g", "i", "abs", "no", "rev", "p")
# A longer run with no full stop is cut, and a label is only this long, so that the work stays linear.
_LONGEST_SENTENCE, _LONGEST_LABEL, _DEEPEST = 250, 40, 6
_TITLE_LEVEL = 7


@dataclass(eq=False, slots=True)
class Passage:
    """A sentence or a cell. `lead` are a cell's heads, and `labels` what else is above it, nearest first."""

    tokens: list[Token]
    line: int
    block: int
    section: int
    labels: tuple[list[Token], ...] = ()
    lead: list[Token] = field(default_factory=list)
    row: list[Token] = field(default_factory=list)
    column: int = -1
    unit: WrittenUnit | None = None
    is_item: bool = False

    @property
    def scope(self) -> tuple[int, int]:
        """The same for one line, or for the items of one list."""
        return self.block, -1 if self.is_item else self.line


def passages(text: str, tokens: list[Token]) -> list[Passage]:
    return list(_Layout(text).read(tokens))


class _Layout:
    def __init__(self, text: str) -> None:
        self._text = text
        self._headings: list[tuple[int, list[Token]]] = []
        self._parents: list[tuple[int, list[Token]]] = []
        self._lead_in: list[Token] = []
        self._line = self._block = self._section = 0

    def read(self, tokens: list[Token]) -> Iterator[Passage]:
        for is_table, group in groupby(self._lines(tokens), self._is_row):
            lines = list(group)
            if is_table and len(lines) > 1:
                yield from self._table(lines)
                continue
            for line in lines:
                yield from self._prose(line)

    def _lines(self, tokens: list[Token]) -> list[list[Token]]:
        """A line that begins with an equals sign goes on with the one before."""
        lines: list[list[Token]] = [[]]
        for index, token in enumerate(tokens):
            if token.text != "\n":
                lines[-1].append(token)
            elif not at(tokens, index + 1).has("equals") or at(tokens, index + 2).text == "=":
                lines.append([])
        return lines

    def _is_row(self, line: list[Token]) -> bool:
        return any(token.text in ("|", "│", "\t") for token in line[1:]) or at(line, 0).text == "|"

    def _written(self, tokens: list[Token]) -> str:
        return self._text[tokens[0].start : tokens[-1].end] if tokens else ""

    def _labels(self) -> tuple[list[Token], ...]:
        above = [tokens for _, tokens in (*self._headings, (0, self._lead_in), *self._parents) if tokens]
        return tuple(reversed(above))

    def _prose(self, line: list[Token]) -> Iterator[Passage]:
        self._line += 1
        if not line or _RULE.match(self._written(line)):
            self._block += 1
            return
        start = self._text.rfind("\n", 0, line[0].start) + 1
        heading, mark = _HEADING.match(self._text, start), _LIST_MARK.match(self._text, start)
        indent = line[0].start - start
        if opening := heading or mark:
            line = [token for token in line if token.start >= opening.end() or (token.figure and token.figure.unit)]
        if heading or (not mark and self._is_title(line)):
            yield from self._heading(line, len(heading[1]) if heading else _TITLE_LEVEL)
            return
        # Numbered items are often the parents of the bullets below them, with no indent to show it.
        depth = 2 * indent + (not mark or not any(map(str.isnumeric, mark[0])))
        is_formula = not mark and any(token.has("equals") for token in line[:6])
        self._parents = [parent for parent in self._parents if parent[0] < depth][-_DEEPEST:]
        is_field = any(token.text == ":" for token in line[:8]) and line[-1].text != ":"
        if not (mark or indent or is_formula or is_field):
            self._parents, self._lead_in = [], []
        yield from self._sentences(line, bool(mark) or is_field)
        if mark:
            self._parents.append((depth, line[:_LONGEST_LABEL]))
        elif not (indent or is_formula or is_field):
            self._lead_in = list(_split(line))[-1][-_LONGEST_LABEL:]

    def _is_title(self, line: list[Token]) -> bool:
        """A short line that is no sentence, such as one in bold."""
        is_statement = any(token.kind == "figure" and token.figure and token.figure.unit for token in line)
        is_statement = is_statement or any(token.has("is", "break") and token.text != ":" for token in line)
        return len(line) < 10 and not is_statement and at(line, len(line) - 1).text not in ".。!?:"

    def _heading(self, line: list[Token], level: int) -> Iterator[Passage]:
        self._headings = [heading for heading in self._headings if heading[0] < level]
        self._parents, self._lead_in = [], []
        self._section += 1
        self._block += 1
        yield from self._sentences(line, False)
        self._headings.append((level, line[:_LONGEST_LABEL]))

    def _sentences(self, line: list[Token], is_item: bool) -> Iterator[Passage]:
        labels = self._labels()
        colon = next((index for index, token in enumerate(line[:12]) if token.text == ":"), 0)
        remark = _UNIT_IN_COMMENT.search(self._written(line))
        unit = self._unit(line[:colon]) or _whole_unit(remark[1] if remark else "")
        for sentence in _split(line):
            yield Passage(sentence, self._line, self._block, self._section, labels, unit=unit, is_item=is_item)
            if colon:
                labels, colon, unit = (line[:colon], *labels), 0, None

    def _table(self, lines: list[list[Token]]) -> Iterator[Passage]:
        self._block += 1
        labels = self._labels()
        rows = [_cells(line) for line in lines if not _RULE.match(self._written(line))]
        for cells in rows:
            self._line += 1
            heads = rows[0] if cells is not rows[0] else []
            row = [token for cell in cells for token in cell][: 2 * _LONGEST_LABEL]
            names = [cell for cell in cells[:2] if not any(token.kind == "figure" for token in cell)] or cells[:1]
            row_unit = next(filter(None, (self._unit(cell, alone=True) for cell in cells[1:])), None)
            for column, cell in enumerate(cells):
                head = heads[column][:_LONGEST_LABEL] if column < len(heads) else []
                own = [name[:_LONGEST_LABEL] for name in names if name and cell and name[0].start < cell[0].start]
                is_note = any(token.has("note") for token in head)
                lead = [token for name in (head, *([] if is_note or not heads else own)) for token in name]
                unit = next(filter(None, map(self._unit, (head, *own))), row_unit)
                place = self._line, self._block, self._section, (*own, *labels) if is_note else labels
                for sentence in _split(cell):
                    yield Passage(sentence, *place, lead, row if heads else [], column, unit, not is_note)
        self._block += 1

    def _unit(self, label: list[Token], alone: bool = False) -> WrittenUnit | None:
        """The unit in "Frequency (kHz)", or a cell that holds only a unit."""
        written = self._written(label[-8:])
        if not alone:
            match = _UNIT_IN_LABEL.search(written)
            written = match[1] if match else ""
        return _whole_unit(written)


def _whole_unit(written: str) -> WrittenUnit | None:
    unit = unit_at(written, 0) if written else None
    return unit if unit and unit.unit and unit.end == len(written) else None


def _cells(line: list[Token]) -> list[list[Token]]:
    cells: list[list[Token]] = [[]]
    for token in line[line[0].text in ("|", "│") :]:
        if token.text in ("|", "│", "\t"):
            cells.append([])
        else:
            cells[-1].append(token)
    return cells


def _split(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        is_stop = token.text == "." and after.start > token.end and after.text[:1] not in "(),"
        is_stop = is_stop and (at(tokens, index - 1).text.lower() not in _SHORT_FORMS or after.text[:1].isupper())
        if is_stop or token.text in ("。", "!", "?") or index - start >= _LONGEST_SENTENCE:
            yield tokens[start : index + 1]
            start = index + 1
    if start < len(tokens):
        yield tokens[start:]
