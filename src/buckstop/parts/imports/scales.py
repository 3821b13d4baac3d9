"""Units as tables write them, in a heading or beside a number."""

from __future__ import annotations

from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache

from buckstop.errors import BuckstopError
from buckstop.evidence.units import parse_quantity, unit_scale
from buckstop.evidence.written_units import CURRENCIES, spellings
from buckstop.parts.vocabulary import word_list

DAY = 86_400
_OTHER_CURRENCIES = ("JPY", "CHF", "CAD", "AUD", "HKD", "TWD", "KRW", "INR", "SGD", "SEK", "NOK", "DKK", "PLN", "CZK")


def currency_named(word: str) -> str:
    """The code for a sign, a name or a code; empty for any other word."""
    factor, code = spellings().get(word.strip().lower(), ("", ""))
    if code in CURRENCIES and factor == "1":
        return code
    return word.upper() if word.upper() in _OTHER_CURRENCIES else ""


def is_unit(word: str) -> bool:
    with suppress(BuckstopError):
        return bool(unit_scale(word)[1])
    return any(word.lower() in table for table in (spellings(), durations(), word_list("columns")["pieces"]))


@lru_cache(maxsize=1024)
def scale(written: str, unit: str) -> Decimal | None:
    """What one of `written` is in `unit`; None if it measures something else."""
    lower = written.lower()
    if unit == "s" and lower in durations():
        return durations()[lower]
    if not unit:
        return {"k": Decimal(1000), "万": Decimal(10_000)}.get(
            lower, Decimal(1) if lower in word_list("columns")["pieces"] else None
        )
    # In a table typed all in one case, nobody means megaamperes or millihertz.
    if not (lower in spellings() and len(written) > 1 and unit != "Ω"):
        with suppress(BuckstopError):
            return Decimal(repr(parse_quantity(f"1 {written}", unit)))
    factor, base = spellings().get(lower, ("", None))
    return Decimal(factor) if base == unit else None


@cache
def durations() -> dict[str, Decimal]:
    """Days, weeks and months, in seconds."""
    return {name: Decimal(str(days)) * DAY for days, names in word_list("columns")["days"].items() for name in names}
