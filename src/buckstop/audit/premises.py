"""Tells a premise or a choice, which is `given`, from a figure that claims something."""

from __future__ import annotations

from collections.abc import Mapping

from buckstop.audit.claims import Ruling
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import LEAST_RAIL, Mention
from buckstop.audit.relations import DIVIDER, relations

# A chosen inductance lies within these multiples of the calculated one.
_USUAL_SHARES = (0.7, 2.5)
_CHOOSING = ("assume", "using", "advised", "attributive")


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


def is_premise(rulings: Mapping[Mention, Ruling], mention: Mention) -> bool:
    words, quantity = lexicon(), mention.quantity
    if may_describe_unknown(mention) or not _is_plainly_put(mention):
        return False
    if mention.stance == "open" and (mention.has("rating", "absolute") or mention.bound or mention.is_range):
        return quantity in words.specified and not mention.subjects and bool(mention.role)
    if _sounds_like_a_finding(mention):
        return False
    if quantity == "tolerance" and mention.figures[0].sign == "±":
        before = rulings.get(mention.follows) if mention.follows else None
        return before is not None and before.verdict == "given"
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
    return mention.has("assume", "target")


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


def is_premise_in_hindsight(quantities: set[str], mention: Mention, is_plain: bool) -> bool:
    """An input of a later calculation is a premise, unless the text may have worked it out itself."""
    if mention.is_condition or mention.has("using"):
        return mention.quantity != "duty" and (mention.quantity != "ripple" or "inductance" not in quantities)
    inputs = [set(relation.inputs.values()) for relation in relations().get(mention.quantity, ())]
    is_derivable = any(2 * len(each & quantities) > len(each) for each in inputs)
    return is_plain and not is_derivable and mention.quantity not in lexicon().promised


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
