"""Binds each figure of a passage to its quantity, bound and role, from the words around it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, takewhile

from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import GUESS, NAMES, Tags, lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.tokens import NO_TAGS, Token, at

ROLES = ("inductor", "capacitor", "diode", "mosfet")
_BOUNDS = ("max", "min", "typ", "below", "above")
_QUALIFIERS = (*_BOUNDS, "absolute", "guaranteed", "approx", "rating", "operating", "voltage", "current", "continuous")
_GLUE = ("is", "of", "filler", "article", "approx", "opens", "closes", *_BOUNDS)
# Added to a gap, this lets a figure be confirmed but never called wrong or given.
_UNSURE = 5
_OWN_BOUND = {"duty": "max", "on_time": "min", "off_time": "min"}
# The quantity of a bare figure that comes straight after another: 5 V/3 A, 10 µF 50 V, 15 µH 5 A.
_AFTER = {("vout", "A"): "iout", ("vout", "W"): "pout", ("iout", "V"): "vout", ("rail", "A"): "iout"}
_AFTER |= {("inductance", "A"): "rated_current", ("rated_voltage", "A"): "rated_current", ("vds", "A"): "rated_current"}
_AFTER |= {
    (name, "V"): "rated_voltage" for name in ("capacitance", "cin", "cout", "small_capacitance", "rated_current")
}
_AFTER |= {(name, "V"): "vgs" for name in ("rds_on", "rds_low", "gate_charge")} | {("vin", "A"): "headline_current"}
_AFTER |= {(name, "ratio"): "tolerance" for name in ("r_top", "r_bottom", "r1", "r2", "resistance")}
_AFTER |= {(name, "V"): "vout" for name in ("r_top", "r_bottom", "r1", "r2")} | {("ripple", "ratio"): "ripple_ratio"}
# After a figure of one quantity, a tag that makes the next one in its unit another: "24 V in, and we want 5 V".
_TURNS = {"vin": ("target", "vout"), "vout": ("from", "vin")}
_TURNS |= dict.fromkeys(("esr_ripple", "capacitive_ripple"), ("total", "output_ripple"))
_BY_ROLE = {("loss", "diode"): "diode_loss", ("loss", "inductor"): "copper_loss"}
_LARGEST_FORWARD_DROP = 1.5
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
        if not right and not is_when and not any(_is_topical(token) or token.has("at") for token in self._pending):
            right, leads_on = self._predicate(mention), False
        if leads_on and not is_when:
            right = self._own_share(mention, right)
        phrase = self._prepositional_phrase()
        before = at(self._pending, len(self._pending) - len(phrase) - 1)
        is_aside = (bool(phrase) and not before.has("rating", "max", "min")) or is_when
        own = phrase or self._adjacent()
        if is_aside and (self._name(mention, [*own, *right]) or self._is_condition(mention, right, is_when)):
            mention.is_condition = not tags_of((*own, *right)) & {"max", "min", "rating"} or is_when
            left = own
            if phrase and phrase[0].text.lower() == "for" and "ripple" in mention.quantity:
                mention.cues |= {"assume", "target"}
            del self._pending[len(self._pending) - len(own) :]
        else:
            left = self._take_pending(mention, right)
        self._qualify(mention, left, right)
        self._settle_by_company(mention)
        self._position, self._last = mention.last + 1 + len(right) + is_when, mention

    def _settle_by_company(self, mention: Mention) -> None:
        last = self._last
        # The frequency of a ringing is not the switching frequency.
        is_of_other = last is not None and last.quantity.startswith("other") and last.clause == mention.clause
        if is_of_other and mention.unit == "Hz" and not mention.has("switching", "frequency"):
            mention.quantity = "other"
        if last and mention.in_list and not last.quantity and last.unit == mention.unit:
            last.quantity, last.gap, last.role = mention.quantity, mention.gap, mention.role
        if mention.quantity == "rated_voltage" and mention.role == "diode" and mention.value < _LARGEST_FORWARD_DROP:
            mention.quantity = "vf"
        if mention.role_at >= max(
            (token.start for token in self._tokens[: mention.first] if token.has("break")), default=0
        ):
            mention.quantity = _BY_ROLE.get((mention.quantity, mention.role), mention.quantity)
        is_unnamed = mention.unit == "Ω" and mention.quantity in ("", "resistance", "r1")
        if is_unnamed and mention.in_list and not mention.symbol and tags_of(self._tokens) & {"divider", "reference"}:
            mention.quantity, mention.gap = "r2" if last and last.quantity == "r1" else "r1", 0

    def _read_to(self, end: int) -> None:
        for token in self._tokens[self._position : end]:
            if token.has("break"):
                if any(_is_topical(each) for each in self._pending):
                    self._carried = _without_asides(self._pending)
                self._pending = []
                self._clause += 1
            self._pending.append(token)

    def _right_run(self, mention: Mention) -> tuple[list[Token], bool, bool]:
        """The noun phrase after the figure; whether 时 or 下 ends it; and whether another figure follows it."""
        tokens, start = self._tokens, mention.last + 1
        index = end = start
        while index - start < 8:
            token = at(tokens, index)
            is_noun = (_is_topical(token) or token.has(*_QUALIFIERS)) and not token.has(
                "to", "compares", "is", "break", "converts", "able"
            )
            if not (is_noun or token.has("of") or token.text in ("-", "(") or token.text.lower() == "dc"):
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

    def _predicate(self, mention: Mention) -> list[Token]:
        """The words that name a figure at the head of its clause: "40 V is the absolute maximum"."""
        after = self._tokens[mention.last + 1 : mention.last + 10]
        owner = next((index + 1 for index, token in enumerate(after[:3]) if token.kind == "part"), 0)
        words = list(
            takewhile(lambda token: token.kind in ("word", "part") and not token.has("break", "at"), after[owner:])
        )
        is_whole = at(after, owner + len(words)).kind != "figure"
        return after[: owner + len(words)] if words and words[0].has("is") and is_whole else []

    def _own_share(self, mention: Mention, right: list[Token]) -> list[Token]:
        """Words between two figures go to the second, unless the first has none of its own."""
        left = self._prepositional_phrase() or self._adjacent()
        named = lexicon().quantity(mention.unit, tags_of(left))[0]
        if (named and named not in lexicon().vague) or any(token.text == "(" for token in right):
            return []
        if right and right[0].has("of") and not any(map(_is_topical, right)):
            return right
        shares = (right[:length] for length in range(1, len(right) + 1))
        return next((share for share in shares if lexicon().quantity(mention.unit, tags_of(share))[0]), [])

    def _adjacent(self) -> list[Token]:
        """The known words straight before the figure."""
        index = len(self._pending)
        while (
            index
            and self._pending[index - 1].tags
            and not self._pending[index - 1].has("article", "at", "when", "opens")
        ):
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
                small = "H" if "inductor" in tags else "F" if "capacitor" in tags else ""
                unit = small if abs(mention.value) < 1 else "Hz" if "frequency" in tags else "Ω"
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
        said = tags_of(tokens)
        # "Cuts the ripple by 20 mV" is a change; "to 20 mV" is the ripple.
        before = self._tokens[max(mention.first - 2, 0) : mention.first]
        if (
            "change" in said
            and mention.unit not in "FH"
            and not any(token.has("to", "converts", "is") for token in before)
        ):
            mention.quantity = "other"
            return True
        quantity, tags = lexicon().quantity(mention.unit, said)
        distance += _UNSURE * (GUESS in tags)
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
        mention.cues |= {"guessed"}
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
                mention.cues |= {"attributive"}
                del pending[len(pending) - len(adjacent) :]
                self._pending = [token for token in pending if _is_topical(token) or not token.tags]
                return [*main, *adjacent] if not self._pending or not any(map(_is_topical, pending)) else adjacent
        tries = [[*self._adjacent(), *symbol]] if len(mention.symbol) > 1 else []
        brackets = [index for index, token in enumerate(pending) if token.has("opens", "closes")]
        if brackets and pending[brackets[-1]].has("opens"):
            tries.append(pending[brackets[-1] :])
        is_found = any(self._name(mention, each) for each in (*tries, [*lead, *main, *right]))
        if not is_found and (is_found := self._name(mention, [*pending, *right])):
            mention.gap += _UNSURE * (mention.quantity in lexicon().two_sided)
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
        if (
            last
            and is_next
            and (quantity := _AFTER.get((last.quantity, mention.unit)))
            and not ("max" in tags and mention.quantity)
        ):
            mention.quantity = quantity if mention.quantity in ("", *words.vague) else mention.quantity
            return True
        while last and last.is_condition and last.unit != mention.unit and last.follows:
            last = last.follows
        if (
            not last
            or last.unit != mention.unit
            or not last.quantity
            or last.is_condition
            or mention.quantity == "loss"
        ):
            return False
        turn = _TURNS.get(last.quantity)
        if turn and turn[0] in tags and mention.quantity in ("", *words.vague):
            mention.quantity, mention.cues = turn[1], last.cues & {"rating", "own"}
            return True
        is_parallel = tags & {*_BOUNDS, "versus", "former", "latter", "absolute", "guaranteed", "variant", "equals"}
        has_subject = any(token.kind == "part" for token in self._tokens[last.last : mention.last + 4])
        is_beside = not _unknown(self._pending) and not tags & {"result", "so", "converts", "shutdown", "total"}
        if is_parallel or has_subject or is_beside or (mention.formula and mention.formula is last.formula):
            mention.quantity, mention.gap = last.quantity, last.gap + _unknown(self._pending) // 2
            mention.names_limit = last.names_limit
            mention.cues = last.cues - {*_BOUNDS, "absolute", "withstand"} if is_parallel else last.cues
            mention.bound = "" if tags & {*_BOUNDS, "absolute"} else last.bound
            return True
        return False

    def _name_from_afar(self, mention: Mention, own: list[Token]) -> None:
        labels = [label for label in self._labels if not any(token.figure and token.figure.unit for token in label)]
        if mention.formula and self._labels:
            labels.append(list(takewhile(lambda token: not token.figure, reversed(self._labels[0])))[::-1])
        for distance, label in enumerate((self._carried, *labels)):
            is_firm = label is self._carried or self._passage.is_item or mention.formula is not None
            if label and self._name(mention, [*label, *own], max(distance - 1, 0) + (not is_firm)):
                # A result under a heading about a part's figure is more likely something else.
                mention.gap += _UNSURE * (distance > 0 and not is_firm and "result" in tags_of(own))
                mention.cues = tags_of(label) & {*_QUALIFIERS, "result", "target", "withstand", "range"}
                mention.bound = next((tag for tag in _BOUNDS if tag in mention.cues), "")
                return
        if not mention.quantity and not self._name_by_unit(mention) and self._is_beside_part(mention):
            mention.quantity, mention.gap = lexicon().beside_part.get(mention.unit, ""), 1

    def _is_beside_part(self, mention: Mention) -> bool:
        """Such as "SS34 (40 V, 3 A)", "the LMR16030 is a 60 V, 3 A ..." or a cell in a part's row."""
        tokens = self._tokens
        for index in range(mention.first - 1, -1, -1):
            if tokens[index].kind == "part" or tokens[index].has("it"):
                return not tokens[index + 1].has("break") or tokens[index + 1].text == "，"
            if not (tokens[index].kind == "figure" or tokens[index].has(*_GLUE, "joins", "break", "to")):
                return at(tokens, mention.last + 1).kind == "part"
        return True

    def _name_by_unit(self, mention: Mention) -> bool:
        mention.quantity = lexicon().by_unit.get(mention.unit, "")
        mention.gap = min(_unknown(self._pending), 4)
        return bool(mention.quantity)

    def _qualify(self, mention: Mention, left: list[Token], right: list[Token]) -> None:
        words = [*self._passage.lead, *left, *right]
        if mention.is_condition:
            words = [*left, *right]
        mention.cues |= tags_of(words)
        # "Well below the 125 °C maximum" compares, and sets no bound.
        compared = {
            token for token, after in pairwise(words) if token.has("above", "below") and after.has("article", "it")
        }
        bounds = [
            tag for token in dict.fromkeys(words) for tag in _BOUNDS if tag in token.tags and token not in compared
        ]
        if not bounds and mention.has("rating") and left and left[-1].has("from"):
            bounds = ["min"]
        bounds = [mention.bound] * bool(mention.bound) + bounds
        if (own := _OWN_BOUND.get(mention.quantity)) in bounds:
            bounds.remove(own)
            mention.names_limit = True
        mention.bound = bounds[-1] if bounds and not (mention.formula and bounds[-1] in ("above", "below")) else ""
        denials = [index for index, token in enumerate(left) if token.has("negated")]
        denied = left[denials[-1] :] if denials else []
        is_past = any(token.text == ":" or token.has("it") or token.kind == "part" for token in denied)
        mention.is_denied = bool(denied) and _unknown(denied) < 2 and not is_past
        mention.is_denied |= self._tokens[-1].text == "?" and not mention.has("own") and not mention.is_condition
        self._find_role(mention, right)

    def _find_role(self, mention: Mention, right: list[Token]) -> None:
        """The kind of component that is spoken of, and for a capacitor its side of the converter."""
        earlier = [token for token in self._tokens[: mention.first] if not token.has("symbol") or len(token.text) > 1]
        mention.role = _ROLE_OF_UNIT.get(mention.unit, "")
        if mention.follows and mention.quantity in ("rated_voltage", "rated_current") and not tags_of(right) & {*ROLES}:
            mention.role = _ROLE_OF_UNIT.get(mention.follows.unit, "")
        # A switch in an earlier clause is most often the regulator's own.
        clause = max((token.start for token in earlier if token.has("break")), default=-1)
        earlier = [token for token in earlier if token.start > clause or not token.has("mosfet")]
        near = [*(token for token in right if not token.has("device")), *reversed(earlier)]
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
