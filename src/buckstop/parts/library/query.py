"""A query as the documents that it names, and the meanings that it asks for in either language."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from itertools import groupby, pairwise, product

from buckstop.parts.library.names import Named, documents_naming
from buckstop.parts.library.terms import HAN, terms_of
from buckstop.parts.naming import maker_key
from buckstop.parts.part_numbers import is_part_number
from buckstop.parts.pdf.glyphs import plain
from buckstop.parts.vocabulary import quantities, word_list
from buckstop.store.documents import Documents

_TOKEN = re.compile(r"[A-Za-z\d]+(?:[-_#/.][A-Za-z\d]+)*")
_RATING = re.compile(r"(?<![A-Za-z\d.-])(\d+(?:\.\d+)?)[ -]?([pnuµμmk]?(?:V|A|W|Hz|H|F|Ω))(?![A-Za-z\d])", re.I)
_IS_HAN = re.compile(f"[{HAN}]").match
# Between two parts it asks for no plot.
_AGAINST = re.compile(r"\b(?:vs|versus)\b", re.IGNORECASE)
_LONGEST_PHRASE = 12
# What a meaning weighs if the query has only part of a phrase, or has it by way of a translation.
_PARTIAL = 0.5
_Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Meaning:
    """`phrases` are index terms. `typed` is the one that the query itself has."""

    phrases: frozenset[str]
    typed: str
    weight: float = 1.0
    is_rating: bool = False


@dataclass
class Scope:
    """`hashes` is None for the whole library. `rest` is the query without the names that only chose documents."""

    rest: str
    hashes: frozenset[str] | None = None
    parts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def scope_of(store: Documents, query: str, part: str = "") -> Scope:
    scope = Scope(plain(query))
    tokens = [piece for token in _TOKEN.findall(scope.rest) for piece in _names_in(token)]
    found = {token: _named(store, token) for token in tokens}
    if part := plain(part).strip():
        found = {part: documents_naming(store, part)}
    missing = [name for name, named in found.items() if not named.hashes and (part or is_part_number(name))]
    scope.notes += [f"no document in the library names {name[:40]}{_suggestion(store, name)}" for name in missing]
    own = {name: named for name, named in found.items() if named.own and named.hashes}
    chosen = own or {name: named for name, named in found.items() if named.hashes}
    if not chosen and not missing:
        _narrow_to_maker(store, scope)
        return scope
    scope.hashes = frozenset().union(*(named.hashes for named in chosen.values()))
    scope.parts = list(dict.fromkeys(named.name for named in chosen.values()))
    for name, named in chosen.items():
        if not named.name.startswith(name.upper()):
            scope.notes.append(f"{name} is not printed in any document; these name {named.name}")
        elif not named.own:
            scope.notes.append(f"no document has {name} in its title; these mention it")
        # An order code stays in the query, since it finds its row.
        kept = "" if named.own and not named.is_order_code else named.name
        scope.rest = re.sub(rf"(?<![A-Za-z\d]){re.escape(name)}(?![A-Za-z\d])", f" {kept} ", scope.rest)
    if len(scope.parts) > 1:
        scope.rest = _AGAINST.sub(" ", scope.rest)
    _narrow_to_maker(store, scope)
    return scope


def meanings_of(text: str) -> list[Meaning]:
    text, ratings = _without_ratings(text)
    terms = terms_of(text).split()
    known = list(_spans(terms, _alike()))
    covered, ignored = _places(known), _places(_spans(terms, _ignored()))
    meanings = [*ratings, *_known(terms, known), *_compounds(terms, known), *_guessed(terms, covered | ignored)]
    for place, term in enumerate(terms):
        if place not in ignored and (place, place + 1) not in known and not _IS_HAN(term):
            meanings.append(Meaning(frozenset([term]), term, _PARTIAL if place in covered else 1))
    # Neighbours in the query count for more where they are neighbours in the text.
    for place, pair in enumerate(map(" ".join, pairwise(terms))):
        both = {place, place + 1}
        is_known = (place, place + 2) in known if pair.isascii() else bool(both & covered)
        if not is_known and not both & ignored:
            meanings.append(Meaning(frozenset([pair]), pair, _PARTIAL))
    return list({each.phrases: each for each in sorted(meanings, key=lambda each: each.weight)}.values())


def _without_ratings(text: str) -> tuple[str, list[Meaning]]:
    """A figure with its unit is one meaning, whether a sheet prints 60V, 60 V or 60-V."""
    ratings = []
    for number, unit in _RATING.findall(text):
        numbers = (number, f"{number}.0") if number.isdigit() else (number,)
        phrases = [terms_of(f"{each}{space}{unit}") for each in numbers for space in (" ", "")]
        ratings.append(Meaning(frozenset(phrases), phrases[0], is_rating=True))
    return _RATING.sub(" of ", text), ratings


def asks_for_figure(text: str) -> bool:
    return any(_spans(terms_of(text).split(), _listed("figure")))


def _known(terms: Sequence[str], known: Sequence[_Span]) -> Iterator[Meaning]:
    for start, end in known:
        typed = " ".join(terms[start:end])
        is_inner = any(left <= start and end <= right and right - left > end - start for left, right in known)
        # One character of a longer Chinese word seldom keeps its own sense.
        if not (is_inner and end - start == 1 and _IS_HAN(typed)):
            yield Meaning(_alike()[typed], typed, _PARTIAL if is_inner else 1)


def _compounds(terms: Sequence[str], known: Sequence[_Span]) -> Iterator[Meaning]:
    """Two Chinese words in a row are often an English phrase in the same order: 输出 电容, "output capacitor"."""
    words = [(start, end) for start, end in known if end - start > 1 and _IS_HAN(terms[start])]
    for (start, middle), (again, end) in product(words, words):
        if middle == again:
            firsts, seconds = _alike()[" ".join(terms[start:middle])], _alike()[" ".join(terms[middle:end])]
            phrases = filter(str.isascii, map(" ".join, product(firsts, seconds)))
            typed = " ".join(terms[start:end])
            yield Meaning(frozenset([*phrases, typed]), typed, _PARTIAL)


def _guessed(terms: Sequence[str], taken: set[int]) -> Iterator[Meaning]:
    """An unknown Chinese word may be part of a known name, and then takes the English words of the shortest."""
    for is_free, run in groupby(enumerate(terms), lambda each: each[0] not in taken and bool(_IS_HAN(each[1]))):
        word = " ".join(term for _, term in run)
        if is_free and len(word) > 1 and (names := [name for name in _alike() if word in name]):
            english = filter(str.isascii, _alike()[min(names, key=len)])
            for term in sorted({term for phrase in english for term in phrase.split()} - _ignored()):
                yield Meaning(frozenset([term]), term, _PARTIAL)


def _places(spans: Iterable[_Span]) -> set[int]:
    return {place for start, end in spans for place in range(start, end)}


def _spans(terms: Sequence[str], phrases: Container[str]) -> Iterator[_Span]:
    for start in range(len(terms)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(terms)) + 1):
            if " ".join(terms[start:end]) in phrases:
                yield start, end


def _names_in(token: str) -> list[str]:
    """A slash parts two names, but not a name from its suffix."""
    pieces = token.split("/")
    return pieces if all(map(is_part_number, pieces)) else [token]


def _named(store: Documents, token: str) -> Named:
    """A word that is not shaped like a part number counts only as the name of a series, such as SWPA."""
    if terms_of(token) in _ignored() or terms_of(token) in _alike():
        return Named()
    named = documents_naming(store, token)
    return named if is_part_number(token) or (named.own and named.name == token.upper() and len(token) > 1) else Named()


def _suggestion(store: Documents, name: str) -> str:
    own = {each for document in store.listed() for each in document.part_numbers}
    close = get_close_matches(name.upper(), own, n=3, cutoff=0.75)
    return f"; the library has {', '.join(close)}" if close else "; `buckstop datasheets add` adds one"


def _narrow_to_maker(store: Documents, scope: Scope) -> None:
    """Several makers sell an LM2596."""
    makers = {each.sha256: maker_key(each.maker) for each in store.listed(scope.hashes)}
    words = re.findall(r"[A-Za-z]+|[^\W\dA-Za-z_]+", scope.rest)
    # A Chinese name may run on into the next word.
    names = [*words, *(word[:end] for word in words if _IS_HAN(word) for end in (2, 3, 4))]
    names += (f"{one} {other}" for one, other in pairwise(words) if maker_key(one) == one.lower())
    for name in (name for name in names if terms_of(name) not in _alike()):
        if hashes := frozenset(sha256 for sha256, key in makers.items() if key and key == maker_key(name)):
            scope.hashes, scope.rest = hashes, re.sub(rf"(?<![A-Za-z]){name}(?![A-Za-z])", " ", scope.rest)
            return


@cache
def _alike() -> dict[str, frozenset[str]]:
    """Each known phrase, with all that mean the same."""
    groups = [*word_list("search")["alike"], *((*name.en, *name.zh) for name in quantities().values())]
    alike: dict[str, frozenset[str]] = defaultdict(frozenset)
    for group in [*groups, *word_list("labels").values()]:
        phrases = frozenset(map(terms_of, group)) - _ignored()
        for phrase in phrases:
            alike[phrase] |= phrases
    return dict(alike)


def _ignored() -> frozenset[str]:
    return _listed("ignored")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(terms_of(str(word)) for word in word_list("search")[name])
