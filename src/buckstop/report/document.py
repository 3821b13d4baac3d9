"""A report before it has a format: sections of text, tables and pictures, in which a figure is a fact."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import Formatter

from buckstop.design.wording import value_text
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.language import Language
from buckstop.report.phrases import one_line, report_phrases


@dataclass(frozen=True, slots=True)
class Figure:
    """A fact's value, which opens its source. With `by_id` only its id is shown."""

    fact: Fact
    by_id: bool = False

    @property
    def is_assumed(self) -> bool:
        return bool(self.fact.rests_on) or isinstance(self.fact.source, Assumption)

    def text(self, language: Language) -> str:
        return self.fact.id if self.by_id else one_line(value_text(self.fact, language))


@dataclass(frozen=True, slots=True)
class Styled:
    """`style` is strong, quiet or code, or the name of an outcome. `own_line` starts a new line in a cell."""

    text: str
    style: str
    own_line: bool = False


Span = str | Figure | Styled
Line = Sequence[Span]


@dataclass(frozen=True, slots=True)
class Paragraph:
    line: Line
    style: str = ""


@dataclass(frozen=True, slots=True)
class Subheading:
    text: str


@dataclass(frozen=True, slots=True)
class Bullets:
    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Table:
    heads: Sequence[str]
    rows: Sequence[Sequence[Line]]


@dataclass(frozen=True, slots=True)
class Picture:
    """`svg` is Buckstop's own drawing, and is set into a page as it is."""

    name: str
    title: str
    svg: str
    caption: Line


@dataclass(frozen=True, slots=True)
class Blanks:
    """Lines to be filled in by hand."""

    names: Sequence[str]


Block = Paragraph | Subheading | Bullets | Table | Picture | Blanks


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, slots=True)
class Document:
    language: Language
    title: str
    headline: Line
    status: str
    summary: Sequence[Block]
    sections: Sequence[Section]
    ledger: Ledger

    @property
    def blocks(self) -> list[Block]:
        return [*self.summary, *(block for section in self.sections for block in section.blocks)]

    def cited(self) -> list[Fact]:
        """The facts shown and all that lie under them, in the ledger's order."""
        lines = [self.headline, *(line for block in self.blocks for line in _lines(block))]
        found = {span.fact.id for line in lines for span in line if isinstance(span, Figure)}
        # A fact's inputs stand before it in the ledger.
        for fact in reversed(list(self.ledger)):
            if fact.id in found:
                found.update(fact.inputs)
        return [fact for fact in self.ledger if fact.id in found]


def joined(lines: Iterable[Line], separator: str) -> list[Span]:
    return [span for line in lines for span in (separator, *line)][1:]


def filled(key: str, language: Language, /, **blanks: Line) -> list[Span]:
    """A phrase whose blanks hold figures."""
    pieces = Formatter().parse(report_phrases(language)[key])
    return [span for words, name, _, _ in pieces for span in (words, *blanks.get(name or "", ()))]


def _lines(block: Block) -> Iterator[Line]:
    match block:
        case Paragraph():
            yield block.line
        case Bullets():
            yield from block.lines
        case Table():
            yield from (cell for row in block.rows for cell in row)
        case Picture():
            yield block.caption
