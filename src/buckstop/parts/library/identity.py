"""Whose document it is, which parts it is about, and its revision: as printed, or left empty."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from buckstop.parts.library.headings import role_of
from buckstop.parts.library.pieces import Leaf, Piece
from buckstop.parts.library.terms import terms_of
from buckstop.parts.naming import maker_key
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.vocabulary import word_list

# A cover sheet may stand before the first page proper.
_FIRST_PAGES = 3
_TOP = 0.2
_LARGE = 13
_LEAST_TEXT = 1000
_LONGEST_TITLE = 140
_SERIES = re.compile(
    r"(?<![A-Z\d])([A-Z][A-Z\d_]{1,9}) ?(?:Series|SERIES|series|系列)|Series ?: ?([A-Z][A-Z\d]{1,9})\b"
)
_RANGE = re.compile(r"\b([A-Z]+)\d+[A-Z]* ?(?:THRU|thru|-|~) ?[A-Z]+\d+")
_LAST_DIGIT = re.compile(r"\b([A-Z]+\d{2,})(\d)/(\d)\b")
# A directive's number, a footnote's mark on a word, a family with an x for a digit.
_NO_NAME = re.compile(r"\d+/|\d[A-Z]{6}|.*\dX+$")
_CANDIDATE = re.compile(r"(?<!\S)(?=\S*[A-Z])(?=\S*\d)\S{4,60}(?!\S)")


def names_in(text: str) -> list[str]:
    """Every part number, once, in the order of the text."""
    candidates = " ; ".join(dict.fromkeys(_CANDIDATE.findall(re.sub(r"[^!-~]", " ", text))))
    return list(dict.fromkeys(found.name for found in find_part_numbers(candidates)))


def own_names(file_name: str, heads: str, text: str, revision: str = "") -> list[str]:
    """The parts and series that the heads of the pages name, and those of the file's name that the text bears out."""
    names = [name for name in names_in(_LAST_DIGIT.sub(r"\1\2 \1\3", heads)) if not _NO_NAME.match(name)]
    names += [before or after for before, after in _SERIES.findall(heads)][:1]
    if prefixes := tuple(_RANGE.findall(heads)):
        names += [name for name in names_in(text[:20_000]) if name.startswith(prefixes) and name.isalnum()]
    stem, _, ending = file_name.upper().rpartition(".")
    is_unread = ending == "PDF" and len(text) < _LEAST_TEXT
    names += [word for word in names_in(re.sub(r"[^A-Z\d]", " ", stem)) if word in text or is_unread]
    if re.fullmatch(r"[A-Z_]{2,5}", stem) and (is_unread or stem in heads.split() or re.search(rf"\b{stem}\d", text)):
        names.append(stem)
    plain = word_list("datasheets")["not_series"]
    return [name for name in dict.fromkeys(names) if name not in plain and name[:7] != revision[:7]]


def heads_of(leaves: Sequence[Leaf]) -> str:
    """The large type and the running head at the top of the first page that names a part there, and of any before."""
    heads = ""
    for leaf in leaves[:_FIRST_PAGES]:
        phrases = [piece for piece in leaf.pieces if piece.kind == "phrase" and len(piece.text) < _LONGEST_TITLE]
        top = [piece for piece in phrases if piece.box.y < _TOP * leaf.height]
        least = max([_LARGE, *(0.7 * piece.size for piece in top if len(piece.text) > 5)])
        running = [piece for piece in leaf.margins() if piece in top and (piece.bold or piece.size > 11)]
        series = [piece for piece in phrases if (piece in top or piece.size > _LARGE) and _SERIES.search(piece.text)]
        heads += "".join(f"{piece.text}\n" for piece in [*(p for p in top if p.size > least), *running, *series])
        if names_in(heads) or _SERIES.search(heads):
            break
    return heads


def title_of(leaf: Leaf) -> str:
    """The largest words in the upper half of the page."""
    worded = [piece for piece in leaf.pieces if piece.box.y < leaf.height / 3 and _may_be_title(piece)]
    if not worded:
        return ""
    first = max(worded, key=lambda piece: round(piece.size))
    lines = [
        piece
        for piece in worded
        if abs(piece.size - first.size) < 1 and 0 <= piece.box.y - first.box.y < 2.6 * first.size
    ]
    return " ".join(piece.text for piece in lines)[:_LONGEST_TITLE]


def revision_in(texts: Iterable[str]) -> str:
    text = "\n".join(texts)
    found = (re.search(pattern, text, re.MULTILINE) for pattern in word_list("datasheets")["revisions"])
    return next((match[1] for match in found if match), "")


def margins_of(leaves: Sequence[Leaf]) -> list[str]:
    return [piece.text for leaf in leaves[:_FIRST_PAGES] for piece in leaf.margins()]


def maker_in(*texts: str) -> str:
    """The maker most named in the first of the texts that names any."""
    for text in texts:
        terms = f" {terms_of(text)} "
        counts = Counter[str]()
        for alias, maker in _maker_aliases().items():
            counts[maker] += terms.count(f" {alias} ")
        if +counts:
            return counts.most_common(1)[0][0]
    return ""


@cache
def _maker_aliases() -> dict[str, str]:
    aliases: dict[str, str] = {}
    for maker, signatures in word_list("datasheets")["signatures"].items():
        # Three letters may stand in any text.
        names = [name for name in word_list("makers")["names"].get(maker_key(maker), ()) if len(name.encode()) > 3]
        aliases |= dict.fromkeys(map(terms_of, (maker, *signatures, *names)), maker)
    return aliases


def _may_be_title(piece: Piece) -> bool:
    is_words = len(piece.text.split()) > 1 or not piece.text.isascii()
    is_worded = (
        piece.kind == "phrase" and is_words and sum(map(str.isalpha, piece.text)) >= 10 and piece.size > _LARGE - 2
    )
    return is_worded and not piece.text.endswith(".") and not role_of(piece.text, whole=True)
