"""An amount is a figure, range or list of figures, with what has been learnt of its meaning."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.request.clauses import Clause
from buckstop.design.request.tokens import Token
from buckstop.evidence.figures import Figure
from buckstop.evidence.written_units import CURRENCIES

_LONGEST_QUOTE = 70


def tidy(value: float) -> float:
    """Drops the noise of binary arithmetic, so that 24 V less 10 % is 21.6."""
    return float(f"{value:.12g}")


class Amount:
    def __init__(self, clause: Clause, index: int, figures: list[Figure]) -> None:
        self.clause, self.index, self.figures = clause, index, figures
        self.values = [figure.value for figure in figures]
        self.written_unit = figures[-1].unit
        # "?" is a figure that matters, but whose unit is not known.
        self.unit = "money" if self.written_unit in CURRENCIES else self.written_unit
        self.link: str = (figures[1].link or "range") if len(figures) > 1 else ""
        signs = {figure.sign for figure in figures}
        self.is_spread = "±" in signs or (signs == {"+", "-"} and self.unit == "ratio")
        self.is_spread |= not self.link and any(token.marks("spread") for token in self.before(1))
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
        if clause.end - clause.start <= _LONGEST_QUOTE and (clause.in_table or clause.subjects == 1):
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
