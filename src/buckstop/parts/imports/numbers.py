"""Numbers as any locale writes them. Where 1,234 could be either, the table's other cells decide."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal

from buckstop.tabular import Numeric

DIGITS = r"(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*\.?|[.,]\d+)(?:[eE][-+]?\d{1,3})?"
_NUMBER = re.compile(DIGITS)
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{2,3}})*[{mark}]\d{{3}}") for mark in ".,"}
_OTHER = {".": ",", ",": "."}


class Unclear(Exception):
    """A cell that is sound but gives no one value. The value is left out, and the row goes on."""


class Garbled(Exception):
    """A cell that cannot be what its heading says. Its row may have slipped, so none of it is trusted."""


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that all telling numbers among these cells share; empty if none tells, or they differ."""
    numbers = (number for cell in cells if not isinstance(cell, Numeric) for number in _NUMBER.findall(cell[:80]))
    marks = {_own_mark(number) for number in numbers} - {""}
    return marks.pop() if len(marks) == 1 else ""


def read_number(written: str, mark: str, is_count: bool = False) -> Decimal:
    """`mark` is the decimal mark to assume: "." or ",", or "" to refuse a guess. A count has no decimals."""
    digits = re.sub("[ '’]", "", written)
    own = _own_mark(digits)
    if _EITHER.fullmatch(digits):
        separator = digits[-4]
        own = _OTHER[separator] if is_count else mark
        if not own:
            whole = digits.replace(separator, "")
            raise Unclear(f"'{written}' may be {whole} or {digits.replace(',', '.')}; write {whole} or {digits}0")
    whole, point, rest = digits.partition(own or ".")
    grouping = _OTHER[own or "."]
    if not re.fullmatch(r"\d*(?:[eE][-+]?\d+)?", rest) or (
        grouping in whole and not _GROUPED[grouping].fullmatch(whole)
    ):
        raise Unclear(f"'{written}' is not one number")
    return Decimal(whole.replace(grouping, "") + "." * len(point) + rest)


def _own_mark(number: str) -> str:
    marks = [each for each in number if each in ".,"]
    if not marks or _EITHER.fullmatch(number):
        return ""
    return _OTHER[marks[-1]] if marks.count(marks[-1]) > 1 else marks[-1]
