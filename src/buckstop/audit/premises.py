"""Tells a premise or a choice, which is `given`, from a figure that claims something."""

from __future__ import annotations

import re
from itertools import pairwise

from buckstop.audit.claims import Ruling
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import LEAST_RAIL, Mention, circuits
from buckstop.audit.reading import Reading
from buckstop.audit.relations import DIVIDER, relations
from buckstop.audit.tokens import Token, at

# A chosen inductance lies within these multiples of the calculated one.
_USUAL_SHARES = (0.7, 2.5)
_CHOOSING = ("assume", "using", "advised", "attributive")
_SETTING = ("assume", "using", "advised", "own", "ought")
# What a bench applies to a circuit, rather than finds in it.
_APPLIED = ("vin", "iout", "ambient")
_DESIGNATOR = re.compile(r"[CLRDQ](?:\d{1,3}|_?(?:in|out))", re.I)


def is_result(mention: Mention, worked: Ruling) -> bool:
    """Whether the figure is offered as what the inputs give. A divider must give its voltage even when chosen."""
    if mention.quantity in DIVIDER and worked.verdict == "contradicted":
        # Where the sentence goes on to say what the divider gives, that figure is the claim.
        return not any(
            each.quantity == "vout" and each.first > mention.first and not each.is_condition
            for each in mention.neighbours
        )
    if mention.quantity not in lexicon().chosen | lexicon().specified:
        return not mention.has("assume") or mention.has("result")
    share = mention.value / worked.facts[0].number
    if mention.has("assume", "using", "advised"):
        return mention.unit == "H" and mention.has("result") and share < _USUAL_SHARES[0]
    # More capacitance than the ripple needs is usual. An inductance far from its own target is not.
    if mention.unit == "F":
        return (share < 1 and mention.has("result", "approx", "min")) or (
            mention.has("result") and mention.bound == "min"
        )
    if mention.quantity == "pout":
        return True
    if mention.quantity == "esr":
        return mention.bound in ("max", "below")
    is_astray = (
        mention.unit == "H"
        and not mention.has("attributive")
        and not mention.passage.is_item
        and not _USUAL_SHARES[0] < share < _USUAL_SHARES[1]
    )
    return is_astray or mention.has("result", "approx", "so") or mention.bound == "min"


def is_in_doubt(mention: Mention) -> bool:
    """It could have been worked out, comes out otherwise, and no word says that it was chosen."""
    is_chosen = mention.has(*_CHOOSING) or mention.quantity in (*DIVIDER, "cin", "cout", "esr")
    return not (is_chosen and mention.quantity in lexicon().chosen | lexicon().specified)


class Premises:
    """A figure is a premise only if it could be one and the text shows that it is. `used` are the inputs of sums."""

    def __init__(self, reading: Reading, used: set[Mention]) -> None:
        self._used = used
        self._quantities = {mention.quantity for mention in reading.mentions}
        # An output voltage alone does not show that a circuit is being set out.
        loaded = {each.passage.scope for each in reading.mentions if each.quantity in ("vin", "iout", "rail")}
        self._circuits = circuits(reading.mentions) & loaded
        self._categories = {named.category for _, named, _ in reading.parts}

    def ground(self, mention: Mention, is_open: bool) -> str:
        """What shows it, as a key of reasons.yaml, or nothing. `is_open` if no source or sum bears on the figure."""
        is_input = mention in self._used and mention.gap == 0 and not mention.formula
        if not ((is_open and _could_be_set(mention)) or (is_input and self._is_underived(mention))):
            return ""
        before = [token for token in mention.passage.tokens if token.end <= mention.start]
        is_reported = any(token.has("reported") for token in before)
        if mention.is_converted or (mention.is_condition and (not is_reported or mention.quantity in _APPLIED)):
            return "premise_condition"
        if is_reported:
            return ""
        # The nearest word that says whose figure it is: the designer's, or a part's.
        governor = next((token for token in reversed(before) if token.has(*_SETTING) or _is_owner(token)), None)
        is_owned = governor is not None and not governor.has(*_SETTING) and _is_said_of(governor, before)
        # A catalogued regulator's rails and load have been held against its limits.
        is_held = mention.quantity in ("vin", "vout", "iout") and mention.passage.scope in self._circuits
        if (is_owned and not (is_held and mention.subjects)) or _is_in_column_of_part(mention):
            return "premise_input" if is_input and mention.symbol else ""
        if any(token.has(*_SETTING) for token in before) or mention.has(*_SETTING):
            return "premise_chosen"
        if at(before, len(before) - 1).has("at"):
            return "premise_condition"
        # A duty cycle or a loss that feeds a later sum may itself be a result whose inputs were not understood.
        may_be_result = (
            mention.quantity in relations() and mention.quantity not in lexicon().chosen | lexicon().specified
        )
        is_all_read = all(each.quantity for each in mention.neighbours)
        if mention.symbol or (is_input and (is_all_read or not may_be_result)):
            return "premise_input"
        return "premise_listed" if self._is_listed(mention) and not may_be_result else ""

    def _is_listed(self, mention: Mention) -> bool:
        """It stands with a circuit's output voltage, or in a list of needs, components or designators."""
        passage = mention.passage
        heads = [token for label in (passage.lead, *passage.labels[:2]) for token in label]
        is_headed = any(token.has(*_SETTING, "listing") for token in heads)
        is_placed = any(_DESIGNATOR.fullmatch(token.text) for token in (*passage.tokens[:2], *passage.lead))
        is_component = mention.quantity in ("inductance", "cin", "cout") and mention.role not in self._categories
        return is_placed or ((is_headed or is_component) and passage.is_item) or passage.scope in self._circuits

    def _is_underived(self, mention: Mention) -> bool:
        """An input of a later calculation is a premise, unless the text may have worked it out itself."""
        quantity, stated = mention.quantity, self._quantities
        if mention.is_condition or mention.has("using"):
            return quantity != "duty" and (quantity != "ripple" or "inductance" not in stated)
        inputs = [set(relation.inputs.values()) for relation in relations().get(quantity, ())]
        is_derivable = any(2 * len(each & stated) > len(each) for each in inputs)
        is_plain = mention.stance == "operating" and not mention.subjects and not mention.has("result", "approx")
        return is_plain and not is_derivable and quantity not in lexicon().promised


def _is_owner(token: Token) -> bool:
    return token.kind == "part" or token.has("it", "device")


def _is_said_of(owner: Token, before: list[Token]) -> bool:
    """In "the SS34's capacitance is 20 pF" it is; in "a TPS5430, a 15 µH inductor and ..." it is not."""
    between = before[before.index(owner) + 1 :]
    is_new = any(token.has("break") and after.has("article") for token, after in pairwise(between))
    return not is_new and any(token.has("is", "of", "rating", "frequency", "output") for token in between)


def _is_in_column_of_part(mention: Mention) -> bool:
    return any(token.kind == "part" for token in mention.passage.lead) and mention.unit not in ("V", "A", "H")


def _could_be_set(mention: Mention) -> bool:
    """Whether a designer sets such a figure, and its wording leaves room for that."""
    words, quantity = lexicon(), mention.quantity
    if may_describe_unknown(mention) or not _is_plainly_put(mention):
        return False
    if mention.stance == "open" and (mention.has("rating", "absolute") or mention.bound or mention.is_range):
        return quantity in words.specified and not mention.subjects and bool(mention.role)
    if _sounds_like_a_finding(mention):
        return False
    if quantity == "tolerance" and mention.figures[0].sign == "±":
        return mention.follows is not None and mention.follows.quantity in words.chosen and not mention.follows.subjects
    is_limit_of_part = mention.subjects and mention.is_named and mention.bound and quantity in words.two_sided
    if is_limit_of_part and not mention.has("own", "assume") and not mention.is_condition:
        labels = [label for label in mention.passage.labels[:2] if not any(each.kind == "part" for each in label)]
        return any(token.has("own") for label in labels for token in label)
    is_listed = (
        mention.passage.is_item
        or mention.is_condition
        or (mention.follows is not None and mention.follows.unit in ("F", "H"))
    )
    is_specified = quantity in words.specified and (is_listed or mention.has(*_CHOOSING, "own"))
    if quantity in words.chosen or is_specified or quantity == "=bootstrap_capacitance":
        return not mention.has("approx") or mention.has("assume", "using", "own") or mention.is_condition
    if (
        mention.is_named
        and mention.has("target")
        and any(token.has("it", "device") for token in mention.passage.tokens)
    ):
        return False
    # In "if you use it, you get 97 %" the assumption is not the figure.
    before = [token for token in mention.passage.tokens if token.end <= mention.start]
    last = next((token for token in reversed(before) if token.has("assume", "result")), None)
    return mention.has("assume", "target") and (last is None or last.has("assume") or mention.has("target"))


def _is_plainly_put(mention: Mention) -> bool:
    """No unknown word may have changed what the figure is, and a designer could choose such a value."""
    is_near = mention.gap <= (2 if mention.has("assume") else mention.unit in ("H", "F"))
    is_possible = mention.value >= 0 or mention.unit in ("V", "°C")
    is_rail = mention.quantity not in ("vin", "vout") or abs(mention.value) >= LEAST_RAIL
    # A guessed condition that qualifies no other figure is itself the claim: "it still works at 85 °C".
    others = [each for each in mention.neighbours if each is not mention and each.quantity]
    qualifies = mention.is_condition and any(each.clause >= mention.clause for each in others)
    return is_near and is_possible and is_rail and (qualifies or not mention.has("guessed"))


def _sounds_like_a_finding(mention: Mention) -> bool:
    if mention.quantity == "vout" and mention.follows_divider:
        return not (mention.has("own", "target") or mention.is_condition)
    is_ability = mention.has("rating") and mention.quantity in (*lexicon().two_sided, "ambient", "pout")
    is_outcome = mention.has("result", "so") and not mention.has("using", "own", "advised")
    return (is_ability or is_outcome or mention.has("effective")) and not mention.has("assume")


def may_describe_unknown(mention: Mention) -> bool:
    """Whether the figure could be a rating that the catalogue cannot speak for."""
    if mention.is_beside_part:
        return not (mention.has("own", "assume") or mention.symbol or mention.is_condition or mention.is_converted)
    if all(named.parts for named in mention.subjects):
        return False
    if mention.is_named or mention.quantity == "fsw":
        return not (
            mention.has("assume") or mention.is_converted or (mention.has("own") and not mention.has("rating", "max"))
        )
    labels = mention.passage.labels[:2]
    is_own = mention.has("own", "assume") or any(token.has("own", "assume") for label in labels for token in label)
    return not (is_own or mention.symbol or mention.is_condition or mention.is_converted)
