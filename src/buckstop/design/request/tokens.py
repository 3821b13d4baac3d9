"""A request as a row of tokens: figures, part numbers, known phrases, other words and punctuation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from buckstop.design.request.lexicon import Senses, lexicon
from buckstop.evidence.figures import Figure, find_figures
from buckstop.evidence.plain_text import PlainText
from buckstop.parts.part_numbers import find_part_numbers

_ATOM = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]+)?|[A-Z]+(?![a-z])|\d+|\t| {2,}|\S|\n")
_LONGEST_PHRASE = 6
_COMMAS = ",，、;|\t…{}"
_STOPS = ".。!?"


class Token:
    """`kind` is figure, part, cue, word, sign, comma, stop or line. Offsets are into the text as given."""

    __slots__ = ("end", "figures", "kind", "senses", "start", "text")

    def __init__(self, kind: str, start: int, end: int, text: str, senses: Senses | None = None) -> None:
        self.kind, self.start, self.end, self.text = kind, start, end, text
        self.senses = senses or {}
        self.figures: list[Figure] = []

    def name(self, kind: str) -> str:
        """What it means as a cue of this kind, if it is one."""
        return next((name for each, name in self.senses if each == kind), "")

    def marks(self, *names: str) -> bool:
        return any(("mark", name) in self.senses for name in names)

    @property
    def weight(self) -> float:
        """How far it holds its neighbours apart, in words."""
        if self.kind == "sign" or self.marks("filler"):
            return 0
        return 0.5 if self.kind == "cue" or len(self.text) == 1 else 1


def tokenize(text: str) -> list[Token]:
    labels = lexicon().labels
    solids = _figure_tokens(text)
    covered = {index for token in solids for index in range(token.start, token.end)}
    for part in find_part_numbers(text):
        head = re.split(r"[^A-Z]", part.name)[0].lower()
        # MAX17501 is a part, although max3A is a figure.
        if part.start not in covered and (head not in labels or part.end - 1 not in covered):
            is_plural = re.fullmatch(r"[A-Z].*\ds", text[part.start : part.end])
            solids.append(Token("part", part.start, part.end, part.name[:-1] if is_plural else part.name))
    tokens: list[Token] = []
    position = 0
    for solid in sorted(solids, key=lambda token: token.start):
        if solid.start >= position:
            tokens += [*_words(text, position, solid.start), solid]
            position = solid.end
    return [*tokens, *_words(text, position, len(text))]


def _figure_tokens(text: str) -> list[Token]:
    """Linked figures (12-24 V, 25 x 18 mm) make one token."""
    tokens: list[Token] = []
    for figure, following in pairwise([*find_figures(text, lexicon().labels), None]):
        if not figure or (following and _is_serial(text, figure, following)):
            continue
        if not tokens or not _continues(text, tokens[-1], figure):
            tokens.append(Token("figure", figure.start, figure.end, ""))
        tokens[-1].figures.append(figure)
        tokens[-1].end = figure.end
    return tokens


def _is_serial(text: str, figure: Figure, following: Figure) -> bool:
    """In "option 2 - 48 V" and "a quick one - 48 V" the dash ends a title, and makes no range."""
    if figure.written_unit or following.link != "range" or not figure.value.is_integer():
        return False
    is_spelt = figure.text.isascii() and figure.text.isalpha() and following.text[0].isdigit()
    lead = list(_words(text, max(figure.start - 12, 0), figure.start))[-1:]
    is_set_off = text[figure.end].isspace()
    return is_set_off and (is_spelt or any(token.marks("serial") for token in lead))


def _continues(text: str, token: Token, figure: Figure) -> bool:
    first, last = token.figures[0], token.figures[-1]
    between = text[last.end : figure.start].strip(" ,，")
    if {last.sign, figure.sign} == {"+", "-"} and last.unit == figure.unit and between in ("", "/"):
        return True
    if not figure.unit and not between and text.endswith("[", 0, first.start):
        return True
    if figure.link == "and":
        lead = text[max(first.start - 14, 0) : first.start].lower()
        return not last.written_unit or "between" in lead or text.startswith(("之间", "之間"), figure.end)
    # In "12-24 V to 5 V" the range ends where the next link begins.
    return bool(figure.link) and (last is first or (figure.link == last.link and figure.link not in ("to", "range")))


def _words(text: str, start: int, end: int) -> Iterator[Token]:
    plain = PlainText(text[start:end])
    folded = plain.text.translate(lexicon().simplified)
    atoms = list(_ATOM.finditer(folded))
    index = 0
    while index < len(atoms):
        count, phrase, senses = _phrase_at(atoms, index)
        first, last = plain.span(atoms[index].start(), atoms[index + count - 1].end())
        yield Token("cue" if senses else _kind(phrase), start + first, start + last, phrase, senses)
        index += count


def _phrase_at(atoms: list[re.Match[str]], index: int) -> tuple[int, str, Senses]:
    known = lexicon().senses
    word = atoms[index][0].lower()
    if index + 1 < len(atoms) and atoms[index + 1][0] == "=" and f"{word}=" in known:
        return 1, word, known[f"{word}="]
    best = 1, word, known.get(word) or _inflected(word)
    phrase, is_spaced = word, False
    for count, atom in enumerate(atoms[index + 1 : index + _LONGEST_PHRASE], 2):
        if atom[0] in "-_" and phrase[-1].isalpha():
            continue
        is_spaced |= atom.start() > atoms[index + count - 2].end()
        phrase += atom[0].lower()
        listed = phrase[:-1] if phrase not in known and phrase.endswith("s") and len(atom[0]) > 3 else phrase
        # "Step down" may be written as one word, but "a synchronous" is not "asynchronous".
        if listed in known and (not is_spaced or listed in lexicon().spaced):
            best = count, phrase, known[listed]
    return best


def _inflected(word: str) -> Senses:
    """A plural, or a symbol with its bound: vinmax."""
    known = lexicon().senses
    if len(word) > 3 and word.endswith("s") and word[:-1] in known:
        return known[word[:-1]]
    if word.endswith(("min", "max", "nom", "typ")) and word[:-3] in known:
        return known[word[:-3]] | known[word[-3:]]
    return {}


def _kind(text: str) -> str:
    if text == "\n":
        return "line"
    if text in _COMMAS or text in _STOPS:
        return "comma" if text in _COMMAS else "stop"
    return "word" if text[0].isalnum() else "sign"
