"""Finds where a value that a model passes came from: the user's words, or a fact."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from buckstop.evidence.facts import Fact, UserWords
from buckstop.harness.conversation import KEPT, Conversation
from buckstop.harness.dates import find_moments
from buckstop.harness.results import NO_DATA
from buckstop.harness.tools import Tool


@dataclass(frozen=True)
class Origins:
    """`subjects` are the policy's other names for each subject."""

    tool: Tool
    conversation: Conversation
    now: datetime
    subjects: Mapping[str, Sequence[str]]

    def of(self, name: str, value: Any, stated: Fact) -> Fact | None:
        """`stated` is the value as the user's own words."""
        unit, form = self.tool.arguments[name].unit, self.tool.schema["properties"][name].get("format")
        facts = reversed(self.conversation.current(self.now))
        if isinstance(value, bool) or value is None:
            return None
        if form in ("date", "date-time"):
            return stated if self.was_meant(value, form == "date-time") else None
        if isinstance(value, str):
            return self._of_words(name, value, stated)
        for figure in reversed(self.conversation.figures_said()):
            if figure.unit == unit and math.isclose(figure.value, value):
                return Fact(stated.subject, name, float(value), unit, UserWords(figure.text))
        return next((fact for fact in facts if fact.unit == unit and fact.value == value), None)

    def _of_words(self, name: str, words: str, stated: Fact) -> Fact | None:
        """The words of an earlier write must be said again to go into the next, and a time alone is no text."""
        conversation = self.conversation
        groups = ((subject, *others) for subject, others in self.subjects.items())
        names = next((each for each in groups if words.casefold() in map(str.casefold, each)), (words,))
        receipts = (call for call in conversation.calls if call.is_receipt and call.tool == self.tool.name)
        written = (conversation.ledger[each] for call in receipts for each in call.shown)
        is_spent = any(fact.quantity == name and stands_in(words, str(fact.value)) for fact in written)
        moments = find_moments(words, self.now) if self.tool.writes else ()
        has_own_place = any(each.get("format") == "date-time" for each in self.tool.schema["properties"].values())
        if has_own_place and any((each.start, each.end) == (0, len(words.rstrip(".。"))) for each in moments):
            return None
        said = conversation.said[-conversation.unspent :] if is_spent else conversation.said
        if any(stands_in(each, entry.text) for entry in said for each in names):
            return stated
        facts = () if is_spent or words == NO_DATA else reversed(conversation.current(self.now))
        return next((fact for fact in facts if words in (fact.value, fact.subject)), None)

    def was_meant(self, written: str, has_time: bool) -> bool:
        """The day and the time may come in two messages."""
        value = datetime.fromisoformat(written)
        day, clock = value.date(), value.time()
        if not has_time:
            return day == self.now.date() or any(each.day == day for each in self.conversation.moments_said())
        # A time that has gone into a write is not also meant for the next.
        moments = self.conversation.moments_said(self.conversation.unspent if self.tool.writes else KEPT)
        days = {moment.day for moment in moments if moment.day and len(moment.times) != 1}
        latest = next((moment.day for moment in reversed(moments) if moment.day in days), self.now.date())
        times: Iterator[tuple[date, tuple[time, ...]]] = ((each.day or latest, each.times) for each in moments)
        return (day, (clock,)) in times


def stands_in(words: str, text: str) -> bool:
    """As whole words and numbers: "5 V" does not stand in "3.5 V"."""
    part, whole = (" ".join(unicodedata.normalize("NFKC", each).casefold().split()) for each in (words, text))
    before = r"(?<![a-z\d])(?<!\d\.)" if part[:1].isascii() else ""
    after = r"(?![a-z\d]|\.\d)" if part[-1:].isascii() else ""
    return part in whole and re.search(before + re.escape(part) + after, whole) is not None
