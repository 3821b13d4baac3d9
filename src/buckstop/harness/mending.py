"""Puts the user's own words back where a model has plainly meant them, but copied them badly."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date, datetime

from buckstop.harness.conversation import Conversation
from buckstop.harness.dates import find_moments
from buckstop.harness.origins import stands_in
from buckstop.harness.vocabulary import listed, word_file

_MOST_WORDS = 12
_SHORTEST_STEM = 4


@dataclass(frozen=True)
class Mending:
    """Only the latest message counts. What comes of it is traced like any other value."""

    conversation: Conversation
    now: datetime

    @property
    def _message(self) -> str:
        return self.conversation.said[-1].text if self.conversation.said else ""

    @property
    def is_comparing(self) -> bool:
        return bool(listed("comparing").find(self._message))

    def the_one_day(self) -> date | None:
        """Models drop "tomorrow", or work it out wrongly."""
        days = {each.day for each in self.conversation.moments_said(1) if each.day and not each.times} - {date.min}
        return days.pop() if len(days) == 1 else None

    def whole_time(self, given: str) -> str:
        """The message's one time, if `given` is a piece of it, or its hour with the day dropped."""
        message, moments = self._message, self.conversation.moments_said(1)
        if len(moments) != 1 or not moments[0].day or len(moments[0].times) != 1:
            return given
        said, words = moments[0], message[moments[0].start : moments[0].end]
        if listed("offsets").find(f"{message[: said.start]} {message[said.end :]}"):
            return given
        read = find_moments(given.replace("T", " "), self.now)
        is_dayless = [(each.day or self.now.date(), each.times) for each in read] == [(self.now.date(), said.times)]
        return words if is_dayless or stands_in(given, words) else given

    def own_words(self, given: str) -> str:
        """For "Renewing passport", the user's "renew my passport". Only articles and an "-ing" may differ."""
        articles = word_file("cues")["articles"]
        words = [each for each in given.lower().split() if each not in articles]
        if stands_in(given, self._message) or not 1 < len(words) <= _MOST_WORDS:
            return given
        stem = words[0].removesuffix("ing")
        first = f"{re.escape(stem)}(?:e|ing)?" if _SHORTEST_STEM <= len(stem) < len(words[0]) else re.escape(words[0])
        pattern = f" (?:(?:{'|'.join(articles)}) )?".join((first, *map(re.escape, words[1:])))
        found = re.search(rf"\b{pattern}\b", self._message, re.I)
        return found[0] if found else given
