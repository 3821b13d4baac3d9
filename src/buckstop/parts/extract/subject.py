"""What a datasheet is about, by its title."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from buckstop.parts.extract.wording import kinds_in
from buckstop.parts.pdf.page import Page
from buckstop.parts.vocabulary import word_list

FIRST_PAGES = 3


@dataclass(frozen=True, slots=True)
class Subject:
    """`category` is empty if the first pages do not tell."""

    part_numbers: Sequence[str]
    category: str
    steps_up: bool = False


def subject_of(pages: Sequence[Page], part_numbers: Sequence[str], category: str = "") -> Subject:
    # A cover sheet may come first, and says nothing.
    first = [page for page in pages if page.words]
    category = category or next(filter(None, (_elected(page, "categories") for page in first)), "")
    return Subject(part_numbers, category, bool(first) and _elected(first[0], "directions") == "up")


def _elected(page: Page, group: str) -> str:
    top = [phrase for phrase in page.phrases if phrase.box.y < page.height / 3 and len(phrase.text.encode()) > 12]
    tallest = max((phrase.box.height for phrase in top), default=0)
    titled = kinds_in(" ".join(phrase.text for phrase in top if phrase.box.height > 0.8 * tallest), group)
    if titled:
        return min(titled, key=list(word_list("table_words")[group]).index)
    votes = Counter(kinds_in(" ".join(phrase.text for phrase in top), group) or kinds_in(page.text, group))
    return next((kind for kind, _ in votes.most_common(1)), "")
