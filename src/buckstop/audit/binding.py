"""Binds each figure of a passage to its quantity, bound and role, from the words around it."""

from __future__ import annotations

from collections.abc import Iterable

from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import NAMES, Tags, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.tokens import NO_TAGS, Token, at

ROLES = ("inductor", "capacitor", "diode", "mosfet")
_BOUNDS = ("max", "min", "typ", "below", "above")
_QUALIFIERS = (*_BOUNDS, "absolute", "guaranteed", "approx", "rating", "operating", "voltage", "current", "continuous")
_GLUE = ("is", "of", "filler", "article", "approx", "opens", "closes", *_BOUNDS)
_OWN_BOUND = {"duty": "max", "on_time": "min", "off_time": "min"}
# The quantity of a bare figure that comes straight after another: 5 V/3 A, 10 µF 50 V, 15 µH 5 A.
_AFTER = {("vout", "A"): "iout", ("vout", "W"): "pout", ("iout", "V"): "vout", ("rail", "A"): "iout"}
_AFTER |= {("inductance", "A"): "rated_current", ("rated_voltage", "A"): "rated_current", ("vds", "A"): "rated_current"}
_AFTER |= {
    (name, "V"): "rated_voltage" for name in ("capacitance", "cin", "cout", "small_capacitance", "rated_current")
}
_AFTER |= {(name, "V"): "vgs" for name in ("rds_on", "rds_low", "gate_charge")} | {("vin", "A"): "headline_current"}
_AFTER |= {(name, "ratio"): "tolerance" for name in ("r_top", "r_bottom", "r1", "r2", "resistance")}
_CONDITIONS = {"V": "vin", "A": "iout", "°C": "ambient", "Hz": "fsw", "W": "pout"}
_ROLE_OF_UNIT = {"F": "capacitor", "H": "inductor"}


def tags_of(tokens: Iterable[Token]) -> Tags:
    return NO_TAGS.union(*(token.tags for token in tokens))


def bind(passage: Passage, tokens: list[Token], mentions: list[Mention]) -> None:
    binder = _Binder(passage, tokens)
    for mention in mentions:
        mention.neighbours = mentions
        binder.bind(mention)


class _Binder:
    """Reads left to right. Words wait in `_pending` until a figure takes them."""

    def __init__(self, passage: Passage, tokens: list[Token]) -> None:
        self._passage, self._tokens = passage, tokens
        self._pending: list[Token] = []
        self._carried: list[Token] = []
        self._position = self._clause = 0
        self._last: Mention | None = None
        colon = next((index for index, token in enumerate(tokens[:14]) if token.text == ":"), 0)
        self._labels = [label for label in (tokens[:colon], *passage.labels[:3]) if label]

    def bind(self, mention: Mention) -> None:
        self._read_to(mention.first)
        mention.clause, mention.follows = self._clause, self._last
        right, is_when, leads_on = self._right_run(mention)
        self._infer_unit(mention, right)
        if leads_on and not is_when:
            right = self._own_share(mention, right)
        phrase = self._prepositional_phrase()
        before = at(self._tokens, mention.first - len(phrase) - 1)
        is_aside = (bool(phrase) and not before.has("rating", "max", "min")) or is_when
        own = phrase or self._adjacent()
        if is_aside and (self._name(mention, [*own, *right]) or self._is_condition(mention, right, is_when)):
            mention.is_condition = not tags_of((*own, *right)) & {"max", "min", "rating"} or is_when
            left = own
            del self._pending[len(self._pending) - len(own) :]
        else:
            left = self._take_pending(mention, right)
        self._qualify(mention, left, right)
        self._position, self._last = mention.last + 1 + len(right) + is_when, mention

    def _read_to(self, end: int) -> None:
        for token in self._tokens[self._position : end]:
            if token.has("break"):
                if any(_is_topical(each) for each in self._pending):
                    self._carried = self._pending
                self._pending = []
                self._clause += 1
            self._pending.append(token)

    def _right_run(self, mention: Mention) -> tuple[list[Token], bool, bool]:
        """The noun phrase after the figure; whether 时 or 下 ends it; and whether another figure follows it."""
        tokens, start = self._tokens, mention.last + 1
        index = end = start
        while index - start < 8:
            token = at(tokens, index)
            is_noun = (_is_topical(token) or token.has(*_QUALIFIERS)) and not token.has("to", "compares", "is", "break")
            if not (is_noun or token.has("of") or token.text in ("-", "(") or token.text.lower() == "dc"):
                break
            index += 1
            end = index if is_noun else end
        if at(tokens, end).has("when"):
            return tokens[start:end], True, False
        index = end
        while at(tokens, index).has(*_GLUE) and at(tokens, index).text not in "()":
            index += 1
        return tokens[start:end], False, at(tokens, index).kind == "figure"

    def _own_share(self, mention: Mention, right: list[Token]) -> list[Token]:
        """Words between two figures go to the second, unless the first has none of its own."""
        left = self._prepositional_phrase() or self._adjacent()
        named = lexicon().quantity(mention.unit, tags_of(left))[0]
        if (named and named not in lexicon().vague) or any(token.text == "(" for token in right):
            return []
        shares = (right[:length] for length in range(1, len(right) + 1))
        return next((share for share in shares if lexicon().quantity(mention.unit, tags_of(share))[0]), [])

    def _adjacent(self) -> list[Token]:
        """The known words straight before the figure."""
        index = len(self._pending)
        while index and self._pending[index - 1].tags and not self._pending[index - 1].has("article", "at", "when"):
            index -= 1
        return self._pending[index:]

    def _prepositional_phrase(self) -> list[Token]:
        for index in range(len(self._pending) - 1, -1, -1):
            token = self._pending[index]
            if token.has("at") or token.text == "under":
                return self._pending[index:]
            is_glue = token.has("article", "filler", "equals", "own", "opens", *_QUALIFIERS)
            if not (is_glue or _is_topical(token)):
                break
        return []

    def _infer_unit(self, mention: Mention, right: list[Token]) -> None:
        """A duty cycle, a symbol's value, or a value with only a prefix (52.3k) may lack its unit."""
        words, figure = lexicon(), mention.figures[-1]
        unit = "°C" if figure.unit == "°" and figure.written_unit == "度" else figure.unit
        if not unit:
            tags = tags_of((*self._pending, *self._passage.lead, *right))
            if figure.written_unit:
                unit = "Hz" if "frequency" in tags else "Ω"
            elif len(self._pending) > 1 and self._pending[-1].has("equals") and self._symbol():
                unit = words.unit_of(tags_of(self._symbol()))
            if not unit and 0 < mention.value < 1 and tags & {"duty", "efficiency", "ripple"}:
                unit = "ratio"
            unit = "" if unit == "ratio" and mention.value > 1 and not mention.formula else unit
        mention.figures = [each._replace(unit=unit) for each in mention.figures]

    def _symbol(self) -> list[Token]:
        """The symbol that the figure is said to equal, with any (max) after it."""
        rest = [token for token in self._pending[-12:] if not token.has("equals", "compares", "opens", "closes")]
        length = 2 if rest and rest[-1].has(*_BOUNDS) and not rest[-1].has("symbol") else 1
        return rest[-length:] if len(rest) >= length and rest[-length].has("symbol") else []

    def _name(self, mention: Mention, tokens: list[Token], distance: int = 0) -> bool:
        """Names the quantity from these words, if they can. A vague name is kept, but the search goes on."""
        if mention.quantity and mention.quantity not in lexicon().vague:
            return True
        quantity, tags = lexicon().quantity(mention.unit, tags_of(tokens))
        if quantity and not (mention.quantity and quantity in lexicon().vague):
            naming = [index for index, token in enumerate(tokens) if token.tags & tags]
            mention.quantity, mention.gap = quantity, distance + _unknown(tokens[naming[-1] :])
        return bool(quantity) and quantity not in lexicon().vague

    def _is_condition(self, mention: Mention, right: list[Token], is_when: bool) -> bool:
        """Such as the second figure of "0.5 V at 3 A", which no word names."""
        after, last = at(self._tokens, mention.last + 1 + len(right)), self._last
        opens = not any(_is_topical(token) or token.kind == "part" for token in self._pending)
        is_plain = opens and not _unknown(self._pending)
        if mention.unit not in _CONDITIONS or not (is_when or is_plain or after.has("is")) or "max" in tags_of(right):
            return mention.unit in lexicon().by_unit and after.has("is") and self._name_by_unit(mention)
        is_gate = mention.unit == "V" and any(token.has("conduction", "gate") for token in self._tokens)
        usual = "vgs" if is_gate else _CONDITIONS[mention.unit]
        is_next = last is not None and last.clause == mention.clause
        mention.quantity = _AFTER.get((last.quantity, mention.unit), usual) if last and is_next else usual
        return True

    def _take_pending(self, mention: Mention, right: list[Token]) -> list[Token]:
        """Names the quantity from the nearest words that can, and returns the words that go with the figure."""
        pending, lead, symbol = self._pending, self._passage.lead, self._symbol()
        main = _without_asides(pending)
        mention.symbol = symbol[0].text if symbol else ""
        if lexicon().quantity(mention.unit, tags_of(right))[0] and not mention.formula:
            adjacent = self._adjacent()
            if self._name(mention, [*lead, *adjacent, *right]):
                del pending[len(pending) - len(adjacent) :]
                self._pending = [token for token in pending if _is_topical(token) or not token.tags]
                return [*main, *adjacent] if not self._pending or not any(map(_is_topical, pending)) else adjacent
        tries = [symbol] if len(mention.symbol) > 1 else []
        tries += [[*lead, *main, *right], [*pending, *right]]
        is_found = any(self._name(mention, each) for each in tries)
        if not (is_found or self._inherits(mention, tags_of((*pending, *right)))):
            self._name_from_afar(mention, [*main, *right])
        self._pending, self._carried = [], []
        return main

    def _inherits(self, mention: Mention, tags: Tags) -> bool:
        """Takes the quantity of the figure before: "as low as 1.225 V or as high as 1.275 V"."""
        last, words = self._last, lexicon()
        if last and mention.figures[0].sign == "±" and mention.unit == "ratio":
            mention.quantity = "tolerance"
            return True
        is_next = last is not None and not _unknown(self._pending) and mention.first - last.last < 6
        if last and is_next and (quantity := _AFTER.get((last.quantity, mention.unit))) and "max" not in tags:
            mention.quantity = quantity if mention.quantity in ("", *words.vague) else mention.quantity
            return True
        while last and last.is_condition and last.unit != mention.unit and last.follows:
            last = last.follows
        if not last or last.unit != mention.unit or not last.quantity or last.is_condition:
            return False
        is_parallel = tags & {*_BOUNDS, "versus", "former", "latter", "absolute", "guaranteed", "variant", "equals"}
        has_subject = any(token.kind == "part" for token in self._tokens[last.last : mention.last + 4])
        is_beside = not _unknown(self._pending) and not tags & {"result", "so", "converts"}
        if is_parallel or has_subject or is_beside or (mention.formula and mention.formula is last.formula):
            mention.quantity, mention.gap = last.quantity, last.gap + _unknown(self._pending) // 2
            mention.names_limit = last.names_limit
            mention.cues = last.cues - {*_BOUNDS, "absolute", "withstand"} if is_parallel else last.cues
            mention.bound = "" if tags & {*_BOUNDS, "absolute"} else last.bound
            return True
        return False

    def _name_from_afar(self, mention: Mention, own: list[Token]) -> None:
        labels = [label for label in self._labels if not any(token.figure and token.figure.unit for token in label)]
        for distance, label in enumerate((self._carried, *labels)):
            is_firm = label is self._carried or self._passage.is_item or mention.formula is not None
            if label and self._name(mention, [*label, *own], max(distance - 1, 0) + (not is_firm)):
                mention.cues = tags_of(label) & {*_QUALIFIERS, "result", "target", "withstand", "range"}
                mention.bound = next((tag for tag in _BOUNDS if tag in mention.cues), "")
                return
        is_beside = all(token.kind == "part" or token.has(*_GLUE, "joins", "break") for token in own)
        if not mention.quantity and not self._name_by_unit(mention) and is_beside:
            mention.quantity, mention.gap = lexicon().beside_part.get(mention.unit, ""), 1

    def _name_by_unit(self, mention: Mention) -> bool:
        mention.quantity = lexicon().by_unit.get(mention.unit, "")
        mention.gap = min(_unknown(self._pending), 4)
        return bool(mention.quantity)

    def _qualify(self, mention: Mention, left: list[Token], right: list[Token]) -> None:
        words = [*self._passage.lead, *left, *right]
        if mention.is_condition:
            words = [*left, *right]
        mention.cues |= tags_of(words)
        bounds = [tag for token in dict.fromkeys(words) for tag in _BOUNDS if tag in token.tags]
        bounds = [mention.bound] * bool(mention.bound) + bounds
        if (own := _OWN_BOUND.get(mention.quantity)) in bounds:
            bounds.remove(own)
            mention.names_limit = True
        mention.bound = bounds[-1] if bounds else ""
        denials = [index for index, token in enumerate(left) if token.has("negated")]
        mention.is_denied = bool(denials) and _unknown(left[denials[-1] :]) < 2
        mention.is_denied |= self._tokens[-1].text == "?" and not mention.has("own") and not mention.is_condition
        self._find_role(mention, right)

    def _find_role(self, mention: Mention, right: list[Token]) -> None:
        """The kind of component that is spoken of, and for a capacitor its side of the converter."""
        earlier = [token for token in self._tokens[: mention.first] if not token.has("symbol") or len(token.text) > 1]
        mention.role = _ROLE_OF_UNIT.get(mention.unit, "")
        if mention.follows and mention.quantity in ("rated_voltage", "rated_current") and not tags_of(right) & {*ROLES}:
            mention.role = _ROLE_OF_UNIT.get(mention.follows.unit, "")
        near = [*right, *reversed(earlier)]
        for words in (near, self._passage.lead, *self._labels):
            token = next((token for token in words if token.has(*ROLES, "device") or token.kind == "part"), None)
            if token:
                mention.role = mention.role or next((role for role in ROLES if role in token.tags), "")
                mention.role_at = token.start if token.has(*ROLES) else -1
                break
        for words in (near, self._passage.lead, *self._labels):
            if token := next(
                (token for token in words if token.has("input", "output", "bootstrap", "soft_start")), None
            ):
                mention.side = "input" if token.has("input") else "output" if token.has("output") else ""
                break
        is_withstood = mention.has("withstand", "rating") and mention.role == "capacitor"
        if mention.quantity in ("vin", "vout", "headline_voltage") and is_withstood and not mention.is_converted:
            mention.quantity = "rated_voltage"
        if mention.quantity == "capacitance" and mention.side:
            mention.quantity = "cin" if mention.side == "input" else "cout"


def _is_topical(token: Token) -> bool:
    return not token.tags.isdisjoint(lexicon().topical) or any(tag.startswith(NAMES) for tag in token.tags)


def _unknown(tokens: list[Token]) -> int:
    """A Chinese word is about two characters."""
    unknown = [token for token in tokens if token.kind == "word" and (not token.tags or token.has("unlisted"))]
    return (sum(2 if token.text.isascii() else 1 for token in unknown) + 1) // 2


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Drops "at full load" before a verb, and what stands before 时."""
    whens = [index for index, token in enumerate(tokens) if token.has("when")]
    kept: list[Token] = []
    aside: list[Token] = []
    for token in tokens[whens[-1] + 1 if whens else 0 :]:
        if aside and token.has("is", "article") and not aside[-1].has("at"):
            aside = [each for each in aside if each.kind == "part"]
            kept, aside = [*kept, *aside], []
        if aside or (token.has("at") and token.text.isascii()):
            aside.append(token)
        else:
            kept.append(token)
    return [*kept, *aside]
