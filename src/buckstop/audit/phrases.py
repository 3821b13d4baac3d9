"""The words around a figure that may speak of it. `pending` are those before it that are still free."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from buckstop.audit.lexicon import NAMES, Tags, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.tokens import NO_TAGS, Token, at

ROLES = ("inductor", "capacitor", "diode", "mosfet")
BOUNDS = ("max", "min", "typ", "below", "above")
QUALIFIERS = (*BOUNDS, "absolute", "guaranteed", "approx", "rating", "operating", "voltage", "current", "continuous")
_GLUE = ("is", "of", "filler", "article", "approx", "opens", "closes", *BOUNDS)


def tags_of(tokens: Iterable[Token]) -> Tags:
    return NO_TAGS.union(*(token.tags for token in tokens))


def is_topical(token: Token) -> bool:
    return not token.tags.isdisjoint(lexicon().topical) or any(tag.startswith(NAMES) for tag in token.tags)


def clause_of(tokens: list[Token], index: int) -> list[Token]:
    def is_within(token: Token) -> bool:
        return not token.has("break")

    return [*reversed(list(takewhile(is_within, reversed(tokens[:index])))), *takewhile(is_within, tokens[index:])]


def unknown_words(tokens: list[Token]) -> int:
    """A Chinese word is about two characters."""
    unknown = [token for token in tokens if token.kind == "word" and (not token.tags or token.has("unlisted"))]
    return (sum(2 if token.text.isascii() else 1 for token in unknown) + 1) // 2


def noun_phrase_after(tokens: list[Token], mention: Mention) -> tuple[list[Token], bool, bool]:
    """The noun phrase after the figure; whether 时 or 下 ends it; and whether another figure follows it."""
    start = mention.last + 1
    index = end = start
    while index - start < 8:
        token = at(tokens, index)
        is_noun = (is_topical(token) or token.has(*QUALIFIERS)) and not token.has(
            "to", "compares", "is", "break", "converts", "able"
        )
        # An adjective may stand between a value and its component: "11 mΩ main switch".
        is_adjective = (
            mention.unit in "ΩFH"
            and token.kind == "word"
            and not token.tags
            and at(tokens, index + 1).has("switch", *ROLES)
        )
        is_place = mention.unit in "VΩ" and (token.has("on") or (token.has("article") and tokens[index - 1].has("on")))
        if not (
            is_noun
            or is_adjective
            or is_place
            or token.has("of")
            or token.text in ("-", "(")
            or token.text.lower() == "dc"
        ):
            break
        index += 1
        end = index if is_noun else end
    # In "a resistor rated at 1 W" the last word leads on to the next figure.
    end -= end > start and tokens[end - 1].text == "rated"
    if at(tokens, end).has("when"):
        return tokens[start:end], True, False
    index = end
    while at(tokens, index).has(*_GLUE) and at(tokens, index).text not in "()":
        index += 1
    return tokens[start:end], False, at(tokens, index).kind == "figure"


def predicate(tokens: list[Token], mention: Mention) -> list[Token]:
    """The words that name a figure at the head of its clause: "40 V is the absolute maximum"."""
    after = tokens[mention.last + 1 : mention.last + 10]
    owner = next((index + 1 for index, token in enumerate(after[:3]) if token.kind == "part"), 0)
    words = list(
        takewhile(lambda token: token.kind in ("word", "part") and not token.has("break", "at"), after[owner:])
    )
    is_whole = at(after, owner + len(words)).kind != "figure"
    return after[: owner + len(words)] if words and words[0].has("is") and is_whole else []


def own_share(pending: list[Token], mention: Mention, right: list[Token]) -> list[Token]:
    """Words between two figures go to the second, unless the first has none of its own."""
    left = prepositional_phrase(pending) or adjacent_words(pending)
    named = lexicon().quantity(mention.unit, tags_of(left))[0]
    if (named and named not in lexicon().vague) or any(token.text == "(" for token in right):
        return []
    if right and right[0].has("of") and not any(map(is_topical, right)):
        return right
    shares = (right[:length] for length in range(1, len(right) + 1))
    return next((share for share in shares if lexicon().quantity(mention.unit, tags_of(share))[0]), [])


def adjacent_words(pending: list[Token]) -> list[Token]:
    """The known words straight before the figure."""
    index = len(pending)
    while index and pending[index - 1].tags and not pending[index - 1].has("article", "at", "when", "opens"):
        index -= 1
    return pending[index:]


def prepositional_phrase(pending: list[Token]) -> list[Token]:
    for index in range(len(pending) - 1, -1, -1):
        token = pending[index]
        if token.has("at") or token.text == "under":
            return pending[index:]
        is_glue = token.has("article", "filler", "equals", "own", "opens", *QUALIFIERS)
        if not (is_glue or is_topical(token)):
            break
    return []


def symbol_before(pending: list[Token]) -> list[Token]:
    """The symbol that the figure is said to equal, with any (max) after it."""
    rest = [token for token in pending[-12:] if not token.has("equals", "compares", "opens", "closes")]
    length = 2 if rest and rest[-1].has(*BOUNDS) and not rest[-1].has("symbol") else 1
    return rest[-length:] if len(rest) >= length and rest[-length].has("symbol") else []


def is_beside_part(tokens: list[Token], mention: Mention) -> bool:
    """Such as "SS34 (40 V, 3 A)", "the LMR16030 is a 60 V, 3 A ..." or a cell in a part's row."""
    for index in range(mention.first - 1, -1, -1):
        if tokens[index].kind == "part" or tokens[index].has("it"):
            return not tokens[index + 1].has("break") or tokens[index + 1].text == "，"
        if not (tokens[index].kind == "figure" or tokens[index].has(*_GLUE, "joins", "break", "to")):
            return at(tokens, mention.last + 1).kind == "part"
    return True


def without_asides(tokens: list[Token]) -> list[Token]:
    """Drops "at full load" before a verb, and what stands before 时."""
    whens = [index for index, token in enumerate(tokens) if token.has("when")]
    kept: list[Token] = []
    aside: list[Token] = []
    if whens:
        opening = max((index for index, token in enumerate(tokens[: whens[-1]]) if token.has("at")), default=0)
        states = [token for token in tokens[opening : whens[-1]] if token.has("quiescent", "shutdown")]
        tokens = [*tokens[:opening], *states, *tokens[whens[-1] + 1 :]]
    for token in tokens:
        if aside and token.has("is", "article") and not aside[-1].has("at"):
            aside = [each for each in aside if each.kind == "part"]
            kept, aside = [*kept, *aside], []
        if aside or (token.has("at") and token.text.isascii()):
            aside.append(token)
        else:
            kept.append(token)
    return [*kept, *aside]
