"""Finds the words with which a question names what it wants."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.phrases import is_topical, tags_of
from buckstop.audit.tokens import Token, tokenize

_MOST_ASKED = 4
_STOPS = tuple("?.。,，;:!")


def without_the_asking(text: str) -> tuple[str, list[Tags]]:
    """The rest of the text as a statement, and the tags of each thing asked for."""
    tokens = tokenize(text)
    for token in tokens:
        if token.text in ("L", "D") and not token.tags:
            token.tags = lexicon().letters[token.text]
    phrases = (list(_beside_cues(tokens)) or list(_opening_a_question(tokens)))[:_MOST_ASKED]
    # Left in, these words would name the next figure.
    for token in (token for phrase in phrases for token in phrase):
        if not any(tag.startswith("topology:") for tag in token.tags):
            text = text[: token.start] + " " * (token.end - token.start) + text[token.end :]
    return text.replace("?", ".").replace("->", " →"), list(map(tags_of, phrases))


def _beside_cues(tokens: list[Token]) -> Iterator[list[Token]]:
    """The words after "what is" or "求", or else those before "是多少"."""
    taken: set[Token] = set()
    for place, token in enumerate(tokens):
        if token.has("asks") and token not in taken:
            after, before = list(_phrases(tokens[place + 1 :])), list(_phrases(tokens[:place][::-1]))[::-1]
            # "ESR零点在什么频率" has the name on both sides.
            both = [[*before[-1], *after[0]]] if before and after and token.text == "什么" else []
            phrases = [phrase for phrase in both or after or before if taken.isdisjoint(phrase)]
            taken.update(token for phrase in phrases for token in phrase)
            yield from phrases


def _opening_a_question(tokens: list[Token]) -> Iterator[list[Token]]:
    """As in "Duty?" or "Peak current, please". "Is the duty 40 %?" asks for no value."""
    start = 0
    for end, token in enumerate(tokens):
        if token.text == "?" or token.has("please"):
            sentence = tokens[start:end]
            yield from () if not sentence or sentence[0].has("is", "able") else _phrases(sentence)
        if token.text in ("?", ".", "。", "!") or token.has("please"):
            start = end + 1


def _phrases(tokens: list[Token]) -> Iterator[list[Token]]:
    """Up to a figure, a stop or a condition. "Duty and ripple" are two."""
    phrase: list[Token] = []
    for token in takewhile(lambda each: each.kind != "figure" and each.text not in _STOPS, tokens):
        is_named = any(map(is_topical, phrase))
        if is_named and token.has("at", "when", "assume"):
            break
        if is_named and token.has("joins"):
            yield phrase
            phrase = []
        elif token.kind != "part":
            phrase.append(token)
    if any(map(is_topical, phrase)):
        yield phrase
