"""Cuts a text into figures, part numbers, packages, words and marks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from buckstop.audit.lexicon import Tags, key_of, lexicon
from buckstop.evidence import numerals
from buckstop.evidence.figures import Figure, find_figures
from buckstop.parts.part_numbers import find_part_numbers, is_part_number

_ATOM = re.compile(r"[A-Za-zΔ∆δθηψ][A-Za-z\dθ_]*(?:'t\b)?|'s\b|\d+|[^ ]")
_MARKS = {",": "break", "，": "break", ";": "break", "、": "break joins", ":": "is", "=": "is equals", "'s": "of"}
_MARKS |= {"≈": "is equals approx", "≃": "is equals approx", "≅": "is equals approx", "~": "to approx", "-": "to"}
_MARKS |= {"≤": "below compares", "<": "below compares", "≥": "above compares", ">": "above compares", "@": "at"}
_MARKS |= {"→": "converts", "/": "joins", "&": "joins", "(": "opens", ")": "closes", "—": "break"}
_MARK_TAGS = {mark: frozenset(tags.split()) for mark, tags in _MARKS.items()}
_BESIDE_A_SYMBOL = re.compile(r" ?(?:[=≈×/^+)≥≤]|\(|_?(?:max|min|is|works|comes)\b)")
_LEFTOVER = re.compile(
    r"(?<![\w.-])(?P<number>\d{1,6}(?:\.(?P<decimals>\d{1,6}))?)(?P<letters>[A-Za-zμ]{1,8})(?!\w)", re.A
)
# TPS 5430; but not a year, as in "PCIM 2024".
_SPACED_PART = re.compile(r"(?<![\w-])([A-Z]{2,3}) ((?!19|20|0|1206|1210)\d{4,6}[A-Z]{0,5})(?![\w.,]\d|\w)", re.A)
# 74437346100, but not the date 20260402.
_NUMBER_AS_NAME = re.compile(r"(?!20\d\d[01]\d[0-3]\d\Z)[1-9]\d{7,11}")
_SHARES = {"third": 3, "quarter": 4, "fifth": 5}
_HAN = f"[{numerals.CHINESE_DIGITS}十百]{{1,4}}"
_SPELLED = re.compile(
    rf"(?P<below>{_HAN})分之(?P<above>{_HAN})|(?P<count>\b[A-Za-z]{{3,9}}(?=[ -])|(?<![这那每第上下前去]){_HAN})[ -]?"
    rf"(?:(?P<share>{'|'.join(_SHARES)})s?\b|(?:years|months|times)\b|年|倍)"
)
_PREFIXES = {"u": 1e-6, "μ": 1e-6, "n": 1e-9, "p": 1e-12}
_NOT_UNITS = ("st", "nd", "rd", "th", "x", "s", "d", "oz", "pcs", "pin", "l", "f", "e", "pi", "b", "c")
_LONGEST_PHRASE = 14
NO_TAGS: Tags = frozenset()


@dataclass(eq=False, slots=True)
class Token:
    """`start` and `end` are places in the prose, not in the text as given."""

    kind: Literal["figure", "part", "package", "word", "mark"]
    start: int
    end: int
    text: str
    tags: Tags = NO_TAGS
    figure: Figure | None = None

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


EDGE = Token("mark", 0, 0, "")


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    things = list(_things(text))
    taken = {token.start for token in things if token.kind != "figure" or (token.figure and token.figure.written_unit)}
    things += [token for token in (*_spelled(text), *_leftovers(text)) if token.start not in taken]
    for token in sorted(things, key=lambda token: (token.start, token.start - token.end)):
        if token.start >= position:
            tokens += _words(text, position, token.start)
            if token.kind == "part" and _is_document(token, tokens):
                token.kind = "word"
            tokens.append(token)
            position = token.end
    tokens += _words(text, position, len(text))
    for index, token in enumerate(tokens):
        if token.text.lower() in ("in", "out", "进", "出") and _is_side(tokens, index):
            token.tags = frozenset(("input" if token.text.lower() in ("in", "进") else "output",))
    return tokens


@cache
def package_pattern() -> re.Pattern[str]:
    """A package's name and, if written, its pin count: TO-263-5L, SOIC8, 8-pin SOIC."""
    names = sorted(lexicon().packages, key=len, reverse=True)
    spelled = "|".join(re.sub(r"(?<=[A-Z])(?=\d\d|POWER)", "[- ]?", name) for name in names if name != "SO")
    pins = r"(?:-?(?P<pins>\d{1,2})(?![\dx×.])[A-Z]{0,2})?"
    named = rf"(?P<name>{spelled}|SO(?=-?\d)|(?i:PowerPAD))"
    return re.compile(rf"(?<![A-Za-z\d])(?:(?P<leads>\d{{1,2}})[- ](?:pin|lead) )?{named}{pins}(?![A-Za-z\d])")


def _things(text: str) -> Iterator[Token]:
    for match in package_pattern().finditer(text):
        yield Token("package", *match.span(), match[0])
    for start, end, name in find_part_numbers(text):
        is_symbol = lexicon().tags(key_of(name)) is not None or re.match(r"[A-Z]{1,2}_", name)
        if not is_symbol and not _is_arithmetic(name):
            yield Token("part", start, end, name)
    for match in _SPACED_PART.finditer(text):
        name, is_figure = (
            match[0].replace(" ", ""),
            any(each.unit for each in find_figures(text[match.start(2) : match.end() + 8])[:1]),
        )
        if lexicon().tags(match[1].lower()) is None and is_part_number(name) and not is_figure:
            yield Token("part", *match.span(), name)
    for figure in find_figures(text, lexicon().labels, shares_units=False):
        if _NUMBER_AS_NAME.fullmatch(figure.text) and not figure.text.endswith("000"):
            yield Token("part", figure.start, figure.end, figure.text)
        elif not text.endswith("_", 0, figure.start):
            figure = _without_symbol(figure, text)
            yield Token("figure", figure.start, figure.end, figure.text, figure=figure)


def _leftovers(text: str) -> Iterator[Token]:
    """A number with only a prefix (22u), or with letters that are no known unit. Nothing else has claimed it."""
    for match in _LEFTOVER.finditer(text):
        scale = _PREFIXES.get(match["letters"], 1.0)
        step = scale / 10 ** len(match["decimals"] or "")
        figure = Figure(
            *match.span(), match[0], float(match["number"]) * scale, "" if scale < 1 else "?", step, match["letters"]
        )
        if match["letters"].lower() not in _NOT_UNITS:
            yield Token("figure", *match.span(), match[0], figure=figure)


def _spelled(text: str) -> Iterator[Token]:
    """Amounts in words that have no SI unit: "ten years", "三倍", "two thirds", "三分之一"."""
    for match in _SPELLED.finditer(text):
        pieces = [match[name] or "" for name in ("count", "above", "below")]
        count, above, below = (_in_words(piece) for piece in pieces)
        share = above / below if above and below else count / _SHARES[match["share"]] if match["share"] else 0
        if (value := share or count) and match["count"] != "一":
            figure = Figure(*match.span(), match[0], value, "ratio" if share else "?", 0.01 if share else 1, match[0])
            yield Token("figure", *match.span(), match[0], figure=figure)


def _in_words(word: str) -> float:
    if word.isascii():
        return float(numeral.value) if (numeral := numerals.words_at(word, 0)) else 0
    return float(numerals.chinese_value(word) or 0)


def _is_arithmetic(name: str) -> bool:
    """R1/R2, VIN-VOUT or VOUT/0.8."""
    pieces = re.split("[-/]", name)
    return len(pieces) > 1 and "symbol" in (lexicon().tags(key_of(pieces[0])) or ())


def _without_symbol(figure: Figure, text: str) -> Figure:
    """In `8 f C` and `2 V_in` the letter is a symbol, not a unit."""
    digits = re.match(r"\d+(?:\.\d+)?(?= ?[A-Za-z]\Z)", figure.text)
    if digits and (figure.written_unit == "f" or text.startswith("_", figure.end)):
        return Figure(figure.start, figure.start + digits.end(), digits[0], float(digits[0]), "", figure.step)
    return figure


def _is_document(part: Token, before: list[Token]) -> bool:
    prefix = re.fullmatch(r"([A-Z]+)-?(\d+)[A-Z]?", part.text)
    if prefix and prefix[1] in lexicon().document_prefixes and ("-" in part.text or len(prefix[2]) < 4):
        return True
    is_version = re.fullmatch(r"V\d+(?:\.\d+)+", part.text) is not None
    # "JIRA 的 PWR-2207", "ticket no. PWR-2207", "tickets PWR-1 and PWR-2".
    reach = 4 if prefix and "-" in part.text else 1
    return is_version or any(token.has("document") for token in before[-reach:])


def _is_side(tokens: list[Token], index: int) -> bool:
    """12 V in, but not 3 A in the inductor."""
    after = at(tokens, index + 1)
    return at(tokens, index - 1).kind == "figure" and (
        after.kind != "word" or after.has("break", "at", "to", "is", "of", "converts")
    )


def _words(text: str, start: int, end: int) -> Iterator[Token]:
    atoms = list(_ATOM.finditer(text, start, end))
    index = 0
    while index < len(atoms):
        first = atoms[index]
        last, tags = _longest_phrase(atoms, index)
        written = text[first.start() : atoms[last].end()]
        if written in lexicon().letters and _is_in_formula(text, first):
            tags = lexicon().letters[written]
        elif tags is None and "_" in written:
            tags = lexicon().letters.get(written[0], NO_TAGS) | {"symbol", "unlisted"}
        is_word = tags is not None or written[0].isalnum()
        yield Token("word" if is_word else "mark", first.start(), atoms[last].end(), written, _tags(written, tags))
        index = last + 1


def _tags(written: str, tags: Tags | None) -> Tags:
    return _MARK_TAGS.get(written, NO_TAGS) if tags is None else tags


def _is_in_formula(text: str, letter: re.Match[str]) -> bool:
    before = text[max(letter.start() - 2, 0) : letter.start()].strip()[-1:]
    return bool(_BESIDE_A_SYMBOL.match(text, letter.end())) or before in ("×", "/", "-", "=", "(", "+", "·")


def _longest_phrase(atoms: list[re.Match[str]], index: int) -> tuple[int, Tags | None]:
    words = lexicon()
    key, is_spaced = "", False
    best: tuple[int, Tags | None] = index, None
    for last in range(index, min(index + _LONGEST_PHRASE, len(atoms))):
        atom = atoms[last]
        piece = atom[0].lower().replace("_", "").replace("∆", "δ")
        if piece == "-" and key:
            continue
        is_spaced = is_spaced or (last > index and atom.start() > atoms[last - 1].end())
        key += piece
        tags = words.tags(key)
        if tags is not None and (not is_spaced or key in words.spaced or key not in words.phrases or piece == ")"):
            best = last, tags
        if key not in words.beginnings:
            break
    return best
