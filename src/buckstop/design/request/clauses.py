"""Cuts the tokens into clauses. A table's cell becomes a clause together with its row label and column heading."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from buckstop.design.request.senses import settle_senses
from buckstop.design.request.tokens import Token

Row = list[list[Token]]

# A full stop after one of these ends no sentence.
_SHORTENED = ("max", "min", "typ", "nom", "approx", "temp", "freq", "eff", "tol", "avg")


class Clause:
    """`start` and `end` bound the words to quote. `listed` is true for a list item or a table row."""

    def __init__(self, tokens: list[Token], sentence: int, quoted: list[Token] | None = None) -> None:
        settle_senses(tokens)
        self.tokens, self.sentence = tokens, sentence
        shown = quoted or tokens
        first = next((token for token in shown if token.kind != "sign"), shown[0])
        self.start, self.end = first.start, shown[-1].end
        self.listed = self.is_note = self.is_quoted = self.in_table = False
        self.used: set[Token] = set()
        self.weight = sum(token.weight for token in tokens)
        self.has_figure = _has_figure(tokens)
        self.subjects = sum(token.kind in ("figure", "part") for token in tokens)
        # A label that stands alone covers all that is listed under it.
        self.is_title = self.weight <= 1 and all(token.kind != "word" for token in tokens)
        self._marks = {name for token in tokens for kind, name in token.senses if kind == "mark"}

    def marks(self, *names: str) -> bool:
        return not self._marks.isdisjoint(names)


def cut_clauses(tokens: list[Token]) -> list[Clause]:
    lines = [line for line in _split(tokens, lambda token: token.kind == "line") if not _is_rule(line)]
    clauses: list[Clause] = []
    index = 0
    while index < len(lines):
        sentence = clauses[-1].sentence + 1 if clauses else 0
        rows = _table_at(lines, index)
        clauses += _table_clauses(rows, sentence) if rows else _line_clauses(lines[index], sentence)
        index += len(rows) or 1
    return clauses


def _split(tokens: list[Token], is_cut: Callable[[Token], bool]) -> Row:
    pieces: Row = [[]]
    for token in tokens:
        if is_cut(token):
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces


def _has_figure(tokens: list[Token]) -> bool:
    return any(token.kind == "figure" for token in tokens)


def _is_rule(line: list[Token]) -> bool:
    return all(token.kind in ("sign", "comma") for token in line)


def _line_clauses(line: list[Token], sentence: int) -> Iterator[Clause]:
    is_quoted = line[0].text == ">" and len(line) > 1 and line[1].start > line[0].end
    is_numbered = len(line) > 2 and line[0].kind == "figure" and line[1].text in (".", ")", "、")
    is_numbered = is_numbered and not line[0].figures[0].unit
    listed = is_numbered or line[0].text in ("-", "*", "•", "·")
    line = line[2 if is_numbered else int(is_quoted) :]
    piece: list[Token] = []
    for token in [*line, None]:
        if token and token.text == "." and piece and piece[-1].text in _SHORTENED and not _has_figure(piece):
            continue
        if token and token.kind not in ("comma", "stop"):
            piece.append(token)
            continue
        if not _is_rule(piece):
            clause = Clause(piece, sentence)
            clause.listed, clause.is_quoted, listed = listed, is_quoted, False
            yield clause
        piece = []
        sentence += bool(token and token.kind == "stop")


def _cells(line: list[Token], divider: str) -> Row:
    if divider == " ":
        return [[token] for token in line if token.kind != "sign"]
    cells = _split(line, lambda token: token.text.startswith(divider))
    return cells[not cells[0] : len(cells) - (not cells[-1])] if divider == "|" else cells


def _table_at(lines: Row, index: int) -> list[Row]:
    """The rows of the table whose heading is this line, if it is one."""
    if _has_figure(lines[index]) or index + 1 == len(lines):
        return []
    for divider in ("|", "\t", ",", "，", ";", "  ", " "):
        rows = [_cells(lines[index], divider)]
        width, is_drawn = len(rows[0]), divider in "|\t"
        for position in range(index + 1, len(lines)) if width > 1 else ():
            cells = _cells(lines[position], divider)
            if not (1 < len(cells) <= width if is_drawn else len(cells) == width and _is_data(cells, divider)):
                break
            rows.append(cells)
        if len(rows) > 1 and (is_drawn or _is_heading(rows[0])):
            return rows
    return []


def _is_data(cells: Row, divider: str) -> bool:
    """Prose has commas too; a row's values stand alone in their cells."""
    figures = [cell for cell in cells if _has_figure(cell)]
    if divider == " ":
        return len(figures) == len(cells)
    return bool(figures) and all(token.kind != "word" and not token.name("side") for cell in figures for token in cell)


def _is_heading(cells: Row) -> bool:
    return all(len(cell) < 8 for cell in cells) and any(token.kind == "cue" for cell in cells for token in cell)


def _table_clauses(rows: list[Row], sentence: int) -> Iterator[Clause]:
    heading = rows[0]
    for number, row in enumerate(rows[1:], sentence):
        columns = list(zip(heading, row, strict=False))
        units = [token for head, cell in columns if _heads(head, "unit") for token in cell]
        # A serial number is no value.
        if len(columns) > 2 and _is_serial(*columns[0]):
            columns = columns[1:]
        is_labelled = not _has_figure(columns[0][1]) and not any(token.name("unit") for token in columns[0][0])
        label = columns.pop(0)[1] if is_labelled else []
        asides = [token for head, cell in columns if not _has_figure(cell) for token in cell if token.marks("soft")]
        for head, cell in columns:
            if _is_rule(cell) or _heads(head, "unit"):
                continue
            colon = Token("sign", cell[0].start, cell[0].start, ":")
            tokens = [*asides, *label, *units, *([] if label and not _qualifies(head) else head), colon, *cell]
            clause = Clause(tokens, number, label + cell)
            clause.listed, clause.is_note, clause.in_table = bool(label), _heads(head, "note"), True
            yield clause


def _heads(head: list[Token], mark: str) -> bool:
    return len(head) < 3 and any(token.marks(mark) for token in head)


def _qualifies(head: list[Token]) -> bool:
    """Whether a heading says more than "value"."""
    return any(token.name("bound") or token.name("unit") or token.name("side") or token.text == "(" for token in head)


def _is_serial(head: list[Token], cell: list[Token]) -> bool:
    is_bare = len(cell) == 1 and cell[0].kind == "figure" and not cell[0].figures[0].unit
    return is_bare and not any(token.name("side") or token.name("topic") or token.name("unit") for token in head)
