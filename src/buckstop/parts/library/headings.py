"""What a line's wording says it is: a caption, a note, a known title."""

from __future__ import annotations

import re
from functools import cache

from buckstop.parts.library.terms import HAN, terms_of
from buckstop.parts.vocabulary import word_list

# A caption goes on with a capital; a sentence that names a figure goes on with a verb.
_REST = r"\s?\d+(?:[-.]\d+)*[a-z]?(?:[.:]? ?$|[.:—] ?[^\d\s]|[.:] \d|(?: -)? [^a-z\s(]|(?=[{han}]))"
_FIGURE = re.compile(rf"(?i:figure|fig\.?|diagram|图){_REST.format(han=HAN)}")
_TABLE = re.compile(rf"(?i:table|表){_REST.format(han=HAN)}")
_NOTE = re.compile(r"\(?\d{1,2}[).] ?\D|\(?[a-z]\) |(?i:notes?\b|note\d)|[*†‡※]|备?注")
_NUMBERED = re.compile(rf"(\d{{1,2}}(?:\.\d{{1,2}})*)\.? (?=[A-Z][A-Za-z\d/]|[{HAN}])")
_CONTINUED = re.compile(r"\s*\(?(?:continued|cont\.|cont'd|续)\)?", re.IGNORECASE)
# What may stand before a title: a number, a footnote's mark, a Chinese ordinal, the part's name.
_BEFORE_TITLE = re.compile(r"^(?:[\d.]+ ?|[一二三四五六七八九十][、 ]|[A-Z]{2,}\d[\w.-]* )")
_HAN = re.compile(f"[{HAN}]")
LEADER = re.compile(r"\s*(?:[.…·] ?){5,}\s*")


def is_figure_caption(text: str) -> bool:
    return bool(_FIGURE.match(text))


def is_table_caption(text: str) -> bool:
    return bool(_TABLE.match(text))


def is_note(text: str) -> bool:
    return bool(_NOTE.match(text))


def is_prose(text: str) -> bool:
    return sum(word.isalpha() and word.islower() for word in text.split()) >= 4 or len(_HAN.findall(text)) >= 12


def number_of(heading: str) -> tuple[int, ...]:
    match = _NUMBERED.match(heading)
    return tuple(map(int, match[1].removesuffix(".0").split("."))) if match else ()


def title_of(heading: str) -> str:
    """A heading without the word that marks its repeat on a later page."""
    return _CONTINUED.sub("", heading).strip(" :◆■●•")


def run_in(text: str) -> tuple[str, str]:
    """The title of a table of ratings, and the remark that goes on in the same line."""
    words = text.split(maxsplit=3)
    for end in (2, 3):
        title, rest = " ".join(words[:end]), " ".join(words[end:])
        is_remark = len(title_of(rest)) > 20 and not rest[0].islower() and not LEADER.search(rest) and ":" not in title
        if is_remark and (title.istitle() or title.isupper()) and role_of(title, whole=True) in ("ratings", "curves"):
            return title, rest
    return text, ""


def role_of(heading: str, *, whole: bool = False) -> str:
    """The kind of section that a heading names, as the vocabulary's `sections` lists them; or nothing.

    With `whole`, the heading must be the title and no more.
    """
    terms = terms_of(_BEFORE_TITLE.sub("", heading).partition("(")[0] if whole else heading)
    if whole:
        return _titles().get(terms, "")
    return next((role for title, role in _titles().items() if f" {title} " in f" {terms} "), "")


@cache
def _titles() -> dict[str, str]:
    return {terms_of(title): role for role, titles in word_list("datasheets")["sections"].items() for title in titles}
