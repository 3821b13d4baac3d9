"""A figure in the text, with everything that binding learns about it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from buckstop.audit.formulas import Formula
from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.names import Named
from buckstop.audit.tokens import NO_TAGS, Token, at
from buckstop.evidence.figures import Figure

# A part's limit, the circuit's working value, or no telling.
Stance = Literal["rating", "operating", "open"]
# Fewer volts than this are a ripple or a drop, not an input or an output.
LEAST_RAIL = 0.3
# Added to a gap, this lets a figure be confirmed but never called wrong or given.
UNSURE = 5
_COUNTS = {"two": 2, "three": 3, "four": 4, "两": 2, "二": 2, "三": 3, "四": 4}


@dataclass(eq=False, slots=True)
class Mention:
    """One figure or one range. `first` and `last` index the tokens of its passage, with formulas taken out."""

    passage: Passage
    first: int
    last: int
    start: int
    end: int
    figures: list[Figure]
    quantity: str = ""
    # How many unknown words stand between the figure and the words that name its quantity.
    gap: int = 0
    cues: Tags = NO_TAGS
    bound: str = ""
    # True for "maximum duty cycle" and "minimum on-time", whose bound word belongs to the name.
    names_limit: bool = False
    clause: int = 0
    symbol: str = ""
    role: str = ""
    role_at: int = -1
    side: str = ""
    count: int = 1
    is_condition: bool = False
    is_converted: bool = False
    # True for the second figure of "180 kHz = 0.18 MHz".
    restates: bool = False
    is_denied: bool = False
    in_list: bool = False
    is_inherited: bool = False
    follows: Mention | None = None
    formula: Formula | None = None
    subjects: tuple[Named, ...] = ()
    is_named: bool = False
    # True if it is said beside a part that has no such quantity.
    is_beside_part: bool = False
    stance: Stance = "open"
    neighbours: list[Mention] = field(default_factory=list)

    @property
    def unit(self) -> str:
        return self.figures[-1].unit

    @property
    def value(self) -> float:
        return self.figures[-1].value

    @property
    def is_range(self) -> bool:
        return len(self.figures) > 1

    @property
    def is_sure(self) -> bool:
        """Whether the binding is firm enough to call the figure wrong."""
        return self.gap < UNSURE and not self.is_denied

    @property
    def follows_divider(self) -> bool:
        return any(each.unit == "Ω" and each.value > 100 and each.first < self.first for each in self.neighbours)

    def has(self, *tags: str) -> bool:
        return not self.cues.isdisjoint(tags)


def find_mentions(passage: Passage, tokens: list[Token]) -> list[Mention]:
    mentions = list(_ranges(passage, tokens))
    for mention, after in reversed(list(pairwise(mentions))):
        _relate(mention, after, tokens)
    for mention in mentions:
        if passage.unit and not mention.figures[-1].written_unit and not mention.unit and _is_alone(mention, tokens):
            mention.figures = [scaled(each, float(passage.unit.factor), passage.unit.unit) for each in mention.figures]
        if mention.unit == "F":
            mention.count = _count(mention, tokens)
    return mentions


def circuits(mentions: list[Mention]) -> set[tuple[int, int]]:
    """The scopes that give one output voltage, and so are about a circuit, not about what a part can do."""
    outputs = [
        each for each in mentions if each.quantity == "vout" and not (each.is_range or each.bound or each.has("rating"))
    ]
    return {each.passage.scope for each in outputs if not (each.is_condition and each.follows)}


def scaled(figure: Figure, factor: float, unit: str) -> Figure:
    return figure._replace(value=figure.value * factor, step=figure.step * factor, unit=unit)


def written_scale(figure: Figure) -> float:
    """The worth of 1 in the figure's written unit: 1e-6 for 47 µH."""
    digits = re.search(r"\d[\d,]*(?:\.(\d+))?", figure.text)
    if not digits or not figure.written_unit or re.search(r"\d[eE][-+\d]|\^|\d[A-Za-z]\d", figure.text):
        return 1.0
    return float(figure.step * 10 ** len(digits[1] or ""))


def is_no_claim(mention: Mention, tokens: list[Token]) -> bool:
    """A number with no unit that names or counts something."""
    if mention.unit or mention.formula or mention.figures[-1].written_unit:
        return False
    before, after, text = at(tokens, mention.first - 1), at(tokens, mention.last + 1), mention.figures[0].text
    if before.text in (".", "#") or before.has("of"):
        before = at(tokens, mention.first - 2)
    if after.text == "-":
        after = at(tokens, mention.last + 2)
    if before.has("numbers") or after.has("counts") or text in lexicon().chip_sizes or before.text == "^":
        return True
    is_whole = all(re.fullmatch(r"[-+]?\d+", figure.text) for figure in mention.figures)
    is_year = 1990 <= mention.value <= 2040
    is_stated = after.has("measures") or before.has("equals") or (before.has("is") and before.text != ":")
    return is_whole and (
        (abs(mention.value) <= 16 and not is_stated) or (is_year and (after.text == "年" or not is_stated))
    )


def _ranges(passage: Passage, tokens: list[Token]) -> Iterator[Mention]:
    taken = -1
    for index, token in enumerate(tokens):
        if not token.figure or index <= taken:
            continue
        link, second = at(tokens, index + 1), at(tokens, index + 2).figure
        is_linked = link.has("to") or (link.has("joins") and _is_between(tokens, index))
        first = _sharing(token.figure, second) if second and is_linked else token.figure
        if second and is_linked and not second.written_unit and link.kind == "mark":
            second = _sharing(second, first)
        is_range = second and is_linked and first.unit == second.unit and first.value < second.value
        if second and is_range and not _steps_up(tokens, index):
            taken = index + 2
            yield Mention(passage, index, taken, token.start, second.end, [first, second])
        else:
            yield Mention(passage, index, index, token.start, token.end, [first])


def _is_between(tokens: list[Token], index: int) -> bool:
    return at(tokens, index - 1).has("between") or at(tokens, index + 3).text == "之间"


def _steps_up(tokens: list[Token], index: int) -> bool:
    """In a boost, "5 V to 12 V" is the conversion and not a range."""
    figure, link = tokens[index].figure, tokens[index + 1]
    if not figure or figure.unit != "V" or (link.kind == "mark" and at(tokens, index + 3).text.lower() != "boost"):
        return False
    around = tokens[max(index - 6, 0) : index + 7]
    is_rating = any(
        token.has("input", "output", "range", "rating") or token.kind == "part"
        for token in tokens[max(index - 3, 0) : index + 4]
    )
    return any(token.has("topology:boost") for token in around) and not is_rating


def _sharing(figure: Figure, other: Figure) -> Figure:
    if figure.unit == "°" and other.unit == "°C":
        return figure._replace(unit="°C")
    if figure.unit:
        return figure
    shared = scaled(figure, 1 if figure.written_unit else written_scale(other), other.unit)
    return shared._replace(written_unit=figure.written_unit or other.written_unit)


def _relate(mention: Mention, after: Mention, tokens: list[Token]) -> None:
    """Two figures with one word between them: a conversion, or members of a list."""
    between = [token for token in tokens[mention.last + 1 : after.first] if not token.has("article", "input", "filler")]
    if len(between) == 2 and between[0].has("topology:buck", "topology:boost"):
        between = between[1:]
    if len(between) != 1:
        return
    link = between[0]
    if link.has("joins", "converts") and not mention.unit and after.first == mention.last + 2:
        mention.figures = [_sharing(figure, after.figures[0]) for figure in mention.figures]
    if mention.unit != after.unit:
        return
    after.restates = (
        link.text == "=" and bool(after.unit) and after.first == mention.last + 2 and not _is_operand(mention, tokens)
    )
    is_conversion = link.has("converts", "topology:buck", "topology:boost") or (link.has("to") and link.kind == "word")
    if mention.unit == "V" and is_conversion:
        mention.quantity, after.quantity = "vin", "vout"
        mention.is_converted = after.is_converted = True
    elif (link.has("joins") or link.text == "over") and after.first == mention.last + 2:
        mention.in_list = after.in_list = True


def _is_operand(mention: Mention, tokens: list[Token]) -> bool:
    """Whether the figure may end a sum that was not read as a formula."""
    before = at(tokens, mention.first - 1)
    return mention.is_range or bool(mention.figures[0].sign) or not (before.has("is") or mention.first == 0)


def _is_alone(mention: Mention, tokens: list[Token]) -> bool:
    return not at(tokens, mention.first - 1).has("numbers") and not at(tokens, mention.last + 1).has("counts")


def _count(mention: Mention, tokens: list[Token]) -> int:
    """How many capacitors in parallel: 2 × 22 µF, 22 µF × 2, two 22 µF."""
    before, after = at(tokens, mention.first - 1), at(tokens, mention.last + 1)
    places = [mention.first - 1 - (before.text in ("×", "x") or before.has("counts"))]
    places += [mention.last + 2] * (after.text in ("×", "x"))
    written = [at(tokens, place).text.lower() for place in places]
    return next((_COUNTS.get(text) or int(text) for text in written if text in (*_COUNTS, *"23456789")), 1)
