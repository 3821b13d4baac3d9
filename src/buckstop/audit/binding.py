"""Binds each figure of a passage to its quantity, bound and role, from the words around it."""

from __future__ import annotations

from itertools import takewhile

from buckstop.audit.layout import Passage
from buckstop.audit.lexicon import GUESS, Tags, lexicon
from buckstop.audit.mentions import LEAST_RAIL, UNSURE, Mention
from buckstop.audit.phrases import (
    BOUNDS,
    QUALIFIERS,
    adjacent_words,
    is_beside_part,
    is_topical,
    noun_phrase_after,
    own_share,
    predicate,
    prepositional_phrase,
    symbol_before,
    tags_of,
    unknown_words,
    without_asides,
)
from buckstop.audit.qualifiers import find_role, infer_unit, qualify, settle_by_company
from buckstop.audit.tokens import Token, at

# The quantity of a bare figure that comes straight after another: 5 V/3 A, 10 µF 50 V, 15 µH 5 A.
_AFTER = {("vout", "A"): "iout", ("vout", "W"): "pout", ("iout", "V"): "vout", ("rail", "A"): "iout"}
_AFTER |= {("inductance", "A"): "rated_current", ("rated_voltage", "A"): "rated_current", ("vds", "A"): "rated_current"}
_AFTER |= {
    (name, "V"): "rated_voltage" for name in ("capacitance", "cin", "cout", "small_capacitance", "rated_current")
}
_AFTER |= {(name, "V"): "vgs" for name in ("rds_on", "rds_low", "gate_charge")} | {
    (name, "A"): "headline_current" for name in ("vin", "headline_voltage")
}
_AFTER |= {(name, "ratio"): "tolerance" for name in ("r_top", "r_bottom", "r1", "r2", "resistance")}
_AFTER |= {(name, "V"): "vout" for name in ("r_top", "r_bottom", "r1", "r2")} | {("ripple", "ratio"): "ripple_ratio"}
# After a figure of one quantity, a tag that makes the next one in its unit another: "24 V in, and we want 5 V".
_TURNS = {"vin": ("target", "vout"), "vout": ("from", "vin")}
_TURNS |= dict.fromkeys(("esr_ripple", "capacitive_ripple"), ("total", "output_ripple"))
_CONDITIONS = {"V": "vin", "A": "iout", "°C": "ambient", "Hz": "fsw", "W": "pout"}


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
        self._doubt_conversion(mention)
        right, is_when, leads_on = noun_phrase_after(self._tokens, mention)
        infer_unit(self._pending, mention, right)
        if not right and not is_when and not any(is_topical(token) or token.has("at") for token in self._pending):
            right, leads_on = predicate(self._tokens, mention), False
        if leads_on and not is_when:
            right = own_share(self._pending, mention, right)
        phrase = prepositional_phrase(self._pending)
        before = at(self._pending, len(self._pending) - len(phrase) - 1)
        is_aside = (bool(phrase) and not before.has("rating", "max", "min")) or is_when
        own = phrase or adjacent_words(self._pending)
        if is_aside and (self._name(mention, [*own, *right]) or self._is_condition(mention, right, is_when)):
            mention.is_condition = not tags_of((*own, *right)) & {"max", "min", "rating"} or is_when
            left = own
            if phrase and phrase[0].text.lower() == "for":
                mention.cues |= {"assume", "target"} if "ripple" in mention.quantity else {"purpose"}
            del self._pending[len(self._pending) - len(own) :]
        else:
            left = self._take_pending(mention, right)
        qualify(self._tokens, mention, left, right)
        find_role(self._tokens, self._labels, mention, right)
        settle_by_company(self._tokens, mention)
        self._position, self._last = mention.last + 1 + len(right) + is_when, mention

    def _doubt_conversion(self, mention: Mention) -> None:
        """A spike that falls "from 45 V to 32 V" is no converter."""
        last, named = self._last, lexicon().quantity("V", tags_of(self._pending[-4:]))[0]
        is_other = named == "other" or named.endswith("ripple")
        if mention.is_converted and (is_other or (mention.quantity == "vout" and last and last.quantity == "other")):
            mention.quantity, mention.is_converted = "other", False

    def _read_to(self, end: int) -> None:
        for token in self._tokens[self._position : end]:
            if token.has("break"):
                if any(is_topical(each) for each in self._pending):
                    self._carried = without_asides(self._pending)
                self._pending = []
                self._clause += 1
            self._pending.append(token)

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
        distance += UNSURE * (GUESS in tags)
        if quantity and not (mention.quantity and quantity in lexicon().vague):
            naming = [index for index, token in enumerate(tokens) if token.tags & tags]
            mention.quantity, mention.gap = quantity, distance + unknown_words(tokens[naming[-1] :])
        return bool(quantity) and quantity not in lexicon().vague

    def _is_condition(self, mention: Mention, right: list[Token], is_when: bool) -> bool:
        """Such as the second figure of "0.5 V at 3 A", which no word names."""
        after, last = at(self._tokens, mention.last + 1 + len(right)), self._last
        opens = not any(is_topical(token) or token.kind == "part" for token in self._pending)
        is_plain = opens and not unknown_words(self._pending)
        if mention.unit not in _CONDITIONS or not (is_when or is_plain or after.has("is")) or "max" in tags_of(right):
            return mention.unit in lexicon().by_unit and after.has("is") and self._name_by_unit(mention)
        is_gate = mention.unit == "V" and any(token.has("conduction", "gate") for token in self._tokens)
        is_goal = (
            mention.unit == "V"
            and any(token.text.lower() == "for" for token in self._pending)
            and any(each.unit == "Ω" for each in mention.neighbours)
        )
        usual = "vgs" if is_gate else "vout" if is_goal else _CONDITIONS[mention.unit]
        is_next = last is not None and last.clause == mention.clause
        mention.cues |= {"guessed"}
        mention.quantity = _AFTER.get((last.quantity, mention.unit), usual) if last and is_next else usual
        return True

    def _take_pending(self, mention: Mention, right: list[Token]) -> list[Token]:
        """Names the quantity from the nearest words that can, and returns the words that go with the figure."""
        pending, lead, symbol = self._pending, self._passage.lead, symbol_before(self._pending)
        main = without_asides(_past_title(pending, mention))
        mention.symbol = symbol[0].text if symbol else ""
        # In "纹波取负载 2A 的 30%" the words before the load are about the share.
        share = at(self._tokens, mention.last + 2).figure
        if share and share.unit == "ratio" and self._tokens[mention.last + 1].has("of"):
            self._name(mention, pending[-2:])
            return pending[-2:]
        if lexicon().quantity(mention.unit, tags_of(right))[0] and not mention.formula:
            adjacent = adjacent_words(self._pending)
            if self._name(mention, [*lead, *adjacent, *right]):
                mention.cues |= {"attributive"}
                del pending[len(pending) - len(adjacent) :]
                self._pending = [token for token in pending if is_topical(token) or not token.tags]
                # Words that name something else wait for their own figure, with whatever qualifies them.
                is_about_more = any(
                    is_topical(each) and not each.has(*QUALIFIERS, "result", "device") for each in pending
                )
                return adjacent if is_about_more else [*main, *adjacent]
        tries = [[*adjacent_words(self._pending), *symbol]] if len(mention.symbol) > 1 else []
        brackets = [index for index, token in enumerate(pending) if token.has("opens", "closes")]
        if brackets and pending[brackets[-1]].has("opens"):
            tries.append(pending[brackets[-1] :])
        is_found = any(self._name(mention, each) for each in (*tries, [*lead, *main, *right]))
        if not is_found and (is_found := self._name(mention, [*pending, *right])):
            mention.gap += UNSURE * (mention.quantity in lexicon().two_sided)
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
        is_next = last is not None and not unknown_words(self._pending) and mention.first - last.last < 6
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
        is_parallel = tags & {*BOUNDS, "versus", "former", "latter", "absolute", "guaranteed", "variant", "equals"}
        has_subject = any(token.kind == "part" for token in self._tokens[last.last : mention.last + 4])
        is_beside = not unknown_words(self._pending) and not tags & {"result", "so", "converts", "shutdown", "total"}
        # "At 16 V it is 31 %; at 9 V it rises to 56 %."
        is_beside = is_beside or (last is not self._last and not mention.quantity)
        if is_parallel or has_subject or is_beside or (mention.formula and mention.formula is last.formula):
            mention.quantity, mention.gap = last.quantity, last.gap + unknown_words(self._pending) // 2
            mention.names_limit, mention.is_inherited = last.names_limit, True
            mention.cues = last.cues - {*BOUNDS, "absolute", "withstand"} if is_parallel else last.cues
            mention.bound = "" if tags & {*BOUNDS, "absolute"} else last.bound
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
                mention.gap += UNSURE * (distance > 0 and not is_firm and "result" in tags_of(own))
                mention.cues = tags_of(label) & {*QUALIFIERS, "result", "target", "withstand", "range"}
                mention.bound = next((tag for tag in BOUNDS if tag in mention.cues), "")
                return
        if not mention.quantity and not self._name_by_unit(mention) and is_beside_part(self._tokens, mention):
            mention.quantity, mention.gap = lexicon().beside_part.get(mention.unit, ""), 1
        if not mention.quantity:
            # "到 150℃ 才热关断": the rest of the clause may confirm a figure, but no more.
            rest = takewhile(lambda token: not (token.figure or token.has("break")), self._tokens[mention.last + 1 :])
            self._name(mention, list(rest), UNSURE)

    def _name_by_unit(self, mention: Mention) -> bool:
        mention.quantity = lexicon().by_unit.get(mention.unit, "")
        mention.gap = min(unknown_words(self._pending), 4)
        return bool(mention.quantity)


def _past_title(pending: list[Token], mention: Mention) -> list[Token]:
    """In "Ripple calculation: input 24 V" the title keeps only its qualifiers."""
    colon = max((index for index, token in enumerate(pending) if token.text == ":"), default=0)
    named = lexicon().quantity(mention.unit, tags_of(pending[colon:]))[0]
    if named not in ("vin", "vout", "iout", "fsw", "ambient") or (mention.unit == "V" and mention.value < LEAST_RAIL):
        return pending
    kept = [
        token
        for token in pending[:colon]
        if token.has(*QUALIFIERS, "own", "assume", "withstand") or token.kind == "part"
    ]
    return [*kept, *pending[colon:]]
