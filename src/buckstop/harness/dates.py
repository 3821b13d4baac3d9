"""Turns "明早8点" or "next Friday at 3 pm" into a day and a time, by a clock that is passed in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any

from buckstop.evidence import numerals
from buckstop.harness.vocabulary import Mention, Words, word_file

_CHINESE = f"[{numerals.CHINESE_DIGITS}十]{{1,3}}"
_COUNT = rf"(?<![\d.])\d{{1,4}}|{_CHINESE}"
Piece = Mention[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Moment:
    """`times` has two entries for "at 8", which may be morning or evening, and none for a day alone."""

    start: int
    end: int
    day: date | None
    times: tuple[time, ...]


def find_moments(text: str, now: datetime) -> list[Moment]:
    groups: list[Piece] = []
    for piece in sorted(_pieces(text, now), key=lambda each: (each.start, -each.end)):
        last = groups[-1] if groups else None
        if last and piece.end <= last.end:
            continue
        if last and _belong_together(text, last, piece):
            groups[-1] = Mention(last.start, piece.end, last.meaning | piece.meaning)
        else:
            groups.append(piece)
    moments = (Moment(start, end, _day(found), _times(found)) for start, end, found in groups)
    return [moment for moment in moments if moment.day or moment.times]


def _belong_together(text: str, first: Piece, second: Piece) -> bool:
    between = text[first.end : second.start]
    if len(between) > 12:
        return False
    for filler in reversed(_words()[1].find(between)):
        between = between[: filler.start] + between[filler.end :]
    shared = first.meaning.keys() & second.meaning.keys()
    return not between.strip(" ") and all(first.meaning[key] == second.meaning[key] for key in shared)


def _day(found: dict[str, Any]) -> date | None:
    day: date | None = found.get("day")
    weekday: date | None = found.get("weekday")
    # A weekday that does not fit the date beside it leaves the day in doubt, and so matches nothing.
    if day and weekday and day.weekday() != weekday.weekday():
        return date.min
    return day or weekday


def _times(found: dict[str, Any]) -> tuple[time, ...]:
    part, (hour, minute, is_exact) = found.get("part"), found.get("clock", (None, 0, False))
    if hour is None:
        return (time(12),) if part == "noon" else ()
    if hour > 12 or hour == 0 or (part is None and is_exact):
        return (time(hour, minute),)
    # "12 at night" and "1 at night" belong to either of two days.
    if part is None or (part == "night" and hour % 12 < 5):
        return time(hour % 12, minute), time(hour % 12 + 12, minute)
    is_early = part == "am" or (part == "noon" and hour in (10, 11))
    return (time(hour % 12 + (0 if is_early else 12), minute),)


@cache
def _words() -> tuple[Words[tuple[str, Any]], Words[None]]:
    data = word_file("dates")
    entries: list[tuple[str, tuple[str, Any]]] = [(word, ("day", each)) for word, each in data["days"].items()]
    entries += [(word, ("part", part)) for part, words in data["parts"].items() for word in words]
    for number, names in enumerate(data["weekdays"]):
        for word, weeks in {"": None, **data["weeks"]}.items():
            alike = (name for name in names if not word or name.isascii() == word.isascii())
            entries += [(word + " " * name.isascii() + name, ("weekday", (number, weeks))) for name in alike]
    return Words(entries), Words((word, None) for word in data["fillers"])


@cache
def _patterns() -> list[re.Pattern[str]]:
    data = word_file("dates")
    month = "(?P<name>" + "|".join(rf"{name[:3]}(?:{name[3:]}|\.)?" for name in data["months"]) + r")(?![a-z])"
    day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])", r"(?:,? (?P<year>20\d\d))?"
    span = f"(?P<span>{'|'.join(data['spans'])})"
    patterns = (
        r"(?<!\d)(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)",
        rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>{_COUNT}) ?月 ?(?P<day>{_COUNT}) ?[日号]",
        rf"\b{month} {day}{year}",
        rf"\b{day} (?:of )?{month}{year}",
        rf"\bin (?P<count>\d{{1,4}}|half an|[a-z]+) {span}s?\b(?! and| \d)",
        rf"(?<![时天周])(?P<count>{_COUNT}|(?<!个)半) ?个?{span}[之以]?后",
        r"(?<![\d:.+])(?P<hour>\d\d?)[:：](?P<minute>\d\d)(?::00)?(?!\d)(?: ?(?P<part>[ap])\.?m\b)?",
        r"(?<![\d:.])(?P<hour>\d\d?)(?:\.(?P<minute>\d\d))? ?(?:(?P<part>[ap])\.?m\b|o'clock)",
        r"\bat (?P<hour>\d\d?)(?= in the| at night| to[dmn]| on | to [a-z]|[,.?!]?(?:\n|\Z))",
        rf"(?P<hour>{_COUNT}) ?[点點](?: ?(?P<minute>半|[一三]刻|{_COUNT})分?)?",
    )
    return [re.compile(pattern, re.I) for pattern in patterns]


def _pieces(text: str, now: datetime) -> Iterator[Piece]:
    today = now.date()
    for start, end, (kind, meaning) in _words()[0].find(text):
        if kind == "day":
            part = {"part": meaning[1]} if meaning[1:] else {}
            yield Mention(start, end, {"day": today + timedelta(meaning[0]), **part})
        elif kind == "weekday":
            ahead = meaning[0] - today.weekday()
            ahead = ahead % 7 if meaning[1] is None else ahead + 7 * meaning[1]
            yield Mention(start, end, {"weekday": today + timedelta(ahead)})
        else:
            yield Mention(start, end, {"part": meaning})
    for pattern in _patterns():
        for match in pattern.finditer(text):
            # 30 February and 25 o'clock are no moments.
            with suppress(ValueError, OverflowError):
                yield Mention(*match.span(), _meaning(match, now))


def _meaning(match: re.Match[str], now: datetime) -> dict[str, Any]:
    found = {name: text.lower() for name, text in match.groupdict().items() if text}
    if "span" in found:
        minutes = word_file("dates")["spans"][found["span"]]
        then = now + timedelta(minutes=_number(found["count"]) * minutes)
        return {"day": then.date()} | ({"clock": (then.hour, then.minute, True)} if minutes < 1440 else {})
    if "hour" in found:
        written = found.get("minute", "0")
        clock = time(
            int(_number(found["hour"])), {"半": 30, "一刻": 15, "三刻": 45}.get(written) or int(_number(written))
        )
        # 一点 alone is "a little".
        if match[0] == "一点" and match.string[match.start() - 1 : match.start()] not in ("午", "晨"):
            raise ValueError(match[0])
        part = {"part": f"{found['part']}m"} if "part" in found else {}
        return {"clock": (clock.hour, clock.minute, ":" in match[0] or "：" in match[0]), **part}
    names = [name[:3] for name in word_file("dates")["months"]]
    month = names.index(found["name"][:3]) + 1 if "name" in found else int(_number(found["month"]))
    day = date(int(found.get("year", now.year)), month, int(_number(found["day"])))
    # With no year, it is the nearest such day: 2 January, said in December, is not eleven months ago.
    is_next_year = "year" not in found and (now.date() - day).days > 182
    return {"day": day.replace(year=day.year + 1) if is_next_year else day}


def _number(written: str) -> float:
    if written.isdecimal():
        return int(written)
    in_words = numerals.words_at(written, 0)
    value = (in_words.value if in_words else None) if written.isascii() else numerals.chinese_value(written)
    if value is None:
        raise ValueError(written)
    return float(value)
