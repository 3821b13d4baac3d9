"""An amount is a figure, range or list of figures, with what has been learnt of its meaning."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.request.clauses import Clause
from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.tokens import Token
from buckstop.evidence.figures import Figure
from buckstop.evidence.plain_text import PlainText
from buckstop.evidence.written_units import CURRENCIES, unit_at

_LONGEST_QUOTE = 70
_LABEL_REACH = 12
_LARGEST_BARE = {"V": 1000, "A": 50, "W": 1000}


def tidy(value: float) -> float:
    """Drops the noise of binary arithmetic, so that 24 V less 10 % is 21.6."""
    return float(f"{value:.12g}")


class Amount:
    def __init__(self, clause: Clause, index: int, figures: list[Figure]) -> None:
        self.clause, self.index, self.figures = clause, index, figures
        self.values = [figure.value for figure in figures]
        self.written_unit = figures[-1].unit
        self.unit = "money" if self.written_unit in CURRENCIES else self.written_unit
        self.link: str = (figures[1].link or "range") if len(figures) > 1 else ""
        signs = {figure.sign for figure in figures}
        self.is_spread = "±" in signs or (signs == {"+", "-"} and self.unit == "ratio")
        self.topic = self.side = self.bound = ""
        # How the side was learnt: side, source, hint or context, from firm to weak.
        self.evidence = ""
        self.cues: list[Token] = []
        # The voltage that a tolerance, or a current, is written next to.
        self.owner: Amount | None = None
        self.has_load = self.is_soft = self.is_old = self.is_denied = self.corrects = self.is_condition = False
        if self.link == "and":
            self.link = "range" if self.clause.marks("swing") else "or"
        if self.link == "by" and self.unit == "m":
            self.unit = "m²"
        self._read_temperature()

    def _read_temperature(self) -> None:
        written = self.figures[-1].written_unit
        if self.unit == "°F" or (written in ("F", "f") and max(map(abs, self.values)) >= 20):
            self.unit, self.written_unit = "°C", "°F"
        elif self.unit in ("°", "K"):
            self.unit = "°C"
        elif written == "K" and not self.unit and any(token.name("topic") == "rise" for token in self.near(6)):
            self.unit, self.values = "°C", [value / 1000 for value in self.values]

    @property
    def value(self) -> float:
        return self.values[-1]

    @property
    def is_range(self) -> bool:
        return self.link in ("range", "to")

    @property
    def start(self) -> int:
        return self.figures[0].start

    def before(self, reach: int) -> list[Token]:
        """The tokens before it, nearest first, back to the last figure."""
        return list(_until_figure(self.clause.tokens[max(self.index - reach, 0) : self.index][::-1]))

    def after(self, reach: int) -> list[Token]:
        return list(_until_figure(self.clause.tokens[self.index + 1 : self.index + 1 + reach]))

    def near(self, reach: int) -> list[Token]:
        return self.before(reach) + self.after(reach)

    def part(self, position: int) -> Amount:
        """One of its figures, as an amount of its own."""
        part = Amount(self.clause, self.index, [self.figures[position]])
        kept = {"figures": part.figures, "values": [self.values[position]], "link": "", "cues": list(self.cues)}
        vars(part).update(vars(self) | kept)
        return part

    def words(self, text: str) -> str:
        """The user's words for it: its clause, or the stretch with its cues where the clause says more."""
        clause = self.clause
        if clause.end - clause.start <= _LONGEST_QUOTE and (
            clause.in_table or sum(token.kind in ("figure", "part") for token in clause.tokens) == 1
        ):
            return text[clause.start : clause.end]
        pieces = [clause.tokens[self.index], *self.cues]
        if self.owner and self.owner.clause is clause and self.unit in ("A", "W", "ratio"):
            pieces += [clause.tokens[self.owner.index], *self.owner.cues]
        pieces = [piece for piece in pieces if clause.start <= piece.start < clause.end]
        return text[min(piece.start for piece in pieces) : max(piece.end for piece in pieces)]


def _until_figure(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.kind == "figure":
            return
        yield token


def amounts_in(clause: Clause, heading: list[Token], text: str) -> list[Amount]:
    """`heading` is the label that an earlier line or clause left open."""
    amounts = [Amount(clause, index, token.figures) for index, token in enumerate(clause.tokens) if token.figures]
    for amount in amounts:
        if not amount.unit:
            _supply_unit(amount, heading, text)
    return [amount for amount in amounts if amount.unit]


def _supply_unit(amount: Amount, heading: list[Token], text: str) -> None:
    """A bare number takes the unit that its label gives or implies. Without a label it is a count, and passed over."""
    following = amount.after(1)
    if following and following[0].name("currency"):
        if any(token.name("topic") == "cost" for token in amount.near(_LABEL_REACH)):
            amount.unit, amount.written_unit = "money", following[0].name("currency")
        return
    if following and (
        following[0].kind in ("word", "part") or following[0].marks("unit") or following[0].text == "一路"
    ):
        return
    label = _label(amount, heading, text)
    written = next(filter(None, (_written_unit(token, text) for token in label)), None)
    topic = next(filter(None, (token.name("topic") for token in label)), "")
    if written and any(token.kind == "cue" and not token.marks("filler") for token in label):
        _scale(amount, *written)
    elif topic and "bare" in lexicon().topics[topic]:
        readings = lexicon().topics[topic]["bare"]
        fitting = (reading for reading in readings if all(reading[2] <= each <= reading[3] for each in amount.values))
        unit, factor = next(fitting, ("?", 1))[:2]
        _scale(amount, factor, unit)
        amount.topic = topic if unit == "?" else ""
    elif not topic:
        unit = next(filter(None, (token.name("unit") for token in label)), "")
        if not unit and any(token.name("side") for token in label + following) or _is_converted(amount):
            unit = unit or "V"
        if unit:
            amount.unit = unit if max(amount.values) <= _LARGEST_BARE[unit] else "?"


def _is_converted(amount: Amount) -> bool:
    """As in 24转5."""
    tokens, index = amount.clause.tokens, amount.index
    return any(
        0 <= index + 2 * step < len(tokens)
        and tokens[index + step].marks("convert")
        and tokens[index + 2 * step].figures
        and tokens[index + 2 * step].figures[0].unit in ("", "V")
        for step in (-1, 1)
    )


def _label(amount: Amount, heading: list[Token], text: str) -> list[Token]:
    label = []
    before = amount.before(_LABEL_REACH)
    is_field = any(token.text in (":", "=") for token in before[:3])
    for token in before:
        if token.kind in ("word", "part") and not is_field and not _written_unit(token, text):
            return label
        label.append(token)
    is_open = len(before) == amount.index and not any(token.kind == "word" for token in before)
    return label + heading[::-1] if is_open else label


def _written_unit(token: Token, text: str) -> tuple[float, str] | None:
    """A unit that stands in a label: (mV), ripple_mv, or a table's unit column."""
    lead = text[max(token.start - 3, 0) : token.start]
    is_set_off = lead.rstrip().endswith(("(", "（", "[", "/", "_", "|", ",", "\t")) or lead.endswith(("  ", "\t"))
    if token.kind == "figure" or not (is_set_off or lead.endswith("in ")) or token.text in ('"', "in"):
        return None
    unit = unit_at(PlainText(text[token.start : token.start + 12]).text, 0)
    return (float(unit.factor), unit.unit) if unit and unit.unit and unit.end >= len(token.text) else None


def _scale(amount: Amount, factor: float, unit: str) -> None:
    amount.values = [tidy(value * factor) for value in amount.values]
    amount.written_unit = unit
    amount.unit = "money" if unit in CURRENCIES else "°C" if unit in ("°", "°F") else unit
    if amount.link == "by" and unit == "m":
        amount.unit = "m²"
