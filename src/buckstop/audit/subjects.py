"""Decides which part a figure is about: the one beside it, its row or column, its heading, or the current topic."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import NAMES, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named, Names
from buckstop.audit.phrases import ROLES
from buckstop.audit.tokens import Token, at

Accepts = Callable[[Named], bool]
# The parts that may be meant, and whether the text names them there rather than just carries on about them.
Found = tuple[tuple[Named, ...], bool]
_MOST_CANDIDATES = 4
_MOST_MOSFET_CAPACITANCE = 5e-8
_NONE: Found = ((), False)


class Subjects:
    """Reads passages in order. Where several parts may be meant it gives them all, and the verdicts must agree."""

    def __init__(self, names: Names, requested: Iterable[str] = ()) -> None:
        self._names = names
        self.named: dict[Token, Named] = {}
        self._asides: set[Token] = set()
        self._tokens: list[Token] = []
        self._parts: list[int] = []
        self._pair: tuple[Named, ...] = ()
        self._pair_line = -1
        self._first_order: dict[frozenset[Named], tuple[Named, ...]] = {}
        self._seen: dict[str, dict[str, Named]] = {}
        # category -> the parts last spoken of, and where. The last entry is the most recent.
        self._topics: dict[str, tuple[tuple[Named, ...], Passage | None]] = {}
        self._remember([names.named(name) for name in requested], None)

    def enter(self, passage: Passage, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._parts = [index for index, token in enumerate(tokens) if token.kind == "part"]
        for index in self._parts:
            token = tokens[index]
            self.named[token] = self._names.named(token.text, _role(passage, tokens, index))
            before = [each for each in tokens[max(index - 3, 0) : index] if not each.has("article", "filler")]
            is_compared = at(tokens, index + 1).has("aside_after") and at(tokens, index - 1).has("joins")
            if (before and before[-1].has("aside")) or is_compared:
                self._asides.add(token)
        if len(self._parts) > 1:
            self._pair = tuple(self.named[tokens[index]] for index in self._parts[-2:])
            self._pair_line = passage.line
            self._first_order.setdefault(frozenset(self._pair), self._pair)

    def leave(self, passage: Passage) -> None:
        own = [self._tokens[index] for index in self._parts]
        main = [token for token in own if token not in self._asides]
        self._remember([self.named[token] for token in main], passage)

    def topic(self, category: str) -> tuple[Named, ...]:
        return self._topics.get(category, ((), None))[0]

    def bind(self, mention: Mention) -> None:
        def accepts(named: Named) -> bool:
            return _can_have(named, mention)

        mention.subjects, mention.is_named = self._paired(mention, accepts) or self.of(
            mention.passage, mention.first, mention.last, accepts, mention
        )

        if not mention.subjects and mention.quantity in lexicon().two_sided:
            mention.is_beside_part = self.of(mention.passage, mention.first, mention.last, lambda _: True)[1]

    def of(self, passage: Passage, first: int, last: int, accepts: Accepts, mention: Mention | None = None) -> Found:
        tokens = self._tokens
        near = [index for index in self._parts if accepts(self.named[tokens[index]])]
        left, right = [index for index in near if index < first], [index for index in near if index > last]
        if mention and left and self._is_another_component(mention, left[-1]):
            left = []
        attached = self._attached(last, right[0]) if right else ()
        found = attached or self._by_ordinal(first, left) or self._before(first, left)
        for words in (passage.lead, passage.row):
            found = found or self._among(words, accepts)[:_MOST_CANDIDATES]
        main = [index for index in right if tokens[index] not in self._asides]
        has_pronoun = any(token.has("it", "both") for token in tokens[:first])
        if not found and main and not (has_pronoun and self._topics) and not (mention and _stands_apart(mention)):
            found = self._group(main[0], main, 1)
        if not found and any(token.has("both") for token in tokens[:first]) and len(self.topic("regulator")) < 2:
            found = tuple(filter(accepts, self._pair)) if self._pair_line == passage.line else ()
        if found:
            return _distinct(found), True
        asides = tuple(self.named[tokens[index]] for index in left if not _breaks(tokens[index:first]))
        subjects, is_named = self._carried(passage, accepts, has_pronoun)
        return _distinct((*subjects, *asides)), is_named or bool(asides)

    def _paired(self, mention: Mention, accepts: Accepts) -> Found | None:
        """Parts and figures in the same order: "A and B take 36 V and 28 V", "A beats B (500 kHz versus 180 kHz)"."""
        tokens = self._tokens
        like = [each for each in mention.neighbours if (each.quantity, each.unit) == (mention.quantity, mention.unit)]
        parts = [tokens[index] for index in self._parts if index < like[0].first and accepts(self.named[tokens[index]])]
        is_interleaved = any(like[0].first < index < like[-1].first for index in self._parts)
        is_interleaved = is_interleaved or any(token.has("former", "latter") for token in tokens)
        if len(like) < 2 or is_interleaved or len({each.bound for each in like}) > 1:
            return None
        named = _distinct(self.named[token] for token in sorted(parts, key=self._asides.__contains__))
        if not named and any(token.has("respectively") for token in tokens):
            named = self._pair if self._pair == self._first_order.get(frozenset(self._pair)) else ()
        return ((named[like.index(mention)],), True) if len(named) == len(like) else None

    def _attached(self, last: int, part: int) -> tuple[Named, ...]:
        """The part after the figure, as in "40 V for the TPS5430" and "3A的TPS5430"."""
        between = self._tokens[last + 1 : part]
        is_bracketed = bool(between) and between[-1].has("opens") and at(self._tokens, part + 1).has("closes")
        is_noun = not any(
            token.has("break", "is", "aside", "joins", "using", "when") or not token.tags for token in between
        )
        is_owner = (
            not between or is_bracketed or any(token.has("of", "at") or token.text in ("on", "in") for token in between)
        )
        leads_on = at(self._tokens, part + 1).has("is", "of") or at(self._tokens, part + 1).kind == "figure"
        is_attached = len(between) < 6 and is_noun and is_owner and (not leads_on or not self._parts[0] < last)
        return (self.named[self._tokens[part]],) if is_attached else ()

    def _by_ordinal(self, first: int, left: list[int]) -> tuple[Named, ...]:
        for token in reversed(self._tokens[left[-1] if left else 0 : first]):
            if token.has("former", "latter") and self._pair:
                return (self._pair[token.has("latter")],)
        return ()

    def _before(self, first: int, left: list[int]) -> tuple[Named, ...]:
        tokens = self._tokens
        if left and tokens[left[-1]] in self._asides:
            after = tokens[left[-1] + 1 : first]
            is_owner = any(token.has("which") for token in after[:2]) or (
                not _breaks(after) and (not after or after[0].has("of", "opens"))
            )
            if is_owner and not any(token.has("closes") for token in after):
                return (self.named[tokens[left[-1]]],)
        main = [index for index in left if tokens[index] not in self._asides]
        return self._group(main[-1], main, -1) if main else ()

    def _group(self, index: int, among: list[int], direction: int) -> tuple[Named, ...]:
        """The part at `index`, and those joined to it by "and" or "or"."""
        group = [index]
        for other in among[::direction][1:_MOST_CANDIDATES]:
            between = self._tokens[min(other, group[-1]) + 1 : max(other, group[-1])]
            if not all(token.has("joins", "article") or token.text == "," for token in between):
                break
            group.append(other)
        return tuple(self.named[self._tokens[each]] for each in group)

    def _among(self, words: list[Token], accepts: Accepts) -> tuple[Named, ...]:
        parts = [token for token in words if token.kind == "part" and token not in self._asides]
        named = (self.named.get(token) or self._names.named(token.text) for token in parts)
        return _distinct(each for each in named if accepts(each))

    def _is_another_component(self, mention: Mention, part: int) -> bool:
        """In "Cin is a C3216X5R1H106K, and the output capacitor 47 µF" the figure is not the named capacitor's."""
        token = self._tokens[part]
        between = self._tokens[part : mention.first]
        is_passive = self.named[token].category in ("capacitor", "inductor", "resistor")
        is_new = mention.role_at > token.start and mention.has("input", "output", "bootstrap", "result")
        return is_passive and is_new and _breaks(between) and not any(each.has("it") for each in between)

    def _carried(self, passage: Passage, accepts: Accepts, has_pronoun: bool) -> Found:
        topics = [
            (subjects, where)
            for subjects, where in reversed(self._topics.values())
            if all(accepts(each) for each in subjects)
        ]
        if topics and topics[0][1] and topics[0][1].line == passage.line and passage.column < 0:
            return topics[0][0], True
        for label in passage.labels:
            if found := self._among(label, accepts):
                return found[:_MOST_CANDIDATES], True
        for subjects, where in topics:
            category = subjects[0].category
            is_near = where is not None and where.section == passage.section and passage.line - where.line < 4
            if category not in ("regulator", "") and not (is_near and (has_pronoun or passage.is_item)):
                continue
            is_elsewhere = where is not None and (
                where.section != passage.section or where.column >= 0 or where.is_item
            )
            if is_elsewhere and len(self._seen[category]) > 1 and not (has_pronoun and where and where.column < 0):
                return tuple(self._seen[category].values())[-_MOST_CANDIDATES:], False
            return subjects, has_pronoun
        return _NONE

    def _remember(self, main: list[Named], passage: Passage | None) -> None:
        for category in dict.fromkeys(each.category for each in main):
            subjects = _distinct(each for each in main if each.category == category)[-_MOST_CANDIDATES:]
            self._topics.pop(category, None)
            self._topics[category] = subjects, passage
            seen = self._seen.setdefault(category, {})
            for each in subjects:
                seen.pop(identity(each), None)
                seen[identity(each)] = each
            self._seen[category] = dict(list(seen.items())[-_MOST_CANDIDATES:])


def identity(named: Named) -> str:
    """The same for a family's name and its order codes."""
    return named.parts[0].family or named.parts[0].mpn if named.parts else named.name


def _distinct(subjects: Iterable[Named]) -> tuple[Named, ...]:
    return tuple({each.name: each for each in subjects}.values())


def _breaks(tokens: list[Token]) -> bool:
    return any(token.has("break") for token in tokens)


def _stands_apart(mention: Mention) -> bool:
    """A need or a result is not a claim about a part that is named only afterwards."""
    return mention.has("result") or (mention.bound in ("min", "above") and mention.quantity in lexicon().specified)


def _can_have(named: Named, mention: Mention) -> bool:
    words, quantity = lexicon(), mention.quantity
    if quantity.startswith(NAMES):
        is_listed = any(part.entries_of(quantity[1:]) for part in named.parts)
        return is_listed or not named.parts or named.category == (mention.role or "regulator")
    owners = words.in_catalogue.get(quantity, {})
    is_shared = (len(owners) > 1 or "any" in owners) and not quantity.startswith("rds_")
    if quantity in ("cin", "cout") and named.category == "mosfet":
        return mention.value < _MOST_MOSFET_CAPACITANCE
    if is_shared and mention.role and named.category not in (mention.role, ""):
        return False
    return bool(words.catalogue_keys(quantity, named.category)) if named.category else bool(owners)


def _role(passage: Passage, tokens: list[Token], index: int) -> str:
    """What the words nearest to a part number call it."""
    after = [token for token in tokens[index + 1 : index + 6] if token.kind != "mark"]
    cut = next((place for place, token in enumerate(after) if token.has("break", "at") or token.kind == "part"), 5)
    for words in (tokens[max(index - 2, 0) : index], after[:cut], tokens[:index], passage.lead, *passage.labels[:1]):
        for token in reversed(words):
            if token.has("device", *ROLES):
                return next((role for role in ROLES if role in token.tags), "regulator")
    return ""
